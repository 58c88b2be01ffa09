"""What scripted models say, the examples of the manual, and fresh processes to run code in."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
CORPUS = ROOT / "tests" / "worlds"
WORLD = "test/Lending-v0"
IDLE = "Done."


def next_action(tasks, transcript, turn):
    """The reference's action for the one task of `tasks` that the transcript shows."""
    episodes = [tasks.episode(index) for index in range(len(tasks))]
    (episode,) = [each for each in episodes if each.request in transcript and each.system in transcript]
    return episode.solution()[turn]


def example(heading, language="python notest", *, block=0, swap=None):
    """A code block under a heading of the manual, with each key of `swap` replaced."""
    section = (ROOT / "docs" / "adapters.md").read_text().split(f"\n## {heading}\n")[1].split("\n## ")[0]
    code = re.findall(rf"```{language}\n(.*?)```", section, re.DOTALL)[block]
    for old, new in (swap or {}).items():
        assert old in code, f"the example no longer has {old}"
        code = code.replace(old, new)
    return code


def run_python(*arguments, cwd=ROOT, **options):
    """Run a process that has registered no corpus, and return what it printed."""
    done = subprocess.run(
        [sys.executable, *map(str, arguments)], cwd=cwd, capture_output=True, text=True, timeout=900, **options
    )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-6000:]
    return done.stdout


def run_worker(name, *arguments, **options):
    """Run a module of this folder as a program. Some RL libraries install a package `tests` that would hide ours."""
    start = (
        "import runpy, sys, types; sys.modules['tests'] = tests = types.ModuleType('tests'); "
        f"tests.__path__ = ['tests']; runpy.run_module('tests.adapters.{name}', run_name='__main__')"
    )
    return run_python("-c", start, *arguments, **options)
