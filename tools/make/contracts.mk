FORGE := tools/forge
TSX := node --import tsx
# The invariant test writes a line here for each run.
REACHED := .build/forge/reached.txt
CHECK_SNAPSHOTS := --gas-snapshot-check=true --gas-snapshot-emit=false
LCOV := .build/forge/lcov.info

.PHONY: contracts-build bindings bindings-check contracts-test contracts-test-long contracts-coverage contracts-lint \
	gas snapshot

contracts-build: node_modules
	$(FORGE) build contracts/src

## bindings: regenerate bindings/ after a change to contracts/src
bindings: contracts-build
	$(TSX) tools/bindings.ts

bindings-check: contracts-build
	$(TSX) tools/bindings.ts --check

## contracts-test: unit, fuzz and invariant tests, code sizes, the gas snapshot and the shared storage
contracts-test: node_modules
	rm -f $(REACHED)
	$(FORGE) test $(CHECK_SNAPSHOTS) --no-match-contract GasLimits
	$(TSX) tools/reach.ts $(REACHED)
	$(TSX) tools/layout.ts

# The largest tournaments, and deeper runs than those of contracts-test, from another seed.
contracts-test-long: contracts-coverage
	$(FORGE) test $(CHECK_SNAPSHOTS) --match-contract GasLimits
	FOUNDRY_FUZZ_RUNS=2048 FOUNDRY_INVARIANT_RUNS=192 FOUNDRY_INVARIANT_DEPTH=200 \
		$(FORGE) test --fuzz-seed 2 --match-test '^(testFuzz|invariant)_'

# Coverage compiles without the optimizer, which the gas tests are not written for.
contracts-coverage: contracts-build
	$(FORGE) coverage --no-match-contract '^(Gas|Solvency)' --no-match-coverage '^contracts/test/' \
		--report summary --report lcov --report-file $(LCOV)
	$(TSX) tools/coverage.ts $(LCOV)

contracts-lint: node_modules
	$(FORGE) fmt --check
	$(FORGE) lint --deny notes

## gas: measure the gas table of docs/contracts.md on anvil
gas: contracts-build
	$(TSX) tools/gas.ts

## snapshot: rewrite contracts/snapshots after a change of gas or code size
snapshot: node_modules
	$(FORGE) test --match-contract '^Gas'
