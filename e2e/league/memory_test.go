package league_test

import (
	"fmt"
	"net"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// BenchmarkEveryLimitFull fills a dev node's league and its HTTP connections, and then goes on past the limits with
// the costliest requests. It reports how far the node's peak memory has risen after each step.
func BenchmarkEveryLimitFull(b *testing.B) {
	const seats, connections = league.DefaultMaxSeats, 4096
	// With no rate limit, one address stands for many.
	node := harness.NewNode(b, "dev", "--rpc-listen", harness.Address(b), "--bare", "--rate-limit", "0",
		"--league-turn-limit", "1h")
	cmd := harness.Command(b, node.Args...)
	// Garbage fills what room there is, so the node gets only the room that a full load of sockets would leave it.
	cmd.Env = append(cmd.Environ(), "GOMEMLIMIT=300MiB")
	harness.Start(b, cmd)
	testenv.Until(b, "the node is healthy", node.Healthy)
	site, idle := leaguetest.At(b, node.URL), peakMB(b, cmd.Process.Pid)
	b.ReportMetric(idle, "idle-MB")
	report := func(step string) {
		site.OK("GET /v1/games", "", nil)
		b.ReportMetric(peakMB(b, cmd.Process.Pid)-idle, step+"-MB")
	}
	var open []net.Conn
	hold := func(count int, request string) {
		for range count {
			conn, err := net.Dial("tcp", strings.TrimPrefix(node.URL, "http://"))
			require.NoError(b, err)
			b.Cleanup(func() { _ = conn.Close() })
			_, _ = fmt.Fprint(conn, request) // The node may have closed it already.
			open = append(open, conn)
			if len(open) > 2*connections {
				_ = open[0].Close()
				open = open[1:]
			}
		}
	}
	post := func(path, body string) string {
		return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s", path, len(body), body)
	}
	get := func(path string) string { return "GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n" }

	for b.Loop() {
		var waiting *leaguetest.Bot
		for range seats / 2 {
			waiting = leaguetest.Seat(site.Queue("chess", 2)...)[1]
		}
		waiting.Read("view")
		report("1-seats")

		hold(seats, post("/mcp", leaguetest.ToolCall("get_game_view", object{"apiKey": waiting.Key, "timeout": 60})))
		hold(seats, get(waiting.Path("events")))
		testenv.Until(b, "the waits are full", func() bool {
			hold(1, get(waiting.Path("events")))
			return site.Call("GET "+waiting.Path("view?wait=true&timeout=0"), "", nil).Status == 503
		})
		report("2-waits")

		longest := post("/v1/register", strings.Repeat(" ", 16<<10))
		hold(connections-2*seats-200, get("/v1/leaderboard")+longest[:1500])
		report("3-connections")

		var lines strings.Builder
		for i := range 2500 {
			fmt.Fprintf(&lines, "%x:\n", i)
		}
		hold(connections, strings.TrimSuffix(get("/help"), "\r\n")+lines.String())
		hold(connections, longest[:len(longest)-1])
		report("4-requests")

		hold(connections/16, strings.Repeat(get("/v1/matches"), 40))
		report("5-answers")
		require.Less(b, peakMB(b, cmd.Process.Pid)-idle, 300.0)
	}
}
