"""The episodes that a server holds: their ids, their number and their expiry."""

import secrets
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable

from awm_envs import Episode
from awm_envs.server.live import LiveEpisode
from awm_envs.server.replies import Refusal
from awm_envs.server.settings import Settings


class EpisodeStore:
    """Episodes by id. Use it from the event loop only."""

    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        self._settings = settings
        self._clock = clock
        self._held: OrderedDict[str, tuple[float, LiveEpisode]] = OrderedDict()  # the longest idle first
        self._opening = 0

    def __len__(self) -> int:
        self._expire()
        return len(self._held)

    async def open(self, start: Callable[[], Awaitable[Episode]]) -> tuple[str, LiveEpisode]:
        """Hold the episode that `start` makes. Its place is taken first, so a full server refuses without drawing."""
        if len(self) + self._opening >= (limit := self._settings.max_episodes):
            message = (
                f"The server already holds its limit of {limit:,} episodes (--max-episodes). "
                "Close the finished ones with DELETE /episodes/{id}."
            )
            raise Refusal(429, "too_many_episodes", message, {"Retry-After": "1"})
        self._opening += 1
        try:
            live = LiveEpisode(await start())
        finally:
            self._opening -= 1
        episode_id = secrets.token_hex(16)
        self._held[episode_id] = (self._clock(), live)
        return episode_id, live

    def find(self, episode_id: str) -> LiveEpisode:
        """The episode with this id, whose idle time starts again."""
        self._expire()
        if (entry := self._held.pop(episode_id, None)) is None:
            message = (
                "No episode has this id. It may have been closed, or have expired after "
                f"{self._settings.idle_seconds:g} idle seconds (--idle-seconds)."
            )
            raise Refusal(404, "no_episode", message)
        self._held[episode_id] = (self._clock(), entry[1])
        return entry[1]

    def close(self, episode_id: str) -> None:
        """Forget an episode. Closing it again is no error, so the request can be retried."""
        self._held.pop(episode_id, None)

    def _expire(self) -> None:
        cutoff = self._clock() - self._settings.idle_seconds
        while self._held and next(iter(self._held.values()))[0] <= cutoff:
            self._held.popitem(last=False)
