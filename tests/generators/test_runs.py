"""Stopping, resuming, replaying and sharing out a run."""

import json
import shutil
import subprocess
import threading

import pytest

from awm_generators.run import pipeline
from awm_generators.writing import gating
from tests.agents.scripted_model import AWM_ENVS
from tests.agents.scripted_server import Raw, ScriptedServer, answer_batch, completion, dead_url, error
from tests.generators.scripted_writer import (
    BROKEN_TOOLS,
    KITES,
    TOOLS,
    WORLD,
    asked,
    command,
    corpus_of,
    fenced,
    generate,
    origins_of,
    report_of,
    scenarios,
    stage_of,
    writer,
)

MENDS = writer(tools=fenced(BROKEN_TOOLS), repair=fenced(TOOLS))


@pytest.fixture
def three(tmp_path):
    (file := tmp_path / "three.csv").write_text("name,scenario\nAlpha,red kites\nBeta,box kites\nGamma,stunt kites\n")
    return ["--scenarios", file]


def offline(out, *args):
    return command("generate", "--out", out, "--model", "m", "--jobs", 1, *args)


def test_a_killed_run_resumes_without_paying_twice(out, tmp_path, three):
    _, everything = generate(tmp_path / "whole", MENDS, *three, "--concurrency", 1)
    reached, killed = threading.Event(), threading.Event()

    def stall(body):
        if len(server.bodies) < 9:
            return MENDS(body)
        reached.set()
        killed.wait(60)
        return Raw(None)

    with ScriptedServer(stall) as server:
        flags = ["--out", out, "--model", "m", "--base-url", server.url, "--concurrency", "1", "--jobs", "2", *three]
        with subprocess.Popen([*AWM_ENVS, "generate", *flags], stdout=subprocess.PIPE) as process:
            reached.wait(120)
            process.kill()
            killed.set()
            process.communicate(timeout=30)  # the pipe closes only once the gate's workers have ended too
    assert list(origins_of(out)) == ["Alpha-v0"]
    for journal in out.glob(".runs/*/*.jsonl"):
        journal.write_bytes(journal.read_bytes() + b'{"format": 1, "torn')
    result, requests = generate(out, MENDS, *three, "--concurrency", 1)
    assert result.exit_code == 0 and requests == everything[8:]
    assert corpus_of(out) == corpus_of(tmp_path / "whole")


@pytest.mark.parametrize("work", [["--count", 3], scenarios("red kites", "box kites", "stunt kites")])
def test_a_finished_run_replays_to_the_same_bytes_with_no_model(out, tmp_path, word_embedder, monkeypatch, work):
    generate(out, MENDS, *work)
    shutil.copytree(out / ".runs", tmp_path / "again" / ".runs", ignore=shutil.ignore_patterns("report.json"))
    monkeypatch.setattr(pipeline, "read_prompts", dict)  # a later release has other prompts, and another gate
    monkeypatch.setattr(gating, "check_world", None)
    monkeypatch.setattr(pipeline, "load_embedder", None)
    assert offline(tmp_path / "again", *work, "--replay").exit_code == 0
    assert len(origins_of(out)) == 3 and corpus_of(tmp_path / "again") == corpus_of(out)
    assert report_of(tmp_path / "again") == report_of(out)


def test_a_prompt_too_long_rejects_its_world_in_a_replay_too(out, three):
    too_long = error(400, "This model's maximum context length is 8192 tokens.", code="context_length_exceeded")
    generate(out, writer(single_pass=lambda b: too_long if "box kites" in asked(b) else WORLD), *three, "--single-pass")
    report = report_of(out)
    assert report["worlds"]["Beta"]["status"] == "rejected"
    assert offline(out, *three, "--single-pass", "--replay").exit_code == 0 and report_of(out) == report
    generate(out, writer(), *three, "--single-pass")
    assert report_of(out)["admitted"] == 3


