GOLANGCI_LINT_VERSION := v2.15.0
GOLANGCI_LINT := .build/bin/golangci-lint

.PHONY: test test-long lint

## test: contracts, Go with the race detector, and end to end
test: node_modules bindings-check contracts-test
	go test -race ./...

## test-long: outages, simulations, coverage and gas
test-long: node_modules contracts-test-long
	TEST_LONG=1 go test -timeout 25m -run '^TestLong' ./...

## lint: every linter, formatter check and type checker
lint: node_modules contracts-lint $(GOLANGCI_LINT)
	$(GOLANGCI_LINT) run ./...
	go vet -tags nodevchain ./cmd/...
	node_modules/.bin/biome check --error-on-warnings
	node_modules/.bin/tsc

node_modules: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

$(GOLANGCI_LINT):
	GOBIN=$(abspath $(@D)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

-include contracts.mk python.mk sources.mk
