// Package bot holds the agents that come with the node. They use only the public API and the contracts.
package bot

import (
	"context"
	"math/rand/v2"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/house"
)

// House is the built-in player.
func House(_ context.Context, game client.Game) (string, error) {
	return house.Choose(game.FEN, game.Moves, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
}
