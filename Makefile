PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-all lint prove generated benchmark

demo: .venv/.runtime
	$(BIN)/awm-envs demo

test: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal

# Each script installs what its tests need: a browser, a model or an RL library.
test-all: test
	set -e; for script in .ci/heavy/*; do bash $$script; done

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

prove: .venv/.runtime
	$(BIN)/awm-envs check --corpus schemas/awm_schemas

# The files that follow from others: the index, the catalogue, the JSON Schema and the fingerprints of the shipped worlds.
generated: .venv/.dev
	$(BIN)/awm-envs build schemas/awm_schemas
	$(BIN)/python -m tests.corpus.generated

benchmark: .venv/.runtime
	env -u PYTHONDONTWRITEBYTECODE $(BIN)/python benchmarks/runtime.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.runtime: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[dev,serve]"
	touch $@ .venv/.runtime
