package play

import (
	"fmt"
	"time"
)

// unbroken reports whether the game has been through no fault since it was loaded.
func (t *table) unbroken() bool {
	return !t.doubtful && t.engine.pulse.covers(t.state.Load())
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
	e, id := t.engine, t.state.Load().ID
	t.release(ErrUnavailable)
	epoch, _ := e.pulse.read()
	// The prompt is stored, since the mover may be connected to another node.
	if err := e.savePrompt(t.hall.ctx, id); err != nil {
		return err
	}
	e.Peers.Wake(WakeTopic, id.PoolID())
	read, err := e.loadProgress(t.hall.ctx, []*record{t.record})
	if err == nil && read[0] == nil {
		err = fmt.Errorf("the store no longer holds game %s", id)
	}
	if err == nil {
		// After a failed write the whole turn is given back, or a player would pay for each try that the store refuses.
		if t.doubtful {
			t.saved.Store(nil)
		}
		err = t.advance(read[0], e.publish)
	}
	if err != nil {
		e.log.Error("a game could not be reloaded", "game", id, "error", err)
		return err
	}
	game := *t.state.Load()
	game.epoch, t.doubtful, t.reloadedAt = epoch, false, time.Now()
	t.state.Store(&game)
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

// loss is a time for which the players may have been cut off by another node's fault.
type loss struct {
	lasted time.Duration
	prompt bool
}

// hear allows for a loss, unless the game has just been taken over, which has done so already.
func (t *table) hear(l loss) {
	if time.Since(t.reloadedAt) > maxGap {
		t.excuse(l)
	}
}

// excuse gives the mover the time of a loss back, and both players their grace.
func (t *table) excuse(l loss) {
	if t.excuseBoth(); t.held != nil || !t.unbroken() {
		return
	}
	game := t.state.Load().stopped(time.Now().Add(-l.lasted))
	game.since = t.graceUntil[game.Mover()]
	if l.prompt {
		game.epoch = unloaded
		t.saved.Store(&savedClock{Ply: len(game.SAN), LeftMs: max(1, game.left[game.Mover()].Milliseconds())})
	}
	t.state.Store(game)
	t.tick()
}
