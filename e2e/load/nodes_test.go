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
	s.postgres = postgres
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

// addNode starts a further node, whose connections to the database have a name.
func (s *server) addNode(b testing.TB, name string) *harness.Node {
	args := slices.Clone(s.node.Args)
	if i := slices.Index(args, "--profile-listen"); i >= 0 {
		args = slices.Delete(args, i, i+2)
	}
	n := harness.NewNode(b, append(args, "--database", s.postgres.URL+"&application_name="+name)...)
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

// withBystander adds a node that hosts no game and has no clients, and counts its part of the database's work apart.
func (s *server) withBystander(b testing.TB) *server {
	bystander := s.addNode(b, "bystander")
	db, err := sqlx.Open("postgres", s.postgres.URL)
	require.NoError(b, err)
	b.Cleanup(func() { _ = db.Close() })
	itsQueries, allQueries := func() time.Duration {
		var backends []int
		require.NoError(b, db.Select(&backends, `SELECT pid FROM pg_stat_activity WHERE application_name = 'bystander'`))
		return cpuOfLiving(b, backends...)
	}, s.beside["database"]
	s.beside["bystander"] = func() time.Duration { return cpu(b, bystander.PID()) }
	s.beside["its queries"] = itsQueries
	s.beside["database"] = func() time.Duration { return allQueries() - itsQueries() }
	return s
}
