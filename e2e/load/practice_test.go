package load_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
)

// practise keeps so many games going against the house, with players who answer at once, and counts their moves.
func (s *server) practise(b testing.TB, games int) *atomic.Int64 {
	moves := new(atomic.Int64)
	for range games {
		c := client.New(s.url, newKey(b))
		challenge := func(ctx context.Context) error {
			_, err := c.SendChallenge(ctx, client.NewChallenge{Opponent: client.House})
			return err
		}
		require.NoError(b, challenge(b.Context()))
		nodetest.Play(b, func(_ context.Context, game client.Game) (string, error) {
			moves.Add(1)
			return game.LegalMoves[rand.N(len(game.LegalMoves))], nil
		}, &nodetest.Agent{Client: c})
		token, err := c.Token(b.Context())
		require.NoError(b, err)
		s.connect(b, `{"token":"`+token+`"}`).listen(func(event []byte) {
			if text(event, "pgnHash") != "" {
				_ = challenge(b.Context())
			}
		})
	}
	return moves
}

// BenchmarkPractice times the moves of 64 tournament games at the default pace, alone and beside 200 practice games
// against the house.
func BenchmarkPractice(b *testing.B) {
	const over = 20 * time.Second
	var alone, beside []tally
	for b.Loop() {
		run := newScope(b)
		alone = append(alone, startNode(run, 64).playAtPace(run, habits{}, over, func() {}))
		run.end()

		run = newScope(b)
		s := startNode(run, 64)
		moves := s.practise(run, 200)
		beside = append(beside, s.playAtPace(run, habits{}, over, func() { moves.Store(0) }))
		fmt.Printf("%.0f practice moves/s, the house's included\n", 2*float64(moves.Load())/over.Seconds())
		run.end()
	}
	p50 := func(t tally) float64 { return quantile(t.LatenciesMs, 0.5) }
	for name, runs := range map[string][]tally{"alone": alone, "beside": beside} {
		fmt.Printf("%-6s p50 %.2f ms, p99 %.1f ms, %.2f cores\n",
			name, median(runs, p50), median(runs, tally.p99), median(runs, tally.cores))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(beside, p50)/median(alone, p50), "p50/alone")
	b.ReportMetric(median(beside, tally.p99)/median(alone, tally.p99), "p99/alone")
}
