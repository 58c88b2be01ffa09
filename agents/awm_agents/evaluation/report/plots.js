// The plots. A click on a bar calls `pick` with the bar's name.

const FAILURES = {
  idle: "Changed nothing and answered nothing",
  missing_change: "Left out a change that was asked for",
  wrong_change: "Made a change with a wrong value or row",
  extra_change: "Changed something that was not asked for",
  wrong_answer: "Gave a wrong answer",
  no_answer: "Gave no answer to a question",
  needless_refusal: "Declined a request that broke no rule",
  missed_refusal: "Did not decline a request that broke a rule",
  wrong_rule: "Declined, but named another rule",
  blind_refusal: "Declined without looking up the facts",
  format_error: "Wrote an action that could not be read",
  out_of_turns: "Used up its turns",
  cut_off: "Its last reply hit the token limit",
  context_overflow: "The conversation outgrew its context",
};

const card = (title, note, ...body) =>
  el("section", { class: "card" }, el("h2", {}, title), el("p", { class: "note" }, note), body);

function bar({ label, share, interval, value, detail, hint, kind = "", click }) {
  const whisker = interval && `left: ${100 * interval[0]}%; width: ${100 * (interval[1] - interval[0])}%`;
  return el(
    click ? "button" : "div",
    { class: `bar ${kind}`, title: hint, click },
    el("span", { class: "label" }, label),
    el("span", { class: "track" }, el("i", { style: `width: ${100 * share}%` }), whisker && el("u", { style: whisker })),
    el("b", {}, value),
    el("small", {}, detail),
  );
}

function ratePlot(title, note, groups, pick, label = words) {
  const bars = groups.map(([name, group]) =>
    bar({
      label: label(name),
      share: group.success_rate,
      interval: group.interval,
      value: percent(group.success_rate),
      detail: `n=${count(group.episodes)}`,
      hint: `${name}: 95% interval ${group.interval.map(percent).join(" to ")}, ${plural(group.tasks, "task")}`,
      click: () => pick(name),
    }),
  );
  return bars.length > 0 && card(title, note, el("div", { class: "bars" }, bars));
}

function countPlot(title, note, counts, { pick, kind, hints = {} }) {
  const total = Object.values(counts).reduce((sum, number) => sum + number, 0);
  const bars = Object.entries(counts).map(([name, number]) =>
    bar({
      label: words(name),
      share: number / total,
      value: percent(number / total),
      detail: `n=${count(number)}`,
      hint: hints[name],
      kind,
      click: pick && (() => pick(name)),
    }),
  );
  return total > 0 && card(title, note, el("div", { class: "bars" }, bars));
}

function attemptsPlot(summary) {
  const most = Object.keys(summary.pass_at_k).length;
  if (most < 2) return false;
  const x = (k) => 44 + (390 * (k - 1)) / (most - 1);
  const y = (share) => 138 - 128 * share;
  const text = (left, top, anchor, content) => svg("text", { x: left, y: top, "text-anchor": anchor }, content);
  const line = (curve, kind, name) => {
    const points = Object.entries(curve);
    return svg(
      "g",
      { class: kind },
      svg("polyline", { points: points.map(([k, share]) => `${x(k)},${y(share)}`).join(" ") }),
      points.map(([k, share]) =>
        svg("circle", { cx: x(k), cy: y(share), r: 3 }, svg("title", {}, `${name}${k}: ${percent(share)}`)),
      ),
    );
  };
  return card(
    "Attempts",
    [
      el("b", { class: "any" }, "pass@k"),
      ": one of k attempts succeeds. ",
      el("b", { class: "all" }, "pass^k"),
      ": all of them do.",
    ],
    svg(
      "svg",
      { viewBox: "0 0 450 160", role: "img", "aria-label": "pass@k and pass^k against k" },
      [0, 0.25, 0.5, 0.75, 1].map((share) => [
        svg("line", { x1: x(1), x2: x(most), y1: y(share), y2: y(share) }),
        text(36, y(share) + 4, "end", `${100 * share}%`),
      ]),
      Object.keys(summary.pass_at_k)
        .filter((k) => (k - 1) % Math.ceil(most / 12) === 0)
        .map((k) => text(x(k), 156, "middle", k)),
      line(summary.pass_at_k, "any", "pass@"),
      line(summary.pass_all_k, "all", "pass^"),
    ),
  );
}
