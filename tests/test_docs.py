"""The examples in the docs and docstrings run, and the docs' links and limits are true."""

import doctest
import importlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

from awm_envs import limits
from awm_envs.gate import check_file

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PACKAGES = [ROOT / "awm_envs", ROOT / "agents" / "awm_agents", ROOT / "generators" / "awm_generators"]
WITH_DOCTESTS = [
    ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
    for package in PACKAGES
    for path in sorted(package.rglob("*.py"))
    if ">>> " in path.read_text()
]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_a_pages_python_runs(page, tmp_path):
    (tmp_path / "my_worlds").mkdir()
    (tmp_path / "my_worlds" / "kiln_share.yaml").write_text(blocks(ROOT / "docs" / "format.md", "yaml")[0])
    (tmp_path / "example.py").write_text("\n".join(blocks(page, "python")))
    done = subprocess.run([sys.executable, "example.py"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_formats_example_passes_the_gate(tmp_path):
    (path := tmp_path / "example.yaml").write_text(blocks(ROOT / "docs" / "format.md", "yaml")[0])
    assert check_file(path) == []


@pytest.mark.parametrize("module", WITH_DOCTESTS)
def test_docstring_examples(module):
    assert doctest.testmod(importlib.import_module(module)).failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_limit_is_stated():
    text = (ROOT / "docs" / "limits.md").read_text()
    values = {name: value for name, value in vars(limits).items() if name.isupper()}
    assert [
        name for name, value in values.items() if f"{value:,}" not in text and f"{value >> 20} MiB" not in text
    ] == []
