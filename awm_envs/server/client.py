"""A Gymnasium environment whose episodes run on an `awm-envs serve` server."""

import contextlib
import json
import os
import secrets
import time
from collections.abc import Iterable
from typing import Any

import gymnasium
import httpx

from awm_envs import AwmError, Difficulty, EpisodeOver, NoSolution, TaskError, limits
from awm_envs.episodes.episode import check_settings
from awm_envs.gym.spaces import AnyText
from awm_envs.hashing import derive_seed
from awm_envs.server.settings import TOKEN_VARIABLE, is_loopback

__all__ = ["RemoteEnv", "ServerError"]

_LOCAL_ERRORS = {"bad_task": TaskError, "episode_over": EpisodeOver, "no_reference": NoSolution}
_GATEWAY_FAILURES = (502, 503, 504)


class ServerError(AwmError):
    """The server refused a request, or gave no answer. `code` is the refusal's, or else `"no_answer"`."""

    def __init__(self, message: str, code: str = "no_answer") -> None:
        super().__init__(message)
        self.code = code


class RemoteEnv(gymnasium.Env[str, Any]):
    """Gives what `gymnasium.make(env_id, ...)` gives, from a server. The worlds need only be on the server.

    Args:
        url: Where the server is, such as `"http://127.0.0.1:8000"`.
        env_id: A world, a family or a Suite. It and the settings after it are those of the local environment.
        token: The server's token; by default the variable `AWM_ENVS_TOKEN`.
        timeout: Seconds to wait for each answer.
        retries: How often to send a request again that got no answer. A step is still applied only once.
    """

    def __init__(
        self,
        url: str,
        env_id: str,
        *,
        difficulty: str | Difficulty = "normal",
        max_turns: int | None = None,
        reward: str = "binary",
        protocol: str = "native",
        require_think: bool = False,
        split: str | None = None,
        categories: Iterable[str] | None = None,
        worlds: Iterable[str] | None = None,
        token: str | None = None,
        timeout: float = 60.0,
        retries: int = 3,
    ) -> None:
        check_settings(max_turns, reward, protocol, require_think)
        self._settings = dict(max_turns=max_turns, reward=reward, protocol=protocol, require_think=require_think)  # noqa: C408
        self._draw = {
            "env_id": env_id,
            "difficulty": str(Difficulty.of(difficulty)),
            "split": split,
            "categories": _names(categories),
            "worlds": _names(worlds),
        }
        self._url = _server_url(url)
        self._token = token or os.environ.get(TOKEN_VARIABLE)
        self._timeout, self._retries = timeout, max(retries, 0)
        self.observation_space = AnyText(limits.OBSERVATION_CHARS)
        self.action_space = AnyText(limits.ACTION_CHARS)
        self._http: httpx.Client | None = None
        self._seed: int | None = None
        self._episode_id: str | None = None

    @property
    def episode_id(self) -> str:
        """The server's id for the episode since the last reset."""
        if self._episode_id is None:
            raise gymnasium.error.ResetNeeded("Call reset first.")
        return self._episode_id

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        """Close the last episode, and start the task of `options["task"]`, of `seed`, or after the last seed."""
        super().reset(seed=seed)
        if options and options.keys() != {"task"}:
            raise ValueError(f"reset takes the option 'task' and no other, not {list(options)}.")
        if seed is None:
            seed = int(self.np_random.integers(2**48)) if self._seed is None else derive_seed("after", self._seed)
        self._seed = seed
        self._close_episode()
        task = {"task_id": options["task"]} if options else {**self._draw, "seed": seed}
        episode = self._send("POST", "episodes", task | self._settings)
        self._episode_id = episode["id"]
        return episode["request"], {key: episode[key] for key in ("system", "tools", "task_id")}

    def step(self, action: Any) -> tuple[str, float, bool, bool, dict[str, Any]]:
        step = self._send("POST", f"episodes/{self.episode_id}/step", {"action": action}, secrets.token_hex(8))
        info: dict[str, Any] = {"results": tuple(step["results"])}
        if step["verdict"]:
            info["verdict"] = step["verdict"]
        return step["observation"], step["reward"], step["terminated"], step["truncated"], info

    def solution(self) -> list[str]:
        """The reference solution as actions. The server must have been started with `--solutions`."""
        actions: list[str] = self._send("GET", f"episodes/{self.episode_id}/solution")["actions"]
        return actions

    def state(self, *, visible: bool = False) -> dict[str, list[dict[str, Any]]]:
        """Every row of every table, which needs `--solutions`; with `visible`, only what the user may see."""
        path = f"episodes/{self.episode_id}/state?hidden={json.dumps(not visible)}"
        tables: dict[str, list[dict[str, Any]]] = self._send("GET", path)["tables"]
        return tables

    def close(self) -> None:
        """Free the episode's place on the server, and the connection."""
        with contextlib.suppress(ServerError):  # an episode that can't be closed expires
            self._close_episode()
        if self._http is not None:
            self._http.close()
        self._http = self._episode_id = None

    def _close_episode(self) -> None:
        if self._episode_id is not None:
            self._send("DELETE", f"episodes/{self._episode_id}")
            self._episode_id = None

    def _connection(self) -> httpx.Client:
        """Opened on first use, so that a new environment can be pickled or forked."""
        if self._http is None:
            headers = {"Content-Type": "application/json"}
            if self._token:
                headers["Authorization"] = f"Bearer {self._token}"
            self._http = httpx.Client(
                base_url=self._url,
                headers=headers,
                timeout=self._timeout,
                trust_env=not is_loopback(self._url.host),  # a proxy's loopback is not ours
                verify=self._url.scheme == "https",  # loading certificates takes longer than an episode
            )
        return self._http

    def _send(self, method: str, path: str, body: Any = None, key: str | None = None) -> Any:
        content = None if body is None else json.dumps(body, default=_as_json)
        headers = {"Idempotency-Key": key} if key else {}
        for attempt in range(self._retries + 1):
            if attempt:
                time.sleep(min(0.05 * 4 ** (attempt - 1), 5))
            try:
                response = self._connection().request(method, path, content=content, headers=headers)
            except httpx.TransportError as error:
                cause = str(error) or type(error).__name__
                continue
            if response.status_code not in _GATEWAY_FAILURES:
                return _read(response)
            cause = f"status {response.status_code}"
        raise ServerError(f"No answer from {self._url}: {cause}. Is `awm-envs serve` running there?")


def _server_url(url: str) -> httpx.URL:
    with contextlib.suppress(httpx.InvalidURL):
        if (parsed := httpx.URL(url)).scheme in ("http", "https") and parsed.host:
            return parsed
    raise ValueError(f"url must be a server's address, such as 'http://127.0.0.1:8000', not {url!r}.")


def _names(names: Iterable[str] | None) -> list[str] | None:
    return None if names is None else [names] if isinstance(names, str) else list(names)


def _as_json(value: Any) -> Any:
    if hasattr(value, "model_dump"):  # the OpenAI SDK's own message type
        return value.model_dump()
    raise TypeError(f"An action for a server must be made of JSON's types, unlike {type(value).__name__}.")


def _read(response: httpx.Response) -> Any:
    try:
        if response.is_success:
            return response.json() if response.content else None
        message, code = (response.json()[key] for key in ("error", "code"))
    except (ValueError, KeyError, TypeError):
        raise ServerError(f"{response.url} answered {response.status_code}, not as `awm-envs serve` does.") from None
    raise _LOCAL_ERRORS[code](message) if code in _LOCAL_ERRORS else ServerError(message, code)
