"""The test world, and edited copies of it."""

import json
from pathlib import Path

from awm_envs import Difficulty, Episode
from awm_envs.compiler.compile import compile_text
from awm_envs.corpus.pools import pools_for
from awm_envs.tasks.draw import draw

ROOT = Path(__file__).parents[2]
LENDING = ROOT / "tests" / "worlds" / "lending.yaml"


def edited_text(*pairs):
    """Lending's text, with each (old, new) pair replaced once."""
    text = LENDING.read_text()
    for old, new in pairs:
        assert old in text, old
        text = text.replace(old, new, 1)
    return text


def edited(*pairs):
    return compile_text(edited_text(*pairs), "lending.yaml", pools_for(LENDING))


def with_tool(body):
    return "\ntools:\n", f"\ntools:\n  probe: {body}\n"


def with_family(body):
    return "\ntasks:\n", f"\ntasks:\n  probe: {body}\n"


def line_of(text, fragment):
    return text[: text.index(fragment)].count("\n") + 1


WORLD = edited()


def task_of(family, world=WORLD, *, refusal=False, where=lambda task: True, difficulty="normal"):
    tasks = (draw(world, "test", family, Difficulty.of(difficulty), seed) for seed in range(200))
    return next(task for task in tasks if task.refusal == refusal and where(task))


def call(episode, name, /, **arguments):
    """A call's result, parsed."""
    return json.loads(episode.step({"name": name, "arguments": arguments}).observation)


def after_solution(task, **settings):
    """An episode that has made the reference's calls, but not sent its final message."""
    episode = Episode(task, **settings)
    for action in episode.solution()[:-1]:
        episode.step(action)
    return episode
