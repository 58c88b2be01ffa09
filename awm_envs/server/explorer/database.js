// An episode's database: a map of its tables, and the rows of one with their changes marked.

import { databaseMap } from "./diagram.js";
import { chip, count, fill, h } from "./dom.js";
import { cell, grid } from "./values.js";

const kindOf = (change) => (change.before === null ? "added" : change.after === null ? "removed" : "updated");

function rowsGrid(table, rows, changes) {
  const columns = table.columns.map((column) => column.name);
  const changed = new Map(changes.map((change) => [change.id, change]));
  const money = new Set(table.columns.filter((column) => column.type === "money").map((column) => column.name));
  const show = (row, name) => (money.has(name) && typeof row[name] === "number" ? row[name].toFixed(2) : cell(row[name]));
  const drawRow = (row) => {
    const change = changed.get(row.id);
    return h("tr", { class: change && kindOf(change) }, columns.map((name) =>
      change?.before && change.after && change.before[name] !== change.after[name]
        ? h("td", {}, h("del", {}, show(change.before, name)), h("ins", {}, show(row, name)))
        : h("td", {}, show(row, name))));
  };
  // Changed rows go first, where they are seen without scrolling.
  return grid(columns, [...changes.map((change) => change.after ?? change.before), ...rows.filter((row) => !changed.has(row.id))], drawRow);
}

export function databasePane(world) {
  let rows = new Map();
  let changes = [];
  let open = null;
  const map = databaseMap(world.tables, show);
  const summary = h("div", { class: "changes" });
  const detail = h("section", { class: "rows" });
  const changesOf = (name) => changes.filter((change) => change.table === name);

  function show(name) {
    open = name;
    const table = world.tables.find((candidate) => candidate.name === name);
    const visible = rows.get(name) ?? [];
    const tallies = ["added", "updated", "removed"].map((kind) => [kind, changesOf(name).filter((change) => kindOf(change) === kind).length]);
    map.update(rows, changes, name);
    fill(detail,
      h("header", {}, h("code", {}, name), h("span", { class: "muted" }, `${count(visible.length, "row")} that the user may see`),
        tallies.map(([kind, number]) => number > 0 && chip(`${number} ${kind}`, kind))),
      rowsGrid(table, visible, changesOf(name)));
  }

  /** Take a new state, and open the table that changed last. */
  function update(state) {
    const known = new Set(changes.map((change) => JSON.stringify(change)));
    const fresh = state.changes.findLast((change) => !known.has(JSON.stringify(change)));
    rows = new Map(Object.entries(state.tables));
    changes = state.changes;
    const tables = [...new Set(changes.map((change) => change.table))];
    fill(summary, tables.length
      ? tables.map((name) => h("button", { class: "chip amber", onclick: () => show(name) }, `${name} · ${changesOf(name).length}`))
      : h("span", { class: "muted" }, "No changes"));
    show(fresh?.table ?? open ?? (world.tables.find((table) => table.is_user) ?? world.tables[0]).name);
  }

  /** [id, label] for the rows that an argument such as `bike_id` could mean. */
  function suggest(argument) {
    const column = world.tables.flatMap((table) => table.columns).find(({ name, ref }) => ref && name === argument);
    const table = column?.ref ?? (argument.endsWith("_id") ? argument.replace(/_id$/, "s") : null);
    const label = (row) => Object.values(row).filter((value) => typeof value === "string").slice(0, 2).join(" · ");
    return (rows.get(table) ?? []).map((row) => [row.id, label(row)]);
  }

  const node = h("section", { class: "card database", "aria-label": "Database" },
    h("header", {}, h("h2", {}, "Database"), summary), h("div", { class: "canvas" }, map.node), detail);
  return { node, update, suggest };
}
