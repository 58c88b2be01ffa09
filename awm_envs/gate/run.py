"""Run the gate's checks on one world, each stage only once those before it are clean."""

import os
from pathlib import Path

from awm_envs.compiler.world import World
from awm_envs.corpus.index import load_file
from awm_envs.errors import Finding, WorldError
from awm_envs.format.source import Findings
from awm_envs.gate.corpus import check_size
from awm_envs.gate.families import check_difficulties, draw_families
from awm_envs.gate.fuzz import check_tools
from awm_envs.gate.knowledge import check_knowledge
from awm_envs.gate.privacy import check_hidden_columns
from awm_envs.gate.seeds import check_seeds, check_sql
from awm_envs.gate.variants import check_variants
from awm_envs.tasks.task import Task


def check_file(path: str | os.PathLike[str], corpus: bool = False) -> list[Finding]:
    """The findings on a world file; none means that it is admitted. `corpus` adds the shipped corpus's sizes."""
    try:
        return check_world(load_file(Path(path)), corpus)
    except WorldError as error:
        return list(error.findings)


def check_world(world: World, corpus: bool = False, *, tasks: bool = True) -> list[Finding]:
    """The findings on a compiled world. Without `tasks`, only its tables and tools are checked."""
    findings = Findings(world.place.source.doubts)
    if corpus:
        findings += check_size(world)
    try:
        check_sql(world)
        findings += check_hidden_columns(world)
        check_seeds(world)
    except WorldError as error:
        findings += error.findings
    else:
        drawn: dict[str, list[Task]] = draw_families(world, findings) if tasks else {}
        for name, samples in drawn.items():
            with findings.gather():
                findings += check_knowledge(world.families[name], samples)
                findings += check_variants(world.families[name], samples)
        with findings.gather():
            findings += check_tools(world, [task for samples in drawn.values() for task in samples])
        if tasks and not findings:
            with findings.gather():
                findings += check_difficulties(world)
    return sorted(dict.fromkeys(findings), key=lambda finding: finding.line)
