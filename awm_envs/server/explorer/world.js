// One world's page: its heading and its four tabs.

import { monogram } from "./catalogue.js";
import { schemaDiagram } from "./diagram.js";
import { chip, fill, h, words } from "./dom.js";
import { typeLabel } from "./forms.js";
import { playTab } from "./play.js";

function tablesTab(world) {
  const canvas = h("div", { class: "canvas fitted" }, schemaDiagram(world.tables));
  const zoom = (event) => fill(event.target, canvas.classList.toggle("fitted") ? "Actual size" : "Fit to window");
  return h("div", { class: "card schema" },
    h("header", { class: "legend" },
      h("span", { class: "user" }, "the signed-in user"), h("span", { class: "owned" }, "rows have an owner"),
      h("span", { class: "shared" }, "shared"), h("button", { class: "link", onclick: zoom }, "Actual size")),
    canvas);
}

function toolCard({ name, description, parameters, writes }) {
  return h("article", { class: "card tool" },
    h("header", {}, h("code", {}, name), writes ? chip("writes", "amber") : chip("reads")),
    h("p", {}, description),
    h("ul", {}, Object.entries(parameters.properties ?? {}).map(([argument, schema]) =>
      h("li", { class: parameters.required?.includes(argument) ? "required" : "optional", title: schema.description },
        h("code", {}, argument), h("span", {}, typeLabel(schema))))));
}

function toolsTab(world) {
  const section = (title, hint, tools) => tools.length > 0 && h("section", {},
    h("h2", {}, title, h("small", {}, hint)), h("div", { class: "tools" }, tools.map(toolCard)));
  return h("div", { class: "sheet" },
    section("Business tools", "Each has its own rules. Required arguments are bold.", world.tools.filter((tool) => tool.business)),
    section("Table tools", "Derived from the tables.", world.tools.filter((tool) => !tool.business)));
}

function policyTab(world) {
  const rules = Object.entries(world.policy);
  return h("div", { class: "sheet" },
    h("h2", {}, "Policy", h("small", {}, "The agent is told these rules, and the tools don't enforce them. A request that breaks one must be declined.")),
    rules.length
      ? h("dl", { class: "card rules" }, rules.map(([key, rule]) => h("div", {}, h("dt", {}, h("code", {}, key)), h("dd", {}, rule))))
      : h("p", { class: "empty" }, "This world has no policy."));
}

export function worldPage(server, world, episodeId) {
  let play = null;
  const tabs = new Map([
    ["play", { label: "Play", build: () => (play = playTab(server, world, episodeId)).node }],
    ["tables", { label: "Tables", size: world.tables.length, build: () => tablesTab(world) }],
    ["tools", { label: "Tools", size: world.tools.length, build: () => toolsTab(world) }],
    ["policy", { label: "Policy", size: Object.keys(world.policy).length, build: () => policyTab(world) }],
  ]);
  for (const [name, tab] of tabs) {
    tab.link = h("a", { href: `#${new URLSearchParams({ world: world.id, tab: name })}` }, tab.label, tab.size != null && h("span", {}, String(tab.size)));
  }
  const body = h("div", { class: "tab-body" });
  const node = h("div", { class: "world" },
    h("header", { class: "heading" },
      monogram(world),
      h("div", { class: "title" },
        h("div", {}, h("h1", {}, words(world.name)), h("code", {}, world.id), chip(words(world.category)), chip(`${world.split} split`)),
        h("p", { class: "muted" }, world.about)),
      h("nav", { class: "tabs", "aria-label": "Views" }, [...tabs.values()].map((tab) => tab.link))),
    body);

  function show(name) {
    const chosen = tabs.get(name) ?? tabs.get("play");
    for (const tab of tabs.values()) tab.link.ariaCurrent = tab === chosen ? "page" : null;
    fill(body, (chosen.node ??= chosen.build()));
    play?.remember();
  }
  return { id: world.id, node, show, leave: () => play?.leave(), episodeId: () => play?.episodeId() ?? episodeId };
}
