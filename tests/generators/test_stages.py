"""One world, from its sentence to the corpus."""

import gymnasium as gym
import pytest

import awm_envs
from awm_envs.corpus.index import load_file
from awm_generators.writing import gating
from awm_generators.writing.prompts import read_prompts
from tests.agents.scripted_server import error, in_turn
from tests.generators.scripted_writer import (
    BROKEN_TOOLS,
    HEAD,
    KITES,
    LENDING,
    REQUESTS,
    TABLES,
    TASKS,
    TOOLS,
    WORLD,
    asked,
    corpus_of,
    fenced,
    generate,
    origins_of,
    report_of,
    scenarios,
    stage_of,
    writer,
)

FEE = """tasks:
  fee:
    ask: What is the fee for $k.code?
    pick: {k: ref kites}
    answer: money
    solve: answer(k.fee)
"""


def test_a_sentence_becomes_a_world_that_can_be_played(out):
    result, requests = generate(out, writer(), *KITES)
    assert result.exit_code == 0
    assert [*map(stage_of, requests)] == ["requirements", "tables", "tools", "tasks"]
    assert "Rush a kite's repair." in asked(requests[-1]) and "rush_kite:" in asked(requests[-1])
    assert set(corpus_of(out)) == {"retail/kites.yaml", "index.json", "origins.json", "pools.json"}
    assert "written/Kites.rush-v0" in awm_envs.register_corpus(out, namespace="written")
    env = gym.make("written/Kites-v0")
    env.reset(seed=0)
    assert [env.step(action)[1] for action in env.unwrapped.solution()][-1] == 1


def test_the_prompt_describes_the_format_in_the_words_of_the_docs(out):
    _, requests = generate(out, writer(), *KITES)
    [system] = {request["messages"][0]["content"] for request in requests}
    assert system.startswith((LENDING.parents[2] / "docs" / "format.md").read_text().strip())
    assert system.endswith(read_prompts()["standard"])


@pytest.mark.parametrize(("flags", "method", "replies"), [([], "staged", 4), (["--single-pass"], "single_pass", 1)])
def test_the_origin_says_how_the_world_was_made(out, flags, method, replies):
    generate(out, writer(), *KITES, *flags)
    origin = origins_of(out)["Kites-v0"]
    assert (origin["method"], origin["writer"], origin["scenario"]) == (method, "m", "a kite repair shop")
    assert origin["content_hash"] == load_file(out / "retail" / "kites.yaml").content_hash
    assert origin["tokens"] == {"prompt": 10 * replies, "output": 3 * replies, "estimated": False}
    assert "invented" not in origin


def test_a_stage_is_repaired_before_the_next_and_only_the_broken_part_is_replaced(out, tmp_path):
    spare = "  calm_kite:\n    does: Stop rushing.\n    args: {kite_id: ref kites}\n"
    spare += "    do: update kites set rushed = 0 where id = $kite.id\n"
    _, requests = generate(out, writer(tools=fenced(BROKEN_TOOLS + spare), repair=fenced(TOOLS)), *KITES)
    assert [*map(stage_of, requests)] == ["requirements", "tables", "tools", "repair", "tasks"]
    assert "In `tools.rush_kite`" in asked(requests[3]) and "hurried" in asked(requests[3]).split("found:")[1]
    generate(tmp_path / "clean", writer(tools=fenced(TOOLS + spare)), *KITES)
    assert corpus_of(out)["retail/kites.yaml"] == corpus_of(tmp_path / "clean")["retail/kites.yaml"]
    report = report_of(out)
    assert (report["first_pass_yield"], report["final_yield"], report["output_tokens_per_world"]) == (0, 1, 15)
    tokens = {"prompt": 20, "output": 6, "estimated": False}
    counts = {"worlds": 1, "first_pass": 0, "passed": 1, "repairs": 1, "replies": 2}
    assert report["stages"]["tools"] == {**counts, "tokens": tokens}


@pytest.mark.parametrize(
    ("stage", "reply", "finding"),
    [
        ("requirements", HEAD + "requests:\n  rush: Rush it.\n", "needs 3 different entries"),
        ("requirements", REQUESTS, "`about` is missing"),
        ("tables", TABLES + "invariants:\n  cheap: not exists (select 1 from kites where fee > 1)\n", "cheap"),
        ("tables", TABLES.replace("text K-#### unique", "text K: [x"), "In `tables.kites`"),
        ("tasks", TASKS.replace("rush_kite(kite_id=k.id)", "answer(3)"), "In `tasks.rush`"),
    ],
)
def test_each_stage_is_checked(out, stage, reply, finding):
    result, requests = generate(out, writer(**{stage: fenced(reply)}), *KITES, "--repairs", 0)
    assert result.exit_code == 1 and stage_of(requests[-1]) == stage
    assert finding in next(out.glob(".runs/*/rejected/*.txt")).read_text()


def test_a_world_that_five_repairs_dont_mend_is_set_aside(out):
    result, requests = generate(out, writer(tools=fenced(BROKEN_TOOLS), repair=fenced(BROKEN_TOOLS)), *KITES)
    assert "No world was admitted" in str(result.exception)
    assert [*map(stage_of, requests)].count("repair") == 5
    assert corpus_of(out) == {}
    kept = sorted(out.glob(".runs/*/rejected/*"))
    assert [path.suffix for path in kept] == [".txt", ".yaml"] and all("hurried" in path.read_text() for path in kept)


