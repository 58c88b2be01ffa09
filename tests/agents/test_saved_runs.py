import json
import re

import pytest

from awm_agents import Rules, Selection, compare, evaluate, regrade
from awm_agents.baselines import idle, oracle, random
from awm_envs import AwmError
from tests.agents.scripted_model import command, evaluate_on, lending, lines
from tests.agents.scripted_server import ScriptedServer, completion, in_turn
from tests.agents.test_evaluation import CALL, OVERFLOW, first_attempts_pass


def edit(run, change):
    rows = lines(run)
    change(rows)
    (run / "episodes.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))


def make_stale(row):
    row["task_id"] = re.sub(r"\w+$", lambda match: "0" * len(match[0]), row["task_id"])


@pytest.mark.parametrize("agent", [oracle, random])
def test_regrading_an_untouched_run_gives_it_back(tmp_path, agent):
    evaluate(agent, tmp_path, lending(), attempts=2, rules=Rules("meta"))
    assert "changed: 0" in command("regrade", tmp_path).stdout
    assert lines(tmp_path / "regraded") == lines(tmp_path)


def test_regrading_keeps_endings_that_only_the_harness_saw(tmp_path):
    with ScriptedServer(in_turn(CALL, OVERFLOW, completion("So", finish_reason="length"))) as server:
        evaluate_on(server, tmp_path / "a", lending(2), concurrency=1)
    regrade(tmp_path / "a", tmp_path / "b")
    assert lines(tmp_path / "a") == lines(tmp_path / "b")
    assert regrade(tmp_path / "a", tmp_path / "b", reward="paper")["by_failure"] == {"format_error": 1, "cut_off": 1}


def test_regrading_trusts_the_replies_alone(tmp_path):
    def forge(rows):
        rows[0]["verdict"]["success"] = True
        rows[1]["messages"][0]["content"] = "Another prompt."
        make_stale(rows[2])

    evaluate(idle, tmp_path / "a", lending())
    edit(tmp_path / "a", forge)
    summary = regrade(tmp_path / "a", tmp_path / "b")
    assert (summary["successes"], summary["lost"]) == (0, 1)
    assert [caveat[-2] for caveat in summary["caveats"][:2]] == ["1", "1"]
    assert lines(tmp_path / "b")[2]["messages"] == lines(tmp_path / "a")[2]["messages"]


def test_records_of_a_changed_world_still_open(tmp_path):
    evaluate(oracle, tmp_path, lending(2))
    edit(tmp_path, lambda rows: [make_stale(row) for row in rows])
    assert "100.0%" in command("report", tmp_path / "episodes.jsonl").stdout
    with pytest.raises(AwmError, match="No episode"):
        regrade(tmp_path, tmp_path / "again")


def test_regrading_never_overwrites_a_run(tmp_path):
    for name in "ab":
        evaluate(idle, tmp_path / name, lending(1))
    for name in "ab":
        with pytest.raises(AwmError, match="would overwrite"):
            regrade(tmp_path / "a", tmp_path / name)


def test_two_runs_are_compared_on_the_tasks_that_they_share(tmp_path):
    evaluate(oracle, tmp_path / "a", lending(4))
    evaluate(first_attempts_pass, tmp_path / "b", lending(3), attempts=2)
    result = json.loads(command("compare", tmp_path / "a", tmp_path / "b", "--json").stdout)
    assert [result[name] for name in ("tasks", "only_a", "only_b", "better", "worse")] == [3, 1, 0, 0, 2]
    assert (result["success_rate_a"], result["success_rate_b"], result["difference"]) == (1, 0.5, -0.5)
    assert result["settings"] == {"agent": ["oracle", "first_attempts_pass"], "attempts": [1, 2]}
    worst = lines(tmp_path / "a")[0]["task_id"]
    assert result["changed"][0] == {"task_id": worst, "a": 1, "b": 0, "failure": "idle"}
    printed = command("compare", tmp_path / "a", tmp_path / "b").stdout
    assert "-50.0 points" in printed
    assert "could be chance" in printed
    assert worst in printed


def test_runs_with_no_task_in_common_are_refused_and_a_task_list_mends_that(tmp_path):
    evaluate(oracle, tmp_path / "a", lending(6))
    evaluate(idle, tmp_path / "b", lending(1, seed=1))
    with pytest.raises(AwmError, match="--task-list"):
        compare(tmp_path / "a", tmp_path / "b")
    evaluate(idle, tmp_path / "c", Selection.from_file(tmp_path / "a/episodes.jsonl"))
    assert "A is better" in command("compare", tmp_path / "a", tmp_path / "c").stdout


def test_a_stale_task_in_a_list_is_lost_and_the_others_are_played(tmp_path):
    evaluate(idle, tmp_path / "a", lending(2))
    edit(tmp_path / "a", lambda rows: make_stale(rows[0]))
    summary = evaluate(oracle, tmp_path / "b", Selection.from_file(tmp_path / "a/episodes.jsonl"))
    assert (summary["successes"], summary["lost"]) == (1, 1)
