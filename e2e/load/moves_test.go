// Package load_test is the load generator. Its benchmarks give the figures in docs/performance.md.
package load_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

const warmUp, measureFor = 5 * time.Second, 15 * time.Second

// tally is what the players saw. A latency runs from sending a move until the opponent has its event.
type tally struct {
	LatenciesMs          []float64
	Refused, FewestGames int
	cpu                  time.Duration
	beside               map[string]time.Duration
	peakMB               float64
}

func (t tally) microsPerMove(cpu time.Duration) float64 {
	return float64(cpu.Microseconds()) / float64(len(t.LatenciesMs))
}

func (t tally) p99() float64 { return quantile(t.LatenciesMs, 0.99) }

func (t tally) perSecond(over time.Duration) float64 {
	return float64(len(t.LatenciesMs)) / over.Seconds()
}

func median(runs []tally, of func(tally) float64) float64 {
	var values []float64
	for _, t := range runs {
		values = append(values, of(t))
	}
	return quantile(values, 0.5)
}

func quantile(values []float64, q float64) float64 {
	return slices.Sorted(slices.Values(values))[int(q*float64(len(values)))]
}

// playFlatOut has tools/load/players.mjs play so many games at once with no time to think, and then ends the server.
func (s *server) playFlatOut(b testing.TB, games int, socketMoves bool, warmUp, measure time.Duration) (t tally) {
	defer s.Kill()
	plan, err := json.Marshal(map[string]any{
		"url": s.url, "players": s.players, "games": games, "socketMoves": socketMoves, "baseline": s.baseline,
		"warmUpMs": warmUp.Milliseconds(), "measureMs": measure.Milliseconds(),
	})
	require.NoError(b, err)
	cmd := testenv.Node(b, "tools/load/players.mjs")
	cmd.Stdin, cmd.Stderr = bytes.NewReader(plan), os.Stderr
	output, err := cmd.StdoutPipe()
	require.NoError(b, err)
	require.NoError(b, cmd.Start())
	lines := json.NewDecoder(output)
	require.NoError(b, lines.Decode(new(string)))
	t.cpu, t.beside = -cpu(b, s.PID()), map[string]time.Duration{}
	for name, used := range s.beside {
		t.beside[name] = -used()
	}
	require.NoError(b, lines.Decode(&t))
	t.cpu += cpu(b, s.PID())
	for name, used := range s.beside {
		t.beside[name] += used()
	}
	require.NoError(b, cmd.Wait())
	require.NotEmpty(b, t.LatenciesMs)
	require.Zero(b, t.Refused)
	return t
}

// way is a server, and how its players move.
type way struct {
	name        string
	socketMoves bool
	start       func(b testing.TB, games int) *server
}

// unpaced starts a node with spare tournaments, of which faster players use up more.
func unpaced(start func(testing.TB, int, int, ...string) *server, spare int) func(testing.TB, int) *server {
	return func(b testing.TB, games int) *server { return start(b, games, spare+games/16, "--move-interval", "0") }
}

var ways = []way{
	{"baseline", false, startBaseline},
	{"rest", false, unpaced(startNode, 12)},
	{"socket", true, unpaced(startNode, 32)},
	{"postgres", false, unpaced(startOnPostgres, 12)},
	{"two-nodes", false, func(b testing.TB, games int) *server { return unpaced(startOnPostgres, 12)(b, games).withFollower(b) }},
}

func (w way) run(b testing.TB, games int, warmUp, measure time.Duration) tally {
	run := newScope(b)
	defer run.end()
	return w.start(run, games).playFlatOut(run, games, w.socketMoves, warmUp, measure)
}

// BenchmarkMoves takes each way in turn in every iteration, and prints the medians.
func BenchmarkMoves(b *testing.B) {
	for _, games := range []int{32, 256} {
		b.Run(fmt.Sprint(games, "games"), func(b *testing.B) {
			runs := make([][]tally, len(ways))
			for b.Loop() {
				for i, w := range ways {
					runs[i] = append(runs[i], w.run(b, games, warmUp, measureFor))
				}
			}
			micros := func(t tally) float64 { return t.microsPerMove(t.cpu) }
			for i, w := range ways {
				fmt.Printf("%-9s %4.0f µs a move, %5.0f moves/s, p99 %5.1f ms", w.name, median(runs[i], micros),
					median(runs[i], func(t tally) float64 { return t.perSecond(measureFor) }), median(runs[i], tally.p99))
				for name := range runs[i][0].beside {
					fmt.Printf(", %s %.0f µs", name, median(runs[i], func(t tally) float64 { return t.microsPerMove(t.beside[name]) }))
				}
				fmt.Println()
				b.ReportMetric(median(runs[i], micros)/median(runs[0], micros), w.name+"/baseline")
				for _, t := range runs[i] {
					assert.Equal(b, games, t.FewestGames, "%s ran short of games, and needs more spare tournaments", w.name)
				}
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// The generator has to keep working between the times that it is used.
func TestLongTheLoadGeneratorPlaysWithNoMoveRefused(t *testing.T) {
	testenv.Long(t)
	for _, w := range ways[:3] {
		w.run(t, 4, 0, 2*time.Second)
	}
	s := startNode(t, 1, 0)
	heard := s.spectate(t, "t1-r1-g0", 100)
	s.playAtPace(t, "", 0, 5*time.Second, func() {})
	require.GreaterOrEqual(t, heard.Load(), int64(100))
}
