package play

import (
	"context"
	"errors"
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// relayWithin is how long a signer waits for the answer to a move that has to be mined. It is under callTimeout.
const relayWithin = 10 * time.Second

// Appeal is a game as the referee has it, while its appeal is open. Times are Unix milliseconds of the chain's time.
type Appeal struct {
	Appellant Side
	// Allowance is what each move may take for free.
	Allowance time.Duration
	// Moves is nil unless the game here should follow the referee's. With it come the clocks, and when the mover's starts.
	Moves         []RefereedMove
	ClocksMs      [2]int64
	ClockStartsMs int64
}

// RefereedMove is a move that the referee has. Signature may be empty.
type RefereedMove struct {
	UCI, Signature string
	// ClockMs is the mover's clock after it, and AtMs when it was mined.
	ClockMs, AtMs int64
}

// Relay is a signer's move in a game under appeal. Nobody hears of it until it is mined: otherwise its player could
// see the reply, and still put another move on chain first.
type Relay struct {
	// Ply counts the moves before it.
	Ply            int
	UCI, Signature string
}

// relayedMove is a Relay with whoever waits for it, until a time.
type relayedMove struct {
	Relay
	comment string
	waiting chan reply
	until   time.Time
}

// FollowAppeal tells a hosted game of its open appeal, and returns the move that waits to be put on chain, if any.
func (h *Host) FollowAppeal(ctx context.Context, id ID, appeal Appeal) (relay *Relay, err error) {
	err = h.tell(ctx, id, func(r *runner) error {
		err := r.followAppeal(appeal)
		if r.relayed != nil {
			relay = new(r.relayed.Relay)
		}
		return err
	})
	return relay, err
}

// Dismiss gives a game back to this node, after an appeal that decided nothing.
func (h *Host) Dismiss(ctx context.Context, id ID) error {
	return h.tell(ctx, id, func(r *runner) error {
		if r.appeal == nil {
			return nil
		}
		r.appeal = nil
		// The mover may have sent a move that was never mined, so it is prompted.
		r.answerRelayed(reply{err: ErrUnavailable})
		r.relayed = nil
		r.refundDowntime(0)
		return nil
	})
}

// tell has a hosted game's runner do something, unless the game is over.
func (h *Host) tell(ctx context.Context, id ID, do func(*runner) error) error {
	if err := h.adoptIfStopped(ctx, id); err != nil {
		return err
	}
	_, err := h.engine.ask(ctx, request{Action: Action{Game: id}, evenIfFlagged: true, serve: func(r *runner, req request) {
		req.reply <- reply{err: do(r)}
	}})
	if errors.Is(err, ErrNotLive) {
		return nil
	}
	return err
}

func (r *runner) followAppeal(appeal Appeal) error {
	if r.appeal == nil {
		// The rules on absence end with an appeal, as the referee then decides when a signer's time is up.
		for _, player := range r.state.Load().Players {
			r.engine.See(player.Wallet)
		}
	}
	r.appeal = &appeal
	if held := r.held; held != nil && r.chainKeepsClock() {
		r.held = nil
		r.relay(held.request, held.parsed)
	}
	game := r.state.Load()
	if appeal.Moves == nil || sharedPlies(game.UCI, appeal.Moves) < len(game.UCI) {
		return nil
	}
	for _, move := range appeal.Moves[len(game.UCI):] {
		if err := r.playRefereed(move); err != nil {
			return err
		}
	}
	if r.state.Load().Status == InProgress {
		r.takeSignersClocks(appeal)
	}
	return nil
}

func (r *runner) playRefereed(refereed RefereedMove) error {
	game := r.state.Load()
	move, err := r.board.Parse(refereed.UCI)
	if err != nil {
		return err
	}
	relayed, comment := r.relayed, ""
	sentHere := relayed != nil && relayed.UCI == move.UCI
	if sentHere {
		comment = relayed.comment
	}
	r.relayed = nil
	r.refuseHeld(ErrStale)
	answer := r.commit(game.afterRefereed(r.board, move, refereed), comment)
	switch {
	case relayed == nil || relayed.waiting == nil:
	case sentHere:
		relayed.waiting <- answer
	default:
		relayed.waiting <- reply{err: ErrStale}
	}
	return answer.err
}

func (g *Game) afterRefereed(board *rules.Game, move rules.Move, refereed RefereedMove) *Game {
	side, ownMoves := g.Mover(), (len(g.SAN)-len(g.Opening))/2+1
	// Moves that were mined together all have the clock that the last of them left.
	allotted := g.base() + time.Duration(ownMoves*g.IncrementSeconds)*time.Second
	next := g.after(board, move, min(allotted, time.Duration(refereed.ClockMs)*time.Millisecond))
	next.proof.LastMoves[side] = moveProof{AtMs: refereed.AtMs}
	if g.Players[side].Signs() {
		next.proof.LastMoves[side].Signature = refereed.Signature
	}
	return next
}

// takeSignersClocks shows what the chain keeps. The clock of a player who does not sign stays this node's.
func (r *runner) takeSignersClocks(appeal Appeal) {
	game := *r.state.Load()
	game.flagFellMs = 0
	for side, player := range game.Players {
		if player.Signs() {
			game.left[side] = time.Duration(appeal.ClocksMs[side]) * time.Millisecond
		}
	}
	if game.Players[game.Mover()].Signs() {
		game.since = r.engine.clock.now().Add(time.Duration(appeal.ClockStartsMs-r.engine.referee.Now()) * time.Millisecond)
	}
	r.state.Store(&game)
}

// chainKeepsClock reports whether the chain alone can flag the mover, and play its move.
func (r *runner) chainKeepsClock() bool {
	game := r.state.Load()
	return r.appeal != nil && game.Players[game.Mover()].Signs()
}

// freeTime is what a side gets back of each move's time.
func (r *runner) freeTime(side Side) time.Duration {
	if r.appeal == nil {
		return r.lag[side]
	}
	return r.lag[side] + r.appeal.Allowance
}

// relay keeps a signer's move until the referee has it. A retry takes over the wait for the answer.
func (r *runner) relay(req request, move rules.Move) {
	if r.relayed != nil && r.relayed.UCI != move.UCI {
		req.reply <- reply{err: ErrMoveHeld}
		return
	}
	r.answerRelayed(reply{err: ErrMoveHeld})
	game := r.state.Load()
	r.relayed = &relayedMove{
		Relay: Relay{len(game.SAN), move.UCI, req.Signature}, comment: rules.CommentText(req.Comment),
		waiting: req.reply, until: time.Now().Add(relayWithin),
	}
	r.host.relays.Fire()
}

func (r *runner) answerRelayed(answer reply) {
	if r.relayed != nil && r.relayed.waiting != nil {
		r.relayed.waiting <- answer
		r.relayed.waiting = nil
	}
}

func (r *runner) noteForReferee() {
	if r.appeal != nil {
		r.host.relays.Fire()
	}
}

// Relays returns a channel that is closed when a game under appeal next has something for the referee.
func (h *Host) Relays() <-chan struct{} { return h.relays.Next() }

func sharedPlies(played []string, refereed []RefereedMove) (shared int) {
	for shared < min(len(played), len(refereed)) && played[shared] == refereed[shared].UCI {
		shared++
	}
	return shared
}
