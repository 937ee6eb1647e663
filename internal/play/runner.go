package play

import (
	"cmp"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// retryInterval is how often a game that cannot go on looks again.
const retryInterval = 250 * time.Millisecond

// runner plays a game that is hosted here. Its goroutine alone changes the game; others read state or send a request.
type runner struct {
	*liveGame
	host     *Host
	requests chan request
	// attends says that a side's player is here, and downtime for how long the players may have been cut off.
	attends  [2]chan struct{}
	downtime chan time.Duration
	done     chan struct{}
	// leaveCount takes the game off its host's count, once.
	leaveCount func()

	tickedAt, reloadedAt time.Time
	lastMoved            [2]time.Time
	// lag is what each side gets back of a move's time, as of its last action.
	lag  [2]time.Duration
	held *heldMove
	// writeUncertain is set after a write that failed, and so may or may not be in the store.
	writeUncertain bool

	// appeal is set while the game has an open one.
	appeal  *Appeal
	relayed *relayedMove
}

type request struct {
	Action
	serve     func(*runner, request)
	arrivedAt time.Time
	reply     chan reply
	// evenIfFlagged has the request served without a look at the mover's clock.
	evenIfFlagged bool
}

type reply struct {
	game *Game
	err  error
}

// heldMove is a move that is accepted, and waits for the pace to allow it.
type heldMove struct {
	request
	parsed rules.Move
	until  time.Time
}

// newRunner makes a game this host's. The game's lock is held.
func (h *Host) newRunner(g *liveGame) *runner {
	r := &runner{
		liveGame: g, host: h, requests: make(chan request), done: make(chan struct{}),
		attends:  [2]chan struct{}{make(chan struct{}, 1), make(chan struct{}, 1)},
		downtime: make(chan time.Duration, 1),
	}
	h.playing.Add(1)
	r.leaveCount = sync.OnceFunc(func() {
		if h.playing.Add(-1) == 0 {
			h.idle.Fire()
		}
	})
	g.runner.Store(r)
	return r
}

func (r *runner) run() {
	defer close(r.done)
	timer := time.NewTimer(0)
	defer timer.Stop()
	r.tick()
	for r.state.Load().Status == InProgress {
		recovered := r.engine.uptime.recovered.Next()
		timer.Reset(r.untilDue())
		select {
		case req := <-r.requests:
			r.serve(req)
		case <-r.attends[White]:
			r.endGrace(White)
		case <-r.attends[Black]:
			r.endGrace(Black)
		case lasted := <-r.downtime:
			r.refundDowntime(lasted)
		case <-timer.C:
			r.tick()
		case <-recovered:
			r.tick()
		case <-r.host.closing:
			r.refuseHeld(ErrUnavailable)
			return
		}
	}
}

// untilDue returns how long the game can wait before it has something to do by itself.
func (r *runner) untilDue() time.Duration {
	// A retry counts from the last try, or a player who kept the runner busy could put it off for ever.
	game, untilRetry := r.state.Load(), time.Until(r.tickedAt.Add(retryInterval))
	switch {
	case !r.loaded():
		return untilRetry
	case r.held != nil:
		return time.Until(r.held.until)
	case r.relayed != nil && r.relayed.waiting != nil:
		return time.Until(r.relayed.until)
	case r.flagFell():
		return untilRetry
	case !game.clockRuns() || r.chainKeepsClock():
		return time.Hour
	}
	if due := game.flagFallsAt().Add(r.freeTime(game.Mover())).Sub(r.engine.clock.now()); due > 0 {
		return due
	}
	return untilRetry
}

// tick does whatever has fallen due: a reload, a held move, or the fall of a flag.
func (r *runner) tick() {
	defer func() { r.tickedAt = time.Now() }()
	if r.ready() != nil {
		return
	}
	switch held := r.held; {
	case r.relayed != nil:
		if !time.Now().Before(r.relayed.until) {
			r.answerRelayed(reply{err: ErrUnavailable})
		}
	case r.flagFell():
		r.awaitAppeal()
	case held == nil:
		r.checkFlag(time.Now().Add(-r.freeTime(r.state.Load().Mover())))
	case !time.Now().Before(held.until):
		r.held = nil
		r.play(held.request, held.parsed)
	}
}

func (r *runner) serve(req request) {
	game := r.state.Load()
	if side, plays := game.SideOf(req.Wallet); plays {
		r.lag[side] = min(req.Lag, game.lagCap())
		// The node that took the action has seen the player too, which is soon enough for any other game.
		if !game.hasMoved(side) {
			r.engine.See(req.Wallet)
		}
	}
	// The mover is charged neither for its lag, nor for the time that a node which it may be connected to is missing.
	req.arrivedAt = req.arrivedAt.Add(-r.freeTime(game.Mover()) - r.engine.peers.Missing())
	if len(r.downtime) > 0 {
		r.refundDowntime(<-r.downtime)
	}
	err := r.ready()
	checksFlag := err == nil && !req.evenIfFlagged && !r.flagFell()
	if checksFlag && r.checkFlag(req.arrivedAt) && !r.flagFell() {
		err = cmp.Or(r.ready(), ErrUnavailable)
	}
	if err != nil {
		req.reply <- reply{err: err}
		return
	}
	req.serve(r, req)
}

// stoppedAt returns the game with its clocks as they were at a moment of the node's own time.
func (r *runner) stoppedAt(moment time.Time) *Game {
	return r.state.Load().stopped(r.engine.clock.at(moment))
}
