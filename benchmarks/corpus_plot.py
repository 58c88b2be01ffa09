"""Plot the shipped worlds' sizes beside the paper's means: `python benchmarks/corpus_plot.py`. It needs matplotlib."""

from pathlib import Path
from statistics import fmean

from matplotlib.figure import Figure

import awm_envs

PAPER = {"tables": 18.5, "tools": 35.1, "seeded rows": 129}


def sizes(info: awm_envs.WorldInfo) -> dict[str, int]:
    state = awm_envs.Episode(awm_envs.draw_task(info.id, seed=0)).state()
    return {"tables": info.tables, "tools": info.tools, "seeded rows": sum(map(len, state.values()))}


def main() -> None:
    worlds = [sizes(info) for info in awm_envs.list_worlds()]
    figure = Figure(figsize=(10, 2.8), layout="constrained")
    for axes, (name, theirs) in zip(figure.subplots(1, len(PAPER)), PAPER.items(), strict=True):
        values = [world[name] for world in worlds]
        width = max(1, (max(values) - min(values)) // 25)
        axes.hist(values, range(min(values), max(values) + 2 * width, width), align="left", color="#a5b4fc")
        axes.axvline(fmean(values), color="#4338ca", label=f"mean {fmean(values):.1f}")
        axes.axvline(theirs, color="#b45309", linestyle="--", label=f"the paper's {theirs}")
        axes.set(xlabel=name, ylabel="worlds")
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False, ncols=2, loc="lower center", bbox_to_anchor=(0.5, 1), columnspacing=1)
    figure.savefig(Path(__file__).parents[1] / "docs" / "corpus.png", dpi=130)


if __name__ == "__main__":
    main()
