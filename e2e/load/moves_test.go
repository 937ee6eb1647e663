// Package load_test is the load generator. Its benchmarks give the figures in docs/performance.md.
package load_test

import (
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

const (
	warmUp = 4 * time.Second
	// The machine's speed changes within a minute, so the servers that are compared take short turns.
	turns, turnLasts = 6, 2 * time.Second
	// settleWithin lets one server's last moves finish before the next one's turn.
	settleWithin = 250 * time.Millisecond
)

// realClients has tools/load/players.mjs play so many games at once, with no time to think.
func (s *server) realClients(b testing.TB, games int, socketMoves bool) players {
	cmd := testenv.Node(b, "tools/load/players.mjs")
	cmd.Stderr = os.Stderr
	input, err := cmd.StdinPipe()
	require.NoError(b, err)
	output, err := cmd.StdoutPipe()
	require.NoError(b, err)
	require.NoError(b, cmd.Start())
	b.Cleanup(func() { _, _ = input.Close(), cmd.Wait() })
	orders, answers := json.NewEncoder(input), json.NewDecoder(output)
	plan := map[string]any{
		"players": s.players, "games": games, "socketMoves": socketMoves, "baseline": s.baseline, "nodes": s.byName,
	}
	require.NoError(b, orders.Encode(plan))
	require.NoError(b, answers.Decode(new(string)))
	return func(over time.Duration) (t tally) {
		require.NoError(b, orders.Encode(over.Milliseconds()))
		require.NoError(b, answers.Decode(&t))
		return t
	}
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
	steered    = way{"steered", false, unpaced(launchThreeNamedNodes, 12)}
)

func (w way) players(b testing.TB, s *server, games int) players {
	if s.signing != nil {
		return s.crowd(b, habits{overSocket: true, atOnce: games}).playAndPause
	}
	return s.realClients(b, games, w.socketMoves)
}

// takeTurns starts a server for each way, and returns what each used in all its turns.
func takeTurns(b testing.TB, games int, ways ...way) []tally {
	run := newScope(b)
	defer run.end()
	servers, playing, totals := make([]*server, len(ways)), make([]players, len(ways)), make([]tally, len(ways))
	for i, w := range ways {
		servers[i] = w.start(run, games)
		playing[i] = w.players(run, servers[i], games)
		playing[i](warmUp)
	}
	for range turns {
		for i, w := range ways {
			time.Sleep(settleWithin)
			turn := servers[i].measure(run, playing[i], turnLasts)
			assert.Equal(b, games, turn.FewestGames, "%s ran short of games, and needs more spare tournaments", w.name)
			totals[i].add(turn)
		}
	}
	return totals
}

// compare prints the medians of each way's runs, and reports its median ratio to the first way.
func compare(b *testing.B, games int, ways ...way) {
	runs, ratios := make([][]tally, len(ways)), make([][]float64, len(ways))
	for b.Loop() {
		totals := takeTurns(b, games, ways...)
		for i, t := range totals {
			runs[i], ratios[i] = append(runs[i], t), append(ratios[i], t.microsInAll()/totals[0].microsInAll())
		}
	}
	for i, w := range ways {
		fmt.Printf("%-11s %4.0f µs a move, ratios %.2f, %5.0f moves/s, p99 %5.1f ms", w.name, median(runs[i], tally.microsInAll),
			ratios[i], median(runs[i], tally.perSecond), median(runs[i], tally.p99))
		for _, name := range slices.Sorted(maps.Keys(runs[i][0].beside)) {
			fmt.Printf(", %s %.1f µs", name, median(runs[i], func(t tally) float64 { return t.microsPerMove(t.beside[name]) }))
		}
		fmt.Println()
		if i > 0 {
			b.ReportMetric(quantile(ratios[i], 0.5), w.name+"/"+ways[0].name)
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
func BenchmarkNodes(b *testing.B) { compare(b, 256, oneNode, steered, threeNodes) }

// The generator has to keep working between the times that it is used.
func TestLongTheLoadGeneratorPlaysWithNoMoveRefused(t *testing.T) {
	testenv.Long(t)
	for _, w := range []way{baseline, {"socket", true, unpaced(launch, 4)}, {"signed", true, unpaced(launchForSigners, 2)},
		{"steered", false, unpaced(launchThreeNamedNodes, 3)}} {
		run := newScope(t)
		s := w.start(run, 4)
		s.measure(run, w.players(run, s, 4), turnLasts)
		run.end()
	}
	s := startNode(t, 1)
	heard := s.spectate(t, "t1-r1-g0", 100)
	s.measure(t, s.crowd(t, habits{pace: pace}).play, 5*time.Second)
	require.GreaterOrEqual(t, heard.Load(), int64(100))
}
