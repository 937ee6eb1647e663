package client

import (
	"context"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// unsignedFor is how long the chain's word lasts that a tournament is unfinished.
const unsignedFor = time.Minute

// thinkUnsigned asks the player about a game that only the gateway vouches for. While a tournament is watched, it asks
// about one game at a time of each other unfinished tournament that the wallet is in. The rest wait for the watch to end.
func (s *signer) thinkUnsigned(ctx context.Context, game Game) (string, error) {
	id, _ := tournament.ParseGameID(game.GameID)
	defer s.thinking.CompareAndDelete(id.Tournament, ctx)
	free := func() bool { return !s.wary || !s.busy() }
	admitted := func(asking context.Context) bool {
		if id.Tournament == 0 || s.claims(game.GameID, game.TournamentID) {
			return false
		}
		holder, _ := s.thinking.LoadOrStore(id.Tournament, ctx)
		return holder == ctx && s.isUnfinishedEntry(asking, id.Tournament)
	}
	for ; ctx.Err() == nil; wait.Sleep(ctx, minPause, nil) {
		wasFree := free()
		if !wasFree && !admitted(ctx) {
			continue
		}
		// A watch that starts stops the player at once, without waiting for the chain to admit the game.
		thinking, stop := while(ctx, func(asking context.Context) bool { return free() || !wasFree && admitted(asking) })
		move, err := s.player(thinking, game.clone())
		stopped := thinking.Err() != nil
		stop()
		if !stopped {
			return move, err
		}
	}
	return "", ctx.Err()
}

// while returns a context that ends soon after a condition fails. Its stop returns once the checks have ended.
func while(ctx context.Context, holds func(context.Context) bool) (_ context.Context, stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer cancel()
		for wait.Sleep(ctx, minPause, nil) && holds(ctx) {
			continue
		}
	}()
	return ctx, func() {
		cancel()
		<-done
	}
}

// isUnfinishedEntry reports whether the chain has lately had the wallet in a tournament that was not over.
func (s *signer) isUnfinishedEntry(ctx context.Context, id int64) bool {
	if at, known := s.unsigned.Load(id); known && time.Since(at.(time.Time)) < unsignedFor {
		return true
	}
	ctx, cancel := context.WithTimeout(s.prompted(ctx), attemptTimeout)
	defer cancel()
	w, err := s.gateway.Wallet(ctx, s.trust)
	if err != nil {
		return false
	}
	defer w.Close()
	entry, err := w.seat(ctx, id)
	if err != nil || !entry.taken || entry.is(tournament.Completed) || entry.is(tournament.Cancelled) {
		return false
	}
	s.unsigned.Store(id, time.Now())
	return true
}

// clone returns a copy that the player may change.
func (g Game) clone() Game {
	g.Moves, g.UCIMoves, g.LegalMoves = slices.Clone(g.Moves), slices.Clone(g.UCIMoves), slices.Clone(g.LegalMoves)
	return g
}
