"""An episode of a scenario. Turns, protocols and rewards are the core's; calls and grading go to a worker."""

import json
from typing import TYPE_CHECKING, Any

from awm_envs import limits
from awm_envs.awm1k.scenario import Raised, Rows, Tool
from awm_envs.database.arguments import Malformed, Refused, describe
from awm_envs.database.database import Reply, to_json
from awm_envs.episodes.episode import Episode, Step
from awm_envs.errors import WorldError, suggest
from awm_envs.format.values import clip
from awm_envs.grading.verdict import Ending, Verdict
from awm_envs.tasks.reference import Call

if TYPE_CHECKING:
    from awm_envs.awm1k.task import ScenarioTask

# The paper's models were trained on names with these prefixes.
_PREFIXES = ("", "mcp_tool_", "mcp_tool_mcp_server_")
_CRASH_HINT = "Check that each id exists and that each value is one the app accepts."


class ScenarioEpisode(Episode):
    """Its whole state is a few bytes that a worker gave it, so it is copied and pickled like any other."""

    blocks = True
    task: "ScenarioTask"
    _state = b""
    _calls = 0

    def step(self, action: object) -> Step:
        before = dict(vars(self))
        try:
            return super().step(action)
        except WorldError as error:
            if self.task.scenario.settings.truncate_on_fault:
                return self._end([], Verdict(False, 0.0, error.findings[0].cause, "environment_error"), truncated=True)
            vars(self).clear()
            vars(self).update(before)
            raise

    def _invoke(self, call: Call) -> Reply:
        scenario = self.task.scenario
        names = (call.name.removeprefix(prefix) for prefix in _PREFIXES)
        if not (tool := next((scenario.tools[name] for name in names if name in scenario.tools), None)):
            raise Malformed(f"There is no tool {clip(call.name)}. {suggest(call.name, scenario.tools)}")
        _check_arguments(tool, call.arguments)
        (kind, value, _), state = scenario.call(self._state, tool.name, call.arguments, self.task.key.seed, self._calls)
        if kind == "invalid":
            raise Malformed(f"The arguments don't fit {tool.name}. {clip(str(value), 1000)}.")
        if kind == "refused":
            raise Refused(clip(str(value), 1000))
        if kind == "crashed":
            raise Refused(f"{tool.name} failed, and changed nothing. {clip(str(value), 1000) or _CRASH_HINT}")
        self._state, self._looked = state, True
        self._calls += 1
        text = to_json(value)
        return Reply(value, text if len(text) <= limits.RESULT_CHARS else to_json(fitted(value)), ())

    def _needs_a_call(self) -> bool:
        return True

    def _grade(self, ending: Ending | None) -> Verdict:
        scenario, number = self.task.scenario, self.task.number
        if ending is None:
            return Verdict(False, 0.0, "The turns ran out before a final message.", "out_of_turns")
        if not scenario.verifier("code", number):
            return Verdict(False, 0.0, "This task's verifier only gathers evidence for a judge.", "needs_judge")
        try:
            if scenario.passes(self._state, number, ending.text):
                return Verdict(True, 1.0, "The task's verifier found it complete.")
        except Raised as error:  # it ran on the untouched database, so the cause is what this episode did or said
            return Verdict(False, 0.0, error.findings[0].cause, "verifier_error")
        return Verdict(False, 0.0, "The task's verifier did not find it complete.", "incomplete")

    def evidence(self) -> dict[str, Any]:
        scenario, number = self.task.scenario, self.task.number
        if not (verifier := scenario.verifier("evidence", number)):
            return {}
        try:
            return {"findings": fitted(scenario.verify(self._state, "evidence", number, "")), **verifier.criteria}
        except WorldError as error:
            return {"error": error.findings[0].cause, **verifier.criteria}

    def solution(self) -> list[str]:
        self.task.lacks("actions to play")

    def expected_changes(self) -> list[dict[str, Any]]:
        self.task.lacks("expected changes")

    def state(self, *, visible: bool = False) -> Rows:
        """The format doesn't say which rows the user may see, so with `visible` the tables come back empty."""
        rows = self.task.scenario.rows(self._state)
        return {table: [] for table in rows} if visible else rows

    def changes(self) -> list[dict[str, Any]]:
        return self.task.scenario.changes(self._state)


def _check_arguments(tool: Tool, given: Any) -> None:
    """The names, here. The app checks the values."""
    if not isinstance(given, dict):
        raise Malformed(f"The arguments of {tool.name} must be a JSON object, not {describe(given)}.")
    try:
        if len(json.dumps(given, allow_nan=False)) > limits.ACTION_CHARS or _depth(given) > 32:
            raise ValueError
    except (TypeError, ValueError, RecursionError):
        raise Malformed(f"The arguments of {tool.name} are not plain JSON, or are too large or deep.") from None
    known = tool.parameters.properties
    if not tool.parameters.additionalProperties and (unknown := [str(name) for name in given if name not in known]):
        raise Malformed(f"{tool.name} has no argument {clip(unknown[0])}. {suggest(unknown[0], known)}")
    if missing := [name for name in tool.parameters.required if name not in given]:
        raise Malformed(f"{tool.name} needs {', '.join(missing)}.")


def _depth(value: Any) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else None
    return 0 if inner is None else 1 + max(map(_depth, inner), default=0)


def fitted(value: Any) -> Any:
    """A result within the cap on its size: whole, or else with its longest list cut short, or else its start."""
    if len(text := to_json(value)) <= limits.RESULT_CHARS:
        return value
    whole = value if isinstance(value, dict) else {"rows": value}
    if lists := [key for key, inner in whole.items() if isinstance(inner, list)]:
        key = max(lists, key=lambda key: len(to_json(whole[key])))
        room, kept = limits.RESULT_CHARS - 200 - len(to_json(whole | {key: []})), []
        for item in whole[key]:
            if (room := room - len(to_json(item)) - 2) < 0:
                break
            kept.append(item)
        if kept:
            return whole | {key: kept, "cut": f"Only the first {len(kept)} of {len(whole[key])} fit. Ask for fewer."}
    return {"start": text[: limits.RESULT_CHARS // 2 - 100], "cut": "Only the start of the result fits."}
