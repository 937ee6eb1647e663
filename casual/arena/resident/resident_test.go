package resident

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/arena/dilemma"
	"github.com/chessbots-node/chessbots/casual/game"
)

func TestThereAreTwentyOfEachStrategy(t *testing.T) {
	counts, names := map[Strategy]int{}, map[string]bool{}
	for _, r := range Cast() {
		counts[r.Strategy]++
		names[game.Key(r.Name)] = true
	}
	require.Equal(t, map[Strategy]int{AlwaysCooperate: 20, AlwaysDefect: 20, TitForTat: 20, Grudger: 20, Random: 20}, counts)
	require.Len(t, names, 100)
}

// replies plays a strategy against a string of decisions, such as "ccd".
func replies(strategy Strategy, against string) (played string) {
	r, rng, record := Resident{Strategy: strategy}, rand.New(rand.NewPCG(1, 1)), dilemma.Record{}
	for _, letter := range against {
		own := r.Decide(record, rng)
		record = record.After(own, map[rune]dilemma.Decision{'c': dilemma.Cooperate, 'd': dilemma.Defect}[letter])
		played += string(own[0])
	}
	return played
}

func TestStrategies(t *testing.T) {
	for strategy, expected := range map[Strategy]string{
		AlwaysCooperate: "ccccccc", AlwaysDefect: "ddddddd", TitForTat: "cccddcc", Grudger: "cccdddd",
	} {
		require.Equal(t, expected, replies(strategy, "ccddccc"), strategy)
	}
	require.InDelta(t, 200, strings.Count(replies(Random, strings.Repeat("c", 400)), "d"), 40)
}

func TestTalkFitsTheHistory(t *testing.T) {
	const c, d = dilemma.Cooperate, dilemma.Defect
	var none dilemma.Record
	histories := []dilemma.Record{
		none, none.After(c, c), none.After(c, d), none.After(d, c), none.After(d, d), {CC: 9, OwnLast: c, TheirLast: c},
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for _, r := range Cast() {
		openings := map[string]bool{}
		for _, history := range histories {
			script := r.Script("Zed", history, rng)
			require.True(t, len(script) >= 2 && len(script) <= 4, script)
			require.Contains(t, script[0], "Zed")
			require.Contains(t, strings.Join(script, " "), r.motto)
			openings[script[0]] = true
		}
		require.Len(t, openings, len(histories), r.Name)
	}
	grudger := Resident{Strategy: Grudger}
	require.Regexp(t, "crossed me|door is shut", grudger.Script("Zed", none.After(c, d).After(d, c), rng)[0])
}
