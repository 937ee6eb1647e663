// Package bindings packs calls to the ChessBots contracts, unpacks their results, events and errors, and holds their
// bytecode. Every other file is written by `make bindings`; docs/contracts.md describes the contracts.
package bindings
