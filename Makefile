PYTHON ?= python3
BIN := .venv/bin

.PHONY: run compile test test-slow test-compiled lint conformance bench bench-strength mutate shots words soak monkey dist test-windows dist-windows

# The game starts at once. The search compiles beside it, and is used from the next start on.
run: .venv/run-installed
	@nice -n 19 $(BIN)/python -m scripts.packaging.compile --beside $$$$ >/dev/null 2>&1 & exec $(BIN)/python main.py $(ARGS)

compile: .venv/run-installed
	$(BIN)/python -m scripts.packaging.compile

test: .venv/dev-installed
	$(BIN)/pytest -n auto --dist worksteal

SEARCHING_TESTS := tests/engines tests/test_match.py tests/ai tests/features/puzzles/test_puzzles.py

test-slow: test-compiled
	$(BIN)/pytest -n auto --dist worksteal -m slow $(addprefix --ignore=,$(SEARCHING_TESTS))

# Builds the wheel, and runs the engine and search tests, slow ones too, on what it installs.
test-compiled: .venv/dev-installed
	rm -rf build/installed
	$(BIN)/pip install --quiet --no-deps --no-build-isolation --target build/installed .
	KAIRAI_ARCADE_EXPECT_COMPILED=1 $(BIN)/pytest -n auto --dist worksteal -m "" \
		-o "pythonpath=build/installed ." $(SEARCHING_TESTS)

lint: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

conformance: .venv/run-installed
	$(BIN)/python ../shared/conformance/check.py rules

bench: .venv/dev-installed compile
	$(BIN)/python -m scripts.benchmarks.search
	$(BIN)/python -m scripts.benchmarks.proofs
	$(BIN)/python -m scripts.benchmarks.reasons --puzzles 100
	$(BIN)/python -m scripts.benchmarks.rivals
	$(BIN)/python -m scripts.benchmarks.frames
	$(BIN)/python -m scripts.benchmarks.library
	$(BIN)/python -m scripts.benchmarks.ratings
	$(BIN)/python -m scripts.benchmarks.kiosk_report
	$(BIN)/python -m scripts.benchmarks.exports

bench-strength: .venv/dev-installed compile
	$(BIN)/python -m scripts.benchmarks.strength $(ARGS)

mutate: .venv/dev-installed
	$(BIN)/python -m scripts.benchmarks.mutate $(ARGS)

shots: .venv/dev-installed
	$(BIN)/python -m tests.drivers.screenshots $(ARGS)

words: .venv/dev-installed
	$(BIN)/python -m scripts.assets.update_words $(ARGS)

soak: .venv/dev-installed
	$(BIN)/python -m tests.drivers.soak $(ARGS)

monkey: .venv/dev-installed
	$(BIN)/python -m tests.drivers.monkey $(ARGS)

dist: .venv/dev-installed
	$(BIN)/python -m scripts.packaging.dist $(ARGS)

test-windows: .venv/dev-installed
	$(BIN)/python -m scripts.packaging.wine -- -m pytest -n auto $(ARGS)

dist-windows: .venv/dev-installed
	$(BIN)/python -m scripts.packaging.dist_windows

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/run-installed: requirements.txt | $(BIN)/python
	$(BIN)/pip install --quiet -r requirements.txt
	touch $@

.venv/dev-installed: requirements.txt requirements-build.txt requirements-dev.txt | $(BIN)/python
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@
