"""What indexing finds out about a scenario, short of running its module: chiefly, which tasks can be graded."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from awm_envs.awm1k.records import Place
from awm_envs.awm1k.scenario import Scenario
from awm_envs.awm1k.settings import Settings
from awm_envs.errors import Finding, WorldError
from awm_envs.format.values import clip

_IDLE_ANSWERS = ("", "Done.")
_ROUTE = re.compile(r"^@\w+\.(?:get|post|put|patch|delete)\(", re.MULTILINE)


def marked(finding: Finding, kind: str, *path: str) -> Finding:
    """A finding's `path` starts with its kind, and goes on with the task or tool."""
    return replace(finding, path=(kind, *path))


def survey(folder: Path, places: dict[str, Place], settings: Settings) -> tuple[dict[str, Any], list[Finding]]:
    """A scenario's entry in the index, with each task as `sound`, `idle` or `broken`, and its faults."""
    scenario = Scenario(folder, places, settings)
    findings, tasks = [], []
    try:
        scenario.parse()
        for kind, statement, cause in scenario.failed_statements():
            finding = scenario.finding(f"{kind}s", f"{clip(' '.join(statement.split()), 80)} fails: {cause}.")
            findings.append(marked(finding, f"failed_{kind}"))
    except WorldError as error:
        findings += [marked(finding, "broken_scenario") for finding in error.findings]
    else:
        for number in range(len(scenario.parts["tasks"])):
            status, found = _survey_task(scenario, number)
            tasks.append(status)
            findings += found
    about = " ".join(scenario.parts.get("about", "").split())
    entry = {
        "about": clip(re.split(r"(?<=[a-z)][.!?]) (?=[A-Z])", about)[0], 300),
        "digest": scenario.content_hash,
        "tables": len(scenario.parts["tables"]),
        "tools": len(_ROUTE.findall(scenario.parts["module"])),
        "tasks": tasks,
        "places": places,
    }
    return entry, findings


def _survey_task(scenario: Scenario, number: int) -> tuple[str, list[Finding]]:
    family = f"task_{number}"
    kinds = [kind for kind in ("code", "evidence") if scenario.verifier(kind, number)]
    if not scenario.parts["tasks"][number]:
        return "broken", [marked(scenario.finding("tasks", f"{family} has no text."), "empty_task", family)]
    if not kinds:
        return "broken", [marked(scenario.finding("tasks", f"{family} has no verifier."), "missing_verifier", family)]
    status, findings = "sound", []
    for kind in kinds:
        try:
            if kind == "evidence":
                scenario.verify(b"", kind, number, "")
            elif any(scenario.passes(b"", number, answer) for answer in _IDLE_ANSWERS):
                finding = scenario.finding(f"code {number}", f"{family} passes when the agent does nothing.")
                status, findings = "idle", [marked(finding, "idle_pass", family)]
        except WorldError as error:
            findings.append(marked(error.findings[0], "crashing_verifier", family))
            status = "broken" if kind == kinds[0] else status  # the first kind is the one that grades
    return status, findings
