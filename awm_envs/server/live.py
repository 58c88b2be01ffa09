"""One served episode. Steps, REST tools and MCP all reach it through this class, so they share its retry rule."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from anyio import Lock, to_thread

from awm_envs import Episode, Step
from awm_envs.episodes.actions import parse_action
from awm_envs.server.replies import Refusal

T = TypeVar("T")
KEPT_REPLIES = 8
MAX_KEY_LENGTH = 128


def finish_tool(functions: list[dict[str, Any]]) -> dict[str, Any]:
    """The function schema for `LiveEpisode.finish`, under a name that none of the world's `functions` has."""
    name = "finish"
    while any(function["name"] == name for function in functions):
        name += "_episode"
    return {
        "name": name,
        "description": (
            "End the episode with your final message to the user, and get the verdict. It can be called only once. "
            "Put any <answer> or <decline> tag in the message."
        ),
        "parameters": {
            "type": "object",
            "properties": {"message": {"type": "string", "description": "Your final message to the user."}},
            "required": ["message"],
            "additionalProperties": False,
        },
    }


@dataclass(frozen=True, slots=True)
class Turn:
    """A step, and how many turns the episode had taken once it was applied."""

    number: int
    step: Step

    @property
    def tool_result(self) -> str:
        """The JSON text that a turn of one call gave."""
        return self.step.results[0] if self.step.results else self.step.observation

    @property
    def tool_failed(self) -> bool:
        """Whether a turn of one call gave an error, and so changed nothing."""
        return not self.step.results or json.loads(self.tool_result, object_hook=set) == {"error"}


class LiveEpisode:
    """An episode, with a memory of the steps that came with an idempotency key.

    Turns are taken through `run`. A native step runs on the event loop, which makes simultaneous requests take their
    turns one after another, with no lock: it is far shorter than a hand-over to a thread would be.
    """

    def __init__(self, episode: Episode) -> None:
        self.episode = episode
        self.reward = 0.0
        self._applied: dict[str, bytes] = {}  # every key, with a digest of its action
        self._replies: dict[str, Turn] = {}  # the latest few
        self._turn = Lock() if episode.blocks else None

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """Call `work`; in a thread if the episode waits for a worker, so that a slow one holds up no other."""
        if self._turn is None:
            return work(*arguments)
        async with self._turn:
            return await to_thread.run_sync(work, *arguments)

    def step(self, action: Any, key: str | None = None) -> Turn:
        """Apply an action. If `key` was seen before, give the earlier result and apply nothing."""
        if key is None:
            return self._apply(action)
        if not 0 < len(key) <= MAX_KEY_LENGTH:
            raise Refusal(422, "bad_request", f"An idempotency key has 1 to {MAX_KEY_LENGTH} characters.")
        digest = hashlib.blake2b(json.dumps(action, sort_keys=True).encode(), digest_size=16).digest()
        if key not in self._applied:
            self._replies[key] = self._apply(action)
            self._applied[key] = digest
            if len(self._replies) > KEPT_REPLIES:
                del self._replies[next(iter(self._replies))]
        elif self._applied[key] != digest:
            raise Refusal(409, "key_reused", "This idempotency key came with another action. Give each step its own.")
        elif key not in self._replies:
            message = f"This step was already applied, and only the last {KEPT_REPLIES} replies are kept."
            raise Refusal(409, "already_applied", message)
        return self._replies[key]

    def call(self, name: str, arguments: Any, key: str | None = None) -> Turn:
        """Take a turn of one tool call."""
        return self.step({"name": name, "arguments": arguments}, key)

    def finish(self, message: str, key: str | None = None) -> Turn:
        """End the episode with a final message. A message that would not end it is refused, and costs no turn."""
        action = parse_action(message)
        if action.calls or action.error:
            cause = action.error or "It holds a tool call. Make the call first, then finish."
            raise Refusal(422, "bad_request", f"This can't be the final message. {cause}")
        return self.step(message, key)

    def _apply(self, action: Any) -> Turn:
        if self.episode.done:
            raise Refusal(409, "episode_over", "The episode is over, and was graded once. Start a new one.")
        step = self.episode.step(action)
        self.reward += step.reward
        return Turn(self.episode.turns, step)
