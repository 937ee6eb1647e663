package play

import (
	"cmp"
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// retryInterval is how often a game that cannot go on looks again.
const retryInterval = 250 * time.Millisecond

// table is a live game that is hosted here. Its goroutine alone changes it; everyone else reads state or sends a request.
type table struct {
	*record
	hall     *hall
	requests chan request
	attends  [2]chan struct{}
	losses   chan loss
	done     chan struct{}

	lastMoved  [2]time.Time
	reloadedAt time.Time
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

// newTable makes a record this hall's. The record's lock is held.
func (h *hall) newTable(r *record) *table {
	t := &table{
		record: r, hall: h, requests: make(chan request), done: make(chan struct{}), losses: make(chan loss, 1),
		attends: [2]chan struct{}{make(chan struct{}, 1), make(chan struct{}, 1)},
	}
	r.table.Store(t)
	return t
}

func (t *table) run() {
	defer close(t.done)
	timer := time.NewTimer(0)
	defer timer.Stop()
	for t.tick(); t.state.Load().Status == InProgress; {
		recovered := t.engine.pulse.recovered.Next()
		timer.Reset(t.untilDue())
		select {
		case r := <-t.requests:
			t.serve(r)
		case <-t.attends[White]:
			t.attend(White)
		case <-t.attends[Black]:
			t.attend(Black)
		case l := <-t.losses:
			t.hear(l)
		case <-timer.C:
			t.tick()
		case <-recovered:
			t.tick()
		case <-t.hall.closing:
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
	due := time.Until(game.since.Add(game.left[game.Mover()]))
	if due <= 0 && t.engine.Peers.Missing() > 0 {
		return retryInterval
	}
	return due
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
	// The player may be connected to a node that is missing, so that time is not charged.
	if r.at = r.at.Add(-t.engine.Peers.Missing()); len(t.losses) > 0 {
		t.hear(<-t.losses)
	}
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
// a bare king, unless this node turns out to have been stalled, or another that the mover may be connected to is missing.
func (t *table) flag(at time.Time) bool {
	game := t.state.Load()
	if game.Clock(game.Mover(), at) > 0 {
		return false
	}
	if t.engine.Peers.Missing() > 0 || len(t.losses) > 0 {
		return true
	}
	// A stall that has only just begun is not known as one yet. A write that goes through shows that there is none.
	if err := t.engine.db.Exec(t.hall.ctx, `UPDATE heartbeats SET at_ms = at_ms WHERE tournament_id = $1`, t.hall.id); err != nil {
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
	game := t.state.Load()
	side := game.Mover()
	t.lastMoved[side] = time.Now()
	defer func() { t.engine.ObserveMove(time.Since(t.lastMoved[side])) }()
	next := game.after(t.board, move, game.left[side]+time.Duration(game.Round.IncrementSeconds)*time.Second)
	if next.Status != InProgress {
		r.reply <- t.finish(next)
		return
	}
	if err := t.engine.saveMove(t.hall.ctx, next); err != nil {
		r.reply <- t.doubt(err)
		return
	}
	t.stored()
	t.show(next)
	t.engine.publish(Moved, next)
	r.reply <- reply{game: next}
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
	if err := t.engine.saveEnding(t.hall.ctx, over); err != nil {
		return t.doubt(err)
	}
	t.stored()
	t.conclude(over, t.engine.publish)
	t.release(ErrNotLive)
	return reply{game: over}
}

// stored notes a write that worked, and tells the other nodes of it.
func (t *table) stored() {
	t.engine.refusing.Store(false)
	t.engine.Peers.Wake(WakeTopic, t.state.Load().ID.PoolID())
}

// release refuses the held move, if there is one.
func (t *table) release(err error) {
	if t.held != nil {
		t.held.reply <- reply{err: err}
		t.held = nil
	}
}
