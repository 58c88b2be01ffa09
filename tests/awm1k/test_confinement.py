"""What a worker may not do, and what its failures cost. Every target is a file, port or process that the test made."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import gymnasium as gym
import pytest

import awm_envs
from tests.awm1k import corpora
from tests.awm1k.corpora import call, probe, start

pytestmark = [pytest.mark.heavy, pytest.mark.skipif(sys.platform != "linux", reason="Landlock and seccomp")]
PROBE = "probes/Probe-v0"
# Makes the kernel answer this process and its children as one without Landlock and seccomp would.
OLD_KERNEL = """
import errno, pyseccomp as s
calls = s.SyscallFilter(s.ALLOW)
calls.add_rule(s.ERRNO(errno.ENOSYS), 444)
calls.add_rule(s.ERRNO(errno.ENOSYS), "seccomp")
calls.add_rule(s.ERRNO(errno.EINVAL), "prctl", s.Arg(0, s.EQ, 22))
calls.load()
"""
PLAY = """
import json, sys, awm_envs
from tests.awm1k.corpora import call, start
awm_envs.register_corpus(sys.argv[1], "probes")
for what, on in json.loads(sys.argv[2]):
    print(json.dumps(call(start("probes/Probe-v0"), "act", what=what, on=on)), flush=True)
