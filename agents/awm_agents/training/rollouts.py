"""Play tasks in tokens: with a sampler, or by following the reference solution."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from awm_agents.evaluation.selection import Plan
from awm_agents.training.packing import Row
from awm_agents.training.recipe import Recipe
from awm_agents.training.sampling import Request, Sampler
from awm_envs import AwmError, Episode, Task, WorldError
from awm_envs.adapters.tokens import ChatTemplate, Rollout
from awm_envs.hashing import derive_seed

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Result:
    """How one episode went. Where the world crashed there is no reward."""

    reward: float | None
    success: bool = False
    failure: str = ""
    turns: int = 0
    tokens: int = 0
    surprise: float = 0.0


@dataclass(frozen=True)
class Group:
    """The episodes of the task at `index` in its plan. It has none if the task can't be drawn or doesn't fit."""

    index: int
    task_id: str = ""
    world_id: str = ""
    results: list[Result] = field(default_factory=list)

    @property
    def rewards(self) -> list[float | None]:
        return [result.reward for result in self.results]


class _GroupTemplate(ChatTemplate):
    """Encodes a prompt once for all the episodes of a group, which are started one after another."""

    _last: tuple[str, list[int]] = ("", [])

    def prompt(self, episode: Episode) -> list[int]:
        if self._last[0] != episode.task.id:
            self._last = episode.task.id, super().prompt(episode)
        return self._last[1]


class Player:
    def __init__(self, recipe: Recipe, tokenizer: Any, model_stops: int | list[int] | None = None) -> None:
        self._recipe, self._tokenizer = recipe, tokenizer
        self.template = _GroupTemplate(tokenizer, recipe.episodes.template)
        self._end = _end_of_turn(tokenizer, self.template)
        others = model_stops if isinstance(model_stops, list) else [model_stops]
        self.stops = sorted({self._end, *(id_ for id_ in others if id_ is not None and self.template.is_whole([id_]))})

    def play(
        self, sampler: Sampler, plan: Plan, indices: Sequence[int], temperatures: Sequence[float]
    ) -> Iterator[tuple[Group, list[list[Row]]]]:
        """An episode of each task at each temperature, and each episode's rows."""
        size = self._recipe.sampling.tasks_at_once
        for start in range(0, len(indices), size):
            groups = {index: self._start(plan, index, len(temperatures)) for index in indices[start : start + size]}
            live = {(index, n): each for index, rollouts in groups.items() for n, each in enumerate(rollouts)}
            crashed = set()
            while live:
                requests = [self._request(index, n, each, temperatures[n]) for (index, n), each in live.items()]
                for (key, rollout), reply in zip(live.items(), sampler.generate(requests), strict=True):
                    try:
                        rollout.add(reply.ids, reply.logprobs)
                    except WorldError as error:
                        log.warning("An episode of %s is left out: %s", rollout.episode.task.id, error)
                        crashed.add(key)
                live = {key: rollout for key, rollout in live.items() if not rollout.done and key not in crashed}
            for index, rollouts in groups.items():
                results = [Result(None) if (index, n) in crashed else _result(each) for n, each in enumerate(rollouts)]
                names = (rollouts[0].episode.task.id, rollouts[0].episode.task.world_id) if rollouts else ("", "")
                yield Group(index, *names, results), [rows_of(rollout) for rollout in rollouts]

    def demonstrate(self, plan: Plan, index: int) -> list[Row]:
        """The reference solution, in the very tokens that a rollout would have. No rows if it doesn't fit."""
        for rollout in self._start(plan, index, 1):
            for action in rollout.episode.solution():
                if not rollout.done:
                    rollout.add([*self._tokenizer.encode(self._spelt(action), add_special_tokens=False), self._end])
            if _result(rollout).success:
                return rows_of(rollout)
        return []

    def _spelt(self, action: str) -> str:
        """As the chat template would have it. Parsers of Qwen's calls, such as BFCL's, need its line breaks."""
        if re.search(r"<tool_call>(\n|\\n)", str(self._tokenizer.chat_template)):
            action = re.sub(r"<tool_call>(.*)</tool_call>$", r"<tool_call>\n\1\n</tool_call>", action)
        if opened := self.template.text([self._end]):  # some templates open the reasoning themselves
            return action.removeprefix(opened) if action.startswith(opened) else f"</think>{action}"
        return action

    def _start(self, plan: Plan, index: int, count: int) -> list[Rollout]:
        try:
            task: Task = plan.task(index)
        except WorldError as error:
            log.warning("A task is left out: %s", error)
            return []
        settings = self._recipe.episodes
        room = settings.context_tokens - len(self.template.prompt(settings.rules.start(task)))
        return [
            Rollout(settings.rules.start(task), self.template, max_tokens=room, history_turns=settings.history_turns)
            for _ in range(count if room > 0 else 0)
        ]

    def _request(self, index: int, number: int, rollout: Rollout, temperature: float) -> Request:
        seed = derive_seed(self._recipe.seed, rollout.episode.task.id, number, rollout.episode.turns)
        return Request(index, rollout.context, min(rollout.room, self._recipe.episodes.turn_tokens), temperature, seed)


def rows_of(rollout: Rollout) -> list[Row]:
    rows = []
    for sample in rollout.samples:
        sampled = [n for n, flag in enumerate(sample.mask) if flag]
        targets = [len(rollout.prompt) + n for n in sampled]
        rows.append(Row(rollout.prompt + sample.ids, targets, [sample.logprobs[n] for n in sampled]))
    return rows


def _result(rollout: Rollout) -> Result:
    verdict = rollout.episode.verdict
    success = verdict is not None and verdict.success and rollout.reward > 0  # a reply that was cut off earns nothing
    failure = "" if success else verdict.failure if verdict and verdict.failure else "out_of_tokens"
    tokens = sum(sum(sample.mask) for sample in rollout.samples)
    surprise = -sum(sum(sample.logprobs) for sample in rollout.samples)
    return Result(rollout.reward, success, failure, rollout.episode.turns, tokens, surprise)


def _end_of_turn(tokenizer: Any, template: ChatTemplate) -> int:
    """The token with which the chat template closes a reply. It is not always the tokenizer's end of text."""
    messages = [{"role": "user", "content": "Go."}, {"role": "assistant", "content": "@@reply@@"}]
    after = tokenizer.apply_chat_template(messages, tokenize=False).partition("@@reply@@")[2]
    for token in (*tokenizer.encode(after, add_special_tokens=False), tokenizer.eos_token_id):
        if token is not None and template.is_whole([token]):
            return int(token)
    raise AwmError(f"model.name: the tokenizer of {tokenizer.name_or_path} has no token that ends a reply.")
