"""A run's learning curves, as one picture."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from matplotlib.figure import Figure

from awm_agents.training.scores import DECODINGS

Rows = Sequence[Mapping[str, Any]]


def plot(warm_start: Rows, grpo: Rows, evaluations: Rows, path: Path) -> None:
    curves = [curve for curve in ((warm_start, "loss", "Warm start"), (grpo, "reward", "GRPO")) if curve[0]]
    sets = list(dict.fromkeys(row["set"] for row in evaluations))
    count = max(1, len(curves) + len(sets))
    figure = Figure(figsize=(3.4 * count, 3.2), layout="constrained")
    panels = iter(figure.subplots(1, count, squeeze=False)[0])
    for (rows, key, title), panel in zip(curves, panels, strict=False):
        steps, values, window = [row["step"] for row in rows], [row[key] for row in rows], 1 + len(rows) // 10
        panel.plot(steps, values, color="C0", alpha=0.3)
        panel.plot(steps, [fmean(values[max(0, n + 1 - window) : n + 1]) for n in range(len(values))], color="C0")
        panel.set(title=title, xlabel="step", ylabel=f"{key} (dark: mean of {window} steps)")
    for name, panel in zip(sets, panels, strict=False):
        rows = [row for row in evaluations if row["set"] == name]
        for shift, decoding in zip((-0.06, 0.06), DECODINGS, strict=True):
            points = [(row[decoding]["value"], *row[decoding]["interval"]) for row in rows]
            bars = [[value - low for value, low, _ in points], [high - value for value, _, high in points]]
            places = [n + shift for n in range(len(rows))]
            panel.errorbar(places, [point[0] for point in points], bars, marker="o", capsize=3, label=decoding)
        labels = [str(row["step"]) if row["stage"] == "grpo" else row["stage"].partition("_")[0] for row in rows]
        panel.set_xticks(range(len(rows)), labels)
        panel.set(title=name.replace("_", " ").capitalize(), xlabel="GRPO step", ylabel="success, 95% interval")
        panel.set_ylim(-0.02, 1.02)
        panel.legend()
    figure.savefig(path, format="png", dpi=100)
