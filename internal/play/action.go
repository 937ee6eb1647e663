package play

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// What an action can be refused for, besides the errors of package rules.
var (
	ErrNotLive     = errors.New("the game is not in progress")
	ErrNotAPlayer  = errors.New("this wallet does not play in this game")
	ErrNotYourTurn = errors.New("it is not your turn")
	ErrMoveHeld    = errors.New("your move is already accepted and waiting to be played")
	ErrStale       = errors.New("the game is no longer at the position that this move was meant for")
	ErrUnavailable = errors.New("the node cannot store moves just now; the clocks are stopped, and you will be prompted again")
)

// refusals are the errors that keep their identity between nodes, by their place here. Add to the end only.
var refusals = []error{
	ErrNotLive, ErrNotAPlayer, ErrNotYourTurn, ErrMoveHeld, ErrStale, ErrUnavailable,
	rules.ErrMalformed, rules.ErrIllegal, rules.ErrAmbiguous, ErrUnsigned, ErrBadSignature, ErrFlagFell, ErrAppellant,
}

// Action is a move or a resignation. Between nodes, it can also ask for a Receipt.
type Action struct {
	Game    ID
	Wallet  string
	Resign  bool
	Receipt bool `json:",omitempty"`
	Move    string
	// Signature is needed from a player who signs, and ignored from others.
	Signature string `json:",omitempty"`
	// With MoveCount, the move is played only in that position, and a retry of one that was played succeeds again.
	MoveCount *int
	// Comment goes into the PGN once the game is over.
	Comment string
	// Lag is the round trip between the node and the player, which is given back up to a cap.
	Lag time.Duration
}

// outcome is the host's answer to an action.
type outcome struct {
	Summary Summary
	Refusal *refusal
}

// refusal is an error as it travels between nodes.
type refusal struct {
	Cause int
	Text  string
}

func (r *refusal) Error() string { return r.Text }
func (r *refusal) Unwrap() error { return refusals[r.Cause] }

// Act takes an action to its game, on whichever node that is hosted. It returns the game as it then stands, after
// a refusal too. The summary has no Terms if there is no such game, or the store cannot be read.
func (e *Engine) Act(ctx context.Context, a Action) (Summary, error) {
	game := e.Live(a.Game)
	if game == nil {
		// Another node may have started the game a moment ago.
		stored, err := e.Game(ctx, a.Game)
		if err != nil {
			return Summary{}, err
		}
		if stored == nil {
			return Summary{}, ErrNotLive
		}
		game = stored
	}
	// The action is seen through even if its sender hangs up. Otherwise a player could lose its own moves at will, and
	// be given time for each.
	answer, err := e.peers.act(context.WithoutCancel(ctx), game, a)
	if err != nil {
		e.noteLostMove(game, a.Wallet)
		return e.summaryAfterFault(ctx, a.Game), ErrUnavailable
	}
	answer.Summary.Terms = game.Terms
	if answer.Refusal != nil {
		return answer.Summary, answer.Refusal
	}
	return answer.Summary, nil
}

// summaryAfterFault reads a game again, as it may have been last read here long ago. It gives up soon, since the
// fault may be the store's.
func (e *Engine) summaryAfterFault(ctx context.Context, id ID) Summary {
	ctx, cancel := context.WithTimeout(ctx, 2*hostAnswersWithin)
	defer cancel()
	game, err := e.Game(ctx, id)
	if err != nil || game == nil {
		return Summary{}
	}
	return game.Summary()
}

// actHere carries an action out on this node. An error means that the action has had no answer.
func (e *Engine) actHere(ctx context.Context, a Action) (outcome, error) {
	serve := (*runner).move
	if a.Resign {
		serve = (*runner).resign
	} else if a.Receipt {
		serve = (*runner).freshReceipt
	}
	game, refused := e.ask(ctx, request{Action: a, serve: serve, evenIfFlagged: a.Receipt})
	if refused == nil {
		return outcome{Summary: game.SummaryWithReceipt()}, nil
	}
	cause := slices.IndexFunc(refusals, func(known error) bool { return errors.Is(refused, known) })
	game, err := e.Game(ctx, a.Game)
	switch {
	case cause < 0 || err != nil || game == nil:
		return outcome{}, errors.Join(refused, err)
	case errors.Is(refused, ErrNotLive) && game.repeats(a):
		// The move that is being retried may be the one that ended the game.
		return outcome{Summary: game.SummaryWithReceipt()}, nil
	case errors.Is(refused, ErrNotLive) && game.Status == InProgress:
		return outcome{}, refused
	}
	return outcome{game.SummaryWithReceipt(), &refusal{cause, refused.Error()}}, nil
}

// ask hands a request to the runner of a game that is hosted here, and waits for the reply.
func (e *Engine) ask(ctx context.Context, req request) (*Game, error) {
	req.arrivedAt, req.reply = time.Now(), make(chan reply, 1)
	g := e.live.get(req.Game)
	if g == nil {
		return nil, ErrNotLive
	}
	r := g.runner.Load()
	if r == nil {
		return nil, g.whyNotHosted()
	}
	if err := e.uptime.awaitSteady(ctx); err != nil {
		return nil, ErrUnavailable
	}
	select {
	case r.requests <- req:
	case <-r.done:
		return nil, g.whyNotHosted()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	answer := <-req.reply
	return answer.game, answer.err
}

func (g *liveGame) whyNotHosted() error {
	if g.state.Load().Status == InProgress {
		return ErrUnavailable
	}
	return ErrNotLive
}
