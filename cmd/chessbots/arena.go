package main

import (
	"time"

	"github.com/chessbots-node/chessbots/internal/node"
)

// arenaFlags are those of the Prisoner's Dilemma arena.
type arenaFlags struct {
	ArenaTurnLimit time.Duration `default:"15s" help:"Time that an agent in the arena has for each turn."`
}

func (f arenaFlags) config() node.Arena { return node.Arena{TurnLimit: f.ArenaTurnLimit} }
