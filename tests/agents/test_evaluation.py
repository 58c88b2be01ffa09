import asyncio
import json
import subprocess
import threading

import pytest

from awm_agents import Rules, evaluate
from awm_agents.baselines import idle, oracle
from awm_agents.evaluation.folder import RunFolder
from awm_agents.evaluation.selection import Plan
from awm_envs import AwmError, Episode, WorldError
from awm_envs.errors import Finding
from tests.agents.scripted_model import (
    AWM_ENVS,
    LENDING,
    WORLDS,
    command,
    evaluate_on,
    lending,
    lines,
    solver,
    turn_of,
)
from tests.agents.scripted_server import ScriptedServer, answer_batch, completion, dead_url, error, in_turn
from tests.agents.test_live_client import KEY, picky

CALL = '<tool_call>{"name": "nothing"}</tool_call>'
OVERFLOW = error(400, "This model's maximum context length is 4096 tokens.")


async def first_attempts_pass(turn):
    """Task n passes its first n attempts."""
    index, _, attempt = turn.episode_key.split("-")
    return await (oracle if int(attempt) < int(index) else idle)(turn)


def test_the_summary_holds_the_figures_worked_out_by_hand(tmp_path):
    summary = evaluate(first_attempts_pass, tmp_path, lending(3, difficulties=("easy", "normal")), attempts=2)
    assert summary == json.loads((tmp_path / "summary.json").read_text())
    assert (summary["success_rate"], summary["episodes"], summary["tasks"], summary["complete"]) == (0.5, 6, 3, True)
    assert summary["interval"][0] < 0.5 < summary["interval"][1]
    assert summary["pass_at_k"] == pytest.approx({"1": 1 / 2, "2": 2 / 3}, abs=1e-6)
    assert summary["pass_all_k"] == pytest.approx({"1": 1 / 2, "2": 1 / 3}, abs=1e-6)
    assert summary["by_failure"] == {"idle": 3}
    assert {name: group["successes"] for name, group in summary["by_difficulty"].items()} == {"easy": 2, "normal": 1}
    for breakdown in ("by_category", "by_solution_length", "by_world"):
        assert sum(group["episodes"] for group in summary[breakdown].values()) == 6


def test_it_runs_inside_a_running_event_loop(tmp_path):
    async def notebook():
        return evaluate(oracle, tmp_path, lending(1))

    assert asyncio.run(notebook())["success_rate"] == 1


def test_a_killed_run_resumes_to_the_same_bytes_and_repeats_no_request(tmp_path):
    solve, answered = solver(lending(4)), []
    stalled, release = threading.Barrier(3, timeout=120), threading.Event()

    def stalling(body):
        if len(answered) < 12 or release.is_set():
            answered.append(body)
        else:
            stalled.wait()
            release.wait(120)
        return solve(body)

    with ScriptedServer(stalling) as server:
        flags = ["eval", "--model", "m", "--base-url", server.url, *LENDING, "--episodes", "8", "--attempts", "2"]
        killed = [*AWM_ENVS, *flags, "--corpus-dir", f"test={WORLDS}", "--concurrency", "2", "--out", tmp_path / "a"]
        with subprocess.Popen(killed) as process:
            try:
                stalled.wait()
                with pytest.raises(AwmError, match="Another process"):
                    command(*flags, "--out", tmp_path / "a")
            finally:
                process.kill()
        release.set()
        assert 0 < len(lines(tmp_path / "a")) < 8
        with (tmp_path / "a/episodes.jsonl").open("ab") as file:
            file.write(b'{"format": 1, "task_id": "cut in the middle of \xc3')
        assert "not played yet" in command("report", tmp_path / "a").stdout
        assert command(*flags, "--corpus-dir", f"test={WORLDS}", "--out", tmp_path / "a").exit_code == 0
        assert len(answered) == sum(line["turns"] for line in lines(tmp_path / "a"))
        command(*flags, "--corpus-dir", f"test={WORLDS}", "--out", tmp_path / "b")
    for name in ("episodes.jsonl", "summary.json", "report.html"):
        assert (tmp_path / "a" / name).read_bytes() == (tmp_path / "b" / name).read_bytes()
    assert not (tmp_path / "a/replies.jsonl").exists()


