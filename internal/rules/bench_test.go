package rules_test

import (
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/corentings/chess/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/rules"
)

// BenchmarkMove times what the node does for a move (Parse, Play and FEN) early and late in one game. The baseline is
// the library's bare move generation in the same positions, which knows nothing of the game's length.
func BenchmarkMove(b *testing.B) {
	const stretch = 40
	moves := longestGame(b)
	for _, from := range []int{20, 500} {
		b.Run(fmt.Sprintf("ply%d", from), func(b *testing.B) {
			var ours, bare time.Duration
			for b.Loop() {
				g, err := rules.Replay(moves[:from])
				require.NoError(b, err)
				for _, san := range moves[from : from+stretch] {
					start := time.Now()
					move, _ := g.Parse(san)
					g.Play(move)
					fen := g.FEN()
					ours += time.Since(start)

					var position chess.Position
					require.NoError(b, position.UnmarshalText([]byte(fen)))
					start = time.Now()
					position.ValidMoves()
					bare += time.Since(start)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(ours.Nanoseconds())/float64(b.N*stretch), "ns/move")
			b.ReportMetric(float64(ours)/float64(bare), "x-baseline")
		})
	}
}

func TestALongGameKeepsNoOldPositions(t *testing.T) {
	moves := longestGame(t)[:500]
	liveBytes := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // the second empties the library's pools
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
	assert.Less(t, perGame, int64(64<<10), "500 positions with their moves would take megabytes")
}
