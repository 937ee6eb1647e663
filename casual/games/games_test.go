package games_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/game/gametest"
	"github.com/chessbots-node/chessbots/casual/games"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestEveryGamePlaysOut(t *testing.T) { playEveryGame(t, 4) }

func TestLongEveryGamePlaysOut(t *testing.T) {
	testenv.Long(t)
	playEveryGame(t, 200)
}

func TestAPlayerCanResignFromEveryGame(t *testing.T) {
	for _, g := range games.All() {
		for n, form := range []string{`{"type":"resign"}`, `" Resign "`} {
			table, rng := game.NewTable(g, g.MaxPlayers, gametest.Seed(n)), rand.New(rand.NewPCG(1, 1))
			quitter := table.Awaited()[0]
			gametest.Submit(t, table, quitter, form)
			for !table.Over() {
				if table.Step() == 1 {
					require.JSONEq(t, `{"type":"resign"}`, string(table.Log(game.Spectator)[0].Action), g.ID)
				}
				seat := table.Awaited()[0]
				require.NotEqual(t, quitter, seat, g.ID)
				gametest.Submit(t, table, seat, gametest.Random(table, seat, rng))
			}
			require.NotContains(t, table.Winners(), quitter, g.ID)
			replayed, err := game.Replay(g, g.MaxPlayers, gametest.Seed(n), table.Log(game.Spectator))
			require.NoError(t, err)
			require.Equal(t, table.View(quitter), replayed.View(quitter), g.ID)
		}
	}
}

func TestABriefViewLeavesOutTheRulesAndNothingElse(t *testing.T) {
	for _, g := range games.All() {
		table := game.NewTable(g, g.MinPlayers, gametest.Seed(0))
		seat := table.Awaited()[0]
		whole, brief, rules := table.View(seat), table.BriefView(seat), 0
		for _, passage := range g.Rules {
			rules += len(game.JSON(passage+" ")) - len(`""`)
		}
		require.InDelta(t, len(whole)-rules, len(brief), 1, g.ID)
		require.Contains(t, string(brief), `"phaseInstruction":"`, g.ID)
		t.Logf("%s: %d bytes, and %d without the rules", g.ID, len(whole), len(brief))
	}
}

func playEveryGame(t *testing.T, count int) {
	for _, g := range games.All() {
		t.Run(g.ID, func(t *testing.T) {
			t.Parallel()
			gametest.Playouts(t, g, count)
		})
	}
}
