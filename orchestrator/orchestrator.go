// Package orchestrator takes each tournament its next step. It reads the state, works out the step, takes
// it, and keeps no progress of its own, so starting and recovering are the same code. It is not a stable Go API.
package orchestrator

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/chain"
	"github.com/chessbots-node/chessbots/internal/engine"
	"github.com/chessbots-node/chessbots/internal/revert"
	"github.com/chessbots-node/chessbots/internal/wait"
)

const (
	passInterval = time.Second
	stepTimeout  = time.Minute
	// A step that failed is tried again this soon. It is reported once it has failed for reportAfter, since a
	// refusal often only means that someone else took the step, and the indexer has yet to say so.
	retryAfter  = 2 * time.Second
	reportAfter = 5 * time.Second
)

// Config is what an orchestrator works with.
type Config struct {
	Deployment chain.Deployment
	Index      *indexer.Indexer
	Engine     *engine.Engine
	Sender     *chain.Sender
	Log        *slog.Logger
	// BettingWindow is the time from a round's pairings to its games. With none, no pools are opened.
	BettingWindow time.Duration
	BetOnFree     bool
	// BornAtBlock is the chain's head when the store was created or restored. Rounds paired by then are not started.
	BornAtBlock int64
}

// Orchestrator runs every tournament of a deployment.
type Orchestrator struct {
	Config
	tournament *bindings.ChessBotsTournament
	betting    *bindings.ChessBettingPool
	woken      wait.Signal

	mu    sync.Mutex
	notes map[int64]*note
}

// note is what the last step of a tournament left for the operator to see. No step depends on it.
type note struct {
	busy bool
	// awaits is the chain time at which the next step falls due, if it waits for one.
	awaits                 int64
	err                    error
	failingSince, failedAt time.Time
	reported               bool
}

// New returns an orchestrator.
func New(cfg Config) *Orchestrator {
	return &Orchestrator{Config: cfg, tournament: bindings.NewChessBotsTournament(), betting: bindings.NewChessBettingPool(), notes: map[int64]*note{}}
}

// Wake asks for a pass now rather than at the next interval.
func (o *Orchestrator) Wake() { o.woken.Fire() }

// Run passes over the tournaments until the context ends.
func (o *Orchestrator) Run(ctx context.Context) {
	var steps sync.WaitGroup
	defer steps.Wait()
	for ctx.Err() == nil {
		woken, advanced := o.woken.Next(), o.Index.Advanced()
		// A tournament steps on a goroutine of its own, so that one that is stuck holds up no other.
		for _, id := range o.due(ctx) {
			steps.Go(func() {
				stepCtx, cancel := context.WithTimeout(ctx, stepTimeout)
				defer cancel()
				if awaits, err := o.Step(stepCtx, id); ctx.Err() == nil {
					o.stepped(id, awaits, err)
				}
			})
		}
		select {
		case <-woken:
		case <-advanced:
		case <-time.After(passInterval):
		case <-ctx.Done():
		}
	}
}

// due lists the tournaments to step now, and marks them busy.
func (o *Orchestrator) due(ctx context.Context) (due []int64) {
	ids, err := o.Index.Unfinished(ctx)
	if err != nil {
		if ctx.Err() == nil {
			o.Log.Error("the tournaments cannot be listed", "error", err)
		}
		return nil
	}
	// A cancelled tournament may owe nothing and still have games to stop.
	for _, game := range o.Engine.AllLive() {
		if !slices.Contains(ids, game.ID.Tournament) {
			ids = append(ids, game.ID.Tournament)
		}
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	maps.DeleteFunc(o.notes, func(id int64, n *note) bool { return !n.busy && !slices.Contains(ids, id) })
	for _, id := range ids {
		if o.notes[id] == nil {
			o.notes[id] = new(note)
		}
		if n := o.notes[id]; !n.busy && time.Since(n.failedAt) >= retryAfter {
			n.busy, due = true, append(due, id)
		}
	}
	return due
}

func (o *Orchestrator) stepped(id, awaits int64, err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	n := o.notes[id]
	if errors.Is(err, ErrIndexBehind) {
		n.busy = false
		return
	}
	if err == nil {
		*n = note{awaits: awaits}
		return
	}
	if n.err == nil {
		n.failingSince = time.Now()
	}
	n.busy, n.awaits, n.err, n.failedAt = false, awaits, err, time.Now()
	if !n.reported && (halts(err) || time.Since(n.failingSince) >= reportAfter) {
		n.reported = true
		o.Log.Error("a tournament cannot go on", "tournament", id, "reason", problem(err))
	}
}

// Problems returns, by tournament, why those that cannot go on cannot.
func (o *Orchestrator) Problems() map[int64]string {
	o.mu.Lock()
	defer o.mu.Unlock()
	problems := map[int64]string{}
	for id, n := range o.notes {
		if n.reported {
			problems[id] = problem(n.err)
		}
	}
	return problems
}

// Awaits returns the earliest chain time that a tournament is waiting for, or 0.
func (o *Orchestrator) Awaits() (earliest int64) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, n := range o.notes {
		if n.awaits != 0 && (earliest == 0 || n.awaits < earliest) {
			earliest = n.awaits
		}
	}
	return earliest
}

func halts(err error) bool {
	return errors.Is(err, engine.ErrLostRound) || errors.Is(err, engine.ErrOtherPairings)
}

func problem(err error) string {
	switch {
	case halts(err):
		return "halted: " + err.Error() + "; the operator has to cancel the tournament, which refunds everyone"
	case revert.Is(err), errors.Is(err, chain.ErrUnseen):
		return "refused: " + err.Error()
	}
	return "retrying: " + chain.Public(err)
}
