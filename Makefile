# Needs only Python 3.11+ and make. `make report WORDS="unix mine.csv"` chooses the word lists,
# and `make report ARGS="--only 08 -p REQUIRE Michael"` passes other flags on. `make fetch NAMES=enable` gets just that.
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
export UV_COMPILE_BYTECODE ?= 1

.PHONY: report fetch test quick lab lint notebooks bench

report: $(READY)
	$(BIN)/hivewalk report $(if $(WORDS),--words $(WORDS)) $(ARGS)

fetch: $(READY)
	$(BIN)/hivewalk fetch $(NAMES)

test: $(READY)
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadgroup

quick: $(READY)
	$(BIN)/pytest -n auto --maxprocesses 4 -m "not slow"

# The whole checkout is served, since the notebooks link to ../docs.
lab: $(READY)
	$(BIN)/jupyter lab --LabApp.default_url=/lab/tree/notebooks

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

notebooks: $(READY)
	$(BIN)/python scripts/render_notebooks.py

bench: $(READY)
	$(BIN)/python benchmarks/speed.py

# uv lives inside the environment that it fills, so nothing is installed outside the checkout.
$(READY): pyproject.toml uv.lock
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Python 3.11+ is needed: try make PYTHON=python3.12")'
	@$(PYTHON) -c 'import platform, sys; sys.exit((platform.system(), platform.machine()) == ("Darwin", "x86_64") and "numba has no wheels for an Intel Mac, or for an Intel Python under Rosetta. Use conda, as the README says: conda env create -f environment.yml" or 0)'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check uv
	VIRTUAL_ENV= $(BIN)/uv sync --frozen --inexact --python $(BIN)/python
	touch $@
