import os
from importlib.util import find_spec

import pytest

import awm_envs
from tests.awm1k import corpora

collect_ignore_glob = [] if all(map(find_spec, ("sqlalchemy", "time_machine"))) else ["test_*.py"]


@pytest.fixture(scope="session", autouse=True)
def default_settings():
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("AWM1K_")]:
            patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def seeds(tmp_path_factory):
    """The folder of the corpus that is registered as `seeds`."""
    folder = corpora.write(tmp_path_factory.mktemp("seeds"), corpora.library())
    awm_envs.register_corpus(folder, "seeds")
    return folder


@pytest.fixture
def register(tmp_path, monkeypatch):
    """Writes scenarios to `tmp_path` and registers them with some settings. Returns the namespace and the ids."""

    def register(*scenarios, **settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"AWM1K_{name.upper()}", str(value))
        return tmp_path.name, awm_envs.register_corpus(corpora.write(tmp_path, *scenarios), tmp_path.name)

    return register
