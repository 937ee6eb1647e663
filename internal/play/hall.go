package play

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Why a round cannot be played. Neither mends itself: the tournament has to be cancelled.
var (
	ErrOtherPairings = errors.New("the stored games were played under other pairings than the chain shows")
	ErrLostRound     = errors.New("the round was under way before this database was created or restored, so some of its moves may be lost")
)

var errNotHosted = errors.New("the tournament is not hosted on this node")

// hall is a tournament whose games are played on this node.
type hall struct {
	engine *Engine
	id     int64
	// ctx carries the fence of the games' writes. It never ends, so that a write is not left half done.
	ctx     context.Context
	closing <-chan struct{}
	tables  sync.WaitGroup
	// hasClocks says that the store may have a heartbeat for it. It belongs to the heartbeat.
	hasClocks bool
}

// Host plays a tournament's games here, starting with those that are under way, and writes them with the context.
// They stop where they stand when it ends or leave is called.
func (e *Engine) Host(ctx context.Context, tournamentID int64) (leave func(), err error) {
	ctx, cancel := context.WithCancel(ctx)
	h := &hall{engine: e, id: tournamentID, ctx: context.WithoutCancel(ctx), closing: ctx.Done()}
	e.halls.Store(tournamentID, h)
	leave = func() {
		cancel()
		h.tables.Wait()
		e.halls.CompareAndDelete(tournamentID, h)
	}
	if err = e.Sync(ctx, tournamentID); err == nil {
		err = h.adopt(ctx)
	}
	if err != nil {
		leave()
	}
	return leave, err
}

// Conduct sees that a round of a hosted tournament is being played, and returns its games once all are over.
// It starts the round only if mayStart. Calls for one tournament must not overlap.
func (e *Engine) Conduct(ctx context.Context, round *Round, mayStart bool) ([]*Game, error) {
	found, hosted := e.halls.Load(round.Tournament)
	if !hosted {
		return nil, errNotHosted
	}
	h, first := found.(*hall), tournament.GameID{Tournament: round.Tournament, Round: round.Number}
	hash, err := e.storedPairingsHash(ctx, round)
	switch {
	case err != nil:
		return nil, err
	case hash == "" && !mayStart:
		return nil, ErrLostRound
	case hash == "":
		return nil, h.start(ctx, round)
	case hash != round.pairingsHash():
		return nil, ErrOtherPairings
	}
	for id := first; id.Index < len(round.Boards); id.Index++ {
		if r := e.record(id); r != nil && r.hosted() && r.state.Load().Status == InProgress {
			return nil, nil
		}
	}
	games, err := e.loadRoundGames(ctx, first)
	if err != nil {
		return nil, err
	}
	if len(games) < len(round.Boards) {
		return nil, ErrLostRound
	}
	// Games that are stored but not running are left by a start that seemed to fail.
	if slices.ContainsFunc(games, func(g *Game) bool { return g.Status == InProgress }) {
		return nil, h.adopt(ctx)
	}
	return games, nil
}

func (h *hall) start(ctx context.Context, round *Round) error {
	e, games := h.engine, make([]*Game, len(round.Boards))
	startedAt := time.Now().Truncate(time.Millisecond)
	// Or the round might be picked up from the store, as if it were another node's.
	e.Expect(h.id, 0)
	if err := e.saveRound(ctx, round, startedAt); err != nil {
		e.Expect(h.id, round.Number)
		return err
	}
	for board := range games {
		games[board] = round.Unplayed(board)
		games[board].StartedAt = startedAt
	}
	e.Peers.Wake(WakeTopic, games[0].ID.PoolID())
	e.opening.Lock()
	defer e.opening.Unlock()
	e.openRound(games, h)
	return nil
}

// adopt takes up the tournament's stored games that are in progress. Each is reloaded, and prompts its mover.
func (h *hall) adopt(ctx context.Context) error {
	e := h.engine
	first, last := idRange(h.id)
	games, err := e.loadGames(ctx, `status = 'in_progress' AND id BETWEEN $1 AND $2`, first, last)
	if err != nil || len(games) == 0 {
		return err
	}
	e.opening.Lock()
	e.openRound(games, nil)
	e.opening.Unlock()
	records := slices.DeleteFunc(e.all(), func(r *record) bool { return r.state.Load().ID.Tournament != h.id || r.hosted() })
	if err := errors.Join(e.refresh(ctx, slices.Clone(records)), e.loadClocks(ctx, records)); err != nil {
		return err
	}
	for _, r := range records {
		r.mu.Lock()
		// Its clocks stand still, and no heartbeat counts them, until it has been reloaded.
		game := r.state.Load().stopped(time.Now())
		game.epoch = unloaded
		r.state.Store(game)
		t := h.newTable(r)
		h.seat(t)
		r.mu.Unlock()
	}
	return nil
}

// seat gives a game its goroutine, which hosts it until it ends or the hall closes.
func (h *hall) seat(t *table) {
	h.tables.Go(func() {
		t.run()
		if t.state.Load().Status != InProgress {
			h.engine.unlist(t.record)
		}
		t.mu.Lock()
		defer t.mu.Unlock()
		t.table.Store(nil)
	})
}
