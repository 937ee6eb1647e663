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

// wake says that games need a look in the store. It does not wait.
func (e *Engine) wake(ids ...int64) {
	e.wokenMu.Lock()
	defer e.wokenMu.Unlock()
	for _, id := range ids {
		e.woken[ID(id)] = struct{}{}
	}
	e.wakes.Fire()
}

// keepDiscovering keeps the list of other nodes' games, and has those that are watched here followed. It reads the
// games that it is woken for, and looks over all of them each second, so a lost wake-up loses nothing.
func (e *Engine) keepDiscovering(ctx context.Context) {
	defer e.following.Wait()
	var sweptAt time.Time
	for ctx.Err() == nil {
		wakes := e.wakes.Next()
		e.wokenMu.Lock()
		woken := slices.Collect(maps.Keys(e.woken))
		e.woken = map[ID]struct{}{}
		e.wokenMu.Unlock()
		err := e.relist(ctx, woken)
		e.startFollowing(ctx, e.live.among(woken))
		if time.Since(sweptAt) >= beatInterval {
			sweptAt = time.Now()
			err = errors.Join(err, e.CatchUp(ctx))
			e.startFollowing(ctx, e.live.all())
		}
		if err != nil && ctx.Err() == nil {
			e.log.Debug("the games of other nodes could not be read", "error", err)
		}
		wait.Sleep(ctx, time.Until(sweptAt.Add(beatInterval)), wakes)
	}
}

// CatchUp publishes the starts and endings of other nodes' games that this node has yet to hear of.
func (e *Engine) CatchUp(ctx context.Context) error {
	askedAt := time.Now()
	since := max(e.resumedAt.UnixMilli(), time.Now().Add(-discoverWithin).UnixMilli())
	var rows []struct {
		ID      ID
		Playing bool
	}
	err := e.db.SelectContext(ctx, &rows, `SELECT id, TRUE AS playing FROM games WHERE status = 'in_progress'
		UNION ALL SELECT id, FALSE FROM games WHERE started_at_ms > $1 AND status <> 'in_progress'`, since)
	if err != nil {
		return err
	}
	var changed []ID
	playing := make(map[ID]bool, len(rows))
	for _, row := range rows {
		playing[row.ID] = row.Playing
		// A game that had ended before the store said this has been reopened.
		if row.Playing {
			e.live.forgetIfEndedBefore(row.ID, askedAt)
		}
		if !e.live.knows(row.ID) {
			changed = append(changed, row.ID)
		}
	}
	for _, g := range e.live.all() {
		if id := g.state.Load().ID; !playing[id] {
			changed = append(changed, id)
		}
	}
	return e.relist(ctx, changed)
}

// relist reads other nodes' games. It announces those that have started or ended, and brings up to date those that
// are watched here.
func (e *Engine) relist(ctx context.Context, ids []ID) error {
	ids = slices.DeleteFunc(slices.Clone(ids), func(id ID) bool {
		g := e.live.get(id)
		return g != nil && g.hosted()
	})
	if len(ids) == 0 {
		return nil
	}
	stored, err := e.loadGames(ctx, `id IN (`+sqlList(ids)+`)`)
	if err != nil {
		return err
	}
	unknown := slices.DeleteFunc(slices.Clone(stored), func(game *Game) bool { return e.live.knows(game.ID) })
	err = e.openUnknown(ctx, unknown)
	var behind []*liveGame
	for _, game := range stored {
		g := e.live.get(game.ID)
		switch {
		case g == nil:
		case game.Status != InProgress:
			if !g.endUnlessWatched(game) {
				behind = append(behind, g)
			}
		case g.needsFollowing() && !slices.Contains(unknown, game):
			// A game that has just started is left to its host to tell of.
			behind = append(behind, g)
		}
	}
	return errors.Join(err, e.refresh(ctx, behind))
}

// openUnknown announces the start of games, unless they have been opened meanwhile.
func (e *Engine) openUnknown(ctx context.Context, stored []*Game) (err error) {
	if len(stored) == 0 {
		return nil
	}
	e.opening.Lock()
	defer e.opening.Unlock()
	for _, game := range stored {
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

// endUnlessWatched announces an ending without replaying the moves before it, unless someone here is to hear those.
func (g *liveGame) endUnlessWatched(over *Game) (ended bool) {
	e := g.engine
	g.mu.Lock()
	defer g.mu.Unlock()
	// Whoever starts to watch from now on finds no such game.
	if g.hosted() || g.state.Load().Status != InProgress || !e.live.removeUnless(g, func() bool { return e.watched(over.Terms) }) {
		return false
	}
	g.state.Store(over)
	e.publish(Ended, over)
	return true
}
