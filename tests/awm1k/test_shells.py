"""Gymnasium, evaluation, the judge, export, an adapter, the server and the command, on such a corpus."""

import asyncio
import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import gymnasium as gym
import pytest
from gymnasium.utils.env_checker import check_env

import awm_envs
from awm_agents import JudgeReward, Selection, evaluate
from awm_agents.baselines import oracle, random
from awm_envs.adapters import TaskList
from awm_envs.adapters.tasks import with_tickets
from tests.agents.scripted_model import client_of, command, lines
from tests.agents.scripted_server import ScriptedServer
from tests.awm1k.corpora import ASK, BORROW, BORROW_BASIL, JUDGED, LIBRARY, TASKS, probe, run
from tests.server import running as server

pytestmark = [pytest.mark.heavy, pytest.mark.usefixtures("seeds")]
BORROW_TEXT = f"<tool_call>{json.dumps(BORROW_BASIL)}</tool_call>"
EVERY_TASK = Selection(namespaces=("seeds",), per_family=1)
COMPLETE = json.dumps({"reasoning": "It is.", "class": "complete"})


def borrower(turn):
    return [BORROW_BASIL, "Done."][turn.number]


def test_gymnasiums_own_checker_passes():
    check_env(gym.make(LIBRARY).unwrapped)
    env = gym.make("seeds/Suite-v0")
    first = env.reset(seed=5)
    assert gym.make(ASK).reset(options={"task": first[1]["task_id"]}) == first


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.parametrize("context", [None, "fork", "spawn"])
def test_vectors(context):
    gym.make(BORROW).reset()  # so that there is a worker for a forked process to keep clear of
    mode = {"vectorization_mode": "async", "vector_kwargs": {"context": context}} if context else {}
    envs = gym.make_vec(BORROW, 2, **mode)
    for _ in range(2):
        assert envs.reset(seed=0)[0] == (TASKS[0],) * 2
        envs.step((BORROW_TEXT, '<tool_call>{"name": "list_packets"}</tool_call>'))
        assert list(envs.step(("Done.", "Done."))[1]) == [1, 0]
    envs.close()


def test_an_environment_pickled_in_mid_episode_goes_on_in_another_process():
    env = gym.make(BORROW)
    env.reset(seed=0)
    env.step(BORROW_BASIL)
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).step('Done.')[1])"
    assert subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(env)).strip() == b"1.0"


def test_evaluation_with_a_judge_then_regrading_and_export(tmp_path):
    with ScriptedServer(lambda _: COMPLETE) as judge:
        summary = evaluate(borrower, tmp_path / "run", EVERY_TASK, attempts=2, judge=client_of(judge))
    assert (summary["complete"], summary["success_rate"]) == (True, pytest.approx(1 / 3))
    assert (list(summary["by_solution_length"]), summary["judge"]["mean_reward"]) == (["unknown"], 1)
    records = {line["family"]: line for line in lines(tmp_path / "run")}
    assert [records[f"task_{n}"]["verdict"]["failure"] for n in (0, 1, 3)] == ["", "incomplete", "needs_judge"]
    assert [change["table"] for change in records["task_0"]["changes"]] == ["packets", "loans"]
    assert all("no reference solution" in body["messages"][0]["content"] for body in judge.bodies)
    assert sum("It says damp." in body["messages"][1]["content"] for body in judge.bodies) == 4

    command("regrade", tmp_path / "run", "--out", tmp_path / "again")
    assert [line["verdict"] for line in lines(tmp_path / "again")] == [x["verdict"] for x in lines(tmp_path / "run")]
    command("export", "trajectories", "--run", tmp_path / "run", "--out", tmp_path / "good.jsonl")
    assert [row["family"] for row in lines(tmp_path / "good.jsonl")] == ["task_0"]
    command("export", "tasks", "--world", LIBRARY, "--count", 3, "--out", tmp_path / "tasks.jsonl")
    assert {row["prompt"][1]["content"] for row in lines(tmp_path / "tasks.jsonl")} == {TASKS[n] for n in (0, 1, 3)}


def test_the_random_agent_plays_and_the_oracle_cannot(tmp_path):
    assert evaluate(random, tmp_path / "random", EVERY_TASK, attempts=4)["complete"]
    with pytest.raises(awm_envs.NoSolution):
        evaluate(oracle, tmp_path / "oracle", EVERY_TASK)
    with pytest.raises(awm_envs.NoSolution):
        command("export", "trajectories", "--world", LIBRARY, "--out", tmp_path / "none.jsonl")


