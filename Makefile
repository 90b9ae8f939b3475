PYTHON ?= python3
VENV ?= .venv
# Many tests wait on a server, so it takes four to keep two cores busy.
WORKERS ?= 4
BIN := $(VENV)/bin

.PHONY: play test lint bench soak words

play: $(VENV)/.play
	@$(BIN)/forty

# Without bytecode, each worker and each command that a test starts compiles everything again.
test: $(VENV)/.dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n $(WORKERS) --dist worksteal -rfEs

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.dev
	$(BIN)/python -m bench $(ONLY)

MINUTES ?= 30
SEED ?= 100
soak: $(VENV)/.dev
	$(BIN)/python -m tests.club.whole_club $(MINUTES) $(SEED)

words: $(VENV)/.dev
	$(BIN)/python scripts/catalogues.py

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/.play
