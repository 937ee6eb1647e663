package cluster_test

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/cluster/clustertest"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// worker is a member whose jobs only hold their leases.
type worker struct {
	*cluster.Cluster
	db *store.Store
	// frozen, while locked, holds up every write.
	frozen sync.RWMutex
	leases sync.Map
	who    cluster.Call[string, string]
	losses atomic.Pointer[time.Duration]
}

func newWorker(t *testing.T, database, name string) *worker {
	w := &worker{db: storetest.At(t, database)}
	w.db.InterceptWrite = func(_ context.Context, write func() error) error {
		w.frozen.RLock()
		defer w.frozen.RUnlock()
		return write()
	}
	w.Cluster = clustertest.Join(t, w.db)
	w.OnLoss(func(loss time.Duration) { w.losses.Store(&loss) })
	greet := func(_ context.Context, l *cluster.Lease, greeting string) (string, error) {
		return greeting + " " + l.Name + " at " + name, nil
	}
	w.who = cluster.Expose(w.Cluster, "work", "who", greet)
	require.NoError(t, w.Hold(t.Context(), "work", func(ctx context.Context, l *cluster.Lease) error {
		w.leases.Store(l.Name, l)
		l.Ready()
		for l.Name != "brief" && wait.Sleep(ctx, 20*time.Millisecond, nil) {
			if strings.HasPrefix(l.Name, "movable") && l.Surplus(ctx) {
				return cluster.ErrHandOver
			}
		}
		return nil
	}))
	return w
}

func (w *worker) awaitHeld(t *testing.T, count int) {
	t.Helper()
	testenv.Until(t, "a member holds "+strconv.Itoa(count), func() bool { return w.Held()["work"] == count })
}

func (w *worker) writeUnder(t *testing.T, name string) error {
	var lease any
	testenv.Until(t, "the job has started", func() (started bool) {
		lease, started = w.leases.Load(name)
		return started
	})
	return w.db.Exec(lease.(*cluster.Lease).Bind(t.Context()), `UPDATE settings SET value = value`)
}

func TestWorkSpreadsAndPassesOnWhenANodeLeaves(t *testing.T) {
	t.Parallel()
	database := testenv.StartPostgres(t).URL
	a, b := newWorker(t, database, "a"), newWorker(t, database, "b")
	testenv.Until(t, "they know each other", func() bool { return a.Peers() == 1 && a.Missing() == 0 && b.Missing() == 0 })
	require.NoError(t, a.CheckPeers(t.Context()))
	require.NoError(t, a.Place(t.Context(), "work", "1", "2", "3", "4"))
	require.NoError(t, b.Place(t.Context(), "work", "4", "3"))
	a.awaitHeld(t, 2)
	b.awaitHeld(t, 2)

	answer, err := b.who(t.Context(), "1", "hello")
	require.NoError(t, err)
	require.Equal(t, "hello 1 at a", answer)
	_, err = b.who(t.Context(), "5", "hello")
	require.ErrorIs(t, err, cluster.ErrNoLease)
	require.NoError(t, a.writeUnder(t, "1"))

	a.Leave()
	require.ErrorIs(t, a.writeUnder(t, "1"), cluster.ErrLost)
	b.awaitHeld(t, 4)
	for _, w := range []*worker{a, b} {
		answer, err = w.who(t.Context(), "1", "hello")
		require.NoError(t, err)
		require.Equal(t, "hello 1 at b", answer)
	}
	testenv.Until(t, "the other hears of it", func() bool { return b.losses.Load() != nil })
	require.Zero(t, *b.losses.Load())

	require.NoError(t, a.ReportOutage(t.Context()))
	testenv.Until(t, "the other hears of the outage", func() bool { return *b.losses.Load() > 0 })
}

func TestANodeThatJoinsTakesItsShareOfTheWorkThatCanMove(t *testing.T) {
	t.Parallel()
	database := testenv.StartPostgres(t).URL
	a := newWorker(t, database, "a")
	require.NoError(t, a.Place(t.Context(), "work", "fixed", "movable1", "movable2", "movable3", "movable4"))
	a.awaitHeld(t, 5)
	b := newWorker(t, database, "b")
	b.awaitHeld(t, 2)
	a.awaitHeld(t, 3)
	for name := range b.leases.Range {
		require.ErrorIs(t, a.writeUnder(t, name.(string)), cluster.ErrLost)
		answer, err := a.who(t.Context(), name.(string), "hello")
		require.NoError(t, err)
		require.Equal(t, "hello "+name.(string)+" at b", answer)
	}
}

