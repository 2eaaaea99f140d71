# Each target installs its own dependencies. Requires Python 3.11 or later, and make.
PYTHON ?= $(firstword $(foreach name,python3.11 python3,$(shell $(name) -c '' 2>/dev/null && echo $(name))))
BIN := .venv/bin
INSTALLED := .venv/.installed
UV := $(BIN)/uv
# The directories that install inside the package `secondsource`.
DAGSTER_DIRECTORIES := assets pipelines resources
FAST_TESTS := tests/rules tests/values tests/policy --ignore=tests/rules/trust/test_false_rate_guarantee.py \
	tests/promotion/test_check_route.py tests/promotion/test_corroborate_route.py

.PHONY: help install demo test test-fast lint types docs bench lock wheel

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.* ## /\1\t/p' Makefile

install: $(INSTALLED) ## Create .venv, with every extra and the test tools

demo: $(INSTALLED) ## Run the worked example in ./demo
	$(BIN)/secondsource demo

test: $(INSTALLED) ## Run the tests. PYTEST_ARGS goes to pytest
	$(BIN)/python -m pytest --numprocesses=3 --dist=loadfile $(PYTEST_ARGS)

test-fast: $(INSTALLED) ## Run the tests of the pure packages, without the simulations, and both routes on a store
	$(BIN)/python -m pytest --numprocesses=2 --dist=loadfile --exitfirst $(FAST_TESTS) $(PYTEST_ARGS)

lint: $(INSTALLED) build/tree ## Check the format, the style, the layers and the types
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	cd build/tree && ../../$(BIN)/lint-imports ../../.importlinter --no-cache --no-logo
	$(MAKE) --no-print-directory types

types: $(INSTALLED) build/tree ## Check only the types
	cd build/tree && ../../$(BIN)/mypy --config-file ../../pyproject.toml --cache-dir ../../.mypy_cache -p secondsource

docs: $(INSTALLED) ## Rewrite the generated parts of docs/
	PYTHONPATH=tests $(BIN)/python -m support.references

bench: $(INSTALLED) ## Measure speed and size. BENCH_ARGS goes to the benchmarks
	$(BIN)/python -m benchmarks $(BENCH_ARGS)

lock: $(UV) ## Rewrite requirements.lock after an edit of pyproject.toml, keeping the pins that are still compatible
	$(UV) pip compile --quiet pyproject.toml --all-extras --group dev --universal --python-version 3.11 \
		--no-header --no-annotate --output-file requirements.lock

wheel: $(UV) ## Build dist/*.whl, from a source archive so that it contains no stale file
	$(UV) build --quiet

$(UV):
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv==0.14.0

$(INSTALLED): requirements.lock pyproject.toml | $(UV)
	$(UV) pip install --quiet --python $(BIN)/python --compile-bytecode --requirements requirements.lock --editable .
	touch $@

# mypy and import-linter cannot follow an editable install's mapping, so they get the package as it is installed.
.PHONY: build/tree
build/tree:
	@mkdir -p $@/secondsource
	@find $@ -type l ! -exec test -e {} \; -delete
	@for path in secondsource/* $(DAGSTER_DIRECTORIES); do ln -sfn "../../../$$path" "$@/secondsource/$${path##*/}"; done
