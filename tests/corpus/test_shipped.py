"""One contract over every shipped world: a few in `make test`, and all in `make test-all`."""

import json
from random import Random

import gymnasium as gym
import pytest

import awm_envs
import awm_schemas
from awm_envs.corpus.catalog import load_world
from awm_envs.corpus.index import read_index, scan
from awm_envs.gate.corpus import check_likeness, likeness
from awm_generators.corpus.origins import read_origins
from tests.corpus.generated import CATALOGUE, FINGERPRINTS, catalogue, entry

WORLDS = awm_envs.list_worlds()
FEW = Random(0).sample(WORLDS, 20)
PINNED = json.loads(FINGERPRINTS.read_text())
ORIGINS = read_origins(awm_schemas.FOLDER)


def test_the_index_the_catalogue_and_the_fingerprints_cover_the_worlds_as_they_are():
    index = read_index(awm_schemas.FOLDER)
    assert scan(awm_schemas.FOLDER, index) == index, "run `make generated`"
    assert CATALOGUE.read_text(encoding="utf-8") == catalogue(), "run `make generated`"
    digests = {key: value.split()[0] for key, value in PINNED.items()}
    assert digests == {info.id: info.digest for info in WORLDS}, "run `make generated`"


@pytest.mark.parametrize(
    "info", [pytest.param(info, id=info.name, marks=() if info in FEW else pytest.mark.heavy) for info in WORLDS]
)
def test_a_world_has_its_origin_gives_its_pinned_episodes_and_pays_only_for_work(info):
    world = load_world(info.id)
    assert info.file.startswith(f"{info.category}/")
    assert ORIGINS[world.key].describes(world), "record the change with `awm-envs admit`"
    assert entry(info) == PINNED[info.id], "this changes users' episodes"
    for family in info.families:
        env = gym.make(info.env_id(family), disable_env_checker=True)
        env.reset(seed=0)
        assert [env.step(action) for action in env.unwrapped.solution()][-1][1] == 1, family
        env.reset(seed=0)
        assert env.step("Done.")[1] == 0, family


@pytest.mark.heavy
def test_no_two_worlds_are_too_alike():
    assert list(check_likeness([likeness(load_world(info.id)) for info in WORLDS])) == []
