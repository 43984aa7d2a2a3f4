PYTHON ?= python3
BIN := .venv/bin
LOWEST := .venv/lowest

.PHONY: run test test-lowest lint format snapshots docs bench

run: .venv/run.stamp
	@$(BIN)/sfrp

test: lint
	$(BIN)/pytest -q -n auto

# With the oldest release of each dependency that pyproject.toml allows. TESTS narrows it.
test-lowest: .venv/dev.stamp
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install --python $(LOWEST) --resolution lowest-direct --editable '.[tools]'
	$(LOWEST)/bin/lint-imports
	$(LOWEST)/bin/pytest -q -n auto $(TESTS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/dev.stamp
	$(BIN)/ruff check --fix .
	$(BIN)/ruff format .

snapshots: .venv/dev.stamp
	$(BIN)/pytest -q --snapshot-update

docs: .venv/dev.stamp
	$(BIN)/python -m scripts.docs
	$(BIN)/python -m scripts.example

bench: .venv/dev.stamp
	$(BIN)/python -m benchmarks

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "sfrp-tui needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@$(BIN)/python -m compileall -q sfrp_tui
	@touch $@

.venv/dev.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@$(BIN)/python -m compileall -q sfrp_tui
	@touch $@ .venv/run.stamp
