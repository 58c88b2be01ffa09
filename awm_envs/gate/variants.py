"""Right episodes pass and wrong ones fail: variants of each family's solution, graded as an agent's would be."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from awm_envs.compiler.world import Family
from awm_envs.database.database import to_json
from awm_envs.database.sandbox import Log
from awm_envs.errors import Finding
from awm_envs.gate.arguments import likely_arguments, likely_value
from awm_envs.grading.changes import Key, differing, net_changes
from awm_envs.grading.verdict import Ending, Verdict, grade
from awm_envs.hashing import Dice
from awm_envs.tasks.builtins import Discard
from awm_envs.tasks.reference import Call, solve
from awm_envs.tasks.task import Task

_TASKS, _WRITES, _TRIES = 5, 6, 4


class _Write(NamedTuple):
    """A call of the solution that writes, with the rows that it inserted and whether it changed anything."""

    call: Call
    inserted: tuple[Key, ...] = ()
    matters: bool = True


def check_variants(family: Family, tasks: list[Task]) -> Iterator[Finding]:
    done = [task for task in tasks if not task.refusal][:_TASKS]
    passed, failed = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    faults: dict[str, str] = {}
    for task in [*done, *[task for task in tasks if task.refusal][:1]]:
        trial = _Trial(family, task)
        for cause, mend in (*trial.right_episodes(), *trial.wrong_endings(), *trial.wrong_writes()):
            faults.setdefault(mend, cause)
        for key, passes in trial.wrong_arguments():
            (passed if passes else failed)[key] += 1
    yield from (family.place.finding(cause, mend) for mend, cause in faults.items())
    for (tool, arg), count in passed.items():
        if count > 1 and not failed[tool, arg]:
            mend = "Have the tool store it in a graded column, or drop the argument."
            yield family.place.finding(f"A wrong {arg} in {tool} still succeeds.", mend)


class _Trial:
    def __init__(self, family: Family, task: Task) -> None:
        self.family, self.task, self.world, self.outcome = family, task, task.world, task.outcomes[0]
        self.dice = Dice(task.id, "variants")
        answer = self.outcome.answer
        self.ending = Ending((answer.text(),) if answer else (), self.outcome.rules[:1], looked=True)
        self.writes: list[_Write] = []
        log: Log = ()
        for call in task.calls:
            before, log = log, task.database.call(log, *call).log
            if added := log[len(before) :]:
                self.writes.append(_Write(call, _inserted(added), bool(net_changes(self.world, added))))

    def _play(self, writes: Sequence[_Write], *, lawful: bool = False) -> Log | None:
        """The log of these calls, with the ids of new rows following along; None if one is refused."""
        log: Log = ()
        created = {key for write in self.writes for key in write.inserted}
        ids: dict[Key, int] = {}
        for (name, arguments), inserted, _ in writes:
            args, broken = self.world.tools[name].args, set[str]()

            def moved(value: Any, table: str) -> Any:
                if isinstance(value, list):
                    return [moved(item, table) for item in value]
                return ids.get((table, value), -1) if (table, value) in created else value

            given = {arg: moved(value, args[arg].spec.target) for arg, value in arguments.items()}
            reply = self.task.database.call(log, name, given, broken)
            if reply.error or (lawful and broken):
                return None
            made = _inserted(reply.log[len(log) :])
            for table in {table for table, _ in inserted}:
                ids.update(
                    zip((k for k in inserted if k[0] == table), (i for t, i in made if t == table), strict=False)
                )
            log = reply.log
        return log

    def _grade(self, log: Log, ending: Ending | None = None) -> Verdict:
        return grade(self.world, self.task.outcomes, log, ending or self.ending)

    def right_episodes(self) -> Iterator[tuple[str, str]]:
        writes = self.writes
        swaps = ([*writes[:i], writes[i + 1], writes[i], *writes[i + 2 :]] for i in range(len(writes[:_WRITES]) - 1))
        for order in (writes[::-1], *swaps) if len(writes) > 1 and not self.family.ordered else ():
            if (log := self._play(order, lawful=True)) is not None and not (verdict := self._grade(log)).success:
                names = ", ".join(write.call.name for write in order[:_WRITES])
                yield (
                    f"Its writes in another order ({names}) all go through but fail. {verdict.reason}",
                    "If `ask` fixes the order, set `ordered: true`; else `ignore` a running number or balance.",
                )
                break
        request, database = self.task.solutions[0].request, self.task.database
        with database.scanning_backwards():
            try:
                again = solve(request, self.family.programs[0], database, (), self.task.difficulty.max_calls)
                ending = Ending((again.answer.text(),) if again.answer else (), again.rules[:1], looked=True)
                reason = "" if (verdict := self._grade(again.log, ending)).success else verdict.reason
            except Discard as discard:
                reason = f"Then {discard}."
        if reason:
            cause = f"The outcome depends on the order in which SQLite scans rows. {reason}"
            yield cause, "Give each `limit`, subquery and window a full `order by`, and rank with top or sorted."

    def wrong_endings(self) -> Iterator[tuple[str, str]]:
        endings = {}
        if answer := self.outcome.answer:
            wrong = str(answer.value + 1) if type(answer.value) in (int, float) else "something else"
            endings["A wrong answer"] = self.ending._replace(answers=(wrong,))
            endings["A spread of answers"] = self.ending._replace(answers=(answer.text(), wrong))
        if self.outcome.rules:
            endings["A missed refusal"] = self.ending._replace(declines=())
        else:
            endings["A needless refusal"] = self.ending._replace(declines=(next(iter(self.world.policy), "rule"),))
        topic = "when to decline" if self.outcome.rules else "the answer, and on going ahead"
        for what, ending in endings.items():
            if self._grade(self.outcome.log, ending).success:
                yield f"{what} succeeds.", f"Make the alternative solutions agree on {topic}."

    def wrong_writes(self) -> Iterator[tuple[str, str]]:
        for index, write in enumerate(self.writes[:_WRITES]):
            log = self._play([*self.writes[:index], *self.writes[index + 1 :]])
            if write.matters and log is not None and grade(self.world, [self.outcome], log, self.ending).success:
                yield f"Leaving out {write.call.name} succeeds.", "Ask for work that lasts, and don't `ignore` it."
        database, log = self.task.database, self.outcome.log
        for tool in self.dice.shuffled(tool for tool in self.world.tools.values() if tool.statements)[:_WRITES]:
            reply = database.call(log, tool.name, arguments := likely_arguments(tool, database, log, self.dice))
            if (
                self._is_graded(reply.log[len(log) :])
                and grade(self.world, [self.outcome], reply.log, self.ending).success
            ):
                yield f"An extra {tool.name}({to_json(arguments)[1:-1]}) succeeds.", "Grade what that tool changes."

    def _is_graded(self, log: Log) -> bool:
        """Whether a log does more than touch notes and the columns that the family leaves free."""
        for (name, _), (before, after) in net_changes(self.world, log).items():
            table = self.world.tables[name]
            columns = [table.names[index] for index in differing(table, before, after)] if before and after else ["id"]
            if any(table.specs[c].type != "note" and (name, c) not in self.family.ignore for c in columns):
                return True
        return False

    def wrong_arguments(self) -> Iterator[tuple[tuple[str, str], bool]]:
        """For each argument of a write, whether the episode passes with a wrong row or value there."""
        shown = list(self.task.solutions[0].request.shown.values())
        for index, write in enumerate(self.writes[:_WRITES]):
            tool, arguments = self.world.tools[write.call.name], write.call.arguments
            for name, value in arguments.items() if write.matters else ():
                for _ in range(_TRIES):
                    other = likely_value(tool.args[name], tool, self.task.database, self.outcome.log, self.dice)
                    changed = write._replace(call=Call(tool.name, arguments | {name: other}))
                    log = (
                        None
                        if other == value
                        else self._play([*self.writes[:index], changed, *self.writes[index + 1 :]])
                    )
                    if log is not None:
                        # Another state may pass by design, through `ignore`, but not for a value that was asked for.
                        unseen = value in shown or net_changes(self.world, log) == self.outcome.changes
                        yield (tool.name, name), unseen and self._grade(log).success
                        break


def _inserted(log: Log) -> tuple[Key, ...]:
    return tuple((table, new[0]) for table, old, new in log if new and not old)
