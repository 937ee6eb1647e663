package load_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// launchOnPostgres is launch on a PostgreSQL that syncs to disk.
func launchOnPostgres(b testing.TB, flags ...string) *server {
	postgres := testenv.StartPostgres(b, "fsync=on")
	s := launch(b, append(flags, "--database", postgres.URL)...)
	s.postgres, s.db = postgres, sqlx.MustOpen("postgres", postgres.URL)
	b.Cleanup(func() { _ = s.db.Close() })
	s.beside["database"] = func() time.Duration {
		var children []int
		for child := range strings.FieldsSeq(proc(b, postgres.PID(), fmt.Sprintf("task/%d/children", postgres.PID()))) {
			pid, _ := strconv.Atoi(child)
			children = append(children, pid)
		}
		// A child that has ended since is counted with its parent.
		return cpu(b, postgres.PID()) + cpuOfLiving(b, children...)
	}
	return s
}

func cpuOfLiving(b testing.TB, pids ...int) (used time.Duration) {
	for _, pid := range pids {
		if syscall.Kill(pid, 0) == nil {
			used += cpu(b, pid)
		}
	}
	return used
}

// addNode starts a further node, whose connections to the database have its name.
func (s *server) addNode(b testing.TB, name string) *harness.Node {
	args := slices.Clone(s.node.Args)
	if i := slices.Index(args, "--profile-listen"); i >= 0 {
		args = slices.Delete(args, i, i+2)
	}
	n := harness.NewNode(b, append(args, "--node-name", name, "--database", s.postgres.URL+"&application_name="+name)...)
	n.Restart()
	return n
}

// launchThreeNodes has them share the tournaments and the players.
func launchThreeNodes(b testing.TB, flags ...string) *server {
	s := launchOnPostgres(b, flags...)
	s.others = []*harness.Node{s.addNode(b, "second"), s.addNode(b, "third")}
	s.beside["other nodes"] = func() time.Duration { return cpu(b, s.others[0].PID()) + cpu(b, s.others[1].PID()) }
	return s
}

func launchThreeNamedNodes(b testing.TB, flags ...string) *server {
	s := launchThreeNodes(b, append(flags, "--node-name", "first")...)
	s.byName = map[string]string{"first": s.url, "second": s.others[0].URL, "third": s.others[1].URL}
	return s
}

// addBystander adds a node that hosts no game and has no clients, and returns its CPU time with that of its queries.
func (s *server) addBystander(b testing.TB) func() time.Duration {
	bystander := s.addNode(b, "bystander")
	return func() time.Duration {
		var backends []int
		require.NoError(b, s.db.Select(&backends, `SELECT pid FROM pg_stat_activity WHERE application_name = 'bystander'`))
		return cpu(b, bystander.PID()) + cpuOfLiving(b, backends...)
	}
}

// BenchmarkUnwatched has another node's players play and rest in turn, to tell what the moves cost a bystander from
// what it spends anyway.
func BenchmarkUnwatched(b *testing.B) {
	const games = 256
	var inAll, aboveIdle []float64
	for b.Loop() {
		run := newScope(b)
		s := oneNode.start(run, games)
		s.beside["bystander"] = s.addBystander(run)
		play := oneNode.players(run, s, games)
		play(warmUp)
		var busy tally
		var idle time.Duration
		for range turns {
			busy.add(s.measure(run, play, turnLasts))
			time.Sleep(settleWithin)
			before := s.beside["bystander"]()
			time.Sleep(turnLasts)
			idle += s.beside["bystander"]() - before
		}
		inAll = append(inAll, busy.microsPerMove(busy.beside["bystander"]))
		aboveIdle = append(aboveIdle, busy.microsPerMove(busy.beside["bystander"]-idle))
		run.end()
	}
	fmt.Printf("µs a move: %.1f in all, %.1f above idle\n", inAll, aboveIdle)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(quantile(inAll, 0.5), "µs/move")
	b.ReportMetric(quantile(aboveIdle, 0.5), "µs/move-above-idle")
}

// seat returns the tournaments of each field of players, and each player's first node. The players are dealt out among
// the nodes, as by a load balancer. A field's spare tournaments have one host, as if it played one at a time.
func (s *server) seat(b testing.TB, tournaments []int64) (entries [][]int64, urls []string) {
	nodes := append([]*harness.Node{s.node}, s.others...)
	entries = make([][]int64, len(s.players)/field)
	for i := range s.players {
		urls = append(urls, nodes[i%len(nodes)].URL)
	}
	for _, id := range tournaments {
		host := s.hostOf(b, id)
		first := slices.IndexFunc(nodes, func(n *harness.Node) bool { return n.URL == host }) % len(entries)
		least := first
		for i := first; i < len(entries); i += len(nodes) {
			if len(entries[i]) < len(entries[least]) {
				least = i
			}
		}
		entries[least] = append(entries[least], id)
	}
	return entries, urls
}

func (s *server) hostOf(b testing.TB, tournament int64) (url string) {
	if len(s.others) == 0 {
		return s.url
	}
	testenv.Until(b, "the tournament has a host", func() bool {
		return s.db.Get(&url, `SELECT url FROM leases JOIN members ON id = holder WHERE kind = 'tournament' AND leases.name = $1`,
			fmt.Sprint(tournament)) == nil
	})
	return url
}
