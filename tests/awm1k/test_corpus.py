"""Reading, indexing and checking a folder."""

import json
import subprocess
import sys

import gymnasium as gym
import pytest

import awm_envs
from awm_envs.awm1k.index import INDEX
from tests.awm1k import corpora
from tests.awm1k.corpora import ASK, BORROW, IDLE, JUDGED, LIBRARY, library, probe, run, scenario, start

pytestmark = pytest.mark.heavy
PROBE_CODE = probe()["envs"][0]["full_code"]


def test_each_scenario_and_task_gets_an_id_but_not_those_that_cannot_teach(seeds):
    assert awm_envs.register_corpus(seeds, "seeds") == [LIBRARY, BORROW, ASK, JUDGED, "seeds/Suite-v0"]
    (info,) = awm_envs.list_worlds(namespace="seeds")
    assert (info.about, info.tools, info.category) == ("Neighbours lend seeds.", 11, "awm1k")
    assert {awm_envs.draw_task("seeds/Suite-v0", seed).family for seed in range(30)} == {"task_0", "task_1", "task_3"}
    assert start(IDLE).step("Done.").reward == 1
    with pytest.raises(awm_envs.TaskError, match="no task_4 that can be graded"):
        start("seeds/SeedLibrary2.task_4-v0")


def test_idle_tasks_can_be_kept(register):
    namespace, ids = register(library(), idle_tasks=1)
    assert f"{namespace}/SeedLibrary2.task_2-v0" in ids


def test_an_indexed_corpus_registers_without_a_worker_or_a_record_or_their_libraries(seeds):
    code = f"""if True:
        import sys, awm_envs
        assert not [name for name in sys.modules if "awm1k" in name]
        seen = []
        watched = ("open", "subprocess.Popen")
        sys.addaudithook(lambda event, given: event in watched and seen.append(f"{{event}} {{given[0]}}"))
        awm_envs.register_corpus({str(seeds)!r}, "seeds")
        assert not [each for each in seen if "Popen" in each or ".jsonl" in each]
        awm_envs.Episode(awm_envs.draw_task("{BORROW}", 0)).step("Done.")
        assert [each for each in seen if "Popen" in each] and not {{"fastapi", "sqlalchemy"}} & set(sys.modules)
    """
    subprocess.run([sys.executable, "-c", code], check=True)


def test_bad_lines_are_skipped_and_counted(register, caplog):
    good = scenario("twice", "raise SystemExit('an earlier module')")
    good["envs"] += ["", '{"scenario": "cut", "full_co', {"scenario": "twice", "full_code": PROBE_CODE}]
    good["envs"] += [{"scenario": "twice", "full_code": None}, "[1]"]
    good["tasks"] += ["  ", {"scenario": "twice", "tasks": ["A later list."]}]
    good["verifier"].insert(0, {"scenario": "twice", "task_idx": 0, "verification": None})
    good["verifier"].append(corpora.verifier("twice", 0, corpora.saying("False")))
    good["sample"][0]["sample_data"] = [{"insert_statements": corpora.INSERTS[:1]}, corpora.INSERTS[1]]
    namespace, ids = register(good, scenario("no python", "def ("), scenario("no rows", PROBE_CODE) | {"sample": []})
    assert ids == [f"{namespace}/{name}-v0" for name in ("Twice", "Twice.task_0", "Suite")]
    assert "Lines skipped: 2 blank, 3 broken, 3 duplicate, 1 unreadable." in caplog.text
    episode = start(ids[0])
    assert (episode.request, len(episode.state()["loans"]), episode.step("Yes").reward) == ("Say yes.", 1, 1)


def test_files_saved_on_windows_give_the_same_task(seeds, register, tmp_path):
    for file in seeds.glob("*.jsonl"):
        (tmp_path / file.name).write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n").rstrip())
    namespace, _ = register()
    assert start(f"{namespace}/SeedLibrary2-v0").task.key.content_hash == start().task.key.content_hash


def test_names_that_would_clash_stay_apart(register):
    _, ids = register(*(scenario(name, PROBE_CODE) for name in ("suite", "shop 1", "shop1", "3d 1 2", "3d 12")))
    names = [each.partition("/")[2] for each in ids if "." not in each]
    assert [name[:6] for name in names] == ["3d12-v", "3d1_2-", "Shop1-", "Shop1_", "Suite_", "Suite-"]