def test_a_run_can_grow_but_not_change(tmp_path):
    with ScriptedServer(in_turn("Done.")) as server:
        evaluate_on(server, tmp_path, lending(2))
        assert evaluate_on(server, tmp_path, lending(3), attempts=2)["episodes"] == len(server.bodies) == 6
        before = (tmp_path / "episodes.jsonl").read_bytes()
        for change, cause in [
            ({"agent": {"temperature": 1}}, "temperature was null, now 1"),
            ({"rules": Rules("meta")}, "protocol was"),
            ({"selection": lending(3, seed=9)}, "seed was 0, now 9"),
            ({"selection": lending(2)}, "can't shrink"),
        ]:
            with pytest.raises(AwmError, match=cause):
                evaluate_on(server, tmp_path, **{"selection": lending(3), "attempts": 2, **change})
    assert (tmp_path / "episodes.jsonl").read_bytes() == before


def test_batch_files_carry_episodes_a_turn_each_round(tmp_path):
    flags = ["eval", "--model", "m", *LENDING, "--episodes", 8, "--attempts", 2]
    solve, asked = solver(lending(4)), []
    while (result := command(*flags, "--batch-dir", tmp_path / "batch", "--out", tmp_path / "a")).exit_code:
        assert (result.exit_code, "requests.jsonl" in result.stdout) == (3, True)
        asked.append(answer_batch(tmp_path / "batch", solve))
    assert [{turn_of(request["body"]) for request in each} for each in asked] == [{n} for n in range(len(asked))]
    ids = [request["custom_id"] for each in asked for request in each]
    assert len(ids) == len(set(ids)) == sum(line["turns"] for line in lines(tmp_path / "a"))
    assert not any(line["family"] in " ".join(ids) for line in lines(tmp_path / "a"))
    with ScriptedServer(solve) as server:
        command(*flags, "--base-url", server.url, "--out", tmp_path / "b")
    assert lines(tmp_path / "a") == lines(tmp_path / "b")
    assert all(line["verdict"]["success"] for line in lines(tmp_path / "a"))


def test_lost_episodes_are_counted_apart_and_played_again(tmp_path):
    solve = solver(lending(4))
    with ScriptedServer(in_turn(error(503, "overloaded"), error(503, "overloaded"), None)) as server:
        faults = server.script
        server.script = lambda body: faults(body) or solve(body)
        summary = evaluate_on(server, tmp_path, concurrency=1)
        assert (summary["success_rate"], summary["episodes"], summary["lost"]) == (1, 3, 1)
        assert not summary["complete"]
        assert summary["by_failure"] == {}
        assert "overloaded" in lines(tmp_path)[0]["error"]
        server.bodies.clear()
        assert evaluate_on(server, tmp_path)["complete"]
    assert len(server.bodies) == lines(tmp_path)[0]["turns"]
    assert len(lines(tmp_path)) == 4


def test_a_fault_of_the_agent_or_the_environment_is_no_failure_of_the_model(tmp_path, monkeypatch):
    assert "TypeError" in next(iter(evaluate(lambda turn: None, tmp_path / "a", lending(1))["lost_causes"]))
    monkeypatch.setattr(Episode, "step", lambda *_: 1 / 0)
    summary = evaluate(idle, tmp_path / "b", lending(1))
    assert summary["success_rate"] is None
    assert "the environment raised ZeroDivisionError" in summary["caveats"][0]


@pytest.mark.parametrize(
    ("replies", "failures", "lost"),
    [
        ((CALL, OVERFLOW), {"context_overflow": 1}, 0),
        ((OVERFLOW,), {}, 1),
        ((completion("Let me", finish_reason="length"),), {"cut_off": 1}, 0),
        ((completion(None),), {"idle": 1}, 0),
        ((completion("", finish_reason="content_filter"),), {}, 1),
    ],
)
def test_each_ending_is_charged_to_its_cause(tmp_path, replies, failures, lost):
    with ScriptedServer(in_turn(*replies)) as server:
        summary = evaluate_on(server, tmp_path, lending(1))
    assert (summary["by_failure"], summary["lost"]) == (failures, lost)


