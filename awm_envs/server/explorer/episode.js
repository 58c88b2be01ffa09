// One episode on the page: the request, the turns, the forms, the database and the verdict.

import { api } from "./api.js";
import { databasePane } from "./database.js";
import { chip, count, fill, h, notice, words } from "./dom.js";
import { composer } from "./forms.js";
import { signature, toolResult } from "./values.js";

const POLL_MILLISECONDS = 1500;

const speech = (who, text) => h("div", { class: `speech ${who}` }, h("small", {}, who), h("p", {}, text));

function verdictCard(verdict, reward) {
  const kinds = ["missing", "wrong", "extra"].filter((kind) => verdict[kind].length > 0);
  const summary = kinds.map((kind) => `${verdict[kind].length} ${kind}`).join(" · ") || verdict.reason;
  const figure = (label, value) => h("div", { class: "figure" }, h("b", {}, value), label);
  return h("section", { class: `verdict ${verdict.success ? "passed" : "missed"}`, role: "status", "aria-label": "Verdict" },
    h("div", { class: "row" },
      h("span", { class: "mark", "aria-hidden": "true" }, verdict.success ? "✓" : "✕"),
      h("div", { class: "reason" }, h("h2", {}, verdict.success ? "Success" : `Failure: ${words(verdict.failure)}`), h("p", {}, summary)),
      figure("progress", `${Math.round(verdict.progress * 100)}%`), figure("reward", String(+reward.toFixed(3)))),
    kinds.length > 0 && [
      h("ul", {}, kinds.map((kind) => verdict[kind].map((sentence) => h("li", {}, chip(kind), sentence)))),
      fold("The reason in full", h("p", {}, verdict.reason)),
    ]);
}

function fold(title, contents, onopen) {
  return h("details", { class: "fold", ontoggle: (event) => event.target.open && onopen?.() }, h("summary", {}, title), contents);
}

function solutionFold(path, prepare) {
  const list = h("ol", { class: "solution" });
  const load = () => api("GET", `${path}/solution`).then(({ calls, actions }) => fill(list,
    calls.map((call) => h("li", {}, h("button", { class: "link", title: "Fill in the form", onclick: () => prepare(call.name, call.arguments) }, signature(call)))),
    h("li", {}, h("code", {}, actions.at(-1)))), (error) => fill(list, notice(error.message)));
  return fold("Reference solution", list, load);
}

export async function episodeView(server, world, episode) {
  const path = `episodes/${episode.id}`;
  const database = databasePane(world);
  database.update(await api("GET", `${path}/state`));
  let turns = 0;
  let done = false;
  let sending = false;

  const offered = episode.tools.map(({ function: tool }) => ({ ...tool, writes: world.tools.find(({ name }) => name === tool.name)?.writes }));
  const forms = composer({
    tools: offered, policy: world.policy, suggest: database.suggest,
    call: (call) => take("step", { action: call }, ({ results }) =>
      h("div", { class: "call" }, signature(call), results.map((text) => toolResult(JSON.parse(text))))),
    finish: (message) => take("finish", { message }, () => speech("agent", message)),
  });
  const addresses = [["Task id", episode.task_id], ["MCP", new URL(`${path}/mcp`, location.href).href], ["OpenAPI", new URL(`${path}/openapi.json`, location.href).href]];
  const log = h("div", { class: "log", role: "log" },
    h("div", { class: "folds" },
      fold("System prompt", h("pre", {}, episode.system)),
      fold("Connect an agent", h("dl", {}, addresses.map(([label, address]) => [h("dt", {}, label), h("dd", {}, h("code", {}, address))]))),
      server.solutions && solutionFold(path, forms.prepare)));
  const request = h("div", { class: "request" }, speech("user", episode.request));
  const counter = h("span", { class: "muted" });
  const footer = h("footer", {}, forms.node);

  /** Catch up with a step's reply or the episode's status. `entry` shows the last turn, if this page took it. */
  function advance(status, entry) {
    const unseen = status.turns - turns - (entry ? 1 : 0);
    if (unseen > 0) log.append(h("p", { class: "elsewhere" }, `${count(unseen, "turn")} taken outside this page`));
    if (entry) log.append(entry);
    turns = status.turns;
    done = status.verdict !== null;
    fill(counter, `turn ${turns} of ${episode.max_turns}`);
    if (done) fill(footer, verdictCard(status.verdict, status.reward));
    log.scrollTop = log.scrollHeight;
  }

  async function take(route, body, draw) {
    sending = true;
    try {
      const reply = await api("POST", `${path}/${route}`, body);
      advance(reply, draw(reply));
      database.update(await api("GET", `${path}/state`));
    } finally {
      sending = false;
    }
  }

  // An agent may be playing this episode over MCP or HTTP while the page watches.
  async function watch() {
    if (done || sending || document.hidden) return;
    try {
      const status = await api("GET", path);
      if (sending || status.turns <= turns) return;
      advance(status);
      database.update(await api("GET", `${path}/state`));
    } catch (error) {
      if (error.code !== "no_episode") return; // The next look may get through.
      done = true;
      fill(footer, notice(error.message));
    }
  }

  advance(episode);
  const timer = setInterval(watch, POLL_MILLISECONDS);
  const conversation = h("section", { class: "card conversation", "aria-label": "Episode" }, h("header", {}, h("h2", {}, "Episode"), counter), request, log, footer);
  return { id: episode.id, node: [conversation, database.node], stop: () => clearInterval(timer) };
}
