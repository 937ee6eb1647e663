package play

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// A node tries to tell a host of a lost move at each reportInterval, for up to reportWithin.
const reportInterval, reportWithin = 500 * time.Millisecond, 30 * time.Second

// lostMove is a move that did not reach its game's host, or whose answer did not come back.
type lostMove struct {
	Game   ID
	Lease  Lease
	Wallet string
	Ago    time.Duration
}

// noteLostMove keeps the promise that a player whose move was refused for a fault is prompted again. The host may
// know of no fault, so it is told as soon as it can be reached.
func (e *Engine) noteLostMove(game *Game, wallet string) {
	if _, plays := game.SideOf(wallet); plays {
		e.lostMoves.Store(lostMove{Game: game.ID, Lease: game.Lease, Wallet: wallet}, time.Now())
	}
}

func (e *Engine) keepReportingLostMoves(ctx context.Context) {
	for wait.Sleep(ctx, reportInterval, nil) {
		var reports sync.WaitGroup
		for key, lostAt := range e.lostMoves.Range {
			reports.Go(func() {
				ctx, cancel := context.WithTimeout(ctx, callTimeout)
				defer cancel()
				lost := key.(lostMove)
				lost.Ago = time.Since(lostAt.(time.Time))
				err := e.peers.reportLostMove(ctx, lost)
				if err == nil || lost.Ago > reportWithin {
					e.lostMoves.CompareAndDelete(key, lostAt)
				}
			})
		}
		reports.Wait()
	}
}

// promptAfter gives a hosted game's mover the time since its move was lost, and prompts it, unless it has heard of
// the game since.
func (e *Engine) promptAfter(ctx context.Context, lost lostMove) error {
	_, err := e.ask(ctx, request{Action: Action{Game: lost.Game}, serve: func(r *runner, req request) {
		game := r.state.Load()
		if game.Players[game.Mover()].Wallet == lost.Wallet && time.Since(r.shownAt) > lost.Ago {
			// The move may have waited for a missing node before it was given up.
			r.refundDowntime(lost.Ago + steadyWithin)
		}
		req.reply <- reply{}
	}})
	if errors.Is(err, ErrNotLive) {
		return nil
	}
	return err
}
