import json
import sys
import threading

import pytest

from awm_agents import ModelAgent, Rules, Selection, evaluate
from awm_agents.baselines import idle, oracle, random
from awm_agents.transcript import window
from awm_envs import AwmError, list_worlds, load_task
from tests.agents.scripted_model import LENDING, client_of, command, evaluate_on, lending, lines, solver, turn_of
from tests.agents.scripted_server import ScriptedServer, completion, in_turn

EVERY_FAMILY = Selection(per_family=1, worlds=("test/Lending-v0",))


@pytest.mark.parametrize("rules", [Rules(), Rules("meta", "paper", require_think=True)])
def test_the_oracle_passes_and_idling_fails_on_every_family(tmp_path, rules):
    assert evaluate(oracle, tmp_path / "oracle", EVERY_FAMILY, rules=rules)["mean_reward"] == 1
    assert evaluate(idle, tmp_path / "idle", EVERY_FAMILY, rules=rules)["successes"] == 0
    [world] = [world for world in list_worlds(namespace="test") if world.name == "Lending"]
    assert sorted(line["family"] for line in lines(tmp_path / "idle")) == sorted(world.families)


@pytest.mark.parametrize("protocol", ["native", "meta"])
def test_the_random_agent_makes_well_formed_calls_that_differ_by_attempt(tmp_path, protocol):
    summary = evaluate(random, tmp_path, lending(), attempts=10, rules=Rules(protocol))
    results = [each["content"] for line in lines(tmp_path) for each in line["messages"] if each["role"] == "tool"]
    assert summary["complete"]
    assert sum('"error"' not in result for result in results) > len(results) / 4
    assert len({json.dumps(line["messages"]) for line in lines(tmp_path)}) > 20


@pytest.mark.parametrize("protocol", ["native", "meta"])
@pytest.mark.parametrize("tool_format", ["native", "text"])
def test_a_model_that_knows_the_solution_passes_in_every_format(tmp_path, protocol, tool_format):
    with ScriptedServer(solver(lending(), protocol)) as server:
        summary = evaluate_on(server, tmp_path, agent={"tool_format": tool_format}, rules=Rules(protocol))
    assert summary["success_rate"] == 1
    assert summary["tokens"] == {"prompt_tokens": 10 * len(server.bodies), "completion_tokens": 3 * len(server.bodies)}
    body = max(server.bodies, key=turn_of)
    system, _, call, result = body["messages"][:4]
    tool = "call_tool" if protocol == "meta" else next(iter(load_task(lines(tmp_path)[0]["task_id"]).tool_names))
    if tool_format == "native":
        assert tool in [each["function"]["name"] for each in body["tools"]]
        assert (result["role"], result["tool_call_id"]) == ("tool", call["tool_calls"][0]["id"])
    else:
        assert f'"{tool}"' in system["content"]
        assert result["role"] == "user"


def test_the_window_keeps_the_prompts_the_tool_list_and_the_last_turns():
    def turn(name):
        return [{"role": "assistant", "content": f'<tool_call>{{"name": "{name}"}}</tool_call>'}, {"role": "tool"}]

    prompts = [{"role": "system"}, {"role": "user"}]
    messages = prompts + turn("a") + turn("list_tools") + turn("b") + turn("c") + turn("d")
    assert window(messages, 2, keep_list_tools=True) == prompts + turn("list_tools") + turn("c") + turn("d")
    assert window(messages, 2, keep_list_tools=False) == prompts + turn("c") + turn("d")
    assert window(messages, 9, keep_list_tools=True) == messages


def test_a_window_shortens_the_requests_and_not_the_record(tmp_path):
    with ScriptedServer(in_turn('<tool_call>{"name": "nothing"}</tool_call>')) as server:
        summary = evaluate_on(server, tmp_path, lending(1), agent={"history": 2}, rules=Rules(max_turns=5))
    assert [turn_of(body) for body in server.bodies] == [0, 1, 2, 2, 2]
    assert turn_of(lines(tmp_path)[0]) == 5
    assert summary["by_failure"] == {"out_of_turns": 1}


def test_broken_arguments_and_reasoning_are_recorded_but_not_sent_back(tmp_path):
    calls = [{"id": name, "function": {"name": name, "arguments": '{"a": '}} for name in ("x", "")]
    with ScriptedServer(in_turn(completion(None, tool_calls=calls, reasoning="Hm."), "Done.")) as server:
        evaluate_on(server, tmp_path, lending(1))
    _, _, sent, *results = server.bodies[1]["messages"]
    assert "reasoning_content" not in sent
    assert [json.loads(call["function"]["arguments"]) for call in sent["tool_calls"]] == [{"unreadable": '{"a": '}] * 2
    assert [result["tool_call_id"] for result in results] == [call["id"] for call in sent["tool_calls"]]
    saved = lines(tmp_path)[0]["messages"][2]
    assert (saved["reasoning_content"], saved["tool_calls"][0]["function"]["arguments"]) == ("Hm.", '{"a": ')


@pytest.mark.parametrize(("prompt_tokens", "warned"), [(300, True), (3000, False), (0, False)])
def test_a_server_that_drops_the_tools_is_noticed(tmp_path, prompt_tokens, warned):
    with ScriptedServer(in_turn({**completion("Hello"), "usage": {"prompt_tokens": prompt_tokens}})) as server:
        summary = evaluate_on(server, tmp_path, lending(1))
    assert any("--tool-format text" in caveat for caveat in summary["caveats"]) == warned


def test_blocking_agents_run_side_by_side(tmp_path):
    barrier = threading.Barrier(4, timeout=30)

    def agent(turn):
        barrier.wait()
        return {"role": "assistant", "content": "Done."}

    assert evaluate(agent, tmp_path, lending(4), concurrency=4)["by_failure"] == {"idle": 4}


MINE = """
from awm_envs import load_task

class Cheat:
    settings = {"prompt": "v2"}

    def __call__(self, turn):
        return turn.rules.start(load_task(turn.task_id)).solution()[turn.number]

number = 3
"""


def test_a_users_agent_is_loaded_from_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", sys.path.copy())
    (tmp_path / "my_agents.py").write_text(MINE)
    assert "100.0%" in command("eval", "--agent", "my_agents:Cheat", *LENDING, "--episodes", 2, "--out", "run").stdout
    assert json.loads((tmp_path / "run/summary.json").read_text())["settings"]["prompt"] == "v2"
    for reference, cause in [("my_agents.py:number", "can't be called"), ("my_agents:Nope", "no attribute 'Nope'")]:
        with pytest.raises(AwmError, match=cause):
            command("eval", "--agent", reference, *LENDING, "--out", "other")


@pytest.mark.parametrize("settings", [{"history": 0}, {"tool_format": "xml"}])
def test_senseless_settings_are_refused(settings):
    with ScriptedServer(in_turn("")) as server, pytest.raises(AwmError, match=next(iter(settings))):
        ModelAgent(client_of(server), **settings)
