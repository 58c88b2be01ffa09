import json

import gymnasium as gym
import pytest

from awm_agents import JudgeError, JudgeReward, Rules, evaluate
from awm_agents.baselines import oracle, random
from awm_agents.judge import read_judgement
from tests.agents.scripted_model import LENDING, client_of, command, lending, lines
from tests.agents.scripted_server import ScriptedServer, answer_batch, completion, in_turn


def says(label):
    return json.dumps({"reasoning": "Because.", "class": label})


@pytest.mark.parametrize(
    ("text", "label"),
    [
        (says("complete"), "complete"),
        (f"Here {{it}} is:\n```json\n{says('Partly Complete')}\n```", "partly_complete"),
        (f"<think>{says('complete')}</think>{says('agent-error')}", "agent_error"),
        (f"<think>{says('complete')}", None),
        (says("complete") + says("agent_error"), None),
        (says("incomplete"), None),
        (says(["complete"]), None),
        (json.dumps({"reasoning": says("complete")}), None),
        ("The task is not complete.", None),
        ("", None),
    ],
)
def test_a_judgement_is_read_only_when_it_names_one_class(text, label):
    assert read_judgement(text) == (label and (label, "Because."))


def test_the_judge_sees_the_episode_and_the_evidence_and_pays_the_papers_rewards(tmp_path):
    labels = ["complete", "partly_complete", "agent_error", "environment_error"]
    with ScriptedServer(in_turn(*map(says, labels))) as server:
        summary = evaluate(oracle, tmp_path, lending(), judge=client_of(server), concurrency=1)
    assert [line["judgement"]["reward"] for line in lines(tmp_path)] == [1, 0.1, 0, 0]
    assert (summary["judge"]["mean_reward"], summary["judge"]["agreement"], summary["success_rate"]) == (0.275, 0.25, 1)
    for body, line in zip(server.bodies, lines(tmp_path), strict=True):
        case = json.loads(body["messages"][1]["content"])
        assert case["conversation"] == line["messages"]
        assert (case["evidence"]["verdict"], case["evidence"]["actual_changes"]) == (line["verdict"], line["changes"])


def test_an_unreadable_judgement_is_an_error_and_is_asked_again_on_resuming(tmp_path):
    script = in_turn("Good job!", completion(says("complete"), finish_reason="length"), "", says("complete"))
    with ScriptedServer(script) as server:
        flags = ["--agent", "oracle", *LENDING, "--episodes", 2, "--judge", "j", "--judge-base-url", server.url]
        assert command("eval", *flags, "--concurrency", 1, "--out", tmp_path).exit_code == 3
        judged = json.loads((tmp_path / "summary.json").read_text())["judge"]
        assert (judged["errors"], judged["mean_reward"]) == (1, 1)
        assert lines(tmp_path)[0]["judgement"]["reward"] is None
        assert command("eval", *flags, "--out", tmp_path).exit_code == 0
    assert len(server.bodies) == 5


def test_a_format_error_keeps_its_penalty_and_costs_no_request(tmp_path):
    with ScriptedServer(in_turn(says("complete"))) as server:
        summary = evaluate(
            lambda turn: "<tool_call>", tmp_path, lending(1), rules=Rules(reward="paper"), judge=client_of(server)
        )
    assert (summary["judge"]["mean_reward"], server.bodies) == (-1, [])


def test_a_saved_run_is_judged_through_batch_files(tmp_path):
    evaluate(random, tmp_path / "run", lending())
    flags = ["regrade", tmp_path / "run", "--judge", "j", "--batch-dir", tmp_path / "batch"]
    for reply in ("Unreadable.", says("agent_error")):
        assert command(*flags).exit_code == 3
        assert len(answer_batch(tmp_path / "batch/judge", in_turn(reply))) == 4
    result = command(*flags)
    assert (result.exit_code, "agent_error: 4" in result.stdout) == (0, True)


def test_the_wrapper_pays_the_judges_reward_or_raises():
    with ScriptedServer(in_turn(says("partly_complete"), "No idea.")) as server:
        env = JudgeReward(gym.make("test/Lending-v0"), client_of(server))
        env.reset(seed=0)
        *calls, last = [env.step(action) for action in env.unwrapped.solution()]
        assert [step[1] for step in calls] == [0] * len(calls)
        assert (last[1], last[4]["judgement"]["label"], last[4]["verdict"]["success"]) == (0.1, "partly_complete", True)
        assert len(json.loads(server.bodies[0]["messages"][1]["content"])["conversation"]) == 3 + 2 * len(calls)
        env.reset(seed=0)
        with pytest.raises(JudgeError, match="No idea"):
            env.step("Done.")
