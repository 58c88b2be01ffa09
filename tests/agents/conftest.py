import os
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def no_real_endpoint(monkeypatch):
    """A developer's own key must never make a test reach a paid service."""
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "AZURE_OPENAI_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture(autouse=True, scope="session")
def test_corpus():
    import awm_envs

    awm_envs.register_corpus(Path(__file__).parents[1] / "worlds", namespace="test")
