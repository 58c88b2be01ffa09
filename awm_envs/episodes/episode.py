"""One attempt at a task. The Gymnasium class, the server and every adapter are shells around this."""

from collections.abc import Callable
from typing import Any, NamedTuple, Self

from awm_envs import limits
from awm_envs.database.arguments import Malformed, Refused
from awm_envs.database.database import Reply, refusal, to_json
from awm_envs.database.sandbox import Log
from awm_envs.episodes import meta
from awm_envs.episodes.actions import Action, parse_action
from awm_envs.errors import EpisodeOver, suggest
from awm_envs.format.values import clip
from awm_envs.grading.changes import net_changes, to_records
from awm_envs.grading.verdict import Ending, Verdict, grade
from awm_envs.tasks.reference import Call
from awm_envs.tasks.task import Task

REWARDS: dict[str, Callable[[Verdict], float]] = {
    "binary": lambda verdict: float(verdict.success),
    "progress": lambda verdict: verdict.progress,
    "paper": lambda v: 1.0 if v.success else -1.0 if v.failure == "format_error" else 0.1 if v.progress else 0.0,
}
PROTOCOLS = ("native", "meta")
_NO_ROOM = "Not run: this turn has given as much output as it may. Send the call again."
_ROOM = limits.OBSERVATION_CHARS - limits.CALLS_PER_ACTION * (len(_NO_ROOM) + 20)


class Step(NamedTuple):
    """What one action led to. `results` has the JSON text of each call's result; `observation` is them, a line each."""

    observation: str
    results: tuple[str, ...] = ()
    reward: float = 0.0
    terminated: bool = False
    truncated: bool = False
    verdict: Verdict | None = None


def check_settings(max_turns: int | None, reward: str, protocol: str, require_think: bool) -> None:
    if max_turns is not None and (type(max_turns) is not int or max_turns < 1):
        raise ValueError(f"max_turns must be a whole number of 1 or more, not {max_turns!r}.")
    if reward not in tuple(REWARDS):
        raise ValueError(f"reward must be one of {', '.join(REWARDS)}, not {reward!r}.")
    if protocol not in PROTOCOLS:
        raise ValueError(f"protocol must be one of {', '.join(PROTOCOLS)}, not {protocol!r}.")
    if require_think and reward != "paper":
        raise ValueError("require_think is a format rule of reward='paper'; set that too.")


