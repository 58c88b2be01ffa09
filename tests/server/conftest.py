import pytest

import awm_envs
from tests.server.running import WORLDS, running


@pytest.fixture(scope="session", autouse=True)
def corpus():
    awm_envs.register_corpus(WORLDS, namespace="test")


@pytest.fixture(scope="session")
def http(corpus):
    """A server with the default settings."""
    with running() as client:
        yield client


@pytest.fixture(scope="session")
def revealing(corpus):
    """A server that was started with --solutions."""
    with running(solutions=True) as client:
        yield client


@pytest.fixture
def anyio_backend():
    return "asyncio"
