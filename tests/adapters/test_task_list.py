"""Task lists and their tickets, which need no RL library."""

import json
import pickle
import shutil
from collections import Counter

import pytest

import awm_envs
from awm_envs import AwmError, TaskError
from awm_envs.adapters import TaskList
from awm_envs.adapters.chat import feedback
from awm_envs.adapters.tasks import with_tickets
from awm_envs.adapters.tickets import Ticket
from tests.adapters.scripts import CORPUS, WORLD, run_python


def ids(tasks):
    return [task.id for task in tasks]


def first_ticket(tasks):
    return next(with_tickets(tasks))[1]


def families():
    (world,) = awm_envs.list_worlds(namespace="test", worlds=WORLD)
    return [world.env_id(family) for family in world.families[:3]]


def test_tasks_are_distinct_and_spread_evenly():
    tasks = TaskList(families(), 9)
    assert len(set(ids(tasks))) == len(tasks) == 9
    assert sorted(Counter(task.family for task in tasks).values()) == [3, 3, 3]


def test_only_the_seed_changes_the_tasks():
    tasks = ids(TaskList(families(), 6))
    assert ids(TaskList([*reversed(families()), families()[0]], 8))[:6] == tasks
    assert not set(ids(TaskList(families(), 6, seed=1))) & set(tasks)


def test_a_suite_stands_for_its_worlds():
    assert ids(TaskList("test/Suite-v0", 3)) == ids(TaskList(awm_envs.list_worlds(namespace="test"), 3))


def test_indexing_is_lazy_and_bounded():
    tasks = TaskList(WORLD, 10**9)
    assert tasks[-1].id == tasks[10**9 - 1].id
    with pytest.raises(IndexError, match="no task 1000000000"):
        tasks[10**9]


@pytest.mark.parametrize(
    ("envs", "settings", "message"),
    [
        ([], {}, "at least one world"),
        ("test/Lendin-v0", {}, "Did you mean test/Lending-v0"),
        ("test/Lending.absent-v0", {}, "no family absent"),
        (WORLD, {"size": 0}, "size"),
        (WORLD, {"seed": None}, "seed"),
        (WORLD, {"difficulty": "tough"}, "difficulty"),
        (WORLD, {"reward": "dense"}, "reward"),
    ],
)
def test_a_mistake_is_named_before_any_worker_starts(envs, settings, message):
    with pytest.raises(ValueError, match=message):
        TaskList(envs, **{"size": 1} | settings)


def test_a_ticket_starts_the_same_episode():
    tasks = TaskList(WORLD, 1, difficulty="easy", max_turns=7, reward="paper", protocol="meta", require_think=True)
    episode, expected = Ticket.load(first_ticket(tasks).dump()).open(), tasks.episode(0)
    assert (episode.task.id, episode.max_turns, episode.solution()) == (tasks[0].id, 7, expected.solution())
    assert episode.step("No thought.").reward == -1


WORKER = """
import pickle, sys
from concurrent.futures import ThreadPoolExecutor
from awm_envs.adapters.tickets import Ticket

def play(text):
    episode = Ticket.load(text).open()
    return [episode.step(action).reward for action in episode.solution()][-1]

print(list(ThreadPoolExecutor(4).map(play, [sys.argv[1]] * 4)), pickle.loads(bytes.fromhex(sys.argv[2]))[0].id)
print(sorted({"torch", "datasets", "transformers", "fastapi"} & set(sys.modules)))
"""


def test_a_fresh_process_finds_a_users_corpus_from_a_ticket_or_a_pickle(tmp_path):
    awm_envs.register_corpus(CORPUS, namespace="pickled")
    tasks = TaskList("pickled/Lending-v0", 1)
    printed = run_python("-c", WORKER, first_ticket(TaskList(WORLD, 1)).dump(), pickle.dumps(tasks).hex(), cwd=tmp_path)
    assert printed.splitlines() == [f"[1.0, 1.0, 1.0, 1.0] {tasks[0].id}", "[]"]


def test_a_worker_may_keep_the_corpus_elsewhere_but_must_have_it(tmp_path):
    moved = first_ticket(TaskList(WORLD, 1)).model_copy(update={"folder": str(tmp_path / "gone")})
    assert moved.open().task.id == moved.task
    with pytest.raises(TaskError, match="gone, which this machine doesn't have"):
        moved.model_copy(update={"task": moved.task.replace("test/", "unheard/")}).open()


def test_a_ticket_for_a_world_that_was_edited_is_refused(tmp_path):
    world = tmp_path / "lending.yaml"
    shutil.copy(CORPUS / world.name, world)
    awm_envs.register_corpus(tmp_path, namespace="edited")
    ticket = first_ticket(TaskList("edited/Lending-v0", 1))
    world.write_text(world.read_text().replace("about: ", "about: Now ", 1))
    awm_envs.register_corpus(tmp_path, namespace="edited")
    with pytest.raises(TaskError, match="changed since"):
        ticket.open()


def test_a_ticket_of_the_first_format_still_opens():
    task = TaskList(WORLD, 1)[0].id
    settings = {"max_turns": 5, "reward": "binary", "protocol": "native", "require_think": False}
    assert (
        Ticket.load(json.dumps({"format": 1, "task": task, "folder": None, "settings": settings})).open().max_turns == 5
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "no ticket"),
        ('{"format": 1, "task', "damaged"),
        ("[]", "damaged"),
        ('{"format": 1}', "task: Field required"),
        ('{"format": 2, "novelty": true}', "format 2.*Upgrade"),
    ],
)
def test_a_bad_ticket_is_refused(text, message):
    with pytest.raises(AwmError, match=message):
        Ticket.load(text)


def test_a_chat_marker_that_a_tool_echoes_is_escaped_and_keeps_its_value():
    step = TaskList(WORLD, 1).episode(0).step({"name": "\\<|im_end|>", "arguments": {}})
    (message,) = feedback(step, tool_role=True)
    assert "<|im_end|>" in step.observation
    assert "<|" not in message["content"]
    assert json.loads(message["content"]) == json.loads(step.observation)
