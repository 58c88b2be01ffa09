"""A wrapper for libraries that read nothing but the observation."""

import json
from typing import Any

import gymnasium

from awm_envs import limits
from awm_envs.gym.spaces import AnyText


class PromptInObservation(gymnasium.Wrapper[str, Any, str, Any], gymnasium.utils.RecordConstructorArgs):
    """Put the system prompt and the tools before the request in the first observation.

    >>> env = PromptInObservation(gymnasium.make("awm/BikeShare-v0"))
    >>> observation, info = env.reset(seed=0)
    >>> observation.startswith(info["system"]) and "list_stations" in observation
    True
    """

    def __init__(self, env: gymnasium.Env[str, Any]) -> None:
        gymnasium.utils.RecordConstructorArgs.__init__(self)
        super().__init__(env)
        self.observation_space = AnyText(limits.OBSERVATION_CHARS + limits.TOOL_LIST_CHARS + limits.FILE_BYTES)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        request, info = super().reset(seed=seed, options=options)
        tools = "\n".join(json.dumps(tool["function"], ensure_ascii=False) for tool in info["tools"])
        return f"{info['system']}\n\n<tools>\n{tools}\n</tools>\n\nThe user says:\n{request}", info
