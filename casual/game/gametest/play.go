// Package gametest holds the tests that every casual game must pass, and the players that a game's own tests use.
package gametest

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
)

// Player chooses an action for a seat that can act.
type Player func(table *game.Table, seat int, rng *rand.Rand) game.Action

// Random picks one of the legal actions. In place of a template it takes one of the examples.
func Random(table *game.Table, seat int, rng *rand.Rand) game.Action {
	legal := table.Legal(seat)
	if action := legal[rng.IntN(len(legal))]; !isTemplate(action) {
		return action
	}
	examples := table.Examples(seat)
	return examples[rng.IntN(len(examples))]
}

func isTemplate(action game.Action) bool { return bytes.Contains(game.JSON(action), []byte("<<")) }

// House is the game's house bot.
func House(g *game.Game) Player {
	return func(table *game.Table, seat int, rng *rand.Rand) game.Action {
		return g.House(table.State().View(seat), rng)
	}
}

// Seed is the nth seed.
func Seed(n int) (seed game.Seed) {
	binary.LittleEndian.PutUint64(seed[:], uint64(n))
	return seed
}

// Play plays the nth seed's match to its end, with one player for each seat.
func Play(t testing.TB, g *game.Game, n int, players ...Player) *game.Table {
	t.Helper()
	table, rng := game.NewTable(g, len(players), Seed(n)), rand.New(rand.NewPCG(uint64(n), 0))
	for !table.Over() {
		seat := table.Awaited()[0]
		Submit(t, table, seat, players[seat](table, seat, rng))
	}
	return table
}

// Share is a player's part of a finished match's one win.
func Share(table *game.Table, player int) float64 {
	if winners := table.Winners(); slices.Contains(winners, player) {
		return 1 / float64(len(winners))
	}
	return 0
}

// Submit plays an action that has to be accepted. A string is taken as JSON.
func Submit(t testing.TB, table *game.Table, seat int, action game.Action) {
	t.Helper()
	entry, err := table.Prepare(seat, encode(action))
	if err != nil {
		require.NoError(t, err, "step %d, player %d, action %s", table.Step(), seat, encode(action))
	}
	table.Record(entry)
}

// Refusal returns why an action that has to be refused is refused. A string is taken as JSON.
func Refusal(t testing.TB, table *game.Table, seat int, action game.Action) string {
	t.Helper()
	_, err := table.Prepare(seat, encode(action))
	require.Error(t, err, "step %d, player %d, action %s", table.Step(), seat, encode(action))
	return err.Error()
}

func encode(action game.Action) []byte {
	if text, ok := action.(string); ok {
		return []byte(text)
	}
	return game.JSON(action)
}
