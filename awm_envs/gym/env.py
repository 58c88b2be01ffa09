"""The Gymnasium environment."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import gymnasium
from gymnasium.utils import seeding
from numpy.random import Generator

from awm_envs import limits
from awm_envs.corpus import catalog
from awm_envs.episodes.episode import Episode, check_settings
from awm_envs.episodes.transcript import transcript
from awm_envs.gym.registration import register_corpus
from awm_envs.gym.spaces import AnyText
from awm_envs.hashing import derive_seed
from awm_envs.tasks.difficulty import Difficulty


class WorldEnv(gymnasium.Env[str, Any]):
    """A world, a family or a suite. Make one with `gymnasium.make`; docs/api.md gives the settings."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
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
        render_mode: str | None = None,
        folders: Sequence[str] = (),
    ) -> None:
        check_settings(max_turns, reward, protocol, require_think)
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}.")
        self._namespace, name, self._family, version = catalog.parse_env_id(env_id)
        self._folders = tuple(folders)
        self._register_folders()
        if name == "Suite":
            self._members = catalog.suite(self._namespace, version, split, categories, worlds)
        elif (split, categories, worlds) != (None, None, None):
            raise ValueError(f"split, categories and worlds are settings of {self._namespace}/Suite-v0, not {env_id}.")
        else:
            self._members = [catalog.world_info(f"{self._namespace}/{name}-v{version}")]
        self._difficulty = Difficulty.of(difficulty)
        self._settings: dict[str, Any] = {
            "max_turns": max_turns,
            "reward": reward,
            "protocol": protocol,
            "require_think": require_think,
        }
        self.render_mode = render_mode
        self.observation_space = AnyText(limits.OBSERVATION_CHARS)
        self.action_space = AnyText(limits.ACTION_CHARS)
        self._seed: int | None = None
        self._generator: Generator | None = None
        self._episode: Episode | None = None
        self._turns: list[tuple[Any, str]] = []

    @property
    def _np_random(self) -> Generator | None:
        """Made on first use, since tasks don't draw from it and making one is a tenth of a repeated episode."""
        if self._generator is None and self._np_random_seed is not None:
            self._generator = seeding.np_random(self._np_random_seed)[0]
        return self._generator

    @_np_random.setter
    def _np_random(self, generator: Generator | None) -> None:
        self._generator = generator

    def _register_folders(self) -> None:
        for folder in self._folders:
            if Path(folder) not in catalog.folders(self._namespace):
                register_corpus(folder, self._namespace)

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._register_folders()

    @property
    def episode(self) -> Episode:
        """The episode since the last reset."""
        if self._episode is None:
            raise gymnasium.error.ResetNeeded("Call reset first.")
        return self._episode

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        """Start the task that `options["task"]` names, the task of `seed`, or the next after the last seed."""
        if type(seed) is int and seed >= 0:
            self._generator, self._np_random_seed = None, seed
        else:
            super().reset(seed=seed)
        if options and options.keys() != {"task"}:
            raise ValueError(f"reset takes the option 'task' and no other, not {list(options)}.")
        if seed is not None:
            self._seed = seed
        elif self._seed is None:
            self._seed = int(self.np_random.integers(2**48))
        else:
            self._seed = derive_seed("after", self._seed)  # not NumPy's stream, which may change between its releases
        if options:
            task = catalog.load_task(options["task"])
        else:
            task = catalog.draw_among(self._members, self._family, self._seed, self._difficulty)
        self._episode = episode = Episode(task, **self._settings)
        self._turns = []
        self._show()
        return episode.request, {"system": episode.system, "tools": episode.tools, "task_id": task.id}

    def step(self, action: Any) -> tuple[str, float, bool, bool, dict[str, Any]]:
        step = self.episode.step(action)
        info: dict[str, Any] = {"results": step.results}
        if step.verdict:
            info["verdict"] = step.verdict.to_dict()
        if self.render_mode:
            self._turns.append((action, step.observation))
            self._show()
        return step.observation, step.reward, step.terminated, step.truncated, info

    def render(self) -> str | None:
        """The episode so far as text, under `render_mode="ansi"`. Under `"human"` each turn is printed as it comes."""
        return "\n".join(transcript(self.episode, self._turns)) if self.render_mode == "ansi" else None

    def _show(self) -> None:
        if self.render_mode == "human":
            print(*transcript(self.episode, self._turns)[len(self._turns) :], sep="\n")

    def solution(self) -> list[str]:
        """The reference solution as actions, the final message last."""
        return self.episode.solution()

    def state(self) -> dict[str, list[dict[str, Any]]]:
        """Every row of every table, hidden columns and others' rows included."""
        return self.episode.state()
