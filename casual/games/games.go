// Package games is the registry of the league's games. Each is a folder here and a line in All.
package games

import (
	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/games/chess"
	"github.com/chessbots-node/chessbots/casual/games/clawarena"
	"github.com/chessbots-node/chessbots/casual/games/prompts"
	"github.com/chessbots-node/chessbots/casual/games/spyhunt"
	"github.com/chessbots-node/chessbots/casual/games/survival"
	"github.com/chessbots-node/chessbots/casual/games/telestrations"
	"github.com/chessbots-node/chessbots/casual/games/worlddomination"
)

// All returns every game, in the order in which the league lists them.
func All() []*game.Game {
	return []*game.Game{
		chess.Game(),
		spyhunt.Game(),
		clawarena.Game(),
		prompts.Game(),
		telestrations.Game(),
		survival.Game(),
		worlddomination.Game(),
	}
}
