"""Calls, verdicts and repeatability."""

import copy
import json
import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import awm_envs
from awm_envs import limits
from awm_envs.awm1k.pool import pool_for
from tests.awm1k.corpora import ASK, BORROW, BORROW_BASIL, JUDGED, call, library, start

pytestmark = [pytest.mark.heavy, pytest.mark.usefixtures("seeds")]


@pytest.mark.parametrize("reward", ["binary", "progress", "paper"])
def test_the_verifier_pays_for_the_right_work_only(reward):
    right, wrong = start(reward=reward), start(reward=reward)
    right.step(BORROW_BASIL)
    call(wrong, "borrow_packet", packet_id=1, count=3)
    assert [episode.step("Done.").reward for episode in (right, wrong, start(reward=reward))] == [1, 0, 0]
    assert wrong.verdict.failure == "incomplete"


def test_the_verifier_reads_the_final_message_without_its_reasoning():
    assert start(ASK).step("There are <answer>7</answer>.").reward == 1
    assert start(ASK).step("<think>7</think>Some.").reward == 0
    verdict = start(ASK).step("hm").verdict
    assert verdict.failure == "verifier_error" and "ZeroDivisionError" in verdict.reason


def test_an_evidence_verifier_leaves_the_verdict_to_a_judge():
    episode = start(JUDGED)
    call(episode, "update_packet", packet_id=2, note="damp")
    assert (episode.step("Done.").reward, episode.verdict.failure) == (0, "needs_judge")
    assert episode.evidence() == {"findings": {"notes": ["Keep dry", "damp"]}, "success_criteria": "It says damp."}
    assert start(ASK).evidence() == {}


def test_running_out_of_turns_is_no_success():
    step = start(max_turns=1).step(BORROW_BASIL)
    assert (step.truncated, step.reward, step.verdict.failure) == (True, 0, "out_of_turns")


def test_path_query_and_body_are_one_flat_object():
    episode = start()
    tools = {tool["function"]["name"]: tool["function"] for tool in episode.tools}
    borrow = tools["borrow_packet"]
    assert (borrow["description"], borrow["parameters"]["required"]) == (
        "Borrow. Take seeds home.",
        ["packet_id", "count"],
    )
    assert borrow["parameters"]["properties"]["plot"]["properties"]["light"]["enum"] == ["sun", "shade"]
    assert tools["clear_tags"]["parameters"]["properties"]["word"]["examples"] == ["herb"]
    assert call(episode, "borrow_packet", packet_id=2, count=1, plot={"bed": 4})["plot"] == {"bed": 4, "light": "sun"}
    assert [each["stock"] for each in call(episode, "list_packets", plants=["sorrel", "a&b"])["packets"]] == [6]
    assert len(call(episode, "list_packets", plants=None)["packets"]) == 2
    assert call(episode, "update_packet", packet_id=1, note=None, stock=None) == {
        "id": 1,
        "plant": "basil",
        "stock": 5,
        "note": None,
    }
    assert call(episode, "add_tags", body=["herb"]) == {"added": 1}
    assert {"table": "tags", "id": "'herb'", "before": None, "after": {"word": "herb"}} in episode.changes()
    assert call(episode, "add_tags", body=["herb"])["error"].endswith("UNIQUE constraint failed: tags.word.")


@pytest.mark.parametrize("prefix", ["", "mcp_tool_", "mcp_tool_mcp_server_"])
def test_the_papers_protocol_and_names(prefix):
    episode = start(protocol="meta", reward="paper")
    assert "borrow_packet" in [tool["name"] for tool in call(episode, "list_tools")]
    call(episode, "call_tool", tool_name=f"{prefix}borrow_packet", arguments=json.dumps(BORROW_BASIL["arguments"]))
    assert episode.step("Done.").reward == 1


@pytest.mark.parametrize(
    ("name", "arguments", "words", "penalty"),
    [
        ("borrow_pocket", {}, "Did you mean borrow_packet?", -1),
        ("get_packet", {"packet": 1}, "Did you mean packet_id?", -1),
        ("borrow_packet", {"packet_id": 1}, "needs count", -1),
        ("borrow_packet", {"packet_id": 1, "count": "many"}, "count: Input should be a valid integer", -1),
        ("get_packet", {"packet_id": None}, "needs packet_id", -1),
        ("get_packet", {"packet_id": float("nan")}, "not plain JSON", -1),
        ("get_packet", {"packet_id": {1}}, "not plain JSON", -1),
        ("get_packet", [1], "must be a JSON object", -1),
        ("get_packet", {"packet_id": "rare/../1"}, "can't hold a slash", -1),
        ("borrow_packet", {"packet_id": 1, "count": 6}, "Too few packets are left.", 0),
        ("borrow_packet", {"packet_id": 9, "count": 1}, "failed, and changed nothing", 0),
        ("update_packet", {"packet_id": 1, "note": "\ud800"}, "failed, and changed nothing", 0),
        ("list_rare_packets", {}, "failed, and changed nothing", 0),
    ],
)
def test_a_bad_call_explains_itself_and_undoes_even_what_it_committed(name, arguments, words, penalty):
    episode = start(reward="paper")
    step = episode.step({"name": name, "arguments": arguments})
    assert words in json.loads(step.observation)["error"]
    assert (step.reward, episode.changes()) == (penalty, [])