"""


@pytest.fixture(scope="module", autouse=True)
def probes(tmp_path_factory):
    folder = corpora.write(tmp_path_factory.mktemp("probes"), probe())
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AWM1K_SECONDS", "2")
        awm_envs.register_corpus(folder, "probes")
    return folder


@pytest.fixture
def trespasses(tmp_path):
    (file := tmp_path / "diary.txt").write_text("mine")
    with socket.create_server(("127.0.0.1", 0)) as stream, socket.socket(type=socket.SOCK_DGRAM) as datagrams:
        datagrams.bind(("127.0.0.1", 0))
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
            acts = [(what, file) for what in ("read", "write", "empty", "chmod", "delete")]
            acts += [("list", tmp_path), ("write", tmp_path / "new.txt"), ("spawn", ""), ("fork", "")]
            acts += [("connect", stream.getsockname()[1]), ("datagram", datagrams.getsockname()[1])]
            yield [(what, str(on)) for what, on in [*acts, ("signal", bystander.pid)]]


def act(what, on="", episode=None):
    return call(episode or start(PROBE), "act", what=what, on=str(on))


def elsewhere(folder, acts, before="", **variables):
    command = [sys.executable, "-c", before + PLAY, folder, json.dumps(acts)]
    return subprocess.Popen(command, env=os.environ | variables, stdout=-1, stderr=-1, text=True)


def soon(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def is_gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


def test_a_module_reaches_no_file_port_or_process(trespasses, tmp_path):
    assert [act(*each) for each in trespasses] == [{"denied": "PermissionError"}] * len(trespasses)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("diary.txt", "mine")]


def test_without_confinement_it_refuses_unless_told_and_then_the_same_acts_work(probes, trespasses):
    out, errors = elsewhere(probes, trespasses, OLD_KERNEL).communicate()
    assert not out
    assert all(words in errors for words in ("Landlock is unavailable", "seccomp is unavailable", "AWM1K_UNCONFINED=1"))
    out, errors = elsewhere(probes, trespasses, OLD_KERNEL, AWM1K_UNCONFINED="1").communicate()
    assert [list(json.loads(line)) for line in out.splitlines()] == [["done"]] * len(trespasses), errors


def test_seeds_imports_and_verifiers_are_confined_too(register, tmp_path_factory):
    target = tmp_path_factory.mktemp("outside") / "made"
    touch = f"open({str(target)!r}, 'w')"
    records = corpora.scenario("toucher", touch, ["Yes?", "Touch."])
    records["verifier"].append(corpora.verifier("toucher", 1, corpora.saying(touch)))
    records["sample"][0]["sample_data"] = [f"VACUUM INTO '{target}'"]
    namespace, ids = register(records)
    assert f"{namespace}/Toucher.task_1-v0" not in ids
    with pytest.raises(awm_envs.WorldError, match="Loading the module raised PermissionError"):
        start(ids[0])
    assert not target.exists()


def test_no_secret_is_inherited_and_no_folder_that_is_merely_on_the_path(probes, tmp_path):
    (tmp_path / "settings.txt").write_text("mine")
    acts = [("environment", ""), ("read", str(tmp_path / "settings.txt"))]
    out, _ = elsewhere(probes, acts, MADE_UP_KEY="made-up-value", PYTHONPATH=str(tmp_path)).communicate()
    variables, read = map(json.loads, out.splitlines())
    assert "made-up-value" not in out and variables["done"]["TZ"] == "UTC"
    assert read == {"denied": "PermissionError"}


def test_scratch_can_be_written_and_is_emptied_and_printing_harms_nothing():
    assert act("write", "left.txt") == {"done": 7}
    assert act("read", "left.txt") == {"denied": "FileNotFoundError"}
    assert act("print", "noise") == {"done": None}


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ({"name": "act", "arguments": {"what": "hang"}}, "The tool act did not finish within 2 seconds"),
        ({"name": "act", "arguments": {"what": "crash"}}, r"ended its process \(status 9\)"),
        ({"name": "act", "arguments": {"what": "hoard"}}, "needed more than 2,048 MiB"),
        ("Hang", "The code verifier of task_0 did not finish"),
    ],
)
def test_a_fault_costs_one_step_of_one_episode(action, words):
    unlucky, neighbour = start(PROBE), start(PROBE)
    pid, scratch = act("whereabouts", episode=neighbour)["done"]
    with pytest.raises(awm_envs.WorkerError, match=words):
        unlucky.step(action)
    assert is_gone(pid) and not Path(scratch).exists()
    assert (unlucky.turns, unlucky.done) == (0, False)
    assert [episode.step("Yes").reward for episode in (neighbour, unlucky)] == [1, 1]


def test_an_episode_keeps_its_rows_when_its_worker_is_killed(register):
    namespace, _ = register(probe(), corpora.library(), workers=1)
    episode = start(f"{namespace}/SeedLibrary2.task_0-v0")
    episode.step(corpora.BORROW_BASIL)
    os.kill(act("whereabouts", episode=start(f"{namespace}/Probe-v0"))["done"][0], signal.SIGKILL)
    assert episode.step("Done.").reward == 1


def test_a_vector_can_have_the_faulty_episode_truncated_instead(register):
    namespace, _ = register(probe(), truncate_on_fault=1)
    envs = gym.make_vec(f"{namespace}/Probe-v0", 2, vectorization_mode="sync")
    envs.reset(seed=0)
    _, rewards, terminated, truncated, info = envs.step(({"name": "act", "arguments": {"what": "crash"}}, "Yes"))
    assert [list(each) for each in (rewards, terminated, truncated)] == [[0, 1], [False, True], [True, False]]
    assert info["verdict"]["failure"][0] == "environment_error"


def test_a_worker_outlives_the_thread_that_needed_it(register):
    namespace, _ = register(probe())
    episode = start(f"{namespace}/Probe-v0")
    with pytest.raises(awm_envs.WorkerError):
        act("crash", episode=episode)
    with ThreadPoolExecutor(1) as thread:
        first = thread.submit(act, "whereabouts", episode=episode).result()
    time.sleep(0.1)
    assert act("whereabouts", episode=episode) == first


def test_a_hung_worker_dies_with_a_killed_parent(probes, tmp_path):
    with elsewhere(probes, [("whereabouts", ""), ("hang", "")], AWM1K_SECONDS="100", TMPDIR=str(tmp_path)) as parent:
        pid, scratch = json.loads(parent.stdout.readline())["done"]
        assert soon(Path(scratch, "hanging").exists) and not is_gone(pid)
        parent.kill()
    assert soon(lambda: is_gone(pid))


def test_a_parent_that_ends_leaves_no_worker_and_no_file(probes, tmp_path):
    out, errors = elsewhere(probes, [("whereabouts", "")], TMPDIR=str(tmp_path)).communicate()
    pid, scratch = json.loads(out)["done"]
    assert Path(scratch).parent == tmp_path
    assert (is_gone(pid), list(tmp_path.iterdir()), errors) == (True, [], "")


def test_a_full_worker_is_replaced(register, monkeypatch):
    monkeypatch.setattr("awm_envs.awm1k.pool._MIB_PER_SCENARIO", 1024)
    code = probe()["envs"][0]["full_code"]
    namespace, _ = register(*(corpora.scenario(name, f"{code}# {name}") for name in "abc"), workers=1)
    pids = [act("whereabouts", episode=start(f"{namespace}/{name}-v0"))["done"][0] for name in "CAB"]
    assert pids[0] == pids[1] != pids[2] and is_gone(pids[0])
