package client

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	// unsignedFor is how long the chain's word lasts that a tournament is unfinished.
	unsignedFor = time.Minute
	// headStart is the time for an unsigned game to be stopped, and for a signed one to take its place in the player.
	headStart = 2 * minPause
)

// signedCalls counts the calls of the player that are under way for signed games.
type signedCalls struct {
	mu      sync.Mutex
	count   int
	changed time.Time
}

func (c *signedCalls) add(calls int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.count += calls
	c.changed = time.Now()
}

// mayWaitFor reports whether a call made at some time could keep a signed game waiting, if the player thinks about one
// game at a time. It cannot if the only signed game was there well before it.
func (c *signedCalls) mayWaitFor(called time.Time) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.count > 1 || c.count == 1 && called.Sub(c.changed) < headStart
}

// thinkUnsigned asks the player about a game that only the gateway vouches for. While a tournament is watched, it asks
// about one game at a time of each other unfinished tournament that the wallet is in. The rest wait for the watch to end.
// A signed game's turn stops the player, which is then asked again, behind that game or beside it.
func (s *signer) thinkUnsigned(ctx context.Context, game Game) (string, error) {
	id, _ := tournament.ParseGameID(game.GameID)
	defer s.thinking.CompareAndDelete(id.Tournament, ctx)
	// A player that knows its games by their ids would take this one for the signed game.
	claimed := func() bool { return s.claims(game.GameID, game.TournamentID) }
	free := func() bool { return !claimed() && (!s.wary || !s.busy()) }
	admitted := func(asking context.Context) bool {
		if id.Tournament == 0 || claimed() {
			return false
		}
		holder, _ := s.thinking.LoadOrStore(id.Tournament, ctx)
		return holder == ctx && s.isUnfinishedEntry(asking, id.Tournament)
	}
	for began, attempts := time.Now(), 0; ctx.Err() == nil; wait.Sleep(ctx, minPause, nil) {
		wasFree := free()
		if !wasFree && !admitted(ctx) || s.signedCalls.mayWaitFor(time.Now()) {
			continue
		}
		attempts++
		called := time.Now()
		// A watch that starts stops the player at once, without waiting for the chain to admit the game.
		allowed, stopAdmitting := while(ctx, func(asking context.Context) bool { return free() || !wasFree && admitted(asking) })
		// This is checked apart, since the gateway can make an admission slow.
		thinking, stopYielding := while(allowed, func(context.Context) bool { return !s.signedCalls.mayWaitFor(called) })
		move, err := s.player(thinking, game.forAttempt(attempts, called.Sub(began).Truncate(minPause)))
		stopped := thinking.Err() != nil
		stopYielding()
		stopAdmitting()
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

// forAttempt returns a copy of an unsigned game that the player may change. The nth attempt at a move is shown an nth
// of the clock that is left, so that the search soon fits between two signed turns.
func (g Game) forAttempt(n int, waited time.Duration) Game {
	g.Moves, g.UCIMoves, g.LegalMoves = slices.Clone(g.Moves), slices.Clone(g.UCIMoves), slices.Clone(g.LegalMoves)
	clockMs, signs := &g.WhiteTimeMs, &g.Signed.White
	if g.MoveCount%2 == 1 {
		clockMs, signs = &g.BlackTimeMs, &g.Signed.Black
	}
	*clockMs = max(0, *clockMs-waited.Milliseconds()) / int64(n)
	*signs = false // The gateway must not pass the game off as a signed one.
	return g
}