def test_a_world_that_fails_on_one_draw_loses_that_task_alone(tmp_path, monkeypatch):
    draw = Plan.task

    def faulty(plan, index):
        if index == 1:
            raise WorldError([Finding("lending.yaml", 7, "The SQL fails.")])
        return draw(plan, index)

    monkeypatch.setattr(Plan, "task", faulty)
    summary = evaluate(oracle, tmp_path, lending(3))
    assert (summary["successes"], summary["lost_causes"]) == (2, {"lending.yaml:7: The SQL fails.": 1})


def test_a_server_that_refuses_everything_stops_the_run_early(tmp_path):
    with ScriptedServer(in_turn(error(400, "needs --enable-auto-tool-choice"))) as server:
        with pytest.raises(AwmError, match="enable-auto-tool-choice"):
            evaluate_on(server, tmp_path, lending(100), concurrency=1)
        assert len(server.bodies) == 3


def test_a_server_that_dies_stops_the_run_and_keeps_what_is_done(tmp_path):
    with ScriptedServer(in_turn("Done.")) as server, pytest.raises(AwmError, match="Can't connect"):
        evaluate_on(server, tmp_path, concurrency=1, progress=lambda _, done, total: done == 2 and server.stop())
    assert [line["error"] for line in lines(tmp_path)] == [None, None]


def test_a_wrong_key_fails_at_once_is_never_written_and_blocks_no_later_run(tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    with ScriptedServer(in_turn(error(401, f"Incorrect API key: {KEY}"))) as server:
        with pytest.raises(AwmError, match="refused the key"):
            evaluate_on(server, tmp_path, concurrency=1)
        assert len(server.bodies) == 1
        server.script = picky
        summary = evaluate_on(server, tmp_path, agent={"temperature": 0})
    assert "The model refused temperature, so it ran with its own default." in summary["caveats"]
    assert not any(KEY in path.read_text() for path in tmp_path.iterdir())


def test_a_dead_endpoint_is_one_line_from_the_real_command(tmp_path):
    with dead_url() as url:
        flags = ["eval", "--model", "m", "--base-url", url, "--corpus-dir", WORLDS, "--out", tmp_path]
        result = subprocess.run([*AWM_ENVS, *flags], capture_output=True, text=True)
    assert result.returncode == 1
    assert "Can't connect" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "Say who plays"),
        (["--agent", "orcale"], "Did you mean oracle"),
        (["--agent", "idle", "--temperature", 0], "--temperature would have no effect"),
        (["--agent", "idle", "--benchmark", "standard-v1", "--seed", 1], "fix the tasks"),
        (["--agent", "idle", "--per-family", 1, "--episodes", 5], "not both"),
        (["--agent", "idle", "--require-think"], "paper"),
        (["--agent", "idle", "--judge", "j", "--judge-key-env", "NOT_SET_HERE"], "is not set"),
        (["--model", "m"], "No model endpoint"),
        (["--model", "m", "--extra", "top_p=1"], "JSON object"),
    ],
)
def test_bad_flags_name_their_cause_and_write_nothing(tmp_path, flags, cause):
    with pytest.raises(AwmError, match=cause):
        command("eval", *flags, "--out", tmp_path / "run")
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "line 1: format 2 is newer"),
        ('"attempt": 0', '"attempt": "x"', "line 1: attempt"),
        ('"attempt": 0', "oops", "line 1: expected one JSON object"),
    ],
)
def test_a_record_that_cannot_be_read_is_refused_and_kept(tmp_path, old, new, cause):
    evaluate(idle, tmp_path, lending(2))
    path = tmp_path / "episodes.jsonl"
    path.write_text(spoilt := path.read_text().replace(old, new, 1))
    with pytest.raises(AwmError, match=cause):
        evaluate(idle, tmp_path, lending(2))
    assert path.read_text() == spoilt


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_run_that_an_editor_saved_again_resumes(tmp_path, encoding):
    evaluate(idle, tmp_path, lending(2))
    before = RunFolder(tmp_path).records()
    for name in ("episodes.jsonl", "run.json"):
        (tmp_path / name).write_bytes((tmp_path / name).read_text().strip().replace("\n", "\r\n").encode(encoding))
    evaluate(idle, tmp_path, lending(3))
    assert RunFolder(tmp_path).records()[:2] == before
