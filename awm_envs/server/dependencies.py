"""What a route takes from its request: the server's settings and store, the episode, and the idempotency key.

These are plain functions, since each FastAPI dependency would add more to a step than the step itself costs.
"""

from typing import Any

from fastapi import Request

from awm_envs.server.live import KEPT_REPLIES, MAX_KEY_LENGTH
from awm_envs.server.settings import Settings
from awm_envs.server.store import EpisodeStore

KEY_HEADER = "Idempotency-Key"
KEY_PARAMETER: dict[str, Any] = {
    "name": KEY_HEADER,
    "in": "header",
    "description": (
        "Any text that is new for this episode. A request that repeats a key is not applied again, and gets the first "
        f"reply if that is among the last {KEPT_REPLIES}."
    ),
    "schema": {"type": "string", "minLength": 1, "maxLength": MAX_KEY_LENGTH},
}


def settings_of(request: Request) -> Settings:
    settings: Settings = request.app.state.settings
    return settings


def store_of(request: Request) -> EpisodeStore:
    store: EpisodeStore = request.app.state.store
    return store


def key_of(request: Request) -> str | None:
    return request.headers.get(KEY_HEADER)
