package load_test

import (
	"bytes"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// pace is the node's default. The players keep to it themselves, so that no latency includes a wait for it.
const pace = time.Second

// playAtPace measures a crowd after its warm-up, at which it calls measuring.
func (s *server) playAtPace(b testing.TB, h habits, over time.Duration, measuring func()) tally {
	h.pace = pace
	// A collection in the crowd would be counted as the node's latency.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	c := s.crowd(b, h)
	c.play(warmUp)
	measuring()
	return s.measure(b, c.play, over)
}

// spectate connects sockets that watch a game, and counts the moves that they hear.
func (s *server) spectate(b testing.TB, game string, sockets int) *atomic.Int64 {
	heard := new(atomic.Int64)
	for range sockets {
		watching := make(chan struct{})
		socket := s.connect(b, "")
		socket.listen(func(event []byte) {
			if bytes.HasPrefix(event, []byte(`["game:move"`)) {
				heard.Add(1)
			} else if bytes.HasPrefix(event, []byte(`["game:state"`)) {
				close(watching)
			}
		})
		require.NoError(b, socket.send(`42["subscribe:game","`+game+`"]`))
		<-watching
	}
	return heard
}

// report prints each run, and reports their medians.
func report(b *testing.B, runs []tally) {
	for _, t := range runs {
		fmt.Printf("%d games, %.0f moves/s, p99 %.1f ms, %.0f MB\n", t.FewestGames, t.perSecond(), t.p99(), t.peakMB)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(runs, tally.perSecond), "moves/s")
	b.ReportMetric(median(runs, func(t tally) float64 { return quantile(t.LatenciesMs, 0.5) }), "p50-ms")
	b.ReportMetric(median(runs, tally.p99), "p99-ms")
	b.ReportMetric(median(runs, tally.cores), "cores")
	b.ReportMetric(median(runs, func(t tally) float64 { return t.peakMB }), "peak-MB")
}

// BenchmarkPaced starts some more games than it is named for, since a few end early.
func BenchmarkPaced(b *testing.B) {
	const over = 30 * time.Second
	play := func(games int, h habits) func(*testing.B) {
		return func(b *testing.B) {
			var runs []tally
			for b.Loop() {
				run := newScope(b)
				t := startNode(run, games+games/20).playAtPace(run, h, over, func() {})
				assert.GreaterOrEqual(b, t.FewestGames, games)
				runs = append(runs, t)
				run.end()
			}
			report(b, runs)
		}
	}
	b.Run("3000socket", play(3000, habits{overSocket: true}))
	b.Run("1500rest", play(1500, habits{}))
}

// BenchmarkFiveThousandSpectators has them all watch one game.
func BenchmarkFiveThousandSpectators(b *testing.B) {
	const game, spectators, over = "t1-r1-g0", 5000, 50 * time.Second
	var runs []tally
	for b.Loop() {
		run := newScope(b)
		s := startNode(run, 1)
		heard := s.spectate(run, game, spectators)
		t := s.playAtPace(run, habits{only: game}, over, func() { heard.Store(0) })
		require.InDelta(b, len(t.LatenciesMs), float64(heard.Load())/spectators, 2, "each spectator hears each move")
		runs = append(runs, t)
		run.end()
	}
	report(b, runs)
}
