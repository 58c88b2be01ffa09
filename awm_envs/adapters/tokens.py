"""An episode as token ids, for trainers that sample ids and train on them.

Sampled ids are never decoded and encoded again: that could split the text differently, and the trainer would learn
from tokens that the model didn't choose. Only the environment's text is encoded, and it is masked.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from jinja2 import TemplateError

from awm_envs import AwmError, Episode, Step
from awm_envs.adapters.chat import feedback, opening
from awm_envs.episodes.actions import parse_action

_REPLY = "@@reply@@"
_ASKED = [{"role": "system", "content": "Help."}, {"role": "user", "content": "Go."}]


class ChatTemplate:
    """Encodes an episode's side of the conversation with a Hugging Face tokenizer's chat template."""

    def __init__(self, tokenizer: Any, template_kwargs: Mapping[str, Any] | None = None) -> None:
        if not tokenizer.chat_template:
            raise AwmError(f"The tokenizer of {tokenizer.name_or_path} has no chat template. Set its chat_template.")
        self._tokenizer = tokenizer
        self._kwargs = dict(template_kwargs or {})
        added = tokenizer.added_tokens_decoder
        self._stops = {id_ for id_, token in added.items() if token.special} | {tokenizer.eos_token_id}
        self._markers = [token.content for token in added.values() if _is_marker(token.content)]
        self._opens_thought = self._render(_ASKED).rstrip().endswith("<think>")
        self._native_tools = self._writes_calls_as_episodes_read_them()

    def prompt(self, episode: Episode) -> list[int]:
        messages = opening(episode, spell_out_tools=not self._native_tools)
        return self._encode(self._render(messages, episode.tools if self._native_tools else None))

    def is_whole(self, reply: Sequence[int]) -> bool:
        """Whether the model ended the reply itself, rather than a token limit."""
        return reply[-1] in self._stops

    def text(self, reply: Sequence[int]) -> str:
        text = self._decode(reply[:-1] if self.is_whole(reply) else reply)
        return f"<think>{text}" if self._opens_thought else text

    def after(self, reply: Sequence[int], step: Step) -> list[int]:
        """What stands between a whole reply and the next one."""
        told = feedback(step, tool_role=self._native_tools, markers=self._markers)
        # Templates rewrite earlier turns, so the new text is found behind a stand-in reply rather than by a diff.
        text = self._render([*_ASKED, {"role": "assistant", "content": _REPLY}, *told]).partition(_REPLY)[2]
        return self._encode(text.removeprefix(self._decode(reply[-1:])))

    def _writes_calls_as_episodes_read_them(self) -> bool:
        """A template that has no tools, or teaches another syntax for calls, gets the tools as text instead."""
        tool = {"name": "listed_tool", "description": "A tool.", "parameters": {"type": "object", "properties": {}}}
        call = {"type": "function", "function": {"name": "called_tool", "arguments": {"a": 1}}}
        turn = [{"role": "assistant", "content": _REPLY, "tool_calls": [call]}, {"role": "tool", "content": "@@done"}]
        try:
            text = self._render([*_ASKED, *turn], [{"type": "function", "function": tool}])
        except (TemplateError, TypeError):
            return False
        before, _, rest = text.partition(_REPLY)
        written, result, _ = rest.partition("@@done")
        calls = [(call.name, call.arguments) for call in parse_action(written).calls]
        return "listed_tool" in before and bool(result) and calls == [("called_tool", {"a": 1})]

    def _render(self, messages: Sequence[object], tools: object = None) -> str:
        text: str = self._tokenizer.apply_chat_template(
            messages, tools=tools, add_generation_prompt=True, tokenize=False, **self._kwargs
        )
        return text

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False))

    def _decode(self, ids: Sequence[int]) -> str:
        # Special tokens stay: some vocabularies count <tool_call> among them.
        return str(self._tokenizer.decode(list(ids), skip_special_tokens=False, clean_up_tokenization_spaces=False))


def _is_marker(token: str) -> bool:
    """Tells `<|im_end|>` and `[INST]` from the words and runs of spaces that vocabularies also add."""
    return token[0] + token[-1] in ("<>", "[]") and any(map(str.isalpha, token))


@dataclass
class Sample:
    """The tokens after the prompt. `mask` is 1, and `logprobs` the sampler's, on those to train on; else both are 0."""

    ids: list[int] = field(default_factory=list)
    mask: list[int] = field(default_factory=list)
    logprobs: list[float] = field(default_factory=list)

    def extend(self, ids: Sequence[int], *, sampled: bool, logprobs: Sequence[float] | None = None) -> None:
        self.ids += ids
        self.mask += [int(sampled)] * len(ids)
        self.logprobs += [0.0] * len(ids) if logprobs is None else logprobs[: len(ids)]


class Rollout:
    """Plays one episode in tokens: sample from `context` and `add` the reply, until `done`.

    At most `max_tokens` follow the prompt. With `history_turns` the model sees only its latest turns and the
    `list_tools` exchange; each time a turn drops out of view a new sample starts, so that every reply is trained
    in the context that it was sampled in.
    """

    def __init__(
        self, episode: Episode, template: ChatTemplate, *, max_tokens: int, history_turns: int | None = None
    ) -> None:
        self.episode = episode
        self.prompt = template.prompt(episode)
        self.samples: list[Sample] = []
        self.reward = 0.0
        self.done = False
        self._template = template
        self._max_tokens = max_tokens
        self._history_turns = history_turns
        self._turns: list[list[int]] = []
        self._listing_turn: int | None = None
        self._history: list[int] = []

    @property
    def context(self) -> list[int]:
        return self.prompt + self._history

    @property
    def room(self) -> int:
        """How many tokens the next reply may have."""
        return self._max_tokens - len(self._history)

    def add(self, reply: Sequence[int], logprobs: Sequence[float] | None = None) -> None:
        """Take the ids sampled from `context` as the next action. A reply that is cut off ends the rollout."""
        if not reply:
            raise AwmError(f"The sampler returned no tokens for {self.episode.task.id}.")
        reply = reply[: self.room]
        self._record(reply, logprobs)
        text = self._template.text(reply)
        step = self.episode.step(text)
        if not self._template.is_whole(reply):
            # Half a reply can look like a final message. It keeps a penalty, but running on must not pay.
            self.reward, self.done = min(step.reward, 0.0), True
        elif self.episode.done:
            self.reward, self.done = step.reward, True
        else:
            self._remember([*reply, *self._template.after(reply, step)], text)
            self.done = self.room <= 0

    def _record(self, reply: Sequence[int], logprobs: Sequence[float] | None) -> None:
        if not self.samples or self._history[: len(self.samples[-1].ids)] != self.samples[-1].ids:
            self.samples.append(Sample())
        sample = self.samples[-1]
        sample.extend(self._history[len(sample.ids) :], sampled=False)
        sample.extend(reply, sampled=True, logprobs=logprobs)

    def _remember(self, turn: list[int], text: str) -> None:
        if self._listing_turn is None and any(call.name == "list_tools" for call in parse_action(text).calls):
            self._listing_turn = len(self._turns)
        self._turns.append(turn)
        first = 0 if self._history_turns is None else len(self._turns) - self._history_turns
        self._history = [
            id_ for n, ids in enumerate(self._turns) if n >= first or n == self._listing_turn for id_ in ids
        ]