def test_more_repairs_take_up_a_rejected_world(out):
    script = writer(tools=fenced(BROKEN_TOOLS), repair=in_turn("Sorry.", fenced(TOOLS)))
    assert generate(out, script, *KITES, "--repairs", 1)[0].exit_code == 1
    result, requests = generate(out, script, *KITES, "--repairs", 2)
    assert result.exit_code == 0 and [*map(stage_of, requests)] == ["repair", "tasks"]
    assert "held no YAML" in asked(requests[0]) and "hurried" in asked(requests[0]).split("found:")[1]
    assert not list(out.glob(".runs/*/rejected/*"))


@pytest.mark.parametrize("name", ["../../outside", "/tmp/outside", "C:\\outside", "con", "Suite", "x" * 300, ".git"])
def test_a_name_from_a_model_stays_inside_the_folder(tmp_path, name):
    out = tmp_path / "a" / "b" / "out"
    world = WORLD.replace("name: Kites", f"name: {name}").replace("category: retail", f"category: {name}")
    result, _ = generate(out, writer(single_pass=fenced(world)), *scenarios(name), "--single-pass")
    assert result.exit_code == 0
    assert all(out in path.parents for path in tmp_path.rglob("*") if path.is_file())
    [file] = out.rglob("*.yaml")
    assert file.parent.parent == out and not {file.stem, file.parent.name} & {"con", ".git"}
    assert "Suite-v0" not in origins_of(out)


def test_namesakes_are_numbered_and_an_earlier_world_is_kept(out):
    generate(out, writer(), *KITES, "--single-pass")
    first = corpus_of(out)["retail/kites.yaml"]
    _, requests = generate(out, writer(), *KITES, *scenarios("kite hire", "kite races"), "--single-pass")
    assert len(requests) == 2
    assert sorted(origins_of(out)) == ["Kites-v0", "Kites2-v0", "Kites3-v0"]
    assert corpus_of(out)["retail/kites.yaml"] == first


def test_the_corpus_standard_asks_for_size(out):
    generate(out, writer(), *KITES, "--single-pass", "--corpus", "--repairs", 0)
    assert "needs 8 tables" in report_of(out)["worlds"].popitem()[1]["detail"]


def test_the_corpus_standard_refuses_a_look_alike(out, tmp_path, any_size):
    flags = ["--single-pass", "--corpus", "--repairs", 0]
    generate(out, writer(), *scenarios("kites", "more kites"), *flags)
    assert (report_of(out)["admitted"], report_of(out)["rejected"]) == (1, 1)
    result, _ = generate(tmp_path / "next", writer(), *scenarios("kites again"), *flags, "--avoid", out)
    assert result.exit_code == 1 and "100% of its tool names with Kites" in result.output


def test_one_failed_request_or_crash_of_the_gate_is_not_charged_to_the_model(out, monkeypatch):
    flags = [*scenarios("kites", "refused kites"), "--single-pass"]
    script = writer(single_pass=lambda body: error(400, "No.") if "refused kites" in asked(body) else fenced(WORLD))
    assert generate(out, script, *flags)[0].exit_code == 3
    with monkeypatch.context() as patch:
        patch.setattr(gating, "check_world", lambda *args, **kwargs: 1 / 0)
        result, _ = generate(out, writer(), *flags)
    assert result.exit_code == 3 and "the gate crashed" in result.output
    assert [report_of(out)[key] for key in ("admitted", "rejected", "unfinished")] == [1, 0, 1]
    result, requests = generate(out, writer(), *flags)
    assert (result.exit_code, requests, report_of(out)["admitted"]) == (0, [], 2)


def test_families_are_added_as_a_new_version(out):
    generate(out, writer(), *KITES, "--single-pass")
    base = out / "retail" / "kites.yaml"
    before = base.read_bytes()
    meddling = BROKEN_TOOLS + FEE + "  rush: null\n"
    result, _ = generate(out, writer(more_tasks=fenced(meddling)), "--extend", base, "--families", 1)
    assert result.exit_code == 0 and base.read_bytes() == before
    extended = load_file(out / "retail" / "kites_v1.yaml")
    assert (extended.version, list(extended.families)) == (1, ["rush", "fee"])
    assert TOOLS in extended.place.source.text
    origin = origins_of(out)["Kites-v1"]
    assert (origin["method"], origin["base_hash"]) == ("extended", load_file(base).content_hash)


def test_too_few_new_families_and_a_broken_base_are_refused(out, tmp_path):
    (base := tmp_path / "kites.yaml").write_text(WORLD)
    result, _ = generate(out, writer(more_tasks=fenced(FEE)), "--extend", base, "--repairs", 0)
    assert result.exit_code == 1 and "has 1 new families, and needs 3" in result.output
    base.write_text(HEAD + TABLES + BROKEN_TOOLS)
    result, requests = generate(out, writer(), "--extend", base)
    assert "hurried" in str(result.exception) and requests == []


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "Say what to write"),
        ([*KITES, "--count", 2], "in one way"),
        (scenarios(" "), "needs a sentence"),
        ([*KITES, "--shard", "3/2"], "from 1/4 to 4/4"),
        ([*KITES, "--extra", "top_p=1"], "JSON object"),
        ([*KITES, "--families", 2], "only with --extend"),
        (["--count", 1, "--category", "retale"], "retail"),
        ([*KITES, "--replay"], "no run to replay"),
    ],
)
def test_a_wrong_command_costs_nothing(out, flags, cause):
    result, requests = generate(out, writer(), *flags)
    assert cause in str(result.exception) and requests == []