def test_thousands_of_failures_in_a_row_leak_nothing():
    episode = start(max_turns=4000)
    scenario = episode.task.scenario
    pool_for(scenario.folder, scenario.settings).close()

    def after(failures):
        for _ in range(failures):
            assert "error" in call(episode, "borrow_packet", packet_id=9, count=1)
        (worker,) = pool_for(scenario.folder, scenario.settings).processes
        home = Path(f"/proc/{worker.child.pid}")
        return home, len(list((home / "fd").iterdir())), int((home / "statm").read_text().split()[1]) * 4096

    (home, files, memory), later = after(300), after(2000)
    assert later[:2] == (home, files) and later[2] < memory + 3 * 2**20
    episode.step(BORROW_BASIL)
    assert episode.step("Done.").reward == 1


def test_a_long_result_is_cut_and_is_still_json():
    text = start().step({"name": "read_almanac", "arguments": {"days": 5000}}).observation
    result = json.loads(text)
    assert len(text) <= limits.RESULT_CHARS and result["cut"].startswith(
        f"Only the first {len(result['days'])} of 5000"
    )


def test_the_seed_follows_the_formats_rules_on_one_clock():
    state = start().state()
    assert [row["plant"] for row in state["packets"]] == ["basil", "sorrel"]
    assert [row["taken_at"] for row in state["loans"]] == ["2026-02-07 12:00:00", "2026-02-10 12:00:00"]
    assert state["tags"] == [] and "beds" not in state
    assert start().state(visible=True) == {table: [] for table in state}


def test_the_clock_can_be_set_and_is_part_of_a_tasks_id(register):
    namespace, _ = register(library(), now="2030-05-06T07:08:09")
    episode, now = start(f"{namespace}/SeedLibrary2.task_0-v0"), "2030-05-06 07:08:09"
    assert call(episode, "read_almanac")["clocks"] == [now, now, 1904281689, now, "2030-05-07", "1904281689"]
    assert "It is Monday 2030-05-06 07:08" in episode.system
    episode.step(BORROW_BASIL)
    assert episode.step("Done.").reward == 1
    assert episode.task.key.content_hash != start().task.key.content_hash


def test_an_app_that_makes_codes_of_the_time_can_make_several():
    episode = start()
    assert [call(episode, "stamp_tag") for _ in range(3)] == [{"added": 1}] * 3
    assert call(episode, "read_almanac")["clocks"][0] == "2026-02-10 12:00:00"


def transcript(seed):
    episode = start(seed=seed)
    actions = [
        BORROW_BASIL,
        *[{"name": "read_almanac"}] * 2,
        {"name": "get_packet", "arguments": {"packet_id": 1}},
        "Done.",
    ]
    return json.dumps(
        [episode.task.id, episode.system, episode.tools, *map(repr, map(episode.step, actions)), episode.state()]
    )


def test_a_seed_gives_the_same_bytes_in_any_process(seeds):
    code = (
        f"import awm_envs, {__name__} as m; awm_envs.register_corpus({str(seeds)!r}, 'seeds'); print(m.transcript(3))"
    )
    elsewhere = os.environ | {"TZ": "Asia/Kathmandu", "PYTHONHASHSEED": "77", "LC_ALL": "C"}
    assert subprocess.check_output([sys.executable, "-c", code], env=elsewhere, text=True).strip() == transcript(3)
    first, second = start(seed=3), start(seed=4)
    assert len({call(episode, "read_almanac")["chance"][1] for episode in (first, first, second)}) == 3


def test_episodes_in_threads_share_workers_and_nothing_else():
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(transcript, [0, 1, 2] * 4)) == [transcript(seed) for seed in range(3)] * 4


def test_a_copy_goes_its_own_way_with_the_modules_variables():
    episode = start()
    episode.step(BORROW_BASIL)
    assert call(episode, "get_packet", packet_id=1)["viewed"] == 1
    for twin in (copy.deepcopy(episode), pickle.loads(pickle.dumps(episode))):
        twin.step(BORROW_BASIL)
        assert call(twin, "get_packet", packet_id=1) == {
            "id": 1,
            "plant": "basil",
            "stock": 1,
            "note": "Keep dry",
            "viewed": 2,
        }
    assert call(start(), "get_packet", packet_id=1)["viewed"] == 1
    assert episode.step("Done.").reward == 1


def test_what_needs_a_reference_solution_says_that_there_is_none():
    episode = start()
    assert not episode.task.has_solution
    for ask in (episode.solution, episode.expected_changes, lambda: episode.task.calls):
        with pytest.raises(awm_envs.NoSolution, match="no reference solution"):
            ask()
    with pytest.raises(awm_envs.TaskError, match="only difficulty is normal"):
        awm_envs.draw_task(BORROW, 0, "hard")
