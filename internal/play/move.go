package play

import (
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// move checks a player's move, and then plays it, holds it for the pace, or keeps it for the chain.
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
	case r.flagFell() && r.appeal == nil:
		err = ErrFlagFell
	case r.appeal != nil && side == r.appeal.Appellant:
		// Otherwise one cheap appeal could have the operator pay for a whole game on chain.
		err = ErrAppellant
	default:
		parsed, err = r.board.Parse(req.Move)
	}
	if err == nil {
		req.Signature, err = r.checkSignature(side, req.Signature, parsed.UCI)
	}
	if err != nil {
		req.reply <- reply{err: err}
		return
	}
	r.graceUntil[side] = time.Time{}
	if r.chainKeepsClock() {
		r.relay(req, parsed)
		return
	}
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
	next.proof.LastMoves[side] = moveProof{req.Signature, r.engine.chainTime(game.Terms)}
	req.reply <- r.commit(next, rules.CommentText(req.Comment))
}

// commit stores a move, and then tells of it.
func (r *runner) commit(next *Game, comment string) reply {
	if next.Status != InProgress {
		return r.finish(next, comment)
	}
	if err := r.engine.saveMove(r.host.ctx, next, comment); err != nil {
		return r.markWriteUncertain(err)
	}
	r.engine.writesFailing.Store(false)
	if time.Since(r.reloadedAt) < refollowWithin {
		r.engine.peers.Wake(gamesTopic, int64(next.ID))
	}
	r.show(next)
	r.engine.publish(Moved, next)
	r.noteForReferee()
	return reply{game: next}
}

func (r *runner) resign(req request) {
	game := r.state.Load()
	side, plays := game.SideOf(req.Wallet)
	over := r.stoppedAt(req.arrivedAt)
	var err error
	switch {
	case !plays:
		err = ErrNotAPlayer
	case r.held != nil && side == game.Mover():
		err = ErrMoveHeld
	case r.flagFell() && r.appeal == nil:
		err = ErrFlagFell
	default:
		over.proof.Resignation, err = r.checkSignature(side, req.Signature, "")
	}
	if err != nil {
		req.reply <- reply{err: err}
		return
	}
	over.lostBy(side, rules.Resignation)
	req.reply <- r.finish(over, "")
}

func (r *runner) abort(req request) {
	over := r.stoppedAt(req.arrivedAt)
	over.Status = Aborted
	req.reply <- r.finish(over, "")
}

func (r *runner) finish(over *Game, lastComment string) reply {
	r.engine.stampEnding(over)
	if r.appeal != nil && over.Status == Completed {
		over.proof.Ruling = r.engine.referee.Ground(over)
	}
	comments, err := r.engine.loadComments(r.host.ctx, over.ID)
	if err != nil {
		return r.markWriteUncertain(err)
	}
	if lastComment != "" {
		comments[len(over.SAN)-1] = lastComment
	}
	return r.storeEnding(over, comments)
}

func (e *Engine) stampEnding(over *Game) {
	over.Legal, over.EndedAt = []string{}, time.Now().Truncate(time.Millisecond)
	over.proof.EndedAtMs = e.chainTime(over.Terms)
}

func (r *runner) storeEnding(over *Game, comments map[int]string) reply {
	if err := r.engine.saveEnding(r.host.ctx, over, comments); err != nil {
		return r.markWriteUncertain(err)
	}
	r.engine.writesFailing.Store(false)
	r.engine.peers.Wake(gamesTopic, int64(over.ID))
	r.showEnding(over, r.engine.publish)
	r.refuseHeld(ErrNotLive)
	r.leaveCount()
	r.noteForReferee()
	return reply{game: over}
}

// refuseHeld refuses the move that waits for the pace or for the chain, if there is one.
func (r *runner) refuseHeld(err error) {
	r.answerRelayed(reply{err: err})
	if r.held != nil {
		r.held.reply <- reply{err: err}
		r.held = nil
	}
}
