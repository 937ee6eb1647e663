package engine

import (
	"context"
	"fmt"
	"time"

	"github.com/chessbots-node/chessbots/internal/rules"
)

// grace is how long, after downtime, a clock waits for a player who has not come back.
const grace = 20 * time.Second

// unbroken reports whether the game has been through no fault since it was loaded.
func (t *table) unbroken() bool {
	epoch, steady := t.engine.pulse.read()
	return steady && epoch == t.state.Load().epoch && !t.doubtful
}

// ready returns nil if the game can go on, first reloading it if it has been through a fault that is over.
func (t *table) ready() error {
	if t.state.Load().Status == InProgress && !t.unbroken() && (!t.engine.pulse.steady() || t.reload() != nil) {
		return ErrUnavailable
	}
	if t.state.Load().Status != InProgress {
		return ErrNotLive
	}
	return nil
}

// doubt stops the game after a failed write, until the store says what became of it.
func (t *table) doubt(err error) reply {
	game := t.state.Load()
	t.engine.log.Error("a game could not be stored", "game", game.ID, "error", err)
	t.doubtful = true
	t.engine.refusing.Store(true)
	t.state.Store(game.stopped(time.Now()))
	t.release(ErrUnavailable)
	return reply{err: ErrUnavailable}
}

// reload takes the store's word for the game, and tells the players where that leaves them.
func (t *table) reload() error {
	ctx, before := context.Background(), t.state.Load()
	t.release(ErrUnavailable)
	stored, err := t.engine.loadGame(ctx, before.ID)
	if err == nil && stored == nil {
		err = fmt.Errorf("the store no longer holds game %s", before.ID)
	}
	if err == nil && stored.Status == InProgress {
		err = t.restore(ctx, stored)
	}
	if err != nil {
		t.engine.log.Error("a game could not be reloaded", "game", before.ID, "error", err)
		return err
	}
	t.doubtful = false
	switch after := t.state.Load(); {
	case stored.Status != InProgress:
		t.conclude(stored)
	case len(after.SAN) > len(before.SAN):
		t.engine.publish(Moved, after)
	default:
		t.engine.publish(Prompt, after)
	}
	return nil
}

// restore rebuilds a stored game from its moves, with its clocks as of the last heartbeat.
func (t *table) restore(ctx context.Context, stored *Game) error {
	game := *stored
	game.epoch, _ = t.engine.pulse.read()
	plies, err := t.engine.loadMoves(ctx, game.ID)
	if err != nil {
		return err
	}
	board := rules.NewGame()
	for _, ply := range plies {
		move, err := board.Parse(ply.SAN)
		if err != nil {
			return fmt.Errorf("replay game %s: %w", game.ID, err)
		}
		game.left[game.Mover()] = time.Duration(ply.ClockMs) * time.Millisecond
		game.extend(board, move, ply.ClockMs)
	}
	// After a failed write the whole turn is given back, or a player would pay for each try that the store refuses.
	if saved, ok := t.engine.pulse.savedClock(game.ID); ok && saved.Ply == len(plies) && !t.doubtful {
		game.left[game.Mover()] = time.Duration(saved.LeftMs) * time.Millisecond
	}
	game.FEN, game.Legal = board.FEN(), board.Legal()
	until := time.Now().Add(grace)
	t.board, t.graceUntil = board, [2]time.Time{until, until}
	t.show(&game)
	return nil
}

// attend ends a player's grace.
func (t *table) attend(side Side) {
	t.graceUntil[side] = time.Time{}
	if game, now := *t.state.Load(), time.Now(); side == game.Mover() && game.since.After(now) {
		game.since = now
		t.state.Store(&game)
	}
}
