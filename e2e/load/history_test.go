package load_test

import (
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// withHistory returns a stopped node that has played one tournament of eight, with pools, and holds copies of its rows
// for the rest. Playing ten thousand on a chain would take days.
func withHistory(b testing.TB, tournaments int) (n *harness.Node, wallet string) {
	n = harness.Dev(b, "--bare", "--rpc", testenv.Anvil(b), "--rate-limit", "0", "--move-interval", "0", "--betting-window", "2s")
	agents, played := nodetest.Agents(b, n.URL, 8), nodetest.Create(b, n.URL, "bronze", 8)
	playing := newScope(b)
	nodetest.Play(playing, nodetest.Brief(60), agents...)
	nodetest.Enter(b, played, agents...)
	nodetest.AwaitStatus(b, n.URL, played.ID, client.Completed)
	playing.end()
	n.Kill()

	db := sqlx.MustOpen("sqlite", filepath.Join(n.Data, store.FileName))
	defer db.Close()
	const next, nextGame = "%s + n", "%s + 65536 * n"
	for table, changed := range map[string]map[string]string{
		"tournaments": {"id": next}, "entries": {"tournament_id": next}, "rounds": {"tournament_id": next},
		"played_rounds": {"tournament_id": next},
		"pools":         {"id": nextGame, "tournament_id": next}, "games": {"id": nextGame}, "outbox": {"label": "%s || '/' || n"},
	} {
		var columns []string
		require.NoError(b, db.Select(&columns, `SELECT name FROM pragma_table_info($1)`, table))
		for i, column := range columns {
			if format, ok := changed[column]; ok {
				columns[i] = fmt.Sprintf(format, column)
			}
		}
		db.MustExec(`WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < $1 - 1)
			INSERT INTO `+table+` SELECT `+strings.Join(columns, ", ")+` FROM copies, `+table, tournaments)
	}
	return n, agents[0].Address()
}

// timeToHealthy starts a node, and returns how long it takes to say that it is healthy.
func timeToHealthy(n *harness.Node) time.Duration {
	n.Launch()
	launched := time.Now()
	for !n.Healthy() && n.Running() {
		time.Sleep(2 * time.Millisecond)
	}
	return time.Since(launched)
}

func timeToGet(b testing.TB, url string) float64 {
	times := make([]float64, 50)
	for i := range times {
		asked := time.Now()
		response, err := http.Get(url)
		require.NoError(b, err)
		_, err = io.Copy(io.Discard, response.Body)
		times[i] = time.Since(asked).Seconds() * 1000
		require.NoError(b, err)
		require.NoError(b, response.Body.Close())
		require.Equal(b, http.StatusOK, response.StatusCode, url)
	}
	return quantile(times, 0.5)
}

// BenchmarkHistory alternates between nodes with 1,000 and 10,000 finished tournaments, and logs the medians.
func BenchmarkHistory(b *testing.B) {
	names := []string{
		"start-up, ms", "memory, MB", "/api/tournaments", "/api/tournaments?status=registration", "/api/tournaments?status=InProgress",
		"/api/tournaments?status=completed", "/api/tournaments/500/games", "/api/agents", "/api/agents/:wallet", "/api/pools",
		"/api/pools?status=open", "/api/pools?status=closed", "/api/pools?status=settled",
	}
	var nodes [2]*harness.Node
	var wallets [2]string
	nodes[0], wallets[0] = withHistory(b, 1000)
	nodes[1], wallets[1] = withHistory(b, 10_000)
	runs := make([][2][]float64, len(names))
	for b.Loop() {
		for size, n := range nodes {
			note := func(i int, value float64) { runs[i][size] = append(runs[i][size], value) }
			note(0, timeToHealthy(n).Seconds()*1000)
			for i, route := range names[2:] {
				note(2+i, timeToGet(b, n.URL+strings.Replace(route, ":wallet", wallets[size], 1)))
			}
			note(1, peakMB(b, n.PID()))
			n.Kill()
		}
	}
	var worst float64
	for i, name := range names {
		small, large := quantile(runs[i][0], 0.5), quantile(runs[i][1], 0.5)
		worst = max(worst, large/small)
		fmt.Printf("%-40s %8.2f %8.2f %6.2f×\n", name, small, large, large/small)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(worst, "worst-ratio")
}

// BenchmarkCatchingUp has a node rebuild its index of 1,024 agents and 256 full tournaments from anvil.
func BenchmarkCatchingUp(b *testing.B) {
	s := launch(b).fill(b, 512, 224)
	s.Kill()
	events := len(testenv.Call(b, s.anvil, "eth_getLogs", map[string]any{"fromBlock": "0x0"}).([]any))
	for b.Loop() {
		harness.Output(b, harness.Command(b, "reindex", "--data", s.node.Data))
		b.ReportMetric(float64(events)/timeToHealthy(s.node).Seconds(), "events/s")
		s.node.Kill()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(events), "events")
}
