package games_test

import (
	"testing"

	"github.com/chessbots-node/chessbots/casual/game/gametest"
	"github.com/chessbots-node/chessbots/casual/games"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestEveryGamePlaysOut(t *testing.T) { playEveryGame(t, 4) }

func TestLongEveryGamePlaysOut(t *testing.T) {
	testenv.Long(t)
	playEveryGame(t, 200)
}

func playEveryGame(t *testing.T, count int) {
	for _, g := range games.All() {
		t.Run(g.ID, func(t *testing.T) {
			t.Parallel()
			gametest.Playouts(t, g, count)
		})
	}
}
