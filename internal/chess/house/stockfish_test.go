package house_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/chess/uci"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestLosesToStockfishAt20000NodesAMove(t *testing.T) { playStockfish(t, 2) }

func TestLongLosesToStockfishAt20000NodesAMove(t *testing.T) {
	testenv.Long(t)
	playStockfish(t, 40)
}

func playStockfish(t *testing.T, games int) {
	// This is about 20 ms of search. Unlike a time, it gives the same games on a busy machine.
	limits := uci.Limits{Nodes: 20_000}
	pool, err := uci.Open(t.Context(), uci.Config{Command: testenv.Program(t, "stockfish"), Limits: limits})
	require.NoError(t, err)
	defer pool.Close()
	stockfish := func(_ *rules.Game, history []rules.Move) string {
		position := uci.Position{WhiteTime: time.Hour, BlackTime: time.Hour}
		for _, move := range history {
			position.Moves = append(position.Moves, move.UCI)
		}
		move, err := pool.BestMove(t.Context(), position)
		require.NoError(t, err)
		return move
	}
	for round := range games {
		assert.True(t, wins(t, round, stockfish, housePlayer(t, seeded(round))), "round %d", round)
	}
}
