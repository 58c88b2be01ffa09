// Showing data: rows as a grid, and whatever a tool returned.

import { count, h } from "./dom.js";

const isRow = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
const isRows = (value) => Array.isArray(value) && value.every(isRow);

export function cell(value) {
  if (value == null) return h("span", { class: "null" }, "null");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** `drawRow` may replace the plain drawing of a row. */
export function grid(columns, rows, drawRow = (row) => h("tr", {}, columns.map((name) => h("td", {}, cell(row[name]))))) {
  return h("div", { class: "grid", tabindex: 0 }, h("table", {},
    h("thead", {}, h("tr", {}, columns.map((name) => h("th", { scope: "col" }, name)))),
    h("tbody", {}, rows.map(drawRow))));
}

export function toolResult(value) {
  if (isRows(value)) return value.length ? grid(Object.keys(value[0]), value) : h("p", { class: "caption" }, count(0, "row"));
  if (!isRow(value)) return h("p", { class: "caption" }, cell(value));
  const entries = Object.entries(value);
  if (entries.length === 1 && "error" in value) return h("p", { class: "failed" }, cell(value.error));
  const lists = entries.filter(([, item]) => isRows(item));
  if (!lists.length) return h("dl", { class: "record" }, entries.map(([name, item]) => h("div", {}, h("dt", {}, name), h("dd", {}, cell(item)))));
  const rest = entries.filter(([, item]) => !isRows(item)).map(([name, item]) => `${name} ${JSON.stringify(item)}`);
  return [lists.map(([, rows]) => toolResult(rows)), rest.length > 0 && h("p", { class: "caption" }, rest.join(" · "))];
}

export function signature({ name, arguments: values }) {
  const parts = Object.entries(values).map(([argument, value], index) =>
    [index > 0 && ", ", `${argument}=`, h("span", { class: "value" }, JSON.stringify(value))]);
  return h("code", { class: "signature" }, h("b", {}, name), "(", parts, ")");
}
