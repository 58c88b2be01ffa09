"""Give every world, family and suite a Gymnasium id."""

import os
from collections.abc import Sequence

from gymnasium.envs.registration import EnvSpec, registry

import awm_schemas
from awm_envs.corpus import catalog
from awm_envs.corpus.index import WorldInfo, read_index, to_infos


def register_corpus(folder: str | os.PathLike[str], namespace: str = "mine") -> list[str]:
    """Register the worlds in a folder, and return their ids: one for each world and family, and the Suite's.

    The folder needs no index, and its worlds need not pass the gate. If one has a mistake that keeps it from loading,
    a WorldError lists the findings and nothing is registered. Registering a folder again picks up its changes.
    """
    return _register(catalog.read_corpus(folder, namespace))


def register_shipped() -> None:
    """Trust the shipped index, which a test keeps current, so that importing opens no world."""
    if entries := read_index(awm_schemas.FOLDER):
        _register(to_infos(catalog.SHIPPED, awm_schemas.FOLDER, entries))


def _ids(infos: Sequence[WorldInfo]) -> list[str]:
    return [info.env_id(family) for info in infos for family in (None, *info.families)]


def _register(infos: Sequence[WorldInfo]) -> list[str]:
    for env_id in _ids(catalog.add(infos)):
        registry.pop(env_id, None)
    namespace = infos[0].namespace
    ids = _ids(infos) + [f"{namespace}/Suite-v{version}" for version in catalog.frozen_suites(infos[0].folder) or "0"]
    # A spec names its folders, so that a worker process that was spawned can register them for itself.
    where = {} if namespace == catalog.SHIPPED else {"folders": [str(folder) for folder in catalog.folders(namespace)]}
    for env_id in ids:
        # Not gymnasium.register, whose checks take time in proportion to the registry.
        registry[env_id] = EnvSpec(env_id, "awm_envs.gym.env:WorldEnv", kwargs={"env_id": env_id, **where})
    return ids
