"""The Gymnasium contract."""

import copy
import json
import os
import pickle
import subprocess
import sys
import warnings

import gymnasium as gym
import pytest
from gymnasium.utils.env_checker import check_env

import awm_envs
from awm_envs import AwmError, TaskError, WorldError
from awm_envs.corpus.build import build_corpus
from tests.core.worlds import LENDING, ROOT, edited_text
from tests.corpus.generated import fingerprint


def python(code, stdin=b"", **variables):
    return subprocess.check_output([sys.executable, "-c", code], input=stdin, env=os.environ | variables, cwd=ROOT)


@pytest.mark.parametrize(
    "env_id", ["awm/BikeShare-v0", "awm/BikeShare.dispute_fare-v0", "awm/Suite-v0", "test/Suite-v0"]
)
@pytest.mark.parametrize("wrap", [lambda env: env.unwrapped, lambda env: awm_envs.PromptInObservation(env.unwrapped)])
def test_check_env_has_nothing_to_say(env_id, wrap):
    with warnings.catch_warnings(action="error"):
        warnings.filterwarnings("ignore", ".*is different from the unwrapped version")
        assert check_env(wrap(gym.make(env_id))) is None


@pytest.mark.parametrize(
    ("mode", "options"),
    [("sync", {}), ("async", {}), ("async", {"context": "spawn"}), ("async", {"shared_memory": False})],
)
def test_vectors_give_what_single_environments_do(mode, options):
    envs = gym.make_vec("test/Lending.wish-v0", 2, vectorization_mode=mode, vector_kwargs=options)
    episodes = [awm_envs.Episode(awm_envs.draw_task("test/Lending.wish-v0", seed)) for seed in (3, 4)]
    first, info = envs.reset(seed=3)
    assert list(info["task_id"]) == [episode.task.id for episode in episodes]
    odd = '<tool_call>{"name": "list_items", "arguments": {"z\u00e9\U0001f6b2": 1}}</tool_call>'
    assert envs.step((odd, odd))[0] == tuple(episode.step(odd).observation for episode in episodes)
    envs.step((episodes[0].solution()[0], odd))
    _, rewards, terminated, _, info = envs.step(("Done.", "Done."))
    assert list(rewards) == [1, 0] and all(terminated) and list(info["verdict"]["success"]) == [True, False]
    assert all("wish" in request for request in envs.step(("", ""))[0])
    assert first == tuple(episode.request for episode in episodes)
    envs.close()


def test_copies_made_in_mid_episode_go_their_own_way():
    env = gym.make("test/Lending.fill_baskets-v0")
    env.reset(seed=1)
    actions = env.unwrapped.solution()
    for action in actions[:3]:
        env.step(action)
    twin, frozen = copy.deepcopy(env), pickle.dumps((env, actions[3:]))
    env.step({"name": "create_basket"})
    assert [[each.step(action) for action in actions[3:]][-1][1] for each in (env, twin)] == [0, 1]
    code = "import pickle, sys; e, rest = pickle.load(sys.stdin.buffer); "
    code += "print([e.step(a) for a in rest][-1][1]); e.reset()"
    assert python(code, frozen).strip() == b"1.0"


def test_a_task_id_gives_the_task_again_in_any_environment():
    request, info = gym.make("test/Lending-v0", difficulty="hard").reset(seed=9)
    assert gym.make("awm/BikeShare-v0").reset(options={"task": info["task_id"]}) == (request, info)
    with pytest.raises(TaskError, match="changed since"):
        awm_envs.load_task(info["task_id"][:-12] + "0" * 12)


def fingerprints():
    return {name: fingerprint("test/Lending-v0", name, (0, 1, 2, None, None, None)) for name in GOLDEN}


GOLDEN = {"easy": "746957e1aa5987ee", "normal": "d22227f0f8f828d7", "hard": "3dd7ab9ccf002740"}


def test_an_id_and_seed_give_the_same_bytes_everywhere():
    assert fingerprints() == GOLDEN
    code = (
        "import awm_envs; from tests.core.test_gymnasium import *; awm_envs.register_corpus(LENDING.parent, 'test');"
        "print(json.dumps(fingerprints()))"
    )
    assert json.loads(python(code, TZ="Pacific/Kiritimati", LC_ALL="C", PYTHONHASHSEED="7")) == GOLDEN


def test_the_suite_keeps_to_its_filters():
    splits = {split: awm_envs.list_worlds(split=split) for split in ("train", "validation", "test")}
    assert sorted(info.id for infos in splits.values() for info in infos) == [i.id for i in awm_envs.list_worlds()]
    for options, allowed in (
        ({"split": "test"}, splits["test"]),
        ({"categories": ["finance"]}, awm_envs.list_worlds(categories="finance")),
        ({"worlds": ["BikeShare", "FileStorage"]}, awm_envs.list_worlds(worlds=["BikeShare", "FileStorage"])),
    ):
        env = gym.make("awm/Suite-v0", **options)
        seen = {awm_envs.load_task(env.reset(seed=seed)[1]["task_id"]).world_id for seed in range(8)}
        assert seen <= {info.id for info in allowed} and len(seen) >= min(len(allowed), 2)