def test_a_change_is_picked_up_and_old_task_ids_are_refused(register):
    namespace, _ = register(probe(), scenario("other", PROBE_CODE))
    changed, kept = (start(f"{namespace}/{name}-v0").task.id for name in ("Probe", "Other"))
    register({"envs": [{"scenario": "probe", "full_code": f"{PROBE_CODE}# mended"}]})
    assert awm_envs.load_task(kept).id == kept
    with pytest.raises(awm_envs.TaskError, match="changed since"):
        awm_envs.load_task(changed)


def test_a_file_that_changes_under_a_registered_corpus_is_noticed(register, tmp_path):
    _, ids = register(probe())
    (file := tmp_path / "gen_tasks.jsonl").write_text(file.read_text().replace("yes", "no."))
    with pytest.raises(awm_envs.TaskError, match="Register it again"):
        start(ids[0])


def test_the_index_goes_to_the_cache_if_it_must_and_is_made_again_if_damaged(register, tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / INDEX).mkdir()  # which keeps even root from writing it
    registered = register(probe())
    assert register() == registered and caplog.text.count("Indexing") == 1
    (index,) = (tmp_path / "cache" / "awm-envs").iterdir()
    index.write_text(index.read_text()[:50])
    assert register() == registered and caplog.text.count("Indexing") == 2


def test_a_suite_passes_over_a_module_that_cannot_load(register):
    namespace, _ = register(probe(), scenario("needy", "\nimport a_missing_library"))
    env = gym.make(f"{namespace}/Suite-v0")
    assert all("/Probe." in env.reset(seed=seed)[1]["task_id"] for seed in range(8))
    with pytest.raises(awm_envs.WorldError, match=r"gen_envs.jsonl:2: .*a_missing_library.*line 2 of its code"):
        start(f"{namespace}/Needy-v0")


def test_a_tool_list_sheds_its_notes_to_fit(register):
    head = "from fastapi import FastAPI, Query\napp = FastAPI()\nfor n in range(60):\n"
    route = "  @app.get(f'/{n}', operation_id=f't{n}')\n  def f(description: int = Query(description='x' * 2000)): ..."
    _, ids = register(scenario("wordy", head + route))
    tools = corpora.call(start(ids[0], protocol="meta"), "list_tools")
    assert len(tools) == 60 and tools[0]["parameters"]["properties"] == {"description": {"type": "integer"}}


@pytest.mark.parametrize(
    ("change", "settings", "words"),
    [
        (lambda folder: (folder / "gen_envs.jsonl").unlink(), {}, "lacks gen_envs.jsonl"),
        (lambda folder: (folder / "gen_verifier.jsonl").unlink(), {}, "(?s)no task to play.*task_0 has no verifier"),
        (lambda folder: (folder / "gen_db.jsonl").write_text("{}", "utf-16"), {}, "gen_db.jsonl is UTF-16"),
        (lambda _: None, {"unconfined": "yes"}, "AWM1K_UNCONFINED must be 0 or 1"),
        (lambda _: None, {"now": "today"}, "AWM1K_NOW must be a time"),
        (lambda _: None, {"seconds": "nan"}, "AWM1K_SECONDS must be a number"),
    ],
)
def test_what_cannot_be_registered_says_why(register, tmp_path, change, settings, words):
    change(corpora.write(tmp_path, probe()))
    with pytest.raises(awm_envs.AwmError, match=words):
        register(**settings)


def test_check_lists_every_kind_of_fault_and_no_sound_tool(tmp_path):
    corpora.write(tmp_path, library(), {"envs": ["{"]})
    done = run("check", tmp_path, "--json")
    assert done.returncode == 1
    assert [" ".join(finding["path"]).replace(" SeedLibrary2", "") for finding in json.loads(done.stdout)] == [
        "crashing_verifier task_5",
        "failed_insert",
        "failed_table",
        "failing_tool list_rare_packets",
        "failing_tool clear_tags",
        "failing_tool return_loan",
        "idle_pass task_2",
        "missing_verifier task_4",
        "unreadable_line",
    ]
    text = run("check", tmp_path).stdout
    assert "gen_verifier.jsonl:3: SeedLibrary2: task_2 passes when the agent does nothing." in text
    assert "only accepts Python datetime" in text and "FOREIGN KEY constraint failed" in text


def test_check_passes_a_sound_corpus(tmp_path):
    records = scenario("sound", PROBE_CODE.replace("what: str,", "what: str = 'print',"))
    records["db"][0]["db_schema"] = {"tables": corpora.TABLES[:2]}
    records["sample"][0]["sample_data"] = corpora.INSERTS[:2]
    done = run("check", corpora.write(tmp_path, records))
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Findings: none.")