func TestCallsOnOneLinkWaitFailAndEndApart(t *testing.T) {
	t.Parallel()
	database := testenv.StartPostgres(t).URL
	a, b := newWorker(t, database, "a"), newWorker(t, database, "b")
	require.NoError(t, a.Place(t.Context(), "work", "1"))
	begun, ended := make(chan struct{}), make(chan struct{})
	serve := func(ctx context.Context, _ *cluster.Lease, task string) (string, error) {
		switch task {
		case "wait":
			begun <- struct{}{}
			<-ctx.Done()
			ended <- struct{}{}
		case "panic":
			panic("a bug")
		}
		return task, nil
	}
	cluster.Expose(a.Cluster, "work", "do", serve)
	do, failures := cluster.Expose(b.Cluster, "work", "do", serve), make(chan error)
	awaitEnd := func(ctx context.Context) {
		_, err := do(ctx, "1", "wait")
		failures <- err
	}
	waiting, giveUp := context.WithCancel(t.Context())
	go awaitEnd(waiting)
	<-begun

	var calls sync.WaitGroup
	for i := range 200 {
		calls.Go(func() {
			answer, err := do(t.Context(), "1", strconv.Itoa(i))
			assert.NoError(t, err)
			assert.Equal(t, strconv.Itoa(i), answer)
		})
	}
	calls.Wait()
	_, err := do(t.Context(), "1", "panic")
	require.ErrorContains(t, err, "a bug")
	_, err = do(t.Context(), "1", strings.Repeat("x", 1<<20))
	require.ErrorContains(t, err, "at most 1048576 bytes")

	giveUp()
	require.ErrorIs(t, <-failures, context.Canceled)
	<-ended
	go awaitEnd(t.Context())
	<-begun
	a.Close()
	require.ErrorIs(t, <-failures, cluster.ErrUnreachable)
	<-ended
}

func TestASilentNodeLosesItsWorkWritesNothingAndJoinsAgain(t *testing.T) {
	t.Parallel()
	database := testenv.StartPostgres(t).URL
	a, b := newWorker(t, database, "a"), newWorker(t, database, "b")
	require.NoError(t, a.Place(t.Context(), "work", "1"))
	require.NoError(t, a.writeUnder(t, "1"))

	a.frozen.Lock()
	stale := make(chan error)
	go func() { stale <- a.writeUnder(t, "1") }()
	b.awaitHeld(t, 1)
	require.False(t, a.InTouch())
	_, err := a.who(t.Context(), "1", "hello")
	require.ErrorIs(t, err, cluster.ErrUnreachable, "it must not answer from memory")
	a.frozen.Unlock()
	require.ErrorIs(t, <-stale, cluster.ErrLost)

	testenv.Until(t, "it is back", func() bool { return a.InTouch() && b.Peers() == 1 && b.losses.Load() != nil })
	require.Positive(t, *b.losses.Load())
	require.ErrorIs(t, a.writeUnder(t, "1"), cluster.ErrLost, "joining again does not revive a lease")
	require.NoError(t, b.Place(t.Context(), "work", "2"))
	require.NoError(t, a.writeUnder(t, "2"))
}

func TestANodeTakesUpTheWorkOfItsLastRunAtOnce(t *testing.T) {
	t.Parallel()
	for _, database := range []string{"", testenv.StartPostgres(t).URL} {
		db := storetest.At(t, database)
		run := func() *cluster.Cluster {
			c, err := cluster.Join(t.Context(), cluster.Config{Store: db, Name: "same", Log: slog.New(slog.DiscardHandler)})
			require.NoError(t, err)
			t.Cleanup(c.Close)
			job := func(ctx context.Context, _ *cluster.Lease) error {
				<-ctx.Done()
				return nil
			}
			require.NoError(t, c.Hold(t.Context(), "work", job, "1"))
			return c
		}
		run()
		run()
		var holders []int
		require.NoError(t, db.SelectContext(t.Context(), &holders, `
			SELECT COUNT(name) FROM leases WHERE holder = (SELECT MAX(id) FROM members)
			UNION ALL SELECT COUNT(*) FROM members`))
		require.Equal(t, []int{1, 1}, holders)
	}
}

func TestAFinishedJobEndsItsLease(t *testing.T) {
	t.Parallel()
	w := newWorker(t, "", "lone")
	require.NoError(t, w.Place(t.Context(), "work", "brief"))
	testenv.Until(t, "the lease is gone", func() bool { return w.writeUnder(t, "brief") != nil })
	_, err := w.who(t.Context(), "brief", "hello")
	require.ErrorIs(t, err, cluster.ErrNoLease)
}

func TestCallsNeedTheSecret(t *testing.T) {
	t.Parallel()
	response := httptest.NewRecorder()
	newWorker(t, "", "lone").ServeHTTP(response, httptest.NewRequest(http.MethodPost, cluster.Path+"work/who", nil))
	require.Equal(t, http.StatusForbidden, response.Code)
}
