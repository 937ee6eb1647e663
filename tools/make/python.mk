# Python's tools come from .build/python if it exists, and otherwise from PATH:
#   micromamba create -y -p .build/python -c conda-forge python=3.13 eth-account=0.13 ruff=0.16 mypy=1.20
PYTHON := $(firstword $(wildcard .build/python/bin/python) python3)

.PHONY: python-lint

## python-lint: ruff on all Python, and mypy on the source
python-lint:
	@if $(PYTHON) -c 'import eth_account, mypy, ruff' 2>/dev/null; then \
		set -x; $(PYTHON) -m ruff check && $(PYTHON) -m ruff format --check && $(PYTHON) -m mypy; \
	elif [ "$$CI" = true ]; then \
		echo "ruff, mypy or eth-account is missing, and CI may not skip lint" >&2; exit 1; \
	else \
		echo "SKIPPED: python-lint, as ruff, mypy or eth-account is missing (see tools/make/python.mk)" >&2; \
	fi
