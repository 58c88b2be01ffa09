"""Every family can be drawn, its solution succeeds through `step`, and guessing doesn't pay."""

import ast
from collections import Counter
from collections.abc import Iterator

from awm_envs.compiler.world import Family, World
from awm_envs.episodes.episode import Episode
from awm_envs.errors import Finding, WorldError
from awm_envs.format.source import Findings
from awm_envs.tasks.builtins import Discard
from awm_envs.tasks.difficulty import PRESETS
from awm_envs.tasks.draw import explain, search
from awm_envs.tasks.interpreter import branches
from awm_envs.tasks.reference import solve
from awm_envs.tasks.task import Task, TaskId

_SEEDS, _SEEDS_IN_DOUBT = 12, 48
# A quarter of what `reset` may try, so that a family that passes here all but never fails there.
_PATIENCE = 16
_THROWN_AWAY = "If there are such cases, their draws are thrown away, as when a lookup is ambiguous or a tool refuses."


def _search(world: World, family: str, difficulty: str, seed: int, patience: int, reasons: Counter[str]) -> Task | None:
    key = TaskId("check", world.name, family, world.version, PRESETS[difficulty], seed, world.content_hash)
    return search(world, key, patience, reasons)


def draw_families(world: World, findings: Findings) -> dict[str, list[Task]]:
    """Normal tasks of each family that can be drawn. A family in doubt gets more seeds before it is judged."""
    if not world.families:
        findings.append((world.place / "tasks").finding("The world has no task family.", "Add `tasks`."))
    drawn: dict[str, list[Task]] = {name: [] for name in world.families}
    pending = list(world.families.values())
    for seed in range(_SEEDS_IN_DOUBT):
        if seed >= _SEEDS and seed % _SEEDS == 0:
            pending = [family for family in pending if any(_doubts(family, drawn[family.name]))]
        for family in list(pending):
            try:
                drawn[family.name].append(_draw(world, family, seed))
            except WorldError as error:
                findings += error.findings
                pending.remove(family)
                del drawn[family.name]
    for family in pending:
        findings += _doubts(family, drawn[family.name])
    for name in drawn:
        family = world.families[name]
        if family.answers != bool(family.answer):
            mend = "Add `answer:` with its type, such as `money`." if family.answers else "Remove `answer:`."
            findings.append(family.place.finding("A family declares an answer exactly when it gives one.", mend))
    return drawn


def _draw(world: World, family: Family, seed: int) -> Task:
    reasons: Counter[str] = Counter()
    task = _search(world, family.name, "normal", seed, _PATIENCE, reasons)
    if not task:
        mend = "Narrow the picks with `where`, show fields that name one row, or seed more rows that fit."
        raise family.place.error(f"It can {'rarely' if seed else 'not'} be drawn: {explain(reasons)}.", mend)
    _replay(family, task)
    return task


def _replay(family: Family, task: Task) -> None:
    episode = Episode(task)
    steps = [episode.step(action) for action in episode.solution()]
    if not (episode.verdict and episode.verdict.success):
        reason = episode.verdict.reason if episode.verdict else steps[-1].observation
        raise family.place.error(f"Its own solution fails at difficulty {task.difficulty}: {reason}")
    if Episode(task).step("Done.").reward > 0:
        raise family.place.error("Doing nothing succeeds.")
    if broken := task.database.broken_invariants(task.outcomes[0].log):
        raise family.place.error(f"Its solution breaks the invariant '{broken[0]}'.", "Add a `require` to the tool.")


def _doubts(family: Family, tasks: list[Task]) -> Iterator[Finding]:
    reached = _reached(family, tasks)
    for program in family.programs:
        unreached = [node.lineno for node in branches(program) if node not in reached]
        if not reached & set(program.tree.body[:1]):
            yield program.place.finding("This solution never succeeds.", "Mend or remove it.")
        elif unreached:
            mend = f"Seed or pick data that takes it more often, or remove it. {_THROWN_AWAY}"
            yield program.place.down(min(unreached) - 1).finding("No draw reaches this branch.", mend)
    refusals = sum(task.refusal for task in tasks)
    if family.declines and refusals > 0.6 * len(tasks):
        cause = f"{refusals} of {len(tasks)} draws are refusals, so declining blindly pays."
        yield family.place.finding(cause, f"Seed or pick more cases that the policy allows. {_THROWN_AWAY}")
    answers = Counter(answer.text() for task in tasks if (answer := task.outcomes[0].answer))
    if answers:
        ((common, count),) = answers.most_common(1)
        few_choices = family.answer and family.answer.type in ("bool", "enum") and not family.answer.many
        has_work = all(task.outcomes[0].changes for task in tasks if not task.refusal)
        if count > (0.8 if few_choices or has_work else 0.5) * answers.total():
            cause = f"The answer is {common[:40]} in {count} of {answers.total()} draws, so guessing pays."
            yield family.place.finding(cause, "Ask about data that varies more, or `assume` the dull case away.")


def _reached(family: Family, tasks: list[Task]) -> set[ast.AST]:
    reached = {node for task in tasks for node in task.solutions[0].reached}
    for program in family.programs[1:]:
        for task in tasks:
            try:
                request = task.solutions[0].request
                reached |= solve(request, program, task.database, (), 4 * task.difficulty.max_calls).reached
            except Discard:
                continue
    return reached


def check_difficulties(world: World) -> Iterator[Finding]:
    """Replay each family wherever easy and hard offer it. A world must offer both."""
    for difficulty, patience in (("easy", 3), ("hard", 3)):
        offered, reasons = 0, Counter[str]()
        for name, family in world.families.items():
            if task := _search(world, name, difficulty, 0, patience, reasons):
                _replay(family, task)
                offered += 1
        if offered < (1 if difficulty == "easy" else len(world.families) / 2):
            cause = f"Only {offered} of its families offer {difficulty} tasks: {explain(reasons)}."
            mend = (
                "Add a family of at most 3 calls."
                if difficulty == "easy"
                else "Keep names and rankings unique at 10 times the rows, or mark tables `fixed`."
            )
            yield (world.place / "tasks").finding(cause, mend)
