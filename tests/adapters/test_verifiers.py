"""Through verifiers' commands, so each test's episodes run in a process that has registered no corpus."""

import json
import os
import shlex
import sys
from pathlib import Path

import pytest

from awm_envs.adapters import TaskList
from awm_envs.episodes.actions import parse_action
from tests.adapters.scripts import CORPUS, IDLE, WORLD, example, next_action, run_python
from tests.agents.scripted_server import Raw, ScriptedServer, completion, error

pytestmark = pytest.mark.heavy

BIN = Path(sys.executable).parent
OWN_CORPUS = ("awm-verifiers", "--env.taskset.corpus-dir", f"test={CORPUS}", "--env.taskset.envs", WORLD)


def run(command, *arguments, folder):
    # A home of its own keeps verifiers away from any saved login, and its cache out of the user's.
    return run_python(BIN / command, *arguments, cwd=folder, env=os.environ | {"HOME": str(folder)})


def traces(folder):
    (saved,) = folder.glob("outputs/*/traces.jsonl")
    return [trace for line in saved.read_text().splitlines() for trace in json.loads(line)["traces"]]


def server(reply_to):
    def script(body):
        reply = reply_to(body)
        if isinstance(reply, Raw):
            return reply
        envelope = {"id": "1", "object": "chat.completion", "created": 0, "model": body["model"]}
        usage = {"prompt_tokens": 10, "completion_tokens": 3, "total_tokens": 13}
        return Raw(200, reply | envelope | {"usage": usage}, {"Content-Type": "application/json"})

    return ScriptedServer(script)


def evaluate(folder, reply_to, *arguments):
    with server(reply_to) as model:
        local = ("--no-push", "--no-rich", "--client.base-url", model.url, "--client.api-key-var", "NO_KEY")
        run("vf-eval", *OWN_CORPUS, *local, "--model", "scripted", *arguments, folder=folder)
    return traces(folder), model.bodies


def solver(tasks, *, parsed=True):
    """A model that plays the reference, behind a server that does or doesn't parse its calls."""

    def reply_to(body):
        turn = sum(message["role"] == "assistant" for message in body["messages"])
        action = next_action(tasks, body["messages"][0]["content"] + body["messages"][1]["content"], turn)
        calls = [
            {"id": f"{turn}-{n}", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
            for n, (name, arguments) in enumerate((call.name, call.arguments) for call in parse_action(action).calls)
        ]
        return (
            completion(None, finish_reason="tool_calls", tool_calls=calls) if calls and parsed else completion(action)
        )

    return reply_to


def rewards(played):
    return [trace["rewards"]["episode"]["score"] for trace in played]


def test_the_solution_earns_one_through_function_calls_on_a_local_runtime(tmp_path):
    tasks = TaskList(WORLD, 3)
    played, bodies = evaluate(tmp_path, solver(tasks), "-n", 3, "-r", 2)

    assert rewards(played) == [1] * 6
    assert sorted(trace["task"]["data"]["id"] for trace in played) == sorted([task.id for task in tasks] * 2)
    assert {(trace["metrics"]["success"], trace["agent"]["runtime"]["type"]) for trace in played} == {(1, "subprocess")}
    assert all(body["tools"] == tasks.episode(0).tools for body in bodies)
    second_turns = [body["messages"][-1] for body in bodies if len(body["messages"]) == 4]
    assert {(message["role"], message["tool_call_id"]) for message in second_turns} == {("tool", "0-0")}


def test_calls_left_in_the_text_count_too(tmp_path):
    tasks = TaskList(WORLD, 2, protocol="meta", reward="paper", seed=5)
    settings = ("--env.taskset.protocol", "meta", "--env.taskset.reward", "paper", "--env.taskset.seed", 5)
    played, bodies = evaluate(tmp_path, solver(tasks, parsed=False), "-n", 2, *settings)
    assert rewards(played) == [1, 1]
    assert {body["messages"][-1]["role"] for body in bodies} == {"user"}


def test_a_broken_call_gets_its_answer_and_a_cut_reply_earns_zero(tmp_path):
    solve = solver(TaskList(WORLD, 1))
    broken = [{"id": id_, "type": "function", "function": {"name": "x", "arguments": "{"}} for id_ in "ab"]

    def reply_to(body):
        if len(body["messages"]) == 2:
            return completion(None, finish_reason="tool_calls", tool_calls=broken)
        reply = solve({"messages": body["messages"][:2] + body["messages"][3:]})
        if reply["choices"][0]["finish_reason"] == "stop":
            reply["choices"][0]["finish_reason"] = "length"
        return reply

    played, bodies = evaluate(tmp_path, reply_to, "-n", 1)
    answers = bodies[1]["messages"][3:]
    assert [(answer["tool_call_id"], "error" in answer["content"]) for answer in answers] == [("a", True), ("b", True)]
    assert rewards(played) == [0]


def test_an_episode_that_verifiers_stops_earns_zero(tmp_path):
    played, _ = evaluate(tmp_path, solver(TaskList(WORLD, 1)), "-n", 1, "--env.agent.max-turns", 1)
    assert (rewards(played), played[0]["metrics"]["unfinished"], played[0]["errors"]) == ([0], 1, [])


def test_a_failing_server_is_an_error_and_not_a_reward(tmp_path):
    (trace,), _ = evaluate(tmp_path, lambda _: error(404, "no such model"), "-n", 1)
    assert "no such model" in trace["errors"][0]["message"]
    assert not trace["rewards"]


def test_another_harness_is_refused_before_it_starts(tmp_path):
    played, bodies = evaluate(tmp_path, lambda _: completion(IDLE), "-n", 1, "--env.agent.harness.id", "null")
    assert (played, bodies) == ([], [])
    assert "their own harness" in next(tmp_path.glob("outputs/*/traces.jsonl")).read_text()


def test_validation_passes_each_solution_and_fails_doing_nothing(tmp_path):
    chosen = [argument.replace("--env.", "--") for argument in OWN_CORPUS]
    run("vf-validate", *chosen, "--runtime.type", "subprocess", "--no-rich", "-n", 3, folder=tmp_path)
    (saved,) = tmp_path.glob("outputs/*/results.jsonl")
    assert [json.loads(line)["valid"] for line in saved.read_text().splitlines()] == [True] * 3


def test_the_manuals_example_gives_idling_zero(tmp_path):
    with server(lambda _: completion(IDLE)) as model:
        swap = {"http://127.0.0.1:8000/v1": model.url, "\\\n": "", "-n 100": "-n 2", "split test": "split train"}
        run(*shlex.split(example("verifiers", "bash", swap=swap)), folder=tmp_path)
    assert rewards(traces(tmp_path)) == [0] * 8
