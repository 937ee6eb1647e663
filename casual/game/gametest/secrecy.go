package gametest

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
)

// World is one way that a match might have gone.
type World struct {
	// Setup, if set, changes the state that Seed(0) deals.
	Setup func(game.State)
	// Moves are played in order. An action that is a string is taken as JSON.
	Moves []game.Move
}

// Table plays the world's moves.
func (w World) Table(t testing.TB, g *game.Game, players int) *game.Table {
	t.Helper()
	table := game.NewTable(w.rig(g), players, Seed(0))
	for _, move := range w.Moves {
		Submit(t, table, move.Player, move.Action)
	}
	return table
}

// rig returns a game that starts as this world does, whatever its seed.
func (w World) rig(g *game.Game) *game.Game {
	rigged := *g
	rigged.New = func(players int, _ *rand.Rand) game.State {
		state := g.New(players, rand.New(rand.NewChaCha8(Seed(0))))
		if w.Setup != nil {
			w.Setup(state)
		}
		return state
	}
	return &rigged
}

// LookAlike checks that the readers cannot tell two worlds apart: at a table after every move, and through a league's
// routes and tools at the start, midway and at the end. The worlds must differ, have as many moves, and not end the
// match, which reveals everything.
func LookAlike(t *testing.T, g *game.Game, players int, a, b World, readers ...int) {
	t.Helper()
	require.Len(t, b.Moves, len(a.Moves))
	require.NotEmpty(t, readers)
	endA, endB := a.Table(t, g, players), b.Table(t, g, players)
	identical := reflect.DeepEqual(endA.State(), endB.State()) && reflect.DeepEqual(a.Moves, b.Moves)
	require.False(t, identical, "the two worlds do not differ")
	require.False(t, endA.Over() || endB.Over(), "the match is over")

	for played := range len(a.Moves) + 1 {
		tableA := World{a.Setup, a.Moves[:played]}.Table(t, g, players)
		tableB := World{b.Setup, b.Moves[:played]}.Table(t, g, players)
		for _, reader := range readers {
			require.Equal(t, seen(tableA, reader), seen(tableB, reader), "reader %d, after %d moves", reader, played)
		}
	}
	require.Equal(t, served(t, g, players, a, readers), served(t, g, players, b, readers))
}

func seen(table *game.Table, reader int) string {
	rest := []any{table.Turn(), table.Legal(reader), table.Examples(reader), table.Log(reader)}
	return fmt.Sprintf("%s\n%s", table.View(reader), game.JSON(rest))
}
