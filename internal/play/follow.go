package play

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// discoverWithin is how long after its start another node's game still gets its events here, even if it is over.
const discoverWithin = time.Minute

// CatchUp publishes whatever has happened in other nodes' games that this node has yet to hear of.
func (e *Engine) CatchUp(ctx context.Context) error {
	return errors.Join(e.discover(ctx), e.refresh(ctx, e.live.all(), e.publish))
}

// wake says that games have changed in the store. It does not wait.
func (e *Engine) wake(ids []int64) {
	e.wokenMu.Lock()
	defer e.wokenMu.Unlock()
	for _, id := range ids {
		e.woken[ID(id)] = struct{}{}
	}
	e.wakes.Fire()
}

// keepFollowing reads the games that it is woken for, and all of them each second, so a lost wake-up loses nothing.
func (e *Engine) keepFollowing(ctx context.Context) {
	var sweptAt time.Time
	for ctx.Err() == nil {
		wakes := e.wakes.Next()
		e.wokenMu.Lock()
		woken := e.woken
		e.woken = map[ID]struct{}{}
		e.wokenMu.Unlock()
		err := e.followWoken(ctx, woken)
		if time.Since(sweptAt) >= beatInterval {
			sweptAt = time.Now()
			err = errors.Join(err, e.CatchUp(ctx), e.followClocks(ctx))
		}
		if err != nil && ctx.Err() == nil {
			e.log.Debug("the games of other nodes could not be read", "error", err)
		}
		wait.Sleep(ctx, time.Until(sweptAt.Add(beatInterval)), wakes)
	}
}

func (e *Engine) followWoken(ctx context.Context, woken map[ID]struct{}) error {
	err := e.openUnknown(ctx, slices.Collect(maps.Keys(woken)))
	var games []*liveGame
	for id := range woken {
		if g := e.live.get(id); g != nil {
			games = append(games, g)
		}
	}
	return errors.Join(err, e.refresh(ctx, games, e.publish))
}

// discover opens the stored games that this node has not heard of.
func (e *Engine) discover(ctx context.Context) error {
	askedAt := time.Now()
	since := max(e.resumedAt.UnixMilli(), time.Now().Add(-discoverWithin).UnixMilli())
	var rows []struct {
		ID     ID
		Status Status
	}
	err := e.db.SelectContext(ctx, &rows, `SELECT id, status FROM games WHERE status = 'in_progress'
		UNION SELECT id, status FROM games WHERE started_at_ms > $1`, since)
	if err != nil {
		return err
	}
	ids := make([]ID, len(rows))
	for i, row := range rows {
		ids[i] = row.ID
		// A game that had ended before the store said this has been reopened.
		if row.Status == InProgress {
			e.live.forgetIfEndedBefore(row.ID, askedAt)
		}
	}
	return e.openUnknown(ctx, ids)
}

// openUnknown announces the start of those of the games that are new here. Their moves follow with the next refresh.
func (e *Engine) openUnknown(ctx context.Context, ids []ID) error {
	ids = slices.DeleteFunc(ids, e.live.knows)
	if len(ids) == 0 {
		return nil
	}
	games, err := e.loadGames(ctx, `id IN (`+sqlList(ids)+`)`)
	if err != nil {
		return err
	}
	e.opening.Lock()
	defer e.opening.Unlock()
	for _, game := range games {
		switch {
		case e.live.knows(game.ID):
		case game.proof.Reopened:
			err = errors.Join(err, e.openReopened(ctx, game))
		default:
			e.open(game, nil)
		}
	}
	return err
}

// refresh brings those of the games that are hosted elsewhere up to date. Any number may run at once.
func (e *Engine) refresh(ctx context.Context, games []*liveGame, publish Subscriber) error {
	games = slices.DeleteFunc(games, (*liveGame).hosted)
	read, err := e.loadProgress(ctx, games)
	if err != nil {
		return err
	}
	for i, g := range games {
		if read[i] != nil {
			err = errors.Join(err, g.follow(ctx, read[i], publish))
		}
	}
	return err
}

func (g *liveGame) follow(ctx context.Context, p *progress, publish Subscriber) error {
	if p.prompts > g.state.Load().prompts {
		if err := g.engine.loadClocks(ctx, []*liveGame{g}); err != nil {
			return err
		}
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.hosted() {
		return nil
	}
	err := g.advance(p, publish)
	if g.state.Load().Status != InProgress {
		g.engine.live.remove(g)
	}
	return err
}

// followClocks corrects the clocks that this node shows for other nodes' games, where one has stopped or started again.
func (e *Engine) followClocks(ctx context.Context) error {
	games := slices.DeleteFunc(e.live.all(), (*liveGame).hosted)
	if err := e.loadClocks(ctx, games); err != nil {
		return err
	}
	for _, g := range games {
		g.correctClock()
	}
	return nil
}

func (g *liveGame) correctClock() {
	g.mu.Lock()
	defer g.mu.Unlock()
	game, saved, now := *g.state.Load(), g.saved.Load(), g.engine.clock.now()
	if g.hosted() || game.Status != InProgress || saved == nil || saved.Ply != len(game.SAN) {
		return
	}
	if behind := saved.left() - game.moverClock(now); behind < -beatInterval || behind > maxGap {
		game.left[game.Mover()], game.since = saved.left(), now
		g.state.Store(&game)
	}
}
