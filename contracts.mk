FORGE := tools/forge
TSX := node --import tsx

.PHONY: contracts-build bindings bindings-check

contracts-build: node_modules
	$(FORGE) build contracts/src

## bindings: regenerate bindings/ after a change to contracts/src
bindings: contracts-build
	$(TSX) tools/bindings.ts

bindings-check: contracts-build
	$(TSX) tools/bindings.ts --check
