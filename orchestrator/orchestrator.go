// Package orchestrator takes each tournament its next step. It reads the state, works out the step, takes
// it, and keeps no progress of its own, so starting and recovering are the same code. It is not a stable Go API.
package orchestrator

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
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
	playingInterval = 10 * time.Second
	stepTimeout     = time.Minute
	retryAfter      = 2 * time.Second
)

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
	// MoveInterval is the least time between one player's moves.
	MoveInterval time.Duration
}

// Orchestrator runs this node's share of a deployment's tournaments.
type Orchestrator struct {
	Config
	held     sync.Map // of *heldTournament, by id
	problems atomic.Pointer[map[int64]string]
}

// heldTournament is a tournament whose lease this node holds.
type heldTournament struct {
	woken wait.Signal
	// awaits is the chain time at which its next step falls due, if it waits for one.
	awaits atomic.Int64
	// flagAwaits is the chain time that the index has to reach before a signer's fallen flag ends its game.
	flagAwaits atomic.Int64
}

// New returns an orchestrator. Call it before the engine resumes.
func New(ctx context.Context, cfg Config) (*Orchestrator, error) {
	o := &Orchestrator{Config: cfg}
	o.problems.Store(new(map[int64]string))
	cfg.Engine.SetReferee(referee{o})
	return o, Migrate(ctx, cfg.Store)
}

// Wake asks for a tournament's next step now rather than at the next interval.
func (o *Orchestrator) Wake(id int64) {
	if t, ok := o.held.Load(id); ok {
		t.(*heldTournament).woken.Fire()
	}
}

// Run sees that each unfinished tournament has a lease, until the context ends. Hold does the rest.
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

func leaseOf(id int64) play.Lease { return play.NewLease(LeaseKind, strconv.FormatInt(id, 10)) }

// Host plays a tournament's games on this node, starting with those that are under way.
func (o *Orchestrator) Host(ctx context.Context, id int64) (*play.Host, error) {
	return o.Engine.Host(store.AsMainLoad(ctx), leaseOf(id), func(int) time.Duration { return o.MoveInterval })
}

// Hold is the job of a tournament's lease. It hosts the games and takes the steps, until nothing is left to do.
// Each tournament has its own, so that one that is stuck holds up no other.
func (o *Orchestrator) Hold(ctx context.Context, lease *cluster.Lease) error {
	id, err := strconv.ParseInt(lease.Name, 10, 64)
	if err != nil {
		return err
	}
	host, err := o.Host(ctx, id)
	if err != nil {
		return err
	}
	defer host.Close()
	lease.Ready()
	t, report := new(heldTournament), problemReport{Orchestrator: o, id: id}
	o.held.Store(id, t)
	defer o.held.Delete(id)
	for {
		woken, advanced, idle, relays := t.woken.Next(), o.Index.Advanced(), host.Idle(), host.Relays()
		stepCtx, cancel := context.WithTimeout(ctx, stepTimeout)
		next, err := o.Step(stepCtx, host, id)
		cancel()
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if next.Finished {
			return report.store(ctx, "")
		}
		// Between rounds, a tournament can move to a node that has fewer without anyone's clock noticing.
		if err == nil && host.Playing() == 0 && !next.Appealed && lease.Surplus(ctx) {
			return cluster.ErrHandOver
		}
		interval := passInterval
		if !errors.Is(err, ErrIndexBehind) {
			t.awaits.Store(next.Awaits)
			report.note(ctx, err)
			switch {
			case next.Appealed:
				// The clocks of a game on chain do not wait for a pause after an error.
			case err != nil:
				interval, advanced = retryAfter, nil
			case host.Playing() > 0 && next.Awaits == 0:
				// While games are played, nothing is due until they end or the tournament changes. Tournaments that
				// began together must not all be read at once, which would hold up the moves.
				interval, advanced = playingInterval/2+rand.N(playingInterval), nil
			}
		}
		select {
		case <-woken:
		case <-advanced:
		case <-idle:
		case <-relays:
		case <-time.After(interval):
		case <-ctx.Done():
		}
	}
}

// Awaits returns the earliest chain time that one of this node's tournaments is waiting for, or 0.
func (o *Orchestrator) Awaits() (earliest int64) {
	for _, held := range o.held.Range {
		t := held.(*heldTournament)
		earliest = earlier(earliest, t.awaits.Load())
		if flag := t.flagAwaits.Load(); flag > o.Index.Status().Cursor.Time {
			earliest = earlier(earliest, flag)
		}
	}
	return earliest
}
