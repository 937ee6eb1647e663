package play

import (
	"fmt"
	"time"
)

// loaded reports whether the game has been through no fault since it was last read from the store.
func (r *runner) loaded() bool {
	return !r.writeUncertain && r.engine.uptime.covers(r.state.Load())
}

// ready returns nil if the game can go on, first reloading it if it has been through a fault that is over.
func (r *runner) ready() error {
	if r.state.Load().Status == InProgress && !r.loaded() {
		if !r.engine.uptime.steady() {
			return ErrUnavailable
		}
		if err := r.reload(); err != nil {
			return ErrUnavailable
		}
	}
	if r.state.Load().Status != InProgress {
		return ErrNotLive
	}
	return nil
}

// markWriteUncertain stops the game after a failed write, until the store says what became of it.
func (r *runner) markWriteUncertain(err error) reply {
	r.engine.log.Error("a game could not be stored", "game", r.state.Load().Name, "error", err)
	r.writeUncertain = true
	r.engine.writesFailing.Store(true)
	r.state.Store(r.stoppedAt(time.Now()))
	r.refuseHeld(ErrUnavailable)
	return reply{err: ErrUnavailable}
}

// reload takes the store's word for the game, and tells the players where that leaves them.
func (r *runner) reload() error {
	e, terms := r.engine, r.state.Load().Terms
	r.refuseHeld(ErrUnavailable)
	epoch, _ := e.uptime.read()
	// The prompt is stored, since the mover may be connected to another node.
	if err := e.savePrompt(r.host.ctx, terms.ID); err != nil {
		return err
	}
	e.peers.Wake(gamesTopic, int64(terms.ID))
	read, err := e.loadProgress(r.host.ctx, []*liveGame{r.liveGame})
	if err == nil && read[0] == nil {
		err = fmt.Errorf("the store no longer holds game %s", terms.Name)
	}
	// A game that has just been taken up must not take a move before it knows of its appeal.
	var appeal *Appeal
	if err == nil && terms.HasSigner() {
		appeal, err = e.referee.Appeal(r.host.ctx, r.state.Load())
	}
	if err == nil {
		// After a failed write the whole turn is given back, or a player would pay for each try that the store refuses.
		if r.writeUncertain && !r.flagFell() {
			r.saved.Store(nil)
		}
		read[0].saved = r.saved.Load()
		err = r.advance(read[0], e.publish)
	}
	if err != nil {
		e.log.Error("a game could not be reloaded", "game", terms.Name, "error", err)
		return err
	}
	game := *r.state.Load()
	game.epoch = epoch
	r.state.Store(&game)
	r.writeUncertain, r.reloadedAt = false, time.Now()
	if appeal == nil || game.Status != InProgress {
		return nil
	}
	return r.followAppeal(*appeal)
}

// Attend notes that a player is here, which ends the grace that its clocks get after downtime.
func (e *Engine) Attend(wallet string) {
	e.attendHere(wallet)
	told := map[Lease]bool{}
	for _, g := range e.live.of(wallet) {
		if game := g.state.Load(); !g.hosted() && !told[game.Lease] {
			told[game.Lease] = true
			e.peers.attend(game, wallet)
		}
	}
}

func (e *Engine) attendHere(wallet string) {
	for _, g := range e.live.of(wallet) {
		if r := g.runner.Load(); r != nil {
			side, _ := r.state.Load().SideOf(wallet)
			offer(r.attends[side], struct{}{})
		}
	}
}

func (r *runner) endGrace(side Side) {
	r.graceUntil[side] = time.Time{}
	game, now := *r.state.Load(), r.engine.clock.now()
	if side == game.Mover() && game.since.After(now) {
		game.since = now
		r.state.Store(&game)
	}
}

// refundDowntime allows, in every hosted game, for another node having been out of service for so long.
func (e *Engine) refundDowntime(lasted time.Duration) {
	for _, g := range e.live.all() {
		if r := g.runner.Load(); r != nil {
			offer(r.downtime, lasted)
		}
	}
}

// refundDowntime gives the mover that time back and both players their grace. It prompts the mover, whose move may
// have been swallowed.
func (r *runner) refundDowntime(lasted time.Duration) {
	r.startGrace()
	if r.held != nil || r.flagFell() || !r.loaded() {
		return
	}
	game := r.stoppedAt(time.Now().Add(-lasted))
	game.epoch = needsReload
	r.state.Store(game)
	r.saved.Store(saveClock(game, game.left[game.Mover()]))
	r.tick()
}

// offer sends a value unless the channel is full.
func offer[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}
