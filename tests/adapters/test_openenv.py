import contextlib
import json
import pickle
import socket
import subprocess
import sys

import httpx
import pytest

from awm_envs.adapters import TaskList
from tests.adapters.scripts import IDLE, WORLD, example

pytestmark = pytest.mark.heavy

APP = """
import pathlib, pickle
from awm_envs.adapters import openenv
app = openenv.create_app(pickle.loads(pathlib.Path("splits.pickle").read_bytes()))
"""


@contextlib.contextmanager
def served(source, folder):
    """The address of a fresh process that serves the module's `app`."""
    (folder / "server.py").write_text(source)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-m", "uvicorn", "server:app", "--fd", str(listener.fileno()), "--log-level=error"]
        server = subprocess.Popen(command, cwd=folder, pass_fds=[listener.fileno()])
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    try:
        httpx.get(f"{url}/health", timeout=300).raise_for_status()
        yield url
    finally:
        server.terminate()
        server.wait()


@pytest.fixture(scope="module")
def splits():
    return {"train": TaskList(WORLD, 120), "test": TaskList(WORLD, 3, seed=1, protocol="meta", max_turns=2)}


@pytest.fixture(scope="module")
def url(splits, tmp_path_factory):
    folder = tmp_path_factory.mktemp("openenv")
    (folder / "splits.pickle").write_bytes(pickle.dumps(splits))
    with served(APP, folder) as url:
        yield url


def connect(url):
    from openenv import GenericEnvClient

    return GenericEnvClient(base_url=url).sync()


@pytest.mark.parametrize("index", range(3))
def test_in_one_group_the_solution_earns_one_and_idling_zero(url, splits, index):
    local = splits["train"].episode(index)
    with connect(url) as solver, connect(url) as idler:
        opening = solver.reset(index=index).observation
        assert opening == idler.reset(split="train", index=index).observation
        assert (opening["text"], opening["system"], opening["tools"]) == (local.request, local.system, local.tools)
        for action in local.solution():
            solved = solver.step({"message": action})
            assert solved.observation["text"] == local.step(action).observation
        idled = idler.step({"message": IDLE})
        assert solver.state()["step_count"] == local.turns

    assert (solved.reward, solved.done, solved.observation["verdict"]["success"]) == (1, True, True)
    assert (idled.reward, idled.done, idled.observation["verdict"]["success"]) == (0, True, False)


def test_calls_may_be_objects_and_running_out_of_turns_is_marked(url):
    call = {"id": "1", "type": "function", "function": {"name": "list_tools", "arguments": "{}"}}
    with connect(url) as env:
        env.reset(split="test", index=0)
        first = env.step({"message": {"name": "list_tools", "arguments": {}}})
        last = env.step({"message": {"role": "assistant", "content": None, "tool_calls": [call]}})
    assert "error" not in json.loads(first.observation["results"][0])
    assert (first.done, last.done, last.observation["truncated"]) == (False, True, True)


def test_a_seed_fixes_the_task_and_no_seed_varies_it(url):
    with connect(url) as env:
        assert len({env.reset(seed=1234).observation["task_id"] for _ in range(3)}) == 1
        assert len({env.reset().observation["task_id"] for _ in range(6)}) > 1


def test_the_task_api_lists_what_reset_plays(url, splits):
    def ask(route, **body):
        return httpx.post(f"{url}/awm/{route}", json=body, timeout=120)

    assert [split["name"] for split in httpx.get(f"{url}/awm/splits").json()] == ["train", "test"]
    assert ask("num_tasks", split="train").json()["num_tasks"] == 120
    assert [task["id"] for task in ask("tasks", split="test").json()["tasks"]] == [task.id for task in splits["test"]]
    assert [task["index"] for task in ask("task_range", split="train", start=118).json()["tasks"]] == [118, 119]
    assert ask("task", split="test", index=3).status_code == 400
    assert ask("num_tasks", split="tset").status_code == 400


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"split": "tset"}, "no split 'tset'.*train, test"),
        ({"index": 120}, "120"),
        ({"index": "3"}, "index must be a whole number"),
        ({"indx": 3}, "not indx"),
    ],
)
def test_a_bad_reset_is_named_and_loses_no_episode(url, splits, arguments, message):
    with connect(url) as env:
        env.reset(index=0)
        with pytest.raises(RuntimeError, match=message):
            env.reset(**arguments)
        assert [env.step({"message": action}).reward for action in splits["train"].episode(0).solution()][-1] == 1


def test_steps_outside_an_episode_are_refused(url):
    with connect(url) as env:
        with pytest.raises(RuntimeError, match="Call reset first"):
            env.step({"message": IDLE})
        env.reset(index=0)
        env.step({"message": IDLE})
        with pytest.raises(RuntimeError):
            env.step({"message": IDLE})
    refusal = httpx.post(f"{url}/step", json={"action": {"message": IDLE}})
    assert (refusal.status_code, "WebSocket" in refusal.text) == (400, True)


def test_the_manuals_example_serves_and_plays(tmp_path):
    with served(example("OpenEnv"), tmp_path) as url:
        exec(example("OpenEnv", block=1, swap={"http://127.0.0.1:8000": url}), names := {})
    assert (names["result"].done, names["result"].reward) == (True, 0)
