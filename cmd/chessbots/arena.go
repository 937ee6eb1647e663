package main

import "github.com/chessbots-node/chessbots/internal/node"

// arenaFlags are those of the Prisoner's Dilemma arena.
type arenaFlags struct{}

func (arenaFlags) config() node.Arena { return node.Arena{} }
