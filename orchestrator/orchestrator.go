// Package orchestrator takes each tournament its next step. It reads the state, works out the step, takes
// it, and keeps no progress of its own, so starting and recovering are the same code. It is not a stable Go API.
package orchestrator

import (
	"context"
	"embed"
	"errors"
	"log/slog"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

// LeaseKind is that of a tournament's lease, whose name is its id.
const LeaseKind = "tournament"

const (
	passInterval    = time.Second
	playingInterval = 5 * time.Second
	stepTimeout     = time.Minute
	retryAfter      = 2 * time.Second
)

//go:embed migrations
var migrations embed.FS

// Config is what an orchestrator works with.
type Config struct {
	Deployment protocol.Deployment
	Store      *store.Store
	Cluster    *cluster.Cluster
	Index      *indexer.Indexer
	Engine     *play.Engine
	Sender     *outbox.Sender
	Log        *slog.Logger
	// BettingWindow is the time from a round's pairings to its games. With none, no pools are opened.
	BettingWindow time.Duration
	BetOnFree     bool
	// BornAtBlock is the chain's head when the store was created or restored. Rounds paired by then are not started.
	BornAtBlock int64
}

// Orchestrator runs this node's share of a deployment's tournaments.
type Orchestrator struct {
	Config
	tended   sync.Map // of *tended, by tournament
	problems atomic.Pointer[map[int64]string]
}

// tended is a tournament that this node holds.
type tended struct {
	woken wait.Signal
	// awaits is the chain time at which its next step falls due, if it waits for one.
	awaits atomic.Int64
}

// New returns an orchestrator.
func New(ctx context.Context, cfg Config) (*Orchestrator, error) {
	o := &Orchestrator{Config: cfg}
	o.problems.Store(new(map[int64]string))
	return o, cfg.Store.Migrate(ctx, "orchestrator", migrations)
}

// Wake asks for a tournament's next step now rather than at the next interval.
func (o *Orchestrator) Wake(id int64) {
	if t, ok := o.tended.Load(id); ok {
		t.(*tended).woken.Fire()
	}
}

// Run sees that each unfinished tournament has a lease, until the context ends. Tend does the rest.
func (o *Orchestrator) Run(ctx context.Context) {
	for ctx.Err() == nil {
		advanced := o.Index.Advanced()
		if err := errors.Join(o.place(ctx), o.readProblems(ctx)); err != nil && ctx.Err() == nil {
			o.Log.Error("the tournaments cannot be shared out", "error", err)
		}
		wait.Sleep(ctx, passInterval, advanced)
	}
}

func (o *Orchestrator) place(ctx context.Context) error {
	if !o.Index.Status().CaughtUp {
		return nil
	}
	ids, err := o.Index.Unfinished(ctx)
	if err != nil {
		return err
	}
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = strconv.FormatInt(id, 10)
	}
	return o.Cluster.Place(ctx, LeaseKind, names...)
}

// Tend is the job of a tournament's lease. It hosts the games and takes the steps, until nothing is left to do.
// Each tournament has its own, so that one that is stuck holds up no other.
func (o *Orchestrator) Tend(ctx context.Context, lease *cluster.Lease) error {
	id, err := strconv.ParseInt(lease.Name, 10, 64)
	if err != nil {
		return err
	}
	leave, err := o.Engine.Host(ctx, id)
	if err != nil {
		return err
	}
	defer leave()
	lease.Ready()
	t, trouble := new(tended), trouble{Orchestrator: o, id: id}
	o.tended.Store(id, t)
	defer o.tended.Delete(id)
	for {
		woken, advanced := t.woken.Next(), o.Index.Advanced()
		stepCtx, cancel := context.WithTimeout(ctx, stepTimeout)
		awaits, finished, err := o.step(stepCtx, id)
		cancel()
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if !errors.Is(err, ErrIndexBehind) {
			t.awaits.Store(awaits)
			if finished {
				return trouble.store(ctx, "")
			}
			if trouble.note(ctx, err); err != nil {
				wait.Sleep(ctx, retryAfter, nil)
				continue
			}
			// While games are played, nothing is due until they end or the tournament changes, and either wakes it.
			if o.Engine.Underway(id) {
				wait.Sleep(ctx, playingInterval, woken)
				continue
			}
		}
		select {
		case <-woken:
		case <-advanced:
		case <-time.After(passInterval):
		case <-ctx.Done():
		}
	}
}

// Awaits returns the earliest chain time that one of this node's tournaments is waiting for, or 0.
func (o *Orchestrator) Awaits() (earliest int64) {
	for _, t := range o.tended.Range {
		if awaits := t.(*tended).awaits.Load(); awaits != 0 && (earliest == 0 || awaits < earliest) {
			earliest = awaits
		}
	}
	return earliest
}
