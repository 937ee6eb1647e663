package gametest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
)

// Reading every seat's view and mangling every field costs far more than playing, so it is done at some steps only.
const inspectOneIn = 150

// Playouts plays count seeded matches at every player count, between random, house and silent players.
//
// Each match is played on two tables. One is also asked for everything, and is sent bad actions. The other gets only
// the log, with simultaneous actions in another order. Both must end in the same state.
func Playouts(t *testing.T, g *game.Game, count int) {
	for players := g.MinPlayers; players <= g.MaxPlayers; players++ {
		t.Run(fmt.Sprint(players, " players"), func(t *testing.T) {
			t.Parallel()
			for n := range count {
				playout(t, g, players, n)
			}
		})
	}
}

func playout(t *testing.T, g *game.Game, players, n int) {
	defer func() {
		if t.Failed() {
			t.Logf("in the playout of seed %d", n)
		}
	}()
	table, rng := game.NewTable(g, players, Seed(n)), rand.New(rand.NewPCG(uint64(n), uint64(players)))
	for actions := 0; !table.Over(); actions++ {
		require.Less(t, table.Step(), g.MaxSteps, "the match goes on past MaxSteps")
		turn, awaited := table.Turn(), table.Awaited()
		require.True(t, slices.IsSorted(turn.Players) && (turn.Simultaneous || len(turn.Players) == 1),
			"a bad turn: %v", turn)
		seat := awaited[rng.IntN(len(awaited))]
		examples := table.Examples(seat)
		for _, example := range examples {
			if _, err := table.Prepare(seat, game.JSON(example)); err != nil {
				require.NoError(t, err, "the example %s", game.JSON(example))
			}
		}
		if rng.IntN(inspectOneIn) == 0 || n == 0 && actions < 40 {
			inspect(t, table, players, seat, rng)
		}
		switch {
		case n%4 == 3 && rng.IntN(4) == 0:
			table.Record(table.Timeout(seat))
		case n%100 == 1, n%4 == 2 && rng.IntN(16) == 0:
			Submit(t, table, seat, House(g)(table, seat, rng))
		case n%50 != 0 && rng.IntN(6) == 0:
			Submit(t, table, seat, examples[rng.IntN(len(examples))])
		default:
			Submit(t, table, seat, Random(table, seat, rng))
		}
	}
	for _, winner := range table.Winners() {
		require.True(t, winner >= 0 && winner < players && !table.Left(winner), "player %d cannot be a winner", winner)
	}
	if n%10 == 0 {
		readViews(t, table, players)
	}

	log := table.Log(game.Spectator)
	rng.Shuffle(len(log), func(i, j int) { log[i], log[j] = log[j], log[i] })
	slices.SortStableFunc(log, func(a, b game.Entry) int { return a.Step - b.Step })
	replayed, err := game.Replay(g, players, Seed(n), log)
	require.NoError(t, err)
	if !reflect.DeepEqual(table.State(), replayed.State()) {
		require.Equal(t, table.State(), replayed.State(), "the log replays to another state")
	}
	require.True(t, replayed.Over())
	require.Equal(t, table.Winners(), replayed.Winners())
}

func inspect(t *testing.T, table *game.Table, players, seat int, rng *rand.Rand) {
	readViews(t, table, players)
	shown := map[string]bool{}
	examples := table.Examples(seat)
	for _, example := range examples {
		shown[typeOf(t, example)] = true
	}
	for _, action := range table.Legal(seat) {
		require.True(t, shown[typeOf(t, action)], "no example has the type of %s", game.JSON(action))
		_, err := table.Prepare(seat, game.JSON(action))
		require.Equal(t, isTemplate(action), err != nil,
			"only templates are refused unchanged: %s: %v", game.JSON(action), err)
	}

	before := table.View(seat)
	for _, junk := range junk {
		Refusal(t, table, seat, junk)
	}
	for _, action := range mangle(t, examples[rng.IntN(len(examples))]) {
		// Some of these are harmless. One that is accepted must be bounded, and read back from the log as itself.
		entry, err := table.Prepare(seat, action)
		if err == nil {
			require.Less(t, len(entry.Action), len(longText), "text has no limit")
			again, err := table.Prepare(seat, entry.Action)
			require.NoError(t, err)
			require.Equal(t, entry, again)
		} else {
			require.Less(t, len(err.Error()), len(longText), "a refusal repeats its input at any length")
		}
	}
	require.True(t, bytes.Equal(before, table.View(seat)), "a refused action changed the view")
}

func readViews(t *testing.T, table *game.Table, players int) {
	for reader := game.Spectator; reader < players; reader++ {
		require.True(t, json.Valid(table.View(reader)))
		require.NotEmpty(t, table.State().Instruction(reader))
	}
	require.NotNil(t, table.Log(game.Spectator))
}

func typeOf(t *testing.T, action game.Action) string {
	input, err := game.ReadInput(game.JSON(action))
	require.NoError(t, err)
	return input.Type
}

var (
	junk     = []string{``, `null`, `7`, `[]`, `""`, `{}`, `{"type":7}`, `{"type":"no_such_action"}`, `"{"`}
	longText = strings.Repeat("x", 3000)
)

// mangle gives each of an action's fields each of several wrong values.
func mangle(t *testing.T, action game.Action) (mangled [][]byte) {
	var fields map[string]any
	require.NoError(t, json.Unmarshal(game.JSON(action), &fields))
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		for _, value := range []any{nil, -1, 1 << 40, 0.5, "", " A\r\n", longText, []any{}, []any{-1}, map[string]any{}} {
			changed := maps.Clone(fields)
			changed[name] = value
			mangled = append(mangled, game.JSON(changed))
		}
	}
	return mangled
}
