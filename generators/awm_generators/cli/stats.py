"""`awm-envs stats`."""

import json
import os
from typing import Annotated, Any

import typer

from awm_agents.cli.display import progress_bar, say
from awm_envs.cli.options import CorpusDirs, register_dirs
from awm_generators.run.plan import EMBEDDER


def stats(
    corpus_dir: CorpusDirs = None,
    draws: Annotated[int, typer.Option(min=1, help="Tasks drawn from each family, to count rows and calls.")] = 2,
    embed: Annotated[bool, typer.Option("--embed", help="Compare the worlds' descriptions by embedding too.")] = False,
    embedder: Annotated[str, typer.Option(help="The ONNX model for --embed.")] = EMBEDDER,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    jobs: Annotated[int | None, typer.Option(min=1, help="Worker processes; by default one a core.")] = None,
) -> None:
    """Print the sizes, categories, diversity and origins of a corpus: the shipped one, or those given."""
    from awm_envs import list_worlds
    from awm_generators.corpus.statistics import measure
    from awm_generators.scenarios.embedding import load_embedder

    infos = [info for namespace in register_dirs(corpus_dir) or ["awm"] for info in list_worlds(namespace=namespace)]
    with progress_bar() as progress:
        figures = measure(
            infos, draws, load_embedder(embedder) if embed else None, progress, jobs or os.cpu_count() or 1
        )
    if as_json:
        print(json.dumps(figures, indent=1))
    else:
        _show(figures)


def _show(figures: dict[str, Any]) -> None:
    def line(label: str, text: str) -> None:
        say(f"{label.replace('_', ' '):<16}{text}")

    def counts(counted: dict[str, int]) -> str:
        return ", ".join(f"{name} {count:,}" for name, count in counted.items())

    line("worlds", "{worlds:,}, measured on {tasks_drawn:,} normal tasks".format(**figures))
    line("", "".join(f"{name:>9}" for name in ("mean", "median", "p90", "min", "max", "total")))
    for name, spread in figures["sizes"].items():
        total = f"{spread['total']:9,}" * (name != "calls_per_task")
        line(name, "{mean:9,.1f}{median:9,.1f}{p90:9,.1f}{min:9,.0f}{max:9,.0f}".format(**spread) + total)
    line("long families", "{count:,}, or {share:.1%}, average {calls} calls or more".format(**figures["long_families"]))
    if figures["families_not_drawn"]:
        line("not drawn", f"{figures['families_not_drawn']:,} families gave no task; `awm-envs check` says why")
    categories = figures["categories"]
    largest = max(categories.values()) / figures["worlds"]
    line("categories", f"{len(categories)}, the largest with {largest:.1%} of the worlds: {counts(categories)}")
    for name in ("tool_names", "business_sql"):
        overlap = figures["diversity"][name]
        pair = f"; {' and '.join(overlap['pair'])} share most, {overlap['most_shared']:.0%}"
        line(name, "{distinct:,} distinct of {total:,}".format(**overlap) + pair * bool(overlap["most_shared"]))
    if alike := figures["diversity"]["descriptions"]:
        text = "mean cosine {mean_cosine:.2f}; {pair[0]} and {pair[1]} are closest, {highest_cosine:.2f}"
        line("descriptions", f"{text}; near-duplicate pairs: {{near_duplicates:,}}".format(**alike))
    line("origins", counts(figures["origins"]))
