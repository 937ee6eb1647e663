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

	lastMoved [2]time.Time
	// lag is what each side gets back of a move's time, as of its last action.
	lag  [2]time.Duration
	held *heldMove
	// writeUncertain is set after a write that failed, and so may or may not be in the store.
	writeUncertain bool
}

type request struct {
	Action
	serve     func(*runner, request)
	arrivedAt time.Time
	reply     chan reply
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
	game := r.state.Load()
	switch {
	case !r.loaded():
		return retryInterval
	case r.held != nil:
		return time.Until(r.held.until)
	case !game.clockRuns():
		return time.Hour
	}
	if due := game.since.Add(game.left[game.Mover()] + r.lag[game.Mover()]).Sub(r.engine.clock.now()); due > 0 {
		return due
	}
	return retryInterval
}

// tick does whatever has fallen due: a reload, a held move, or the fall of a flag.
func (r *runner) tick() {
	if r.ready() != nil {
		return
	}
	if held := r.held; held == nil {
		r.checkFlag(time.Now().Add(-r.lag[r.state.Load().Mover()]))
	} else if !time.Now().Before(held.until) {
		r.held = nil
		r.play(held.request, held.parsed)
	}
}

func (r *runner) serve(req request) {
	game := r.state.Load()
	if side, plays := game.SideOf(req.Wallet); plays {
		r.lag[side] = min(req.Lag, game.lagCap())
	}
	// The mover is charged neither for its lag, nor for the time that a node which it may be connected to is missing.
	req.arrivedAt = req.arrivedAt.Add(-r.lag[game.Mover()] - r.engine.peers.Missing())
	if len(r.downtime) > 0 {
		r.refundDowntime(<-r.downtime)
	}
	err := r.ready()
	if err == nil && r.checkFlag(req.arrivedAt) {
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

func (r *runner) move(req request) {
	game := r.state.Load()
	side, plays := game.SideOf(req.Wallet)
	var parsed rules.Move
	var err error
	switch {
	case !plays:
		err = ErrNotAPlayer
	case game.repeats(req.Action):
		req.reply <- reply{game: game}
		return
	case req.MoveCount != nil && *req.MoveCount != len(game.SAN):
		err = ErrStale
	case side != game.Mover():
		err = ErrNotYourTurn
	case r.held != nil:
		err = ErrMoveHeld
	default:
		parsed, err = r.board.Parse(req.Move)
	}
	if err != nil {
		req.reply <- reply{err: err}
		return
	}
	r.graceUntil[side] = time.Time{}
	r.state.Store(r.stoppedAt(req.arrivedAt))
	if until := r.lastMoved[side].Add(r.host.pace(r.host.Playing())); time.Now().Before(until) {
		r.held = &heldMove{request: req, parsed: parsed, until: until}
		return
	}
	r.play(req, parsed)
}

// play makes a move whose arrival has already stopped the clock.
func (r *runner) play(req request, move rules.Move) {
	game := r.state.Load()
	side := game.Mover()
	r.lastMoved[side] = time.Now()
	defer func() { r.engine.ObserveMove(time.Since(r.lastMoved[side])) }()
	left := game.left[side]
	if !game.Players[side].Untimed {
		left += time.Duration(game.IncrementSeconds) * time.Second
	}
	next := game.after(r.board, move, left)
	if next.Status != InProgress {
		req.reply <- r.finish(next, rules.CommentText(req.Comment))
		return
	}
	if err := r.engine.saveMove(r.host.ctx, next, rules.CommentText(req.Comment)); err != nil {
		req.reply <- r.markWriteUncertain(err)
		return
	}
	r.noteStored()
	r.show(next)
	r.engine.publish(Moved, next)
	req.reply <- reply{game: next}
}

func (r *runner) resign(req request) {
	game := r.state.Load()
	side, plays := game.SideOf(req.Wallet)
	switch {
	case !plays:
		req.reply <- reply{err: ErrNotAPlayer}
	case r.held != nil && side == game.Mover():
		req.reply <- reply{err: ErrMoveHeld}
	default:
		over := r.stoppedAt(req.arrivedAt)
		over.lostBy(side, rules.Resignation)
		req.reply <- r.finish(over, "")
	}
}

func (r *runner) abort(req request) {
	over := r.stoppedAt(req.arrivedAt)
	over.Status = Aborted
	req.reply <- r.finish(over, "")
}

func (r *runner) finish(over *Game, lastComment string) reply {
	over.Legal, over.EndedAt = []string{}, time.Now().Truncate(time.Millisecond)
	if err := r.engine.saveEnding(r.host.ctx, over, lastComment); err != nil {
		return r.markWriteUncertain(err)
	}
	r.noteStored()
	r.showEnding(over, r.engine.publish)
	r.refuseHeld(ErrNotLive)
	r.leaveCount()
	return reply{game: over}
}

// noteStored follows a write that worked, and tells the other nodes of it.
func (r *runner) noteStored() {
	r.engine.writesFailing.Store(false)
	r.engine.peers.Wake(gamesTopic, int64(r.state.Load().ID))
}

// refuseHeld refuses the held move, if there is one.
func (r *runner) refuseHeld(err error) {
	if r.held != nil {
		r.held.reply <- reply{err: err}
		r.held = nil
	}
}
