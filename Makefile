PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-slow lint conformance

run: .venv/run-installed
	$(BIN)/python main.py $(ARGS)

test: .venv/dev-installed
	$(BIN)/pytest -n auto

test-slow: .venv/dev-installed
	$(BIN)/pytest -n auto -m slow

lint: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

conformance: .venv/run-installed
	$(BIN)/python ../shared/conformance/check.py rules

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run-installed: requirements.txt | $(BIN)/python
	$(BIN)/pip install --quiet -r requirements.txt
	touch $@

.venv/dev-installed: requirements.txt requirements-dev.txt | $(BIN)/python
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
