import json

import pytest

from awm_agents import Rules, evaluate
from awm_agents.baselines import idle, oracle
from awm_envs import AwmError, load_task
from tests.agents.scripted_model import LENDING, command, evaluate_on, lending, lines
from tests.agents.scripted_server import ScriptedServer, in_turn
from tests.agents.test_evaluation import first_attempts_pass


def export(path, what, *flags):
    command("export", what, *flags, "--out", path)
    return lines(path)


def assert_it_replays(row):
    episode = Rules(row["protocol"]).start(load_task(row["task_id"]))
    results = []
    for message in row["messages"][2:]:
        if message["role"] == "assistant":
            results = list(episode.step(message).results)
        else:
            assert message["content"] == results.pop(0)
    assert episode.verdict.success


def test_tasks_hold_the_prompt_that_their_id_gives(tmp_path):
    rows = export(tmp_path / "tasks.jsonl", "tasks", *LENDING, "--count", 3)
    assert len({row["task_id"] for row in rows}) == 3
    for row in rows:
        episode = Rules().start(load_task(row["task_id"]))
        assert [message["content"] for message in row["prompt"]] == [episode.system, episode.request]
        assert json.loads(row["tools"]) == episode.tools


@pytest.mark.parametrize("protocol", ["native", "meta"])
@pytest.mark.parametrize("tool_format", ["native", "text"])
def test_the_oracles_trajectories_replay_to_success(tmp_path, protocol, tool_format):
    flags = [*LENDING, "--per-family", 1, "--protocol", protocol, "--tool-format", tool_format]
    rows = export(tmp_path / "sft.jsonl", "trajectories", *flags)
    for row in rows:
        assert_it_replays(row)
    replies = [message for row in rows for message in row["messages"] if message["role"] == "assistant"]
    assert any("tool_calls" in reply for reply in replies) == ("tools" in rows[0]) == (tool_format == "native")
    assert any("<tool_call>" in reply["content"] for reply in replies) == (tool_format == "text")


def test_a_run_gives_only_its_successes_and_each_once(tmp_path):
    evaluate(first_attempts_pass, tmp_path / "run", lending(3), attempts=2)
    printed = command("export", "trajectories", "--run", tmp_path / "run", "--out", tmp_path / "sft.jsonl").stdout
    assert "Wrote 2 trajectories" in printed
    assert "3 did not succeed; 1 repeat" in printed
    for row in lines(tmp_path / "sft.jsonl"):
        assert_it_replays(row)


def test_reasoning_is_kept_and_a_malformed_turn_is_not_taught(tmp_path):
    async def agent(turn):
        stumbles = turn.episode_key.startswith("0-")
        if stumbles and turn.number == 0:
            return "<tool_call>{"
        solution = turn.rules.start(load_task(turn.task_id)).solution()
        return {"content": solution[turn.number - stumbles], "reasoning_content": "Hm \ud83d."}

    assert evaluate(agent, tmp_path / "run", lending(2))["successes"] == 2
    [row] = export(tmp_path / "sft.jsonl", "trajectories", "--run", tmp_path / "run")
    assert row["messages"][2]["content"].startswith("<think>Hm ?.</think>")


def test_a_failed_export_leaves_the_old_file(tmp_path):
    evaluate(idle, tmp_path / "idle", lending(2))
    evaluate(oracle, tmp_path / "oracle", lending(2))
    (tmp_path / "old.jsonl").write_text("old")
    for flags, cause in [
        (["--run", tmp_path / "idle", "--out", tmp_path / "old.jsonl"], "2 did not succeed"),
        (["--run", tmp_path / "oracle", "--out", tmp_path / "oracle/episodes.jsonl"], "own record"),
        (["--run", tmp_path / "oracle", "--out", tmp_path / "sft.csv"], "must end in"),
        (["--run", tmp_path, "--out", tmp_path / "old.jsonl"], "no run.json"),
    ]:
        with pytest.raises(AwmError, match=cause):
            command("export", "trajectories", *flags)
    assert (tmp_path / "old.jsonl").read_text() == "old"


@pytest.mark.heavy
@pytest.mark.parametrize("tool_format", ["native", "text"])
@pytest.mark.parametrize("what", ["tasks", "trajectories"])
def test_datasets_loads_both_formats_to_what_was_written(tmp_path, what, tool_format):
    from datasets import load_dataset

    def without_nulls(value):
        if isinstance(value, dict):
            return {name: without_nulls(each) for name, each in value.items() if each is not None}
        return [without_nulls(each) for each in value] if isinstance(value, list) else value

    flags = [*LENDING, "--count", 10, "--tool-format", tool_format]
    written = export(tmp_path / "rows.jsonl", what, *flags)
    command("export", what, *flags, "--out", tmp_path / "rows.parquet")
    for kind, name in [("json", "rows.jsonl"), ("parquet", "rows.parquet")]:
        loaded = load_dataset(kind, data_files=str(tmp_path / name), split="train", cache_dir=str(tmp_path / "cache"))
        assert without_nulls(list(loaded)) == written


def test_text_prompts_are_the_ones_that_evaluation_sends(tmp_path):
    [row] = export(tmp_path / "tasks.jsonl", "tasks", *LENDING, "--count", 1, "--tool-format", "text")
    with ScriptedServer(in_turn("Done.")) as server:
        evaluate_on(server, tmp_path / "run", lending(1), agent={"tool_format": "text"})
    assert server.bodies[0]["messages"] == row["prompt"]