@pytest.mark.parametrize(
    ("env_id", "options", "words"),
    [
        ("awm/Suite-v0", {"split": "valdation"}, "Did you mean validation"),
        ("awm/Suite-v0", {"worlds": ["BikeShar"]}, "Did you mean BikeShare"),
        ("awm/BikeShare-v0", {"split": "test"}, "settings of awm/Suite-v0"),
        ("awm/BikeShare-v0", {"reward": "dense"}, "binary, progress, paper"),
        ("awm/BikeShare-v0", {"difficulty": "extreme"}, "'easy', 'normal', 'hard'"),
        ("awm/BikeShare-v0", {"max_turns": 0}, "1 or more"),
    ],
)
def test_a_wrong_setting_is_refused_at_make(env_id, options, words):
    with pytest.raises(ValueError, match=words):
        gym.make(env_id, **options)


def test_render_shows_the_episode_without_terminal_codes():
    env = gym.make("test/Lending.wish-v0", render_mode="ansi")
    request, _ = env.reset(seed=0)
    env.step("Bye \x1b[2J")
    assert env.render().startswith(f"User: {request}\nAgent: Bye \\x1b[2J\nVerdict: failure")


def test_importing_loads_no_heavy_library():
    loaded = python("import sys, awm_envs; print(*sys.modules)").decode().split()
    assert not {"torch", "fastapi", "sqlalchemy", "faker", "pydantic", "apsw", "yaml"} & set(loaded)


def test_a_corpus_grows_without_changing_its_worlds(tmp_path):
    def played():
        awm_envs.register_corpus(tmp_path, "grown")
        task = awm_envs.draw_task("grown/Lending-v0", 4)
        return task.id, task.request, awm_envs.Episode(task).state()

    (tmp_path / "a.yml").write_text(edited_text())
    (tmp_path / "._a.yml").write_bytes(b"\0\5")
    plain = played()
    build_corpus(tmp_path)
    assert played() == plain
    (tmp_path / "b.yaml").write_text(edited_text(("name: Lending", "name: Other"), ("{email}", "{iban}")))
    with pytest.raises(WorldError, match=r"no value pool .iban"):
        played()
    build_corpus(tmp_path)
    assert played() == plain and gym.make("grown/Other.wish-v0").reset(seed=0)[0]
    (tmp_path / "a.yml").write_text(edited_text(("  wish:", "  want:")))
    ids = awm_envs.register_corpus(tmp_path, "grown")
    assert "grown/Lending.want-v0" in ids and "grown/Lending.wish-v0" not in gym.registry


def test_pools_follow_seed_and_locale_and_are_part_of_the_task_id(tmp_path):
    (tmp_path / "a.yaml").write_text(edited_text())
    build_corpus(tmp_path, seed=3, locale="ja_JP")
    awm_envs.register_corpus(tmp_path, "japanese")
    task = awm_envs.draw_task("japanese/Lending-v0", 0)
    assert not awm_envs.Episode(task).state()["members"][0]["name"].isascii()
    assert task.id[-12:] != awm_envs.draw_task("test/Lending-v0", 0).id[-12:]
    with pytest.raises(AwmError, match="no locale"):
        build_corpus(tmp_path, locale="xx_YY")


def test_a_frozen_suite_keeps_its_worlds(tmp_path):
    (tmp_path / "a.yaml").write_text(edited_text())
    (tmp_path / "b.yaml").write_text(edited_text(("format: 1", "version: 1")))
    (tmp_path / "suites.json").write_text('{"format": 1, "suites": {"0": ["Lending-v0"], "1": ["Lending-v1"]}}')
    awm_envs.register_corpus(tmp_path, "frozen")
    assert [awm_envs.draw_task(f"frozen/Suite-v{n}", 0).world_id[-2:] for n in (0, 1)] == ["v0", "v1"]


def test_register_corpus_names_what_is_wrong(tmp_path):
    for namespace, words in (("mine", "no .yaml"), ("awm", "shipped"), ("a/b", "letters")):
        with pytest.raises(AwmError, match=words):
            awm_envs.register_corpus(tmp_path, namespace)
    (tmp_path / "a.yaml").write_text(LENDING.read_text())
    with pytest.raises(AwmError, match="registered already"):
        awm_envs.register_corpus(tmp_path, "test")
    (tmp_path / "index.json").write_text('{"format": 2, "worlds": {}}')
    with pytest.raises(AwmError, match="Upgrade"):
        awm_envs.register_corpus(tmp_path, "newer")
