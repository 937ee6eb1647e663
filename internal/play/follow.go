package play

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	// hostAnswersWithin is how long a host has to answer, before the store is read in its place.
	hostAnswersWithin = 500 * time.Millisecond
	// refollowWithin is how long after a fault the other nodes may still be asking a game's former host. Until then,
	// they are woken to read each move from the store.
	refollowWithin = 5 * time.Second
)

// needsFollowing reports whether a game is another node's, and is watched here.
func (g *liveGame) needsFollowing() bool {
	game := g.state.Load()
	return !g.hosted() && game.Status == InProgress && g.engine.watched(game.Terms)
}

// isRecent reports whether another node's game is followed here, or was read a moment ago.
func (g *liveGame) isRecent() bool {
	readAt := g.readAt.Load()
	return g.followed.Load() || readAt != nil && time.Since(*readAt) < hostAnswersWithin
}

// followSoon sees to it that those of the games that need following are followed. It does not wait.
func (e *Engine) followSoon(games ...*liveGame) {
	for _, g := range games {
		if e.db.Shared() && !g.followed.Load() && g.needsFollowing() {
			e.wake(int64(g.state.Load().ID))
		}
	}
}

func (e *Engine) startFollowing(ctx context.Context, games []*liveGame) {
	for _, g := range games {
		if g.needsFollowing() && g.followed.CompareAndSwap(false, true) {
			e.following.Go(func() { g.followHost(ctx) })
		}
	}
}

// followHost asks a game's host for each next event. When that fails, the game is read from the store together with
// any others, and then followed anew.
func (g *liveGame) followHost(ctx context.Context) {
	for g.needsFollowing() {
		if !g.askHost(ctx, true) {
			wait.Sleep(ctx, hostAnswersWithin, nil)
			break
		}
	}
	g.followed.Store(false)
	g.engine.followSoon(g)
}

// keepCheckingPeers reads the watched games from the store while another node does not answer. That node may have
// stored moves of which it cannot tell.
func (e *Engine) keepCheckingPeers(ctx context.Context) {
	for wait.Sleep(ctx, beatInterval, nil) {
		asking, cancel := context.WithTimeout(ctx, hostAnswersWithin)
		_, err := e.peers.stalls(asking)
		cancel()
		if err != nil {
			_ = e.readWatched(ctx) // The next check tries again.
		}
	}
}

func (e *Engine) readWatched(ctx context.Context) error {
	return e.refresh(ctx, slices.DeleteFunc(e.live.all(), func(g *liveGame) bool { return !g.needsFollowing() }))
}

// askHost brings a game up to what its host has, and reports whether the host could say.
func (g *liveGame) askHost(ctx context.Context, awaitEvent bool) bool {
	game := g.state.Load()
	p, err := g.engine.peers.progress(ctx, game, progressQuery{game.ID, len(game.SAN), game.prompts, awaitEvent})
	if err != nil || p == nil {
		return false
	}
	// A host remembers the signatures of the last two moves alone, and each event is to have its own.
	if game.HasSigner() && len(p.Plies) > len(game.proof.LastMoves) && g.needsFollowing() {
		err = g.engine.refresh(ctx, []*liveGame{g})
	}
	return err == nil && g.follow(p) == nil
}

// freshen brings other nodes' games up to date from their hosts, or failing that from the store.
func (e *Engine) freshen(ctx context.Context, games ...*liveGame) error {
	games = slices.DeleteFunc(games, (*liveGame).hosted)
	if len(games) == 0 {
		return nil
	}
	asking, cancel := context.WithTimeout(ctx, hostAnswersWithin)
	defer cancel()
	ask := func(i int) {
		if games[i].askHost(asking, false) {
			games[i] = nil
		}
	}
	var others sync.WaitGroup
	for i := 1; i < len(games); i++ {
		others.Go(func() { ask(i) })
	}
	ask(0)
	others.Wait()
	return e.refresh(ctx, slices.DeleteFunc(games, func(g *liveGame) bool { return g == nil }))
}

// refresh brings those of the games that are hosted elsewhere up to what the store has. Any number may run at once.
func (e *Engine) refresh(ctx context.Context, games []*liveGame) error {
	games = slices.DeleteFunc(games, (*liveGame).hosted)
	read, err := e.loadProgress(ctx, games)
	if err != nil {
		return err
	}
	saved, err := e.loadClocks(ctx, games)
	if err != nil {
		return err
	}
	for i, g := range games {
		if read[i] != nil {
			read[i].saved = saved[i]
			err = errors.Join(err, g.follow(read[i]))
		}
	}
	return err
}

func (g *liveGame) follow(p *progress) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.hosted() || g.state.Load().Status != InProgress {
		return nil
	}
	g.readAt.Store(new(time.Now()))
	if p.Clocks != nil {
		p.saved = &savedClock{Ply: p.lastPly(), LeftMs: p.Clocks.Left[p.lastPly()%2].Milliseconds()}
	}
	err := g.advance(p, g.engine.publishIfWatched)
	if game := g.state.Load(); game.Status != InProgress {
		g.engine.live.remove(g)
	} else if len(game.SAN) == p.lastPly() && game.prompts == p.Prompts {
		g.correctClocks(p)
	}
	return err
}

// correctClocks takes the host's word for the clocks. A heartbeat's is older, so it counts only where a clock must
// have stopped or started again.
func (g *liveGame) correctClocks(p *progress) {
	game, now := *g.state.Load(), g.engine.clock.now()
	switch {
	case p.Clocks != nil:
		game.left, game.since = p.Clocks.Left, now.Add(p.Clocks.StartsIn)
		if p.Clocks.Stopped {
			game.since = time.Time{}
		}
	case p.saved != nil && p.saved.Ply == len(game.SAN):
		if behind := p.saved.left() - game.moverClock(now); behind < -beatInterval || behind > maxGap {
			game.left[game.Mover()], game.since = p.saved.left(), now
		}
	}
	g.state.Store(&game)
}
