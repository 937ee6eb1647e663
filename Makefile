# .ci/run installs the same version.
GOLANGCI_LINT_VERSION := v2.12.2
GOLANGCI_LINT := .build/bin/golangci-lint-$(GOLANGCI_LINT_VERSION)

# Most tests wait on blocks and clocks, so more run at once than there are cores. Results are never cached,
# since the cache does not see the binary that end-to-end tests build.
GO_TEST := go test -count=1 -p 3 -parallel 6
# go test hides the output of a skipped test, so each writes its reason here.
export TEST_SKIPS := $(abspath .build/skipped.txt)
SHOW_SKIPS := if [ -s $(TEST_SKIPS) ]; then sort -u $(TEST_SKIPS) >&2; rm $(TEST_SKIPS); fi
FUZZ := internal/chess/rules:FuzzParse internal/chess/rules:FuzzFromFEN internal/chess/rules:FuzzParsePGN internal/chess/rules:FuzzPGNNames \
	internal/tournament/format/swiss:FuzzReadTRF

.PHONY: test test-long bench fuzz lint shell-lint

## test: contracts, Go with the race detector, and end to end
test: node_modules bindings-check contracts-test
	$(GO_TEST) -race -timeout 15m ./...
	@$(SHOW_SKIPS)

## test-long: outages, simulations, fuzzing, coverage and gas
test-long: node_modules contracts-test-long fuzz
	TEST_LONG=1 $(GO_TEST) -timeout 25m -run '^TestLong' ./...
	@$(SHOW_SKIPS)

## bench: the figures of docs/performance.md, in about half an hour on a quiet machine
bench: node_modules
	go test ./internal/chess/rules -run '^$$' -bench 'Move$$'
	go test ./e2e/load -run '^$$' -bench . -benchtime 3x -timeout 2h

## fuzz: a short run of each parser's fuzz target, from its seed inputs
fuzz:
	for target in $(FUZZ); do \
		go test ./$${target%:*} -run '^$$' -fuzz "^$${target#*:}$$" -fuzztime 20000x -fuzzminimizetime 10x || exit 1; \
	done

## lint: every linter, formatter check and type checker
lint: node_modules contracts-lint python-lint shell-lint $(GOLANGCI_LINT)
	$(GOLANGCI_LINT) run ./...
	go vet -tags nodevchain ./cmd/...
	go mod tidy -diff
	node_modules/.bin/biome check --error-on-warnings
	node_modules/.bin/tsc

shell-lint:
	@if command -v shellcheck >/dev/null || [ "$$CI" = true ]; then set -x; shellcheck .ci/run tools/forge; \
	else echo "SKIPPED: shell-lint, as shellcheck is missing" >&2; fi

node_modules: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

$(GOLANGCI_LINT):
	GOBIN=$(abspath $(@D)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
	ln -f $(@D)/golangci-lint $@

include contracts.mk python.mk sources.mk
