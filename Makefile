PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# On any other version, pip would try to compile numpy and fail with pages of errors.
VERSIONS := 3.10 3.11 3.12 3.13 3.14
FOUND = $(shell $(PYTHON) -c 'import sys; print("%d.%d" % sys.version_info[:2])' 2>/dev/null)
CHECK_PYTHON = $(if $(filter $(VERSIONS),$(FOUND)),,$(error linclass needs Python \
	$(firstword $(VERSIONS)) to $(lastword $(VERSIONS)), and $(PYTHON) is $(or $(FOUND),missing). \
	Install one and name it, as in `make PYTHON=python$(lastword $(VERSIONS))`))

.PHONY: demo test test-thorough lint assignments bench

demo: $(VENV)/.installed
	$(BIN)/linclass demo

test: $(VENV)/.installed-dev
	$(BIN)/pytest -n auto --dist loadfile -m "not thorough" $(TESTS)

# Docker, the wheel, stock otter on every assignment, and the whole of `verify` on three seeds.
test-thorough: $(VENV)/.installed-dev
	$(BIN)/pytest -n auto --dist loadfile -m thorough
	$(BIN)/linclass verify

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-logo
	$(BIN)/mypy autograder data benchmarks
	for folder in solutions/*/; do $(BIN)/mypy $$folder || exit 1; done

assignments: $(VENV)/.installed
	built=$$(mktemp -d) && $(BIN)/linclass build --no-settings --no-lectures -o $$built && \
	for name in $$(ls $$built); do \
		rm -rf assignments/$$name && cp -R $$built/$$name/student assignments/$$name; \
	done && rm -rf $$built

# A fresh environment: nothing but the pins, all compiled. BENCH picks cases and options.
bench:
	$(CHECK_PYTHON)
	$(PYTHON) -m venv --clear .venv-bench
	.venv-bench/bin/pip install --quiet -r requirements.txt . scikit-learn seaborn playwright
	.venv-bench/bin/python benchmarks/run.py $(BENCH)

$(VENV)/.installed: requirements.txt pyproject.toml
	$(CHECK_PYTHON)
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet -r requirements.txt -e .
	touch $@

$(VENV)/.installed-dev: $(VENV)/.installed
	$(BIN)/pip install --quiet -r requirements.txt -e '.[dev]'
	touch $@
