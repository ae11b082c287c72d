PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
export PIP_DISABLE_PIP_VERSION_CHECK := 1

.PHONY: languages play test lint

play: .venv-play/installed
	@.venv-play/bin/backbone play $(ARGS)

test: lint
	.venv/bin/python scripts/compile_kernels.py
	.venv/bin/pytest -n auto --maxprocesses 4 --dist worksteal

languages: .venv/installed
	.venv/bin/python scripts/update_languages.py $(ARGS)

lint: .venv/installed node_modules/installed
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports
	npm run --silent check

.venv-play/installed: pyproject.toml
	$(PYTHON) -m venv .venv-play
	.venv-play/bin/pip install --quiet --editable .
	touch $@

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --editable '.[dev]'
	.venv/bin/python scripts/install_test_tools.py
	touch $@

node_modules/installed: package.json | .venv/installed
	npm install --no-package-lock --no-audit --no-fund
	touch $@
