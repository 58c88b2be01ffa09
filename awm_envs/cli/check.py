"""`awm-envs check`."""

import json
import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from awm_envs.cli.terminal import plain
from awm_envs.corpus.index import is_hosted, load_file, world_files
from awm_envs.errors import AwmError, Finding, WorldError
from awm_envs.gate import check_world
from awm_envs.gate.corpus import Likeness, check_likeness, likeness

Result = tuple[list[Finding], Likeness | None]


def check(
    paths: Annotated[list[Path], typer.Argument(help="World files, or folders of them.")],
    corpus: Annotated[bool, typer.Option("--corpus", help="Also hold them to the shipped corpus's standard.")] = False,
    jobs: Annotated[int | None, typer.Option(min=1, help="Worker processes; by default one a core.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
) -> None:
    """Put worlds through the gate. The exit status is 1 if there is any finding."""
    if any(map(is_hosted, paths)):
        if corpus or len(paths) > 1:
            raise AwmError("Check a folder in the AgentWorldModel-1K format by itself, and without --corpus.")
        raise typer.Exit(_check_hosted(paths[0], jobs, as_json))
    given = [file for path in paths for file in (world_files(path) if path.is_dir() else [path])]
    files = list({file.resolve(): file for file in given}.values())
    if not files:
        raise AwmError(f"There is no .yaml or .yml file in {', '.join(map(str, paths))}.")
    console = Console(stderr=True)
    results = _results(files, corpus, min(jobs or os.cpu_count() or 1, len(files)))
    findings, checked = [], []
    for found, shape in track(results, "Checking", len(files), console=console, disable=not console.is_terminal):
        findings += found
        checked += [shape] if shape else []
    if corpus:
        findings += check_likeness(checked)
    if as_json:
        print(json.dumps([asdict(finding) for finding in findings], indent=1))
    else:
        for finding in findings:
            print(plain(str(finding)))
        passed = len(files) - len({finding.file for finding in findings})
        print(f"{passed} of {len(files)} worlds pass; {len(findings)} findings.")
    raise typer.Exit(1 if findings else 0)


def _check_hosted(folder: Path, jobs: int | None, as_json: bool) -> int:
    from awm_envs.awm1k.check import check_corpus

    findings, summary = check_corpus(folder, jobs)
    if as_json:
        print(json.dumps([asdict(finding) for finding in findings], indent=1))
    else:
        counts = ", ".join(f"{n} {kind}" for kind, n in Counter(finding.path[0] for finding in findings).items())
        print(*(plain(str(finding)) for finding in findings), summary, f"Findings: {counts or 'none'}.", sep="\n")
    return 1 if findings else 0


def _results(files: list[Path], corpus: bool, jobs: int) -> Iterator[Result]:
    if jobs == 1:
        yield from (_check(file, corpus) for file in files)
    else:
        # Spawned, because the progress bar's thread makes forking unsafe.
        with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
            yield from pool.map(partial(_check, corpus=corpus), files)


def _check(file: Path, corpus: bool) -> Result:
    try:
        world = load_file(file)
    except WorldError as error:
        return list(error.findings), None
    return check_world(world, corpus), likeness(world)
