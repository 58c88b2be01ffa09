// Forms for an episode's two kinds of action: a tool call, made from the tool's JSON Schema, and the final message.

import { field, fill, h, notice, select } from "./dom.js";

const typeOf = (schema) => schema.type ?? "string";
const choicesOf = (schema) => schema.enum ?? (typeOf(schema) === "boolean" ? [true, false] : null);

export function typeLabel(schema) {
  if (typeOf(schema) === "array") return `list of ${typeLabel(schema.items ?? {})}`;
  return schema.enum ? choicesOf(schema).join(" | ") : schema.format ?? typeOf(schema);
}

/** What was typed, as the JSON value that the schema asks for. Anything else is sent as typed, for the tool to refuse. */
function read(text, schema) {
  if (typeOf(schema) === "string") return text;
  try {
    const value = JSON.parse(text);
    if (typeOf(schema) !== "array" || Array.isArray(value)) return value;
  } catch {
    // Not JSON: a list may still be written with commas alone.
  }
  return typeOf(schema) === "array" ? text.split(",").map((item) => read(item.trim(), schema.items ?? {})) : text;
}

const write = (value) => (value === undefined ? "" : typeof value === "string" ? value : JSON.stringify(value));

function argumentField(name, schema, required, value, suggestions) {
  const choices = choicesOf(schema);
  const attributes = { name, required, title: schema.description };
  if (choices) return field(name, select(attributes, ["", ...choices.map(String)], write(value)));
  const list = suggestions.length ? `suggest-${name}` : null;
  const placeholder = { array: `${typeLabel(schema)}, with commas`, object: '{"column": value}' }[typeOf(schema)] ?? typeLabel(schema);
  return [
    field(name, h("input", { ...attributes, value: write(value), placeholder, list, autocomplete: "off" })),
    list && h("datalist", { id: list }, suggestions.map(([id, label]) => h("option", { value: id }, label))),
  ];
}

function toolForm(tools, suggest, send) {
  const names = (wanted) => tools.filter((tool) => Boolean(tool.writes) === wanted).map((tool) => h("option", { value: tool.name }, tool.name));
  const picker = h("select", { "aria-label": "Tool", onchange: () => open(picker.value) },
    h("optgroup", { label: "Read" }, names(false)), h("optgroup", { label: "Write" }, names(true)));
  const about = h("p", { class: "muted about" });
  const fields = h("div", { class: "arguments" });
  const chosen = () => tools.find((tool) => tool.name === picker.value);

  function open(name, values = {}) {
    picker.value = name;
    const { description, parameters } = chosen();
    const entries = Object.entries(parameters.properties ?? {});
    const isRequired = ([argument]) => parameters.required?.includes(argument) ?? false;
    const draw = (entry) => argumentField(...entry, isRequired(entry), Object.hasOwn(values, entry[0]) ? values[entry[0]] : undefined, suggest(entry[0]));
    const optional = entries.filter((entry) => !isRequired(entry));
    const fold = optional.length > 3;
    fill(about, description);
    fill(fields, h("div", { class: "fields" }, entries.filter((entry) => !fold || isRequired(entry)).map(draw)),
      fold && h("details", { open: optional.some(([argument]) => Object.hasOwn(values, argument)) },
        h("summary", {}, `${optional.length} optional arguments`), h("div", { class: "fields" }, optional.map(draw))));
  }

  function submit(event) {
    event.preventDefault();
    const { name, parameters } = chosen();
    const typed = [...new FormData(event.target)].filter(([, text]) => text !== "");
    send({ name, arguments: Object.fromEntries(typed.map(([argument, text]) => [argument, read(text, parameters.properties[argument])])) });
  }

  open(picker.value);
  return { open, node: h("form", { onsubmit: submit }, h("div", { class: "row" }, picker, h("button", { class: "primary" }, "Call")), about, fields) };
}

function finishForm(policy, finish) {
  const message = h("input", { value: "Done.", required: true });
  const answer = h("input", { placeholder: "if the request asks for a value" });
  const rule = select({}, [["", "Don't decline"], ...Object.keys(policy)]);
  const submit = (event) => {
    event.preventDefault();
    const tags = [answer.value && `<answer>${answer.value}</answer>`, rule.value && `<decline>${rule.value}</decline>`];
    finish([message.value, ...tags].filter(Boolean).join(" "));
  };
  return h("form", { onsubmit: submit },
    h("div", { class: "fields" }, field("Answer", answer), field("Decline by rule", rule)),
    h("div", { class: "row" }, field("Final message", message), h("button", { class: "primary" }, "Finish and grade")));
}

/** Both forms, under a switch. `call` and `finish` return promises; while one is pending, nothing more is sent. */
export function composer({ tools, policy, suggest, call, finish }) {
  const problem = h("div");
  let busy = false;
  const once = (action) => async (value) => {
    if (busy) return;
    busy = true;
    node.ariaBusy = "true";
    fill(problem);
    await action(value).catch((error) => fill(problem, notice(error.message)));
    busy = false;
    node.ariaBusy = null;
  };
  const tool = toolForm(tools, suggest, once(call));
  const forms = [tool.node, finishForm(policy, once(finish))];
  const switches = ["Call a tool", "Finish"].map((label, index) => h("button", { onclick: () => show(index) }, label));
  const node = h("div", { class: "composer" }, h("div", { class: "switch" }, switches), forms, problem);

  function show(chosen) {
    forms.forEach((form, index) => (form.hidden = index !== chosen));
    switches.forEach((button, index) => (button.ariaPressed = String(index === chosen)));
  }

  show(0);
  return {
    node,
    prepare(name, values) {
      show(0);
      tool.open(name, values);
    },
  };
}
