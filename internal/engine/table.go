package engine

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"github.com/chessbots-node/chessbots/internal/rules"
)

// retryInterval is how often a game that cannot go on looks again.
const retryInterval = 250 * time.Millisecond

// table is one live game. Its goroutine alone changes it; everyone else reads state or sends a request.
type table struct {
	engine   *Engine
	state    atomic.Pointer[Game]
	requests chan request
	attends  [2]chan struct{}
	done     chan struct{}

	board      *rules.Game
	seq        uint64
	lastMoved  [2]time.Time
	graceUntil [2]time.Time
	held       *heldMove
	// doubtful is set after a write that failed, and so may or may not be in the store.
	doubtful bool
}

type request struct {
	serve     func(*table, request)
	wallet    string
	move      string
	moveCount *int
	at        time.Time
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

func (e *Engine) newTable() *table {
	return &table{
		engine: e, requests: make(chan request), done: make(chan struct{}),
		attends: [2]chan struct{}{make(chan struct{}, 1), make(chan struct{}, 1)},
	}
}

func (t *table) run() {
	defer close(t.done)
	t.announce(t.state.Load())
	timer := time.NewTimer(0)
	defer timer.Stop()
	for t.state.Load().Status == InProgress {
		recovered := t.engine.pulse.recovered.Next()
		timer.Reset(t.untilDue())
		select {
		case r := <-t.requests:
			t.serve(r)
		case <-t.attends[White]:
			t.attend(White)
		case <-t.attends[Black]:
			t.attend(Black)
		case <-timer.C:
			t.tick()
		case <-recovered:
			t.tick()
		case <-t.engine.stopping:
			t.release(ErrUnavailable)
			return
		}
	}
}

// untilDue returns how long the game can wait before it has something to do by itself.
func (t *table) untilDue() time.Duration {
	game := t.state.Load()
	if !t.unbroken() {
		return retryInterval
	}
	if t.held != nil {
		return time.Until(t.held.until)
	}
	return time.Until(game.since.Add(game.left[game.Mover()]))
}

func (t *table) tick() {
	if t.ready() != nil {
		return
	}
	now := time.Now()
	if held := t.held; held == nil {
		t.flag(now)
	} else if !now.Before(held.until) {
		t.held = nil
		t.play(held.request, held.parsed)
	}
}

func (t *table) serve(r request) {
	err := t.ready()
	if err == nil && t.flag(r.at) {
		err = cmp.Or(t.ready(), ErrUnavailable)
	}
	if err != nil {
		r.reply <- reply{err: err}
		return
	}
	r.serve(t, r)
}

// flag reports whether the mover's time had run out at the given moment. If so it ends the game, even against
// a bare king, unless the node turns out to have been stalled.
func (t *table) flag(at time.Time) bool {
	game := t.state.Load()
	if game.Clock(game.Mover(), at) > 0 {
		return false
	}
	// A stall that has only just begun is not known as one yet. A write that goes through shows that there is none.
	if err := t.engine.db.Exec(context.Background(), `UPDATE heartbeat SET at_ms = at_ms`); err != nil {
		t.doubt(err)
	} else if t.unbroken() {
		over := game.stopped(at)
		over.lostBy(game.Mover(), rules.Timeout)
		t.finish(over)
	}
	return true
}

func (t *table) move(r request) {
	game := t.state.Load()
	side, plays := game.SideOf(r.wallet)
	var parsed rules.Move
	var err error
	switch {
	case !plays:
		err = ErrNotAPlayer
	case r.moveCount != nil && game.played(r.wallet, r.move, *r.moveCount):
		r.reply <- reply{game: game}
		return
	case r.moveCount != nil && *r.moveCount != len(game.SAN):
		err = ErrStale
	case side != game.Mover():
		err = ErrNotYourTurn
	case t.held != nil:
		err = ErrMoveHeld
	default:
		parsed, err = t.board.Parse(r.move)
	}
	if err != nil {
		r.reply <- reply{err: err}
		return
	}
	t.graceUntil[side] = time.Time{}
	t.state.Store(game.stopped(r.at))
	if until := t.lastMoved[side].Add(t.engine.moveInterval); time.Now().Before(until) {
		t.held = &heldMove{request: r, parsed: parsed, until: until}
		return
	}
	t.play(r, parsed)
}

// played reports whether the wallet played this very move after moveCount plies.
func (g *Game) played(wallet, move string, moveCount int) bool {
	side, plays := g.SideOf(wallet)
	if !plays || moveCount < 0 || moveCount >= len(g.SAN) || Side(moveCount%2) != side {
		return false
	}
	board, err := rules.Replay(g.UCI[:moveCount])
	if err != nil {
		return false
	}
	parsed, err := board.Parse(move)
	return err == nil && parsed.UCI == g.UCI[moveCount]
}

// play makes a move whose arrival has already stopped the clock.
func (t *table) play(r request, move rules.Move) {
	next := *t.state.Load()
	side := next.Mover()
	t.lastMoved[side] = time.Now()
	defer func() { t.engine.ObserveMove(time.Since(t.lastMoved[side])) }()
	next.left[side] += time.Duration(next.Round.IncrementSeconds) * time.Second
	next.extend(t.board, move, next.left[side].Milliseconds())
	next.FEN, next.Legal = t.board.FEN(), t.board.Legal()
	if next.Result, next.Termination = t.board.Outcome(); next.Result != rules.Undecided {
		next.Status = Completed
		r.reply <- t.finish(&next)
		return
	}
	if err := t.engine.saveMove(context.Background(), &next); err != nil {
		r.reply <- t.doubt(err)
		return
	}
	t.engine.refusing.Store(false)
	t.show(&next)
	t.engine.publish(Moved, &next)
	r.reply <- reply{game: &next}
}

// extend adds a move to the game and its board. Earlier states share the slices, but only their own part.
func (g *Game) extend(board *rules.Game, move rules.Move, clockMs int64) {
	board.Play(move)
	g.SAN, g.UCI, g.clocksMs = append(g.SAN, move.SAN), append(g.UCI, move.UCI), append(g.clocksMs, clockMs)
}

func (t *table) resign(r request) {
	game := t.state.Load()
	side, plays := game.SideOf(r.wallet)
	switch {
	case !plays:
		r.reply <- reply{err: ErrNotAPlayer}
	case t.held != nil && side == game.Mover():
		r.reply <- reply{err: ErrMoveHeld}
	default:
		over := game.stopped(r.at)
		over.lostBy(side, rules.Resignation)
		r.reply <- t.finish(over)
	}
}

func (t *table) abort(r request) {
	over := t.state.Load().stopped(r.at)
	over.Status = Aborted
	r.reply <- t.finish(over)
}

func (t *table) finish(over *Game) reply {
	over.Legal, over.EndedAt = []string{}, time.Now().Truncate(time.Millisecond)
	if err := t.engine.saveEnding(context.Background(), over); err != nil {
		return t.doubt(err)
	}
	t.conclude(over)
	return reply{game: over}
}

// conclude tells everyone of a stored ending, and first of the move that brought it, if one did.
func (t *table) conclude(over *Game) {
	t.engine.refusing.Store(false)
	moved := len(over.SAN) > len(t.state.Load().SAN)
	t.show(over)
	t.release(ErrNotLive)
	if moved {
		t.engine.publish(Moved, over)
	}
	t.engine.publish(Ended, over)
}

// show makes a new state the game's own, and starts the mover's clock if play goes on.
func (t *table) show(game *Game) {
	t.seq++
	game.Seq = t.seq
	if game.Status == InProgress {
		game.since = time.Now()
		if grace := t.graceUntil[game.Mover()]; grace.After(game.since) {
			game.since = grace
		}
	}
	t.state.Store(game)
}

func (t *table) announce(game *Game) {
	if len(game.SAN) == 0 {
		t.engine.publish(Started, game)
	} else {
		t.engine.publish(Moved, game)
	}
}

// release refuses the held move, if there is one.
func (t *table) release(err error) {
	if t.held != nil {
		t.held.reply <- reply{err: err}
		t.held = nil
	}
}
