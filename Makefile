PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup play bot web test check test-live docs

setup: .venv/ready

.venv/ready: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev,train]'
	touch $@

play: setup
	@$(BIN)/recquest play $(ARGS)

bot: setup
	@$(BIN)/recquest bot $(ARGS)

web: setup
	@$(BIN)/recquest web $(ARGS)

test: setup
	$(BIN)/pytest $(ARGS)

check: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/recquest catalog check

test-live: setup
	tests/live/serve.sh

docs: setup
	$(BIN)/python -m tests.references
