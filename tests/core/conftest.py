import pytest
from hypothesis import settings

import awm_envs
from tests.core.worlds import LENDING

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def lending_ids():
    return awm_envs.register_corpus(LENDING.parent, namespace="test")
