"""`awm-envs admit`."""

import os
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from awm_agents.cli.display import say
from awm_envs import AwmError


def admit(
    paths: Annotated[list[Path], typer.Argument(help="World files, or folders of them.", exists=True)],
    into: Annotated[Path, typer.Option(help="The corpus that they join.", file_okay=False)],
    writer: Annotated[str, typer.Option(help="Who wrote the worlds that have no origin, or mended the changed.")] = "",
    single_pass: Annotated[
        bool, typer.Option("--single-pass", help="The writer is a model that wrote them whole, from the prompt.")
    ] = False,
    prompt: Annotated[
        list[Path] | None, typer.Option(help="That prompt's files, in order, if not this release's. Repeatable.")
    ] = None,
    scenarios: Annotated[Path | None, typer.Option(help="The file that holds their scenarios, by name.")] = None,
    note: Annotated[str, typer.Option(help="A sentence to keep with each new origin or mend.")] = "",
    corpus: Annotated[bool, typer.Option("--corpus", help="Hold them to `check --corpus`.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="A file may mend the corpus's world of its name.")] = False,
    jobs: Annotated[int | None, typer.Option(min=1, help="Worker processes; by default one a core.")] = None,
) -> None:
    """Gate worlds, put them in a corpus and record their origins. This also merges runs, and records mends."""
    from awm_envs.corpus.index import world_files
    from awm_generators.corpus import admission
    from awm_generators.scenarios.files import read_scenarios, read_user_text
    from awm_generators.writing.prompts import join, prompt_digest, read_prompts, system_message

    if prompt and not single_pass:
        raise AwmError("--prompt goes with --single-pass.")
    found = (file for path in paths for file in (world_files(path) if path.is_dir() else [path]))
    files = list({file.resolve(): file for file in found}.values())
    if not files:
        raise AwmError(f"There is no .yaml or .yml file in {', '.join(map(str, paths))}.")
    system = join(map(read_user_text, prompt)) if prompt else system_message(read_prompts())
    sentences = {scenario.name: scenario.text for scenario in read_scenarios(scenarios)} if scenarios else {}
    credit = admission.Credit(writer.strip(), prompt_digest(system) if single_pass else "", note, sentences)
    counts: Counter[str] = Counter()
    results = admission.admit(files, into, credit, corpus=corpus, replace=replace, jobs=jobs or os.cpu_count() or 1)
    for file, outcome, findings in results:
        counts[outcome] += 1
        if outcome != "unchanged":
            say("\n".join(map(str, findings)) or f"{outcome:<9}{file}")
    say(", ".join(f"{counts[outcome]:,} {outcome}" for outcome in ("admitted", "mended", "unchanged", "refused")) + ".")
    if counts["refused"] < len(files):
        admission.update_index(into)
    raise typer.Exit(1 if counts["refused"] else 0)
