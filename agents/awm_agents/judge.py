"""The paper's judge: a model reads an episode and the checker's evidence, and puts it in one of four classes."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from importlib.resources import files
from typing import Any, SupportsFloat

import gymnasium as gym

from awm_agents.client import ChatRequest, Client, Usage
from awm_agents.client.chat import Message
from awm_agents.concurrency import run_to_end
from awm_agents.transcript import as_completion
from awm_envs import AwmError, Episode

REWARDS = {"complete": 1.0, "partly_complete": 0.1, "agent_error": 0.0, "environment_error": 0.0}
TRIES = 3
_INSTRUCTIONS = files("awm_agents").joinpath("judge_prompt.md").read_text(encoding="utf-8")
_NO_REFERENCE = """
This task has no reference solution, so ignore the fields about one. `actual_changes` is exact. The verdict comes from
a model-written program and can be wrong; `needs_judge` means that it gives none. Its `evidence` holds what another
such program found in the database, and any criteria for success and failure.
"""


class JudgeError(AwmError):
    """The judge's reply named no class. It is never turned into a reward."""


@dataclass(frozen=True)
class Judgement:
    """`label` is complete (reward 1), partly_complete (0.1), agent_error or environment_error (0)."""

    label: str
    reward: float
    reasoning: str
    tokens: Usage


@dataclass(frozen=True)
class Evidence:
    """What the checker knows about a finished episode."""

    verdict: Mapping[str, Any]
    expected_changes: Sequence[Mapping[str, Any]]
    actual_changes: Sequence[Mapping[str, Any]]
    reference_final_message: str

    @classmethod
    def of(cls, episode: Episode) -> "Evidence":
        if episode.verdict is None:
            raise AwmError("Only a finished episode can be judged.")
        if not episode.task.has_solution:
            return cls(episode.verdict.to_dict() | {"evidence": episode.evidence()}, [], episode.changes(), "")
        return cls(episode.verdict.to_dict(), episode.expected_changes(), episode.changes(), episode.solution()[-1])


def read_judgement(text: str) -> tuple[str, str] | None:
    """The class and the reasoning, if the reply gives exactly one class outside its thinking."""
    text = text.rpartition("</think>")[2].partition("<think>")[0]
    found: dict[str, str] = {}
    start = text.find("{")
    while start >= 0:
        try:
            value, end = json.JSONDecoder(strict=False).raw_decode(text, start)
        except (ValueError, RecursionError):
            end = start + 1
        else:
            label = "_".join(str(value.get("class")).lower().replace("_", " ").replace("-", " ").split())
            if label in REWARDS:
                found[label] = str(value.get("reasoning") or "")
        start = text.find("{", end)
    return found.popitem() if len(found) == 1 else None


async def judge(
    client: Client, messages: Sequence[Message], evidence: Evidence, *, key: str = "judge", first_try: int = 0
) -> Judgement:
    """Ask up to three times for a readable judgement of one episode, then raise `JudgeError`.

    `key` and `first_try` name the requests, for a client that remembers its answers.
    """
    # As JSON, nothing that the agent wrote can pass for our own words or for the evidence.
    conversation = [{name: value for name, value in each.items() if name != "reasoning_content"} for each in messages]
    case = json.dumps({"conversation": conversation, "evidence": asdict(evidence)}, ensure_ascii=False)
    instructions = _INSTRUCTIONS + _NO_REFERENCE * ("evidence" in evidence.verdict)
    prompt = [{"role": "system", "content": instructions}, {"role": "user", "content": case}]
    tokens = Usage()
    for number in range(first_try, first_try + TRIES):
        reply = await client.complete(ChatRequest(f"{key}-{number}", prompt, max_tokens=8192))
        tokens += reply.usage
        if not reply.cut_off and (read := read_judgement(reply.text)):
            return Judgement(read[0], REWARDS[read[0]], read[1], tokens)
    raise JudgeError(f"{client.model} gave no readable judgement in {TRIES} tries. Its last reply: {reply.text!r:.200}")


class JudgeReward(gym.Wrapper[str, Any, str, Any]):
    """Pays the judge's reward at the end of each episode, and adds `info["judgement"]`.

    The paper's -1 for a format error stands without a judgement. `step` raises when the judge fails.
    """

    def __init__(self, env: gym.Env[str, Any], client: Client) -> None:
        super().__init__(env)
        self._client = client
        self._messages: list[Message] = []

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        observation, info = self.env.reset(seed=seed, options=options)
        self._messages = [{"role": "system", "content": info["system"]}, {"role": "user", "content": observation}]
        return observation, info

    def step(self, action: Any) -> tuple[str, SupportsFloat, bool, bool, dict[str, Any]]:
        observation, reward, terminated, truncated, info = self.env.step(action)
        try:
            self._messages.append(as_completion(action).message())
        except TypeError:
            self._messages.append({"role": "assistant", "content": repr(action)})
        if not terminated:
            self._messages.append({"role": "tool", "content": observation})
        if (terminated or truncated) and float(reward) >= 0:
            judgement = run_to_end(self._judge())
            reward, info = judgement.reward, {**info, "judgement": asdict(judgement)}
        return observation, reward, terminated, truncated, info

    async def _judge(self) -> Judgement:
        async with self._client:
            return await judge(self._client, self._messages, Evidence.of(self.env.get_wrapper_attr("episode")))
