// A world's tables as a diagram: in full with their columns, or as a small map of an episode's database.

import { fill, svg } from "./dom.js";
import { layout } from "./layout.js";

const HEAD = 30;
const ROW = 19;
const MARGIN = 24;
const LETTER = 7.1; // the width of one character, as the diagram's font is monospaced

const kindOf = (table) => (table.is_user ? "user" : table.owned ? "owned" : "shared");

function linksOf(tables) {
  return tables.flatMap((table) => table.columns.flatMap((column, row) =>
    tables.some((other) => other.name === column.ref) ? [{ from: table.name, to: column.ref, row }] : []));
}

function curve({ start, lanes, end }, startY, endY) {
  let [x, y] = [start.x, start.y + startY];
  let path = `M${x},${y}`;
  if (start === end) return `${path}C${x - 20},${y} ${x - 20},${end.y + endY - 8} ${x},${end.y + endY - 8}`;
  const bend = (toX, toY) => {
    path += `C${(x + toX) / 2},${y} ${(x + toX) / 2},${toY} ${toX},${toY}`;
    [x, y] = [toX, toY];
  };
  for (const lane of lanes) {
    bend(lane.x + lane.width, lane.y + lane.height / 2);
    path += `H${(x = lane.x)}`;
  }
  bend(end.x + end.width, end.y + endY);
  return path;
}

/** Draw boxes and lines. Pointing at a table, or focusing it, dims all but its neighbours. */
function draw(tables, { size, shape, startY, contents, choose }) {
  const { placed, routes, width, height } = layout(tables.map((table) => ({ name: table.name, ...size(table) })), linksOf(tables), shape);
  const lines = routes.map((route) => svg("g", { class: "line" },
    svg("path", { d: curve(route, startY(route.link), HEAD / 2) }),
    svg("circle", { cx: route.start.x, cy: route.start.y + startY(route.link), r: 2.5 })));
  const boxes = new Map();

  function spotlight(name) {
    const touching = routes.map(({ link }) => link.from === name || link.to === name);
    const near = new Set([name, ...routes.flatMap(({ link }, index) => (touching[index] ? [link.from, link.to] : []))]);
    lines.forEach((line, index) => line.setAttribute("class", `line ${name === null ? "" : touching[index] ? "lit" : "dim"}`));
    for (const [other, box] of boxes) box.classList.toggle("dim", name !== null && !near.has(other));
  }

  for (const table of tables) {
    const box = placed.get(table.name);
    boxes.set(table.name, svg("g", {
      class: `box ${kindOf(table)}`, transform: `translate(${box.x},${box.y})`, tabindex: 0,
      role: choose ? "button" : "group", "aria-label": table.name,
      onpointerenter: () => spotlight(table.name), onpointerleave: () => spotlight(null),
      onfocus: (event) => event.target.matches(":focus-visible") && spotlight(table.name), onblur: () => spotlight(null),
      onclick: () => choose?.(table.name), onkeydown: (event) => event.key === "Enter" && choose?.(table.name),
    },
    table.description ? svg("title", {}, table.description) : null,
    svg("rect", { class: "frame", width: box.width, height: box.height, rx: 8 }),
    svg("circle", { class: "kind", cx: 13, cy: HEAD / 2, r: 3.5 }),
    svg("text", { class: "name", x: 23, y: HEAD / 2 }, table.name),
    contents(table, box)));
  }
  const [fullWidth, fullHeight] = [width + 2 * MARGIN, height + 2 * MARGIN];
  const node = svg("svg", { class: "diagram", viewBox: `${-MARGIN} ${-MARGIN} ${fullWidth} ${fullHeight}` }, lines, [...boxes.values()]);
  node.style.setProperty("--width", `${fullWidth}px`);
  node.style.setProperty("--height", `${fullHeight}px`);
  return { node, boxes };
}

export function schemaDiagram(tables) {
  const rowY = (row) => HEAD + 4 + (row + 0.5) * ROW;
  const typeOf = (column) => column.type + (column.optional ? "?" : "");
  return draw(tables, {
    shape: { gapX: 56, gapY: 14, aspect: 1.6 },
    size: (table) => ({
      width: 40 + LETTER * Math.max(table.name.length, ...table.columns.map((column) => column.name.length + typeOf(column).length - 1)),
      height: HEAD + 9 + ROW * table.columns.length,
    }),
    startY: (link) => rowY(link.row),
    contents: (table, box) => [
      svg("path", { class: "rule", d: `M0,${HEAD}H${box.width}` }),
      table.columns.map((column, row) => svg("g", { class: column.ref ? "column ref" : "column" },
        svg("title", {}, column.ref ? `refers to ${column.ref}` : column.choices.join(" | ") || column.type),
        svg("text", { x: 10, y: rowY(row) }, column.name),
        svg("text", { class: "type", x: box.width - 10, y: rowY(row) }, typeOf(column)))),
    ],
  }).node;
}

/** The small map. `update` takes the rows by table, the net changes and the table that is open. */
export function databaseMap(tables, choose) {
  const tallies = new Map();
  const { node, boxes } = draw(tables, {
    shape: { gapX: 30, gapY: 7, aspect: 2.2 },
    size: (table) => ({ width: 58 + LETTER * table.name.length, height: HEAD }),
    startY: () => HEAD / 2,
    choose,
    contents: (table, box) => tallies.set(table.name, svg("text", { class: "type", x: box.width - 9, y: HEAD / 2 })).get(table.name),
  });
  function update(rows, changes, open) {
    for (const [name, box] of boxes) {
      fill(tallies.get(name), String(rows.get(name)?.length ?? 0));
      box.classList.toggle("changed", changes.some((change) => change.table === name));
      box.classList.toggle("open", name === open);
    }
  }
  return { node, update };
}
