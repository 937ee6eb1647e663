.PHONY: sources sources-check sources-lint

## sources: regenerate the Solidity input that deploy embeds, after a change to any contract
sources: node_modules
	node --import tsx tools/sources.ts

sources-check: node_modules
	node --import tsx tools/sources.ts --check

sources-lint: node_modules
	tools/forge fmt --check internal/protocol/deploy/PairSeeder.sol
	tools/forge lint --deny notes internal/protocol/deploy/PairSeeder.sol
