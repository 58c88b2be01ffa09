// The page: headline figures, plots, and the list of episodes. `#12` in the address opens the twelfth episode.

const { summary, rows, packs, pack_size: packSize } = JSON.parse(document.getElementById("data").textContent);
rows.forEach((row, place) => (row.place = place));

const PAGE = 100;
const dialog = document.querySelector("dialog");
const list = el("tbody");
const tally = el("span", { class: "note", role: "status" });
const more = el("button", { class: "more", click: () => showRows() }, "Show more");
const search = el("input", { type: "search", placeholder: "Search requests and task ids", "aria-label": "Search", input: filter });
const menus = Object.fromEntries(
  ["outcome", "failure", "difficulty", "length", "category", "world"].map((field) => {
    const values = [...new Set(rows.map((row) => row[field]))].filter(Boolean);
    values.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
    const options = values.map((value) => el("option", { value }, words(shortWorld(value))));
    return [field, el("select", { "aria-label": field, change: filter }, el("option", { value: "" }, `Any ${field}`), options)];
  }),
);
let matching = rows;

function filter() {
  const wanted = search.value.trim().toLowerCase();
  const chosen = Object.entries(menus).filter(([, menu]) => menu.value);
  matching = rows.filter(
    (row) =>
      chosen.every(([field, menu]) => row[field] === menu.value) &&
      `${row.request} ${row.task_id}`.toLowerCase().includes(wanted),
  );
  tally.textContent = `${count(matching.length)} of ${count(rows.length)}`;
  list.replaceChildren();
  showRows();
}

function showRows() {
  const start = list.childElementCount;
  for (const row of matching.slice(start, start + PAGE)) {
    const address = `#${row.place + 1}`;
    const attempt = summary.settings.attempts > 1 && ` · ${row.attempt + 1}/${summary.settings.attempts}`;
    list.append(
      el(
        "tr",
        { click: () => (location.hash = address) },
        el("td", {}, chip(words(row.failure || row.outcome), row.outcome)),
        el("td", {}, el("a", { href: address }, shortWorld(row.world) || "No task"), el("small", {}, row.family, attempt)),
        el("td", {}, el("span", { class: "request" }, row.request)),
        el("td", { class: "wide" }, row.difficulty),
        el("td", { class: "wide" }, row.turns),
      ),
    );
  }
  more.hidden = list.childElementCount === matching.length;
}

const pickBy = (field) => (value) => {
  search.value = "";
  for (const [name, menu] of Object.entries(menus)) menu.value = name === field ? value : "";
  filter();
  document.getElementById("episodes").scrollIntoView();
};

async function unpack(place) {
  const bytes = Uint8Array.from(atob(packs[Math.floor(place / packSize)]), (letter) => letter.charCodeAt(0));
  const records = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  return records[place % packSize];
}

const openRow = () => rows[Number(location.hash.slice(1)) - 1];
const neighbour = (step) => matching.includes(openRow()) && matching[matching.indexOf(openRow()) + step];

function move(step) {
  if (neighbour(step)) location.replace(`#${neighbour(step).place + 1}`);
}

async function showEpisode() {
  const row = openRow();
  if (!row) return dialog.close();
  const record = await unpack(row.place);
  if (row !== openRow()) return;
  const arrow = (step, label, sign) =>
    el("button", { "aria-label": label, title: label, disabled: !neighbour(step), click: () => move(step) }, sign);
  const close = el("button", { click: () => dialog.close() }, "Close");
  const title = el("h2", {}, shortWorld(row.world), " ", el("span", { class: "note" }, row.family));
  const header = el("header", {}, title, arrow(-1, "Previous episode", "←"), arrow(1, "Next episode", "→"), close);
  dialog.replaceChildren(header, episodeView(record, row.outcome));
  if (!dialog.open) dialog.showModal();
  close.focus();
  dialog.scrollTop = 0;
}

