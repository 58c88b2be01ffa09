import pytest

from awm_generators.run import pipeline
from awm_generators.writing import gating
from tests.agents.conftest import no_real_endpoint, test_corpus  # noqa: F401
from tests.generators.scripted_writer import bag_of_words


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def word_embedder(monkeypatch):
    """The real embedder is a download, and has its own tests among the heavy ones."""
    monkeypatch.setattr(pipeline, "load_embedder", lambda name: bag_of_words)


@pytest.fixture
def any_size(monkeypatch):
    """`--corpus` without its sizes, so that small worlds reach its test of likeness."""
    monkeypatch.setattr(gating, "check_size", lambda world: [])