@pytest.mark.parametrize("recorded", [True, False])
def test_running_again_leaves_a_world_that_was_mended_since(out, recorded):
    generate(out, writer(), *KITES, "--single-pass")
    world = out / "retail" / "kites.yaml"
    world.write_text(world.read_text().replace("category: retail", "category: crafts"))
    mend = ["admit", world, "--into", out, "--writer", "mender"] if recorded else ["build", out]
    assert command(*mend).exit_code == 0
    mended = corpus_of(out)
    assert generate(out, writer(), *KITES, "--single-pass")[0].exit_code == 0
    assert corpus_of(out) == mended


def test_batch_files_take_a_run_through_all_five_stages(out, tmp_path, word_embedder):
    rounds = []
    while (result := offline(out, "--count", 2, "--batch-dir", tmp_path / "batch")).exit_code == 3:
        assert "requests.jsonl" in result.output
        rounds.append([stage_of(request["body"]) for request in answer_batch(tmp_path / "batch", MENDS)])
    assert result.exit_code == 0
    later = ["requirements", "tables", "tools", "repair", "tasks"]
    assert rounds == [["invent"], ["screen"], *([stage] * 2 for stage in later)]
    generate(tmp_path / "live", MENDS, "--count", 2)
    assert corpus_of(out) == corpus_of(tmp_path / "live")


def test_the_budget_stops_a_run_and_a_higher_one_goes_on(out, three):
    script = writer(single_pass=completion(WORLD) | {"usage": {"prompt_tokens": 30_000, "completion_tokens": 20_000}})
    flags = [*three, "--single-pass", "--concurrency", 1, "--budget"]
    result, requests = generate(out, script, *flags, 100_000)
    assert (result.exit_code, len(requests)) == (3, 2) and "budget is spent" in result.output
    assert report_of(out)["worlds"]["Gamma"]["status"] == "over_budget" and len(origins_of(out)) == 2
    assert generate(out, script, *flags, 100_000)[1] == []
    assert "no saved reply to Gamma/single_pass" in str(offline(out, *flags, 100_000, "--replay").exception)
    result, requests = generate(out, script, *flags, 200_000)
    assert (result.exit_code, len(requests)) == (0, 1)


def test_the_budget_counts_the_prompts_that_wait_in_a_batch(out, tmp_path, three):
    flags = [*three, "--batch-dir", tmp_path / "batch"]
    offline(out, *flags)
    messages = answer_batch(tmp_path / "batch", lambda body: error(500, "Later."))[0]["body"]["messages"]
    one = sum(len(message["content"]) for message in messages) / 3.3
    offline(out, *flags, "--budget", round(2.5 * one))
    assert len(answer_batch(tmp_path / "batch", MENDS)) == 2


def test_tokens_that_the_server_didnt_count_are_marked_as_estimated(out):
    reply = {"choices": completion(WORLD)["choices"]}
    result, _ = generate(out, writer(single_pass=reply), *KITES, "--single-pass")
    assert f"~{round(len(WORLD) / 3.3)} output tokens" in result.output
    assert origins_of(out)["Kites-v0"]["tokens"]["estimated"]


def test_a_dead_endpoint_stops_the_run_with_its_address(out):
    with dead_url() as url:
        assert url.split("/")[2] in str(offline(out, *KITES, "--base-url", url).exception)


@pytest.mark.parametrize("invented", [False, True])
def test_shards_merge_into_one_corpus(out, tmp_path, three, word_embedder, invented):
    work = [*(["--count", 3] if invented else three), "--single-pass"]
    shards = [tmp_path / "one", tmp_path / "two"]
    for number, shard in enumerate(shards, 1):
        generate(shard, writer(), *work, "--shard", f"{number}/2")
    assert [len(origins_of(shard)) for shard in shards] == [2, 1]
    assert command("admit", *shards, "--into", out, "--jobs", 1).exit_code == 0
    assert origins_of(out) == origins_of(shards[0]) | origins_of(shards[1])
    assert len(json.loads(corpus_of(out)["index.json"])["worlds"]) == 3


def test_a_run_of_a_later_release_is_refused(out):
    generate(out, writer(), *KITES, "--single-pass")
    [replies] = out.glob(".runs/*/replies.jsonl")
    replies.write_text(replies.read_text().replace('{"format": 1', '{"format": 2'))
    assert "Upgrade" in str(generate(out, writer(), *KITES, "--single-pass")[0].exception)
