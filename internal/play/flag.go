package play

import (
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// unreachableWait is how long a flag waits for a node that does not answer. By then one that has failed is missing.
const unreachableWait = 4 * time.Second

// checkFlag reports whether the mover's time had run out at the given moment. If so it ends the game, even against
// a bare king, unless a fault that is not known yet could be the cause.
func (r *runner) checkFlag(moment time.Time) (outOfTime bool) {
	e, game := r.engine, r.state.Load()
	if r.chainKeepsClock() || !game.outOfTime(e.clock.at(moment)) {
		return false
	}
	if e.peers.Missing() > 0 || game.awaitsBlack(e.clock.at(moment)) {
		return true
	}
	// Another node may have seen an absentee, or Black, a moment ago.
	if err := e.shareSightings(r.host.ctx, r.liveGame); err != nil {
		r.markWriteUncertain(err)
		return true
	}
	// The mover may be connected to a node that is stalled now, and can say so only once it runs again.
	stalls, err := e.peers.stalls(r.host.ctx)
	for _, s := range stalls {
		e.clock.exclude(s)
	}
	if !game.outOfTime(e.clock.at(moment)) {
		return false
	}
	awaitsPeer := err != nil && !game.outOfTime(e.clock.now().Add(-unreachableWait))
	if awaitsPeer || game.awaitsBlack(e.clock.at(moment)) || e.peers.Missing() > 0 || len(r.downtime) > 0 {
		return true
	}
	// A store that has only just stalled is not known as such yet. A write that goes through shows that it has not.
	if err := e.db.Exec(r.host.ctx, `UPDATE saved_clocks SET at_ms = at_ms WHERE lease = $1`, r.host.lease); err != nil {
		r.markWriteUncertain(err)
	} else if r.loaded() {
		r.callFlag(moment)
	}
	return true
}

// callFlag ends the game on time. A signer may have appealed in time, in a block that is not read yet, so its game
// only stops, and awaitAppeal ends it.
func (r *runner) callFlag(moment time.Time) {
	game := r.stoppedAt(moment)
	// An absentee's flag falls with time on its clock, which being seen must no longer give back.
	game.left[game.Mover()] = 0
	if game.Players[game.Mover()].Signs() {
		game.flagFellMs = r.engine.referee.Now()
		r.state.Store(game)
		r.saved.Store(saveClock(game, 0))
		return
	}
	r.loseOnTime(game)
}

func (r *runner) flagFell() bool { return r.state.Load().flagFellMs != 0 }

func (r *runner) awaitAppeal() {
	game := *r.state.Load()
	if r.appeal == nil && r.engine.referee.Unappealed(r.host.ctx, game.ID, game.flagFellMs) {
		game.left[game.Mover()], game.since = 0, time.Time{}
		r.loseOnTime(&game)
	}
}

func (r *runner) loseOnTime(over *Game) {
	nobodyCame := over.nobodyCame()
	over.lostBy(over.Mover(), rules.Timeout)
	if nobodyCame {
		over.Result = rules.BothLose
	}
	r.finish(over, "")
}
