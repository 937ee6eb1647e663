package rules_test

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// BenchmarkMove times what the node does for a move (Parse, Play and FEN) early and late in one game. Positions differ
// in cost, so the baseline is the same moves in a game that starts from their FEN and has no past.
func BenchmarkMove(b *testing.B) {
	const stretch = 40
	moves := longestGame(b)
	for _, from := range []int{20, 500} {
		timed := func(g *rules.Game) time.Duration {
			start := time.Now()
			for _, san := range moves[from : from+stretch] {
				move, _ := g.Parse(san) // Play panics if it was refused.
				g.Play(move)
				g.FEN()
			}
			return time.Since(start)
		}
		b.Run(fmt.Sprintf("ply%d", from), func(b *testing.B) {
			var withPast, without time.Duration
			for b.Loop() {
				g, err := rules.Replay(moves[:from])
				require.NoError(b, err)
				without += timed(fromFEN(b, g.FEN()))
				withPast += timed(g)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(withPast.Nanoseconds())/float64(b.N*stretch), "ns/move")
			b.ReportMetric(float64(withPast)/float64(without), "x-baseline")
		})
	}
}

func TestAMoveMakesFewAllocations(t *testing.T) {
	sans, g := longestGame(t), rules.NewGame()
	var ucis []string
	for _, san := range sans {
		move, err := g.Parse(san)
		require.NoError(t, err)
		g.Play(move)
		ucis = append(ucis, move.UCI)
	}
	for _, inputs := range [][]string{sans, ucis} {
		g := rules.NewGame()
		assert.LessOrEqual(t, testing.AllocsPerRun(500, func() {
			move, _ := g.Parse(inputs[g.Ply()]) // Play panics if it was refused.
			g.Play(move)
			g.FEN()
		}), 8.0, "moves like %s", inputs[0])
	}
}

func TestALongGameKeepsNoOldPositions(t *testing.T) {
	moves := longestGame(t)[:500]
	liveBytes := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // The second collection empties every sync.Pool.
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	games := make([]*rules.Game, 4)
	before := liveBytes()
	for i := range games {
		games[i] = rules.NewGame()
		play(t, games[i], moves...)
	}
	perGame := (liveBytes() - before) / int64(len(games))
	runtime.KeepAlive(games)
	runtime.KeepAlive(moves)
	t.Logf("%d bytes a game", perGame)
	assert.Less(t, perGame, int64(16<<10), "500 positions with their moves would take 200 KB")
}
