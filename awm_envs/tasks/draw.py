"""Draw tasks: seed a database, draw requests on it and solve them, until a draw makes a fair task."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from awm_envs.compiler.world import Family, World
from awm_envs.database.database import Database
from awm_envs.database.sandbox import Log
from awm_envs.database.seeding import seed_database
from awm_envs.errors import OverLimit, TaskError, WorldError
from awm_envs.grading.changes import net_changes, revive
from awm_envs.grading.state import compare
from awm_envs.grading.verdict import Outcome
from awm_envs.hashing import Dice, derive_seed
from awm_envs.tasks.builtins import Discard
from awm_envs.tasks.difficulty import Difficulty
from awm_envs.tasks.reference import Solution, solve
from awm_envs.tasks.requests import Request, draw_request
from awm_envs.tasks.task import Task, TaskId

REFUSAL_SHARE = 0.25
DATABASES = 64
"""How many databases a family may try before its draw fails."""

_DATABASES_FOR_OUTCOME = 10
_DATABASES_BEFORE_NEXT_FAMILY = 4
_FAULTY_DATABASES = 3
_PICKS = 8
_OUTCOMES = 16

Chain = tuple[Solution, ...]


@lru_cache(maxsize=128)
def draw(world: World, namespace: str, family: str | None, difficulty: Difficulty, seed: int) -> Task:
    """The task of a family, or of any family of the world, for a seed."""
    names = [family] if family else Dice(world.key, "family", seed).shuffled(world.families)
    reasons: Counter[str] = Counter()
    for patience in (DATABASES,) if family else (_DATABASES_BEFORE_NEXT_FAMILY, DATABASES):
        for name in names:
            key = TaskId(namespace, world.name, name, world.version, difficulty, seed, world.content_hash)
            if task := search(world, key, patience, reasons, _FAULTY_DATABASES):
                return task
    what = f"{world.name}.{family}" if family else world.name
    raise TaskError(f"{what} offers no task at difficulty {difficulty}: {explain(reasons) or 'it has no families'}.")


def explain(reasons: Counter[str]) -> str:
    return "; ".join(f"{reason} ({count} draws)" for reason, count in (+reasons).most_common(3))


@lru_cache(maxsize=32)
def database_for(world: World, seed: int, attempt: int, scale: float) -> tuple[Database, list[str]]:
    """The database that every family tries for a seed, with the invariants that it breaks."""
    database = seed_database(world, derive_seed(seed, attempt), scale)
    return database, database.broken_invariants(())


def search(world: World, key: TaskId, patience: int, reasons: Counter[str], faults: int = 0) -> Task | None:
    """The task that `key` names, or None if the first `patience` databases give no task at all.

    Up to `faults` databases on which seeding or the solution crashes are passed over, so that a fault too rare for the
    gate to meet doesn't end a training run.
    """
    family = world.families[key.family]
    dice = Dice(world.key, "task", key.family, key.seed)
    refusal = family.declines and dice.random() < REFUSAL_SHARE
    other: tuple[Database, Chain] | None = None
    for attempt in range(DATABASES):
        if attempt >= (_DATABASES_FOR_OUTCOME if other else patience):
            break
        try:
            database, broken = database_for(world, key.seed, attempt, key.difficulty.scale)
            if broken:
                reasons[f"the seed data breaks the invariant '{broken[0]}'"] += 1
            elif chain := _Chain(database, key.difficulty, dice, reasons).draw(family, refusal):
                if any(solution.rules for solution in chain) == refusal:
                    return _task(key, database, chain)
                other = other or (database, chain)
        except WorldError as error:
            if not faults or isinstance(error, OverLimit):
                raise
            faults -= not other  # with a task in hand, the search for the other outcome is short anyway
    return other and _task(key, *other)


class _Chain:
    """Draws the requests of one task. Only the family that the task is named for may refuse or ask a question."""

    def __init__(self, database: Database, difficulty: Difficulty, dice: Dice, reasons: Counter[str]) -> None:
        self.database, self.difficulty, self.dice, self.reasons = database, difficulty, dice, reasons
        self.solutions: list[Solution] = []
        self.count = dice.between(*difficulty.requests)

    def draw(self, lead: Family, refusal: bool) -> Chain | None:
        position = self.count - 1 if lead.answers else self.dice.between(0, self.count - 1)
        others = [family for family in self.database.world.families.values() if not family.answers]
        for index in range(self.count):
            if index == position:
                solution = self._next(lead, refusal)
            else:
                used = {lead, *(solution.request.family for solution in self.solutions)}
                order = sorted(self.dice.shuffled(others), key=lambda family: family in used)
                solution = next((s for family in order if (s := self._next(family, False)) and not s.rules), None)
            if not solution:
                self.reasons["no other request can go with it"] += index != position
                return None
            self.solutions.append(solution)
        return tuple(self.solutions)

    def _next(self, family: Family, refusal: bool) -> Solution | None:
        """A solved request with the wanted outcome, or failing that with the other."""
        log = self.solutions[-1].log if self.solutions else ()
        left = self.difficulty.max_calls - sum(len(solution.calls) for solution in self.solutions)
        later = self.count - len(self.solutions) - 1
        max_calls = max(left - 4 * later, left // (later + 1))
        other, seen = None, set()
        for _ in range(_PICKS if family.picks else 1):
            try:
                request = draw_request(family, self.database, log, self.dice)
                if request.text in seen:
                    continue
                seen.add(request.text)
                solution = self._fair(solve(request, family.programs[0], self.database, log, max_calls), log)
            except Discard as discard:
                self.reasons[str(discard)] += 1
                continue
            if bool(solution.rules) == refusal:
                return solution
            other = other or solution
        return other

    def _fair(self, solution: Solution, log: Log) -> Solution:
        world = self.database.world
        if not (solution.answer or solution.rules) and _is_idle(world, solution.log[len(log) :], solution):
            raise Discard("nothing is left to do")
        if log and not net_changes(world, log).keys() <= revive(world, net_changes(world, solution.log), {}).keys():
            raise Discard("it undoes an earlier request")
        return solution


def _is_idle(world: World, log: Log, solution: Solution) -> bool:
    return compare(world, net_changes(world, log), {}, solution.request.family.ignore).equal


def _task(key: TaskId, database: Database, chain: Chain) -> Task:
    chains = [chain]
    if any(len(solution.request.family.programs) > 1 for solution in chain):
        requests = [solution.request for solution in chain]
        chains += islice(_alternatives(requests, database, (), 4 * key.difficulty.max_calls), 1, _OUTCOMES)
    world, outcomes = database.world, list[Outcome]()
    for solutions in chains:
        last = solutions[-1]
        outcome = Outcome(
            log=last.log,
            changes=net_changes(world, last.log),
            answer=last.answer,
            rules=tuple(rule for solution in solutions for rule in solution.rules),
            needs_lookup=any(solution.calls for solution in solutions),
            ignore=frozenset().union(*(solution.request.family.ignore for solution in solutions)),
        )
        if not outcomes or outcome.answer or outcome.rules or not _is_idle(world, last.log, last):
            outcomes.append(outcome)
    return Task(key, database, chain, tuple(outcomes))


def _alternatives(requests: list[Request], database: Database, log: Log, max_calls: int) -> Iterator[Chain]:
    """Every way to solve the requests in turn, the reference first."""
    if not requests:
        yield ()
        return
    for program in requests[0].family.programs:
        try:
            first = solve(requests[0], program, database, log, max_calls)
        except Discard:
            continue
        yield from ((first, *rest) for rest in _alternatives(requests[1:], database, first.log, max_calls))