class Episode:
    """One attempt at a task. It is cheap to make, copy and pickle, and there is nothing to close.

    Args:
        task: From `draw_task` or `load_task`.
        max_turns: The most actions, the final message included. By default twice the difficulty's `max_calls`, plus 4.
        reward: `"binary"`, `"progress"` or `"paper"`.
        protocol: `"native"`, or `"meta"` for the paper's `list_tools` and `call_tool`.
        require_think: Under `"paper"`, count a turn with no reasoning as a format error.

    >>> import awm_envs
    >>> episode = awm_envs.Episode(awm_envs.draw_task("awm/BikeShare-v0", seed=0))
    >>> [episode.step(action) for action in episode.solution()][-1].reward
    1.0
    """

    blocks = False  # whether a step waits for another process, so that an event loop should leave it to a thread

    def __new__(cls, task: Task | None = None, **_: Any) -> Self:
        return object.__new__((task and task.episode_class) or cls)

    def __init__(
        self,
        task: Task,
        *,
        max_turns: int | None = None,
        reward: str = "binary",
        protocol: str = "native",
        require_think: bool = False,
    ) -> None:
        check_settings(max_turns, reward, protocol, require_think)
        self.task = task
        self.max_turns = max_turns or 2 * task.difficulty.max_calls + 4
        self.turns = 0
        self.verdict: Verdict | None = None
        self._reward, self._meta, self._require_think = reward, protocol == "meta", require_think
        self._log: Log = ()
        self._looked = self._listed = False

    @property
    def request(self) -> str:
        return self.task.request

    @property
    def system(self) -> str:
        return f"{self.task.system}\n\n{meta.INSTRUCTION}" if self._meta else self.task.system

    @property
    def tools(self) -> list[dict[str, Any]]:
        """OpenAI function schemas, as a new list each time."""
        return meta.tools() if self._meta else self.task.tools()

    @property
    def done(self) -> bool:
        return self.verdict is not None

    def step(self, action: object) -> Step:
        """Run the calls in an action, in order; an action with none is the final message, and is graded."""
        if self.verdict:
            raise EpisodeOver("This episode has its verdict. Start another, or call reset.")
        parsed = parse_action(action)
        self.turns += 1
        fault = parsed.error or self._format_fault(parsed)
        if fault:
            results = [to_json({"error": fault})] * max(len(parsed.calls), 1)
        elif parsed.calls:
            results, fault = self._run(parsed.calls)
        else:
            return self._end([], self._grade(Ending(parsed.answers, parsed.declines, self._looked, parsed.text)))
        if fault and self._reward == "paper":
            return self._end(results, Verdict(False, 0.0, f"Format error: {fault}", "format_error"))
        if self.turns >= self.max_turns:
            return self._end(results, self._grade(None), truncated=True)
        return Step("\n".join(results), tuple(results))

    def _format_fault(self, action: Action) -> str | None:
        """The paper's rules on a whole turn."""
        if self._require_think and not action.thought:
            return "Each turn must give its reasoning in <think></think>."
        if (
            self._reward == "paper"
            and not action.calls
            and self.turns > 1
            and not self._looked
            and self._needs_a_call()
        ):
            return "An episode of several turns needs one successful call of the app's tools."
        return None

    def _needs_a_call(self) -> bool:
        return bool(self.task.calls)

    def _run(self, calls: tuple[Call, ...]) -> tuple[list[str], str | None]:
        """Each call's result, and the first fault of format among them."""
        results: list[str] = []
        fault, used = None, 0
        for call in calls:
            try:
                if fault and self._reward == "paper":
                    raise Refused("Not run: an earlier call ended the episode.")
                reply = self._call(call, used)
            except Refused as error:
                reply = refusal(error, self._log)
            if isinstance(reply.error, Malformed):
                fault = fault or str(reply.error)
            results.append(reply.text)
            used += len(reply.text) + 1
        return results, fault

    def _call(self, call: Call, used: int) -> Reply:
        if used + limits.RESULT_CHARS > _ROOM:
            raise Refused(_NO_ROOM)
        task = self.task
        if self._meta:
            inner = meta.unwrap(call)
            if self._reward == "paper" and self._listed == (inner is None):
                raise Malformed("list_tools must be the first call, and be made only once.")
            if inner is None:
                text = to_json([schema["function"] for schema in task.tools()])
                if used + len(text) > _ROOM:
                    raise Refused(_NO_ROOM)
                self._listed = True
                return Reply(None, text, self._log)
            call = inner
        return self._invoke(call)

    def _invoke(self, call: Call) -> Reply:
        task = self.task
        if call.name not in task.tool_names:
            raise Malformed(f"There is no tool {clip(call.name)}. {suggest(call.name, task.tool_names)}")
        reply = task.database.call(self._log, call.name, call.arguments)
        self._log = reply.log
        self._looked = self._looked or not reply.error
        return reply

    def _grade(self, ending: Ending | None) -> Verdict:
        return grade(self.task.world, self.task.outcomes, self._log, ending)

    def _end(self, results: list[str], verdict: Verdict, truncated: bool = False) -> Step:
        self.verdict = verdict
        reward = REWARDS[self._reward](verdict)
        return Step("\n".join(results), tuple(results), reward, not truncated, truncated, verdict)

    def solution(self) -> list[str]:
        """The reference solution from the start of the episode, as actions, the final message last."""
        calls = [meta.LIST, *map(meta.wrap, self.task.calls)] if self._meta else self.task.calls
        actions = [f"<tool_call>{to_json({'name': name, 'arguments': given})}</tool_call>" for name, given in calls]
        outcome = self.task.outcomes[0]
        final = ["Done."] if outcome.changes else []
        if outcome.rules:
            final.append(f"That request is against the policy. <decline>{outcome.rules[0]}</decline>")
        if outcome.answer:
            final.append(f"<answer>{outcome.answer.text()}</answer>")
        thought = "<think>Take the next step.</think>" if self._require_think else ""
        return [thought + action for action in (*actions, " ".join(final))]

    def state(self, *, visible: bool = False) -> dict[str, list[dict[str, Any]]]:
        """Every row of every table; with `visible`, only the rows and columns that the user may see."""
        database = self.task.database
        return {
            name: [table.present(row, hidden=not visible) for row in database.rows(self._log, name, visible=visible)]
            for name, table in database.world.tables.items()
        }

    def changes(self) -> list[dict[str, Any]]:
        """The net change so far, as `{"table", "id", "before", "after"}` for each row."""
        return to_records(self.task.world, net_changes(self.task.world, self._log))

    def evidence(self) -> dict[str, Any] | None:
        """What a hosted task's verifier gathers for a judge. None where there is a reference solution instead."""
        return None

    def expected_changes(self) -> list[dict[str, Any]]:
        """The reference solution's net change, in the form of `changes`. It is not for the agent's eyes."""
        return to_records(self.task.world, self.task.outcomes[0].changes)