function headline() {
  const figure = (value, label) => el("div", {}, el("b", {}, value), el("span", {}, label));
  const k = Object.keys(summary.pass_at_k).length;
  const tokens = summary.tokens.prompt_tokens + summary.tokens.completion_tokens;
  const interval = summary.interval ? `, 95% interval ${summary.interval.map(percent).join(" to ")}` : "";
  return el(
    "section",
    { class: "card figures" },
    figure(percent(summary.success_rate), `success${interval}`),
    k > 1 && [figure(percent(summary.pass_at_k[k]), `pass@${k}`), figure(percent(summary.pass_all_k[k]), `pass^${k}`)],
    figure(count(summary.episodes), `episodes: ${plural(summary.tasks, "task")}, ${plural(summary.worlds, "world")}`),
    summary.episodes > 0 && figure(summary.mean_turns.toFixed(1), "turns an episode"),
    tokens > 0 && figure(count(Math.round(tokens / rows.length)), "tokens an episode"),
    summary.judge?.mean_reward != null && figure(summary.judge.mean_reward.toFixed(3), "judge's reward"),
  );
}

function plots() {
  const weakest = (groups) => Object.entries(groups).sort(([, a], [, b]) => a.success_rate - b.success_rate);
  const lengths = Object.entries(summary.by_solution_length).sort(([a], [b]) => parseInt(a) - parseInt(b));
  const { judge } = summary;
  return el(
    "div",
    { class: "plots" },
    countPlot("Why episodes fail", "Share of the failures. Click any bar to list its episodes.", summary.by_failure, {
      pick: pickBy("failure"),
      kind: "failed",
      hints: FAILURES,
    }),
    ratePlot("By solution length", "Success, by the calls that the reference makes.", lengths, pickBy("length"),
      (name) => `${name} ${name === "1" ? "call" : "calls"}`),
    ratePlot("By difficulty", "Success. Whiskers are 95% intervals.", Object.entries(summary.by_difficulty), pickBy("difficulty")),
    attemptsPlot(summary),
    ratePlot("By category", "Success, weakest first.", weakest(summary.by_category), pickBy("category")),
    ratePlot("By world", "Success, weakest first.", weakest(summary.by_world), pickBy("world"), shortWorld),
    judge && countPlot("The judge", `${judge.model} agrees with the checker on ${percent(judge.agreement)}.`, judge.classes, {}),
  );
}

const { agent, model, ...settings } = summary.settings;
const isSet = (value) => value !== null && value !== false && Object.keys(Object(value)).length + (typeof value !== "object") > 0;
const asText = (value) => (Array.isArray(value) ? value.join(", ") : typeof value === "object" ? JSON.stringify(value) : value);
document.title = `${model ?? agent} · awm-envs evaluation`;
fill(document.querySelector("main"), {}, [
  el("p", { class: "note" }, `awm-envs ${summary.awm_envs} evaluation · tasks ${summary.tasks_digest}`),
  el("h1", {}, model ?? agent),
  el("p", { class: "facts" },
    Object.entries(settings).filter(([, value]) => isSet(value)).map(([name, value]) => chip(`${words(name)}: ${asText(value)}`))),
  headline(),
  summary.caveats.length > 0 && el("ul", { class: "caveats" }, summary.caveats.map((caveat) => el("li", {}, caveat))),
  plots(),
  el(
    "section",
    { class: "card", id: "episodes" },
    el("h2", {}, "Episodes ", tally),
    el("div", { class: "filters" }, search, Object.values(menus)),
    el(
      "table",
      {},
      el("thead", {}, el("tr", {},
        ["Outcome", "Task", "Request", "Difficulty", "Turns"].map((name, place) => el("th", { class: place > 2 && "wide" }, name)))),
      list,
    ),
    more,
  ),
]);
filter();

addEventListener("hashchange", showEpisode);
dialog.addEventListener("close", () => dialog.open || history.replaceState(null, "", location.href.split("#")[0]));
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
dialog.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step && !event.altKey && !event.metaKey) move(step);
});
showEpisode();
