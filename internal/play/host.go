package play

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// Pace returns the least time between one player's moves, given how many games the host is playing.
type Pace func(playing int) time.Duration

// Host plays the games of one lease on this node.
type Host struct {
	engine *Engine
	lease  Lease
	pace   Pace
	// ctx carries the fence of the games' writes. It never ends, so that a write is not left half done.
	ctx     context.Context
	closing <-chan struct{}
	cancel  context.CancelFunc
	runners sync.WaitGroup
	playing atomic.Int64
	idle    wait.Signal
	relays  wait.Signal
	// hasClocks says that the store may hold saved clocks of the lease. It belongs to the heartbeat.
	hasClocks bool
}

// Host plays a lease's games here, starting with those that are under way, and writes them with the context.
// They stop where they stand when it ends or the host is closed.
func (e *Engine) Host(ctx context.Context, lease Lease, pace Pace) (*Host, error) {
	ctx, cancel := context.WithCancel(ctx)
	h := &Host{engine: e, lease: lease, pace: pace, ctx: context.WithoutCancel(ctx), closing: ctx.Done(), cancel: cancel}
	e.hosts.Store(lease, h)
	if err := h.Adopt(ctx); err != nil {
		h.Close()
		return nil, err
	}
	return h, nil
}

// Close stops the games where they stand, for another host to take up.
func (h *Host) Close() {
	h.cancel()
	h.runners.Wait()
	h.engine.hosts.CompareAndDelete(h.lease, h)
}

// Playing counts the host's games in progress.
func (h *Host) Playing() int { return int(h.playing.Load()) }

// Idle returns a channel that is closed when the host is next left with no game in progress.
func (h *Host) Idle() <-chan struct{} { return h.idle.Next() }

// Start stores new games and plays them. The caller's own record of them is written in the same transaction.
// After an error they may have been stored nonetheless, and Adopt then takes them up.
func (h *Host) Start(ctx context.Context, record func(*store.Tx) error, terms ...*Terms) error {
	e, startedAt := h.engine, time.Now().Truncate(time.Millisecond)
	games := make([]*Game, len(terms))
	for i, t := range terms {
		if err := t.checkOpening(); err != nil {
			return err
		}
		t.Lease = h.lease
		if err := e.dateAbsences(ctx, t); err != nil {
			return err
		}
		games[i] = &Game{Terms: t, StartedAt: startedAt, proof: proof{StartedAtMs: e.chainTime(t)}}
	}
	e.opening.RLock()
	defer e.opening.RUnlock()
	if err := e.saveStart(ctx, record, games); err != nil {
		return err
	}
	for _, game := range games {
		e.open(game, h)
		e.peers.Wake(gamesTopic, int64(game.ID))
	}
	return nil
}

// Adopt takes up the lease's stored games that are in progress and not being played here. Each is reloaded, and
// prompts its mover. Calls for one host must not overlap.
func (h *Host) Adopt(ctx context.Context) error {
	e := h.engine
	if err := e.CatchUp(ctx); err != nil {
		return err
	}
	orphans := slices.DeleteFunc(e.live.all(), func(g *liveGame) bool { return g.state.Load().Lease != h.lease || g.hosted() })
	if err := e.refresh(ctx, slices.Clone(orphans)); err != nil {
		return err
	}
	saved, err := e.loadClocks(ctx, orphans)
	if err != nil {
		return err
	}
	for i, g := range orphans {
		g.mu.Lock()
		if game := g.state.Load(); game.Status == InProgress {
			g.saved.Store(saved[i])
			// Its clocks stand still, and no heartbeat counts them, until it has been reloaded.
			game = game.stopped(e.clock.now())
			game.epoch = needsReload
			g.state.Store(game)
			h.launch(h.newRunner(g))
		}
		g.mu.Unlock()
	}
	return nil
}

// adoptIfStopped takes up a game that a start or a reopening has stored, although it seemed to fail.
func (h *Host) adoptIfStopped(ctx context.Context, id ID) error {
	if g := h.engine.live.get(id); g != nil && g.hosted() {
		return nil
	}
	game, err := h.engine.loadGame(ctx, id)
	if err != nil || game == nil || game.Status != InProgress {
		return err
	}
	return h.Adopt(ctx)
}

// Abort ends the host's games without a result, but for those that are spared.
func (h *Host) Abort(ctx context.Context, spared ...ID) error {
	for _, game := range h.engine.AllLive() {
		if game.Lease != h.lease || slices.Contains(spared, game.ID) {
			continue
		}
		_, err := h.engine.ask(ctx, request{Action: Action{Game: game.ID}, serve: (*runner).abort})
		if err != nil && !errors.Is(err, ErrNotLive) {
			return err
		}
	}
	return nil
}

// launch gives a game its goroutine, which plays it until it ends or the host closes.
func (h *Host) launch(r *runner) {
	h.runners.Go(func() {
		r.run()
		if r.state.Load().Status != InProgress {
			h.engine.live.remove(r.liveGame)
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		r.runner.Store(nil)
		r.leaveCount()
	})
}
