# .ci/run installs the same version.
GOLANGCI_LINT_VERSION := v2.12.2
GOLANGCI_LINT := .build/bin/golangci-lint-$(GOLANGCI_LINT_VERSION)
# The linter's cache names files by their full path. One that another checkout wrote can name files that are gone,
# and the linter then stops telling generated code from ours.
export GOLANGCI_LINT_CACHE := $(abspath .build/lint-cache)

.PHONY: test test-long bench lint shell-lint

## test: the Go, end-to-end and contract tests, side by side
test: node_modules
	$(MAKE) --no-print-directory -j3 go-test go-test-race idle-test

## test-long: outages, simulations, the race detector on whole nodes, fuzzing, coverage and gas
test-long: node_modules
	$(MAKE) --no-print-directory -j3 go-test-long idle-test-long idle-go-test-long
	$(MAKE) --no-print-directory -j2 gas fuzz

# This work only computes, so it takes the time that the Go tests spend waiting. It can stand still for many seconds,
# so nothing with a short timeout belongs here: not the requests of `gas`, nor Go's fuzzer.
# Without MAKEFLAGS its targets run in turn, which they must, since they share Forge's cache.
IN_IDLE_TIME := MAKEFLAGS= nice -n 19 $(MAKE) --no-print-directory
.PHONY: idle-test idle-test-long idle-go-test-long

idle-test:
	$(IN_IDLE_TIME) bindings-check sources-check contracts-test

idle-test-long:
	$(IN_IDLE_TIME) contracts-test-long

idle-go-test-long:
	$(IN_IDLE_TIME) go-test-computing

## bench: the figures of docs/performance.md, in about half an hour on a quiet machine
bench: node_modules
	go test ./internal/chess/rules -run '^$$' -bench 'Move$$'
	go test ./e2e/load -run '^$$' -bench . -benchtime 3x -timeout 2h

## lint: every linter, formatter check and type checker
lint: node_modules contracts-lint sources-lint python-lint shell-lint $(GOLANGCI_LINT)
	$(GOLANGCI_LINT) run ./...
	$(GOLANGCI_LINT) run --build-tags nodevchain --tests=false ./internal/platform/devchain
	go build -tags nodevchain -ldflags='-s -w' -o /dev/null ./cmd/chessbots
	go mod tidy -diff
	node_modules/.bin/biome check --error-on-warnings
	node_modules/.bin/tsc

shell-lint:
	@if command -v shellcheck >/dev/null || [ "$$CI" = true ]; then set -x; shellcheck .ci/run tools/forge; \
	else echo "SKIPPED: shell-lint, as shellcheck is missing" >&2; fi

# npm writes this file last, so an install that was cut short is made again.
.PHONY: node_modules
node_modules: node_modules/.package-lock.json
node_modules/.package-lock.json: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

$(GOLANGCI_LINT):
	GOBIN=$(abspath $(@D)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
	ln -f $(@D)/golangci-lint $@

include tools/make/*.mk