def test_an_evaluation_loses_only_the_episode_that_crashed(register, tmp_path):
    namespace, _ = register(probe())

    def agent(turn):
        return {"name": "act", "arguments": {"what": "crash"}} if turn.episode_key.endswith("-1") else "Yes"

    evaluate(agent, tmp_path / "run", Selection(namespaces=(namespace,), tasks=1), attempts=3)
    assert [line["reward"] for line in lines(tmp_path / "run")] == [1, None, 1]
    assert "ended its process" in lines(tmp_path / "run")[1]["error"]


def test_the_judge_pays_for_a_task_that_has_only_evidence():
    with ScriptedServer(lambda _: COMPLETE) as judge:
        env = JudgeReward(gym.make(JUDGED), client_of(judge))
        env.reset(seed=0)
        env.step({"name": "update_packet", "arguments": {"packet_id": 2, "note": "damp"}})
        assert env.step("Done.")[1] == 1
    evidence = json.loads(judge.bodies[0]["messages"][1]["content"])["evidence"]
    assert evidence["verdict"]["evidence"]["findings"] == {"notes": ["Keep dry", "damp"]}


def test_an_adapters_row_opens_in_a_process_that_never_saw_the_corpus():
    ((_, ticket),) = with_tickets(TaskList(BORROW, 1))
    code = f"from awm_envs.adapters.tickets import Ticket; e = Ticket.load(input()).open(); e.step({BORROW_TEXT!r})"
    command = [sys.executable, "-c", f"{code}; print(e.step('Done.').reward)"]
    assert subprocess.check_output(command, input=ticket.dump(), text=True).strip() == "1.0"


def test_the_server_and_its_clients():
    from mcp import Client

    from awm_envs.server.client import RemoteEnv

    async def over_mcp(url):
        async with Client(url) as client:
            assert not (await client.call_tool(**BORROW_BASIL)).is_error
            return (await client.call_tool("finish", {"message": "Done."})).structured_content["reward"]

    with server.running(solutions=True) as http:
        world = http.get(f"/worlds/{LIBRARY}").json()
        assert {"name": "packet_id", "type": "integer", "optional": True, "choices": [], "ref": "packets"} in world[
            "tables"
        ][1]["columns"]
        assert [tool["writes"] for tool in world["tools"] if tool["name"] in ("get_packet", "add_tags")] == [
            False,
            True,
        ]
        remote, local = RemoteEnv(server.url_of(http), BORROW), gym.make(BORROW)
        assert remote.reset(seed=1) == local.reset(seed=1)
        assert [remote.step(action) for action in (BORROW_TEXT, "Done.")] == [*map(local.step, (BORROW_TEXT, "Done."))]
        assert remote.state() == local.unwrapped.state()
        with pytest.raises(awm_envs.NoSolution):
            remote.solution()
        remote.close()
        assert asyncio.run(over_mcp(f"{server.url_of(http)}{server.start(http, BORROW)}/mcp")) == 1
        path = server.start(http, BORROW)
        with ThreadPoolExecutor(3) as threads:  # simultaneous turns of one episode still come one after another
            replies = threads.map(
                lambda _: http.post(f"{path}/tools/borrow_packet", json=BORROW_BASIL["arguments"]), "abc"
            )
        assert sorted(reply.status_code for reply in replies) == [200, 200, 400]
        assert http.get(f"{path}/state").json()["changes"] == []


def test_a_hang_on_the_server_holds_up_no_other_episode(register):
    namespace, _ = register(probe(), seconds=3)
    with server.running() as http, ThreadPoolExecutor(1) as thread:
        hung, other = server.start(http, f"{namespace}/Probe-v0"), server.start(http, BORROW)
        waiting = thread.submit(server.step, http, hung, {"name": "act", "arguments": {"what": "hang"}})
        with pytest.raises(TimeoutError):
            waiting.result(0.3)
        assert "loan_id" in server.step(http, other, BORROW_BASIL).json()["observation"] and not waiting.done()
        assert server.refusal(waiting.result()) == (500, "bad_world")


def test_the_commands(seeds):
    corpus = ("--corpus-dir", f"seeds={seeds}")
    assert "1 world, 3 task families." in run("list", *corpus).stdout
    shown = run("show", "SeedLibrary2", *corpus).stdout
    assert all(words in shown for words in ("borrow_packet(packet_id, count, plot)", TASKS[3], "There is none"))
    assert json.loads(run("show", BORROW, "--json", *corpus).stdout)["task"]["solution"] is None
    played = run("play", BORROW, *corpus, input=f"/solution\n{BORROW_TEXT}\nDone.\n").stdout
    assert all(words in played for words in ("no reference solution", "stock: 5 -> 3", "success, reward 1"))
    assert "no reference solution" in run("demo", BORROW, *corpus).stderr
