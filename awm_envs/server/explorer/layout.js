// Where a diagram's boxes and lines go. Tables stand in columns, each to the right of the tables that it refers to.

const LANE = 5; // the height kept free where a line crosses a column
const STARTS = 40;
const PASSES = 10;

/** Each table's column. References that close a cycle are left out of the count. */
function columnsOf(names, links) {
  const column = new Map();
  const path = new Set();
  function visit(name) {
    if (!column.has(name)) {
      path.add(name);
      const parents = links.filter((link) => link.from === name && !path.has(link.to));
      column.set(name, Math.max(-1, ...parents.map((link) => visit(link.to))) + 1);
      path.delete(name);
    }
    return column.get(name);
  }
  names.forEach(visit);
  for (const name of names.toSorted((a, b) => column.get(b) - column.get(a))) {
    const children = links.filter((link) => link.to === name && column.get(link.from) > column.get(name));
    const parents = links.filter((link) => link.from === name);
    if (children.length > parents.length) column.set(name, Math.min(...children.map((link) => column.get(link.from))) - 1);
  }
  return column;
}

/** Push tables to the right where their column is taller than `room`. */
function spread(boxes, links, column, room) {
  const moved = new Map();
  const filled = [];
  const children = (box) => links.filter((link) => link.to === box.name).length;
  for (const box of boxes.toSorted((a, b) => column.get(a.name) - column.get(b.name) || children(b) - children(a))) {
    const parents = links.filter((link) => link.from === box.name && moved.has(link.to));
    let index = Math.max(column.get(box.name), ...parents.map((link) => moved.get(link.to) + 1));
    while (filled[index] + box.height > room) index++;
    filled[index] = (filled[index] ?? 0) + box.height;
    moved.set(box.name, index);
  }
  return moved;
}

/** Move a column's nodes as near as they can get to where they want to be without overlapping. */
function settle(nodes, gap) {
  nodes.sort((a, b) => a.wanted - b.wanted);
  const runs = [];
  for (const node of nodes) {
    let run = { nodes: [node], height: node.height + gap, top: node.wanted - node.height / 2 };
    while (runs.length && runs.at(-1).top + runs.at(-1).height > run.top) {
      const above = runs.pop();
      const top = (above.top * above.nodes.length + (run.top - above.height) * run.nodes.length) / (above.nodes.length + run.nodes.length);
      run = { nodes: [...above.nodes, ...run.nodes], height: above.height + run.height, top };
    }
    runs.push(run);
  }
  for (const run of runs) {
    let y = run.top;
    for (const node of run.nodes) {
      node.y = y;
      y += node.height + gap;
    }
  }
}

const middle = (node) => node.y + node.height / 2;

/** Pull every node towards its neighbours, keeping all between 0 and `height`. */
function relax(columns, gap, height) {
  for (let pass = 0; pass < PASSES; pass++) {
    for (const nodes of pass % 2 ? columns.toReversed() : columns) {
      for (const node of nodes) {
        node.wanted = node.near.length ? node.near.reduce((sum, other) => sum + middle(other), 0) / node.near.length : height;
      }
      settle(nodes, gap);
      nodes.reduce((top, node) => (node.y = Math.max(node.y, top)) + node.height + gap, 0);
      nodes.reduceRight((bottom, node) => (node.y = Math.min(node.y, bottom - node.height)) - gap, height);
    }
  }
}

/** How tangled the lines are: their climb, in heights of the diagram, plus their crossings. */
function tangle(columns, height) {
  let total = 0;
  columns.slice(1).forEach((nodes, index) => {
    const lines = nodes.flatMap((node) => node.near.filter((other) => columns[index].includes(other)).map((other) => [middle(other), middle(node)]));
    for (const [left, right] of lines) {
      total += Math.abs(left - right) / height + lines.filter((other) => other[0] < left && other[1] > right).length;
    }
  });
  return total;
}

/** Relax from several starts, the same ones each time, and keep the best. */
function untangle(columns, gap, height) {
  const nodes = columns.flat();
  let best = { score: Infinity };
  let random = 1;
  for (let start = 0; start < STARTS; start++) {
    for (const node of nodes) node.y = ((random = (random * 48271) % 2147483647) / 2147483647) * height;
    relax(columns, gap, height);
    const score = tangle(columns, height);
    if (score < best.score) best = { score, places: nodes.map((node) => node.y) };
  }
  nodes.forEach((node, index) => (node.y = best.places[index]));
}

/** Sort boxes into columns, with a lane wherever a link has to cross one. Links to one table share their lanes. */
function arrange(boxes, links, column, { gapX, gapY }) {
  const placed = new Map(boxes.map((box) => [box.name, { ...box, y: 0, near: [] }]));
  const sparse = [];
  for (const [name, node] of placed) (sparse[column.get(name)] ??= []).push(node);

  const routes = links.map((link) => {
    const chain = [placed.get(link.from)];
    for (let index = column.get(link.from) - 1; index > column.get(link.to); index--) {
      const nodes = (sparse[index] ??= []);
      if (!nodes.some((node) => node.leadsTo === link.to)) nodes.push({ leadsTo: link.to, width: 0, height: LANE, y: 0, near: [] });
      chain.push(nodes.find((node) => node.leadsTo === link.to));
    }
    chain.push(placed.get(link.to));
    chain.slice(1).forEach((node, index) => {
      if (node === chain[index]) return;
      node.near.push(chain[index]);
      chain[index].near.push(node);
    });
    return { link, start: chain[0], lanes: chain.slice(1, -1), end: chain.at(-1) };
  });

  const columns = sparse.filter(Boolean);
  let x = 0;
  for (const nodes of columns) {
    const width = Math.max(...nodes.map((node) => node.width));
    for (const node of nodes) Object.assign(node, { x, width });
    x += width + gapX;
  }
  const height = Math.max(...columns.map((nodes) => nodes.reduce((sum, node) => sum + node.height + gapY, -gapY)));
  return { placed, routes, columns, width: x - gapX, height };
}

/**
 * Place boxes ({name, width, height}) and route links ({from, to}) between them, to show as large as can be in a frame
 * that is `aspect` times as wide as it is high. Each route lists the lanes that it passes, from right to left.
 */
export function layout(boxes, links, shape) {
  const column = columnsOf(boxes.map((box) => box.name), links);
  const total = boxes.reduce((sum, box) => sum + box.height, 0);
  const size = ({ width, height }) => Math.max(width / shape.aspect, height);
  const best = [1, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7]
    .map((parts) => arrange(boxes, links, spread(boxes, links, column, total / parts), shape))
    .reduce((kept, wider) => (size(wider) < 0.93 * size(kept) ? wider : kept)); // longer lines must earn their keep
  untangle(best.columns, shape.gapY, best.height);
  return best;
}
