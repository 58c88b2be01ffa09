"""`awm-envs check` on a corpus: what indexing finds, and then each module loaded and each tool tried."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from awm_envs.awm1k.corpus import places_of
from awm_envs.awm1k.index import build_index, in_workers, summary, within
from awm_envs.awm1k.inputs import likely_arguments
from awm_envs.awm1k.scenario import Rows, Scenario, Tool
from awm_envs.awm1k.settings import Settings, read_settings
from awm_envs.awm1k.survey import marked
from awm_envs.awm1k.task import function_schemas
from awm_envs.database.database import to_json
from awm_envs.errors import Finding, WorldError
from awm_envs.format.values import clip

_TRIES = 8


class Report(NamedTuple):
    """A finding's `path` is its kind, then the world, then the task or tool."""

    findings: list[Finding]
    summary: str


def check_corpus(folder: Path, jobs: int | None = None) -> Report:
    settings = read_settings()
    settings = replace(settings, workers=jobs or settings.workers)
    index = build_index(folder := folder.resolve(), settings)
    findings = [
        Finding(str(folder / file), line, cause, path=tuple(path)) for file, line, cause, _, path in index["findings"]
    ]
    worlds = [(name, entry) for name, entry in index["worlds"].items() if entry["tasks"]]
    for found in in_workers(lambda world: _check_world(folder, settings, *world), worlds, settings):
        findings += found
    return Report(sorted(findings, key=lambda finding: (finding.path[0], finding.file, finding.line)), summary(index))


def _check_world(folder: Path, settings: Settings, name: str, entry: dict[str, Any]) -> list[Finding]:
    scenario = Scenario(folder, places_of(entry), settings, entry["digest"])
    try:
        function_schemas(scenario)
        rows, columns = scenario.rows(b""), scenario.columns()
    except WorldError as error:
        return [within(name, marked(finding, "broken_scenario")) for finding in error.findings]
    refs = {column: table for each in columns.values() for column, _, _, table in each if table}
    return [within(name, finding) for tool in scenario.tools.values() for finding in _try(scenario, tool, rows, refs)]


def _try(scenario: Scenario, tool: Tool, rows: Rows, refs: dict[str, str]) -> Iterator[Finding]:
    """A tool fails if it crashes and never succeeds. A missing row is a crash too, so one crash alone shows nothing."""
    if tool.handler != tool.name:
        cause = f"A call of {tool.name} runs {tool.handler} instead, which has the same method and path."
        yield marked(scenario.finding("module", cause), "failing_tool", tool.name)
        return
    crashes = []
    tries = (likely_arguments(tool, rows, refs, number) for number in range(_TRIES))
    for text, arguments in {to_json(arguments): arguments for arguments in tries}.items():
        try:
            outcome, _ = scenario.call(b"", tool.name, arguments)
        except WorldError as error:
            cause = f"{error.findings[0].cause} It was given {clip(text, 200)}."
            yield marked(scenario.finding("module", cause), "failing_tool", tool.name)
            return
        if outcome.kind == "ok":
            return
        if outcome.kind == "crashed" and "UNIQUE constraint" not in outcome.detail:  # that one is the input's fault
            crashes.append(f"On {clip(text, 200)}: {outcome.detail}")
    if crashes:
        cause = f"{tool.name} succeeded on no input that was tried. {crashes[0]}."
        yield marked(scenario.finding("module", cause), "failing_tool", tool.name)
