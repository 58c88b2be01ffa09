// The list of worlds with its search, and the page shown before one is chosen.

import { count, fill, h, select, words } from "./dom.js";

const worldLink = (world) => `#${new URLSearchParams({ world: world.id })}`;

/** A square with a world's initials, in a colour that its category decides. */
export function monogram(world) {
  const node = h("span", { class: "monogram", "aria-hidden": "true" },
    words(world.name).split(" ").slice(0, 2).map((word) => word[0]).join(""));
  node.style.setProperty("--hue", [...world.category].reduce((hue, letter) => (hue * 37 + letter.codePointAt(0)) % 360, 7));
  return node;
}

const categoriesOf = (worlds) => [...new Set(worlds.map((world) => world.category))].sort();

export function catalogue(worlds) {
  const entries = worlds.map((world) => ({
    world,
    text: [world.id, world.name, world.category, world.about, world.split, ...world.families]
      .flatMap((text) => [text, words(text), text.replace(/[^\p{L}\p{N}]/gu, "$& ")]).map((text) => ` ${text}`).join("").toLowerCase(),
    node: h("a", { class: "entry", href: worldLink(world), title: `${world.id}\n${world.about}` },
      monogram(world), h("span", {}, h("b", {}, words(world.name)), h("small", {}, world.about))),
  }));
  const search = h("input", { type: "search", placeholder: "Search worlds and tasks", "aria-label": "Search worlds", oninput: filter });
  const category = select({ "aria-label": "Category", onchange: filter },
    [["", "All categories"], ...categoriesOf(worlds).map((name) => [name, words(name)])]);
  const tally = h("span", { class: "tally", role: "status" });
  const list = h("nav", { "aria-label": "Worlds" });

  function filter() {
    const terms = search.value.toLowerCase().split(/\s+/);
    const found = entries.filter(({ world, text }) =>
      (!category.value || world.category === category.value) && terms.every((term) => text.includes(` ${term}`)));
    fill(tally, count(found.length, "world"));
    fill(list, found.length ? found.map((entry) => entry.node) : h("p", { class: "empty" }, "No world matches."));
  }

  filter();
  return {
    node: [search, h("div", { class: "filters" }, category, tally), list],
    mark(id) {
      for (const { world, node } of entries) {
        node.ariaCurrent = world.id === id ? "page" : null;
        if (world.id === id) node.scrollIntoView({ block: "nearest" });
      }
    },
    choose(name) {
      category.value = name;
      search.value = "";
      filter();
    },
  };
}

export function welcome(worlds, chooseCategory) {
  const total = (size) => worlds.reduce((sum, world) => sum + size(world), 0);
  const figures = [
    ["worlds", worlds.length],
    ["tables", total((world) => world.table_count)],
    ["tools", total((world) => world.tool_count)],
    ["task families", total((world) => world.families.length)],
  ];
  const categoryCard = (name) => {
    const members = worlds.filter((world) => world.category === name);
    return h("section", { class: "card category" },
      h("header", {}, h("h3", {}, words(name)),
        h("button", { class: "link", onclick: () => chooseCategory(name) }, count(members.length, "world"))),
      members.slice(0, 4).map((world) => h("a", { href: worldLink(world) }, monogram(world), words(world.name))));
  };
  return h("div", { class: "welcome" },
    h("h1", {}, "Pick a world and play a task"),
    h("p", { class: "muted" }, "A world is one app, seen by one signed-in user. Call its tools as an agent would, watch its database change, and read the verdict."),
    h("div", { class: "figures" }, figures.map(([label, number]) => h("div", {}, h("b", {}, number.toLocaleString("en")), label))),
    h("div", { class: "cards" }, categoriesOf(worlds).map(categoryCard)));
}
