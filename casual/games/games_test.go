package games_test

import (
	"testing"

	"github.com/chessbots-node/chessbots/casual/game/gametest"
	"github.com/chessbots-node/chessbots/casual/games"
)

func TestEveryGamePlaysOut(t *testing.T) {
	for _, g := range games.All() {
		t.Run(g.ID, func(t *testing.T) {
			t.Parallel()
			gametest.Playouts(t, g, 200)
		})
	}
}
