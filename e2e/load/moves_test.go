// Package load_test is the load generator. Its benchmarks give the figures in docs/performance.md.
package load_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

const warmUp, measureFor = 4 * time.Second, 10 * time.Second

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

// microsInAll counts whatever else works for the moves too.
func (t tally) microsInAll() float64 {
	all := t.cpu
	for _, used := range t.beside {
		all += used
	}
	return t.microsPerMove(all)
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

// startMeters returns a function that puts into a tally what the server has used since.
func (s *server) startMeters(b testing.TB) (stop func(*tally)) {
	before, beside := cpu(b, s.PID()), map[string]time.Duration{}
	for name, used := range s.beside {
		beside[name] = used()
	}
	return func(t *tally) {
		t.cpu, t.peakMB, t.beside = cpu(b, s.PID())-before, peakMB(b, s.PID()), beside
		for name, used := range s.beside {
			beside[name] = used() - beside[name]
		}
	}
}

// playFlatOut has tools/load/players.mjs play so many games at once with no time to think, and then ends the server.
func (s *server) playFlatOut(b testing.TB, games int, socketMoves bool, warmUp, measure time.Duration) (t tally) {
	defer s.Kill()
	plan, err := json.Marshal(map[string]any{
		"players": s.players, "games": games, "socketMoves": socketMoves, "baseline": s.baseline,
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
	stopMeters := s.startMeters(b)
	require.NoError(b, lines.Decode(&t))
	stopMeters(&t)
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
func unpaced(launch func(testing.TB, ...string) *server, spare int) func(testing.TB, int) *server {
	return func(b testing.TB, games int) *server {
		return launch(b, "--move-interval", "0").fill(b, games, spare+games/16)
	}
}

var (
	baseline   = way{"baseline", false, startBaseline}
	rest       = way{"rest", false, unpaced(launch, 12)}
	socket     = way{"socket", true, unpaced(launch, 32)}
	signers    = way{"signed", true, unpaced(launchForSigners, 16)}
	oneNode    = way{"one-node", false, unpaced(launchOnPostgres, 12)}
	threeNodes = way{"three-nodes", false, unpaced(launchThreeNodes, 12)}
	unwatched  = way{"unwatched", false, func(b testing.TB, games int) *server { return oneNode.start(b, games).withBystander(b) }}
)

func (w way) run(b testing.TB, games int, warmUp, measure time.Duration) tally {
	run := newScope(b)
	defer run.end()
	s := w.start(run, games)
	if s.signing != nil {
		return s.play(run, habits{overSocket: true, atOnce: games}, warmUp, measure, func() {})
	}
	return s.playFlatOut(run, games, w.socketMoves, warmUp, measure)
}

// compare takes each way in turn in every iteration. It prints the medians, and reports each against the first.
func compare(b *testing.B, games int, ways ...way) {
	runs := make([][]tally, len(ways))
	for b.Loop() {
		for i, w := range ways {
			runs[i] = append(runs[i], w.run(b, games, warmUp, measureFor))
		}
	}
	for i, w := range ways {
		micros := median(runs[i], tally.microsInAll)
		fmt.Printf("%-11s %4.0f µs a move, %5.0f moves/s, p99 %5.1f ms", w.name, micros,
			median(runs[i], func(t tally) float64 { return t.perSecond(measureFor) }), median(runs[i], tally.p99))
		for _, name := range slices.Sorted(maps.Keys(runs[i][0].beside)) {
			fmt.Printf(", %s %.1f µs", name, median(runs[i], func(t tally) float64 { return t.microsPerMove(t.beside[name]) }))
		}
		fmt.Println()
		if i > 0 {
			b.ReportMetric(micros/median(runs[0], tally.microsInAll), w.name+"/"+ways[0].name)
		}
		for _, t := range runs[i] {
			assert.Equal(b, games, t.FewestGames, "%s ran short of games, and needs more spare tournaments", w.name)
		}
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkMoves holds one node on SQLite against the baseline.
func BenchmarkMoves(b *testing.B) {
	b.Run("32games", func(b *testing.B) { compare(b, 32, baseline, rest, socket, signers) })
	b.Run("256games", func(b *testing.B) { compare(b, 256, baseline, rest, socket) })
}

// BenchmarkNodes counts the CPU of PostgreSQL and of every node on it.
func BenchmarkNodes(b *testing.B) { compare(b, 256, oneNode, threeNodes, unwatched) }

// The generator has to keep working between the times that it is used.
func TestLongTheLoadGeneratorPlaysWithNoMoveRefused(t *testing.T) {
	testenv.Long(t)
	for _, w := range []way{baseline, {"socket", true, unpaced(launch, 4)}, {"signed", true, unpaced(launchForSigners, 2)},
		{"three-nodes", false, unpaced(launchThreeNodes, 3)}} {
		w.run(t, 4, 0, 2*time.Second)
	}
	s := startNode(t, 1, 0)
	heard := s.spectate(t, "t1-r1-g0", 100)
	s.play(t, habits{pace: pace}, 0, 5*time.Second, func() {})
	require.GreaterOrEqual(t, heard.Load(), int64(100))
}
