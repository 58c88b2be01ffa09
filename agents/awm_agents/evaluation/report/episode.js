// One episode: its verdict, its turns, and the expected changes beside the actual ones.

function pretty(text) {
  try {
    const value = JSON.parse(text);
    const flat = JSON.stringify(value, null, 1).replace(/\n */g, " ");
    return flat.length < 280 ? flat : JSON.stringify(value, null, 2);
  } catch {
    return text;
  }
}

const folded = (label, text) => el("details", {}, el("summary", {}, label), el("pre", {}, text));

function result(text) {
  const shown = pretty(text);
  const failed = /^\s*(<tool_response>\s*)?\{\s*"error"/.test(text);
  const body = shown.length > 400 && !failed ? folded(text.slice(0, 200), shown) : el("pre", {}, shown);
  return el("div", { class: `result ${failed ? "error" : ""}` }, body);
}

function conversation(record) {
  let turn = 0;
  return record.messages.map((message, place) => {
    if (message.role === "system") return el("div", { class: "system" }, folded("System prompt", message.content));
    if (place === 1) return el("div", { class: "turn user" }, el("h4", {}, "User"), el("p", {}, message.content));
    if (message.role !== "assistant") return result(message.content);
    const calls = message.tool_calls ?? [];
    const cutOff = record.cut_off_turns.includes(turn);
    turn += 1;
    return el(
      "div",
      { class: "turn agent" },
      el("h4", {}, `Turn ${turn} `, cutOff && chip("cut off", "lost")),
      message.reasoning_content && folded("Reasoning", message.reasoning_content),
      message.content && el("p", { class: message.content.includes("<tool_call>") && "code" }, message.content),
      calls.map((call) => el("pre", {}, el("b", {}, call.function.name), " ", pretty(call.function.arguments))),
      !message.content && calls.length === 0 && el("p", { class: "note" }, "(an empty reply)"),
    );
  });
}

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const touched = (change) =>
  change?.after ? Object.keys(change.after).filter((name) => !same(change.after[name], change.before?.[name] ?? null)) : [];

// Old rows pair by id. New rows pair by content, as the checker matches them, whatever their ids.
function paired(expected, actual) {
  const left = new Set(actual);
  const likeness = (want, got) => {
    if (want.table !== got.table || !want.before !== !got.before) return -1;
    if (want.before) return want.id === got.id ? Infinity : -1;
    return Object.keys(want.after).filter((name) => name !== "id" && same(want.after[name], got.after[name])).length;
  };
  const candidates = expected.flatMap((want) => actual.map((got) => [likeness(want, got), want, got]));
  const partner = new Map();
  for (const [score, want, got] of candidates.sort((a, b) => (a[0] < b[0]) - (a[0] > b[0]))) {
    if (score >= 0 && !partner.has(want) && left.delete(got)) partner.set(want, got);
  }
  return [...expected.map((want) => [want, partner.get(want)]), ...[...left].map((got) => [undefined, got])];
}

function changeTable([want, got], passed, unknown) {
  const { table, id, before } = want ?? got;
  const cell = (change, name) => {
    if (!change && unknown) return "–";
    if (!change) return before ? "unchanged" : "not added";
    return change.after ? JSON.stringify(change.after[name] ?? null) : "deleted";
  };
  const names = [...new Set([...touched(want), ...touched(got)])].filter((name) => name !== "id");
  let differs = false;
  const rows = (names.length ? names : ["id"]).map((name) => {
    const differing = cell(want, name) !== cell(got, name);
    differs ||= differing;
    return el(
      "tr",
      { class: differing && !passed && "differs" },
      el("th", {}, name),
      el("td", {}, before ? JSON.stringify(before[name]) : "–"),
      el("td", {}, cell(want, name)),
      el("td", {}, cell(got, name)),
    );
  });
  const status = !got ? "missing" : !want ? "extra" : differs ? "differs" : "same";
  return el(
    "table",
    { class: "change" },
    el("caption", {}, `${table} ${before ? `#${id}` : "(new row)"} `, !unknown && chip(status, passed || !differs ? "passed" : "failed")),
    el("thead", {}, el("tr", {}, ["", "before", "expected", "actual"].map((name) => el("th", {}, name)))),
    el("tbody", {}, rows),
  );
}

function verdictBox({ verdict, error, judgement }, outcome) {
  const details = ["missing", "wrong", "extra"].flatMap((kind) => verdict?.[kind] ?? []);
  return el(
    "div",
    { class: `verdict ${outcome}` },
    el("b", {}, verdict ? (verdict.success ? "Passed" : `Failed: ${words(verdict.failure)}`) : "Lost, and not graded"),
    el("p", {}, verdict?.reason ?? error),
    el("ul", {}, details.filter((line) => !verdict.reason.includes(line)).map((line) => el("li", {}, line))),
    judgement &&
      el("p", {}, el("b", {}, `Judge: ${words(judgement.label ?? (judgement.error ? "failed" : "not asked"))}. `),
        judgement.error ?? judgement.reasoning),
  );
}

function episodeView(record, outcome) {
  const unknown = record.solution.length === 0; // a verifier grades the task, and nothing says what was expected
  const tables = paired(record.expected_changes, record.changes).map((pair) => changeTable(pair, unknown || outcome === "passed", unknown));
  const isAmiss = (table) => table.querySelector(".differs") !== null;
  const tokens = record.tokens.prompt_tokens + record.tokens.completion_tokens;
  const facts = [
    record.difficulty,
    `attempt ${record.attempt + 1}`,
    plural(record.turns, "turn"),
    tokens > 0 && plural(tokens, "token"),
    record.reward != null && `reward ${+record.reward.toFixed(3)}`,
  ];
  return el(
    "div",
    { class: "episode" },
    el("p", { class: "facts" }, el("code", {}, record.task_id), facts.filter(Boolean).map((fact) => chip(fact))),
    verdictBox(record, outcome),
    el("section", { class: "turns" }, el("h3", {}, "Turns"), conversation(record)),
    el(
      "section",
      { class: "changes" },
      el("h3", {}, unknown ? "Changes" : "Expected against actual changes"),
      tables.sort((a, b) => isAmiss(b) - isAmiss(a)),
      tables.length === 0 && el("p", { class: "note" }, unknown ? "None was made." : "None was expected, and none was made."),
      record.verdict?.evidence && folded("Evidence for the judge", JSON.stringify(record.verdict.evidence, null, 2)),
      el("h3", {}, "Reference solution"),
      unknown && el("p", { class: "note" }, "There is none."),
      el("ol", {}, record.solution.map((action) => el("li", {}, el("pre", {}, action.replace(/<\/?tool_call>/g, "").trim())))),
    ),
  );
}
