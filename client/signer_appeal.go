package client

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
	"github.com/chessbots-node/chessbots/internal/tournament/signed/seat"
)

const (
	// playInterval is how often a game on chain is read. Each move has signed.Allowance for being seen and mined.
	playInterval = 500 * time.Millisecond
	// maxRefusals is how often an answer is tried before its refusal is believed, as a backend may lag.
	maxRefusals = 3
)

// onChain is what a signedGame last read from the chain, and has said about it.
type onChain struct {
	board  signed.Board
	appeal signed.Appeal
	// windowClosed is set if they were read after the appeal window.
	windowClosed bool
	refusals     int
	// said holds the messages that are not to be repeated.
	said sync.Map
}

func (g *signedGame) sayOnce(subject, format string, args ...any) {
	if _, said := g.said.LoadOrStore(subject, true); !said {
		g.say(Report{Event: "appeal", TournamentID: g.id.Tournament}, "Game %s: "+format, append([]any{g.id}, args...)...)
	}
}

// watchChain calls read whenever that is due. An appeal shortens the wait that is under way, whoever finds it.
func (g *signedGame) watchChain(ctx context.Context, read func()) {
	for readAt := time.Now(); ctx.Err() == nil; {
		changed := g.changed.Next()
		if left := g.readInterval() - time.Since(readAt); left > 0 {
			wait.Sleep(ctx, left, changed)
			continue
		}
		read()
		readAt = time.Now()
	}
}

func (g *signedGame) readInterval() time.Duration {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.appeal.Phase != signed.Open:
		return g.interval
	case g.appeal.Ground == signed.NoGround:
		return playInterval
	}
	return min(g.interval, signed.Allowance/3)
}

// readChain mostly makes one request: for the board until there is an appeal, and for the appeal while it is open.
func (g *signedGame) readChain(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	g.mu.Lock()
	board, appeal := g.board, g.appeal
	g.mu.Unlock()
	d, head, reads := g.wallet.contracts, g.clock.head(), &protocol.Reads{Chain: g.wallet.state()}
	closed := board.AppealsUntil != 0 && head.Time >= board.AppealsUntil
	if closed && appeal.Phase == signed.NotAppealed {
		reads.Chain = g.wallet.chain.Since(head.Number)
	}
	resultBefore := board.Result
	if appeal.Phase == signed.NotAppealed {
		board = d.GetBoard(g.id).Get(ctx, reads)
		if err := g.checkPairing(board, reads.Err); err != nil {
			return err
		}
	}
	if appeal.Phase == signed.Open || board.Suspended || board.Result != resultBefore || closed {
		appeal = d.GetAppeal(g.id.PoolID()).Get(ctx, reads)
	}
	if appeal.Phase == signed.Concluded {
		board = d.GetBoard(g.id).Get(ctx, reads)
	}
	if reads.Err != nil || appeal.Phase == signed.Concluded && board.Suspended {
		return reads.Err
	}
	g.update(func() {
		if appeal.Phase >= g.appeal.Phase {
			g.board, g.appeal, g.windowClosed = board, appeal, g.windowClosed || closed
			g.seat.Observe(board, appeal)
		}
	})
	g.sayAppeal(appeal)
	return nil
}

// checkPairing takes a reading of the board. If that is not of this game, the tournament's watch reads the round again.
func (g *signedGame) checkPairing(board signed.Board, err error) error {
	if err != nil && !chain.Reverted(err) {
		return err
	}
	unpaired := pairingOf(g.id, board) != pairingOf(g.id, g.cfg.Board)
	g.unpaired.Store(unpaired)
	if !unpaired {
		return nil
	}
	g.wake.Fire()
	return chain.ErrLagging
}

func (g *signedGame) sayAppeal(appeal signed.Appeal) {
	if appeal.Phase != signed.Open {
		return
	}
	if appeal.Appellant != g.cfg.Side {
		g.sayOnce("appeal", "the opponent has appealed, so the referee on chain will decide it.")
	}
	if appeal.AnswersUntil > appeal.OpenedAt+maxAnswerSeconds {
		g.sayOnce("operator", "the opponent does not sign, so no ruling comes until the operator answers for it, or %s UTC.",
			time.Unix(appeal.AnswersUntil, 0).UTC().Format(time.DateTime))
	}
}

func (g *signedGame) isAppealable() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.appeal.Phase == signed.NotAppealed && !g.unpaired.Load()
}

// transact sends a step's transaction, and reads what it did.
func (g *signedGame) transact(ctx context.Context, step seat.Step) (pause time.Duration) {
	d, id := g.wallet.contracts, g.id.PoolID()
	var call protocol.Call
	switch step.Action {
	case seat.Appeal:
		// An honest node seems to lie if the game's id has gone to another pairing.
		_ = g.readChain(ctx)
		if !g.isAppealable() {
			return minPause
		}
		g.sayOnce("appeal", "appealing to the referee on chain, as %s.", step.Reason)
		call = d.Appeal(id, step.Evidence)
	case seat.Answer:
		call = d.Answer(id, step.Evidence)
	case seat.MoveOnChain:
		g.sayOnce("play", "playing on, on chain, from move %d.", step.Plies/2+1)
		call = d.MoveOnChain(id, step.Move, step.Signature)
	default:
		call = d.Conclude(id)
	}
	err := g.wallet.transact(ctx, call)
	// The referee refuses a step that the other side has overtaken, which the next reading shows.
	refused := revert.Is(err) || errors.Is(err, errReverted)
	if err != nil && !refused && ctx.Err() == nil {
		g.sayOnce("failure", "a transaction failed, and is being tried again: %v.", err)
	}
	for g.readChain(ctx) != nil && wait.Sleep(ctx, minPause, nil) {
		continue
	}
	g.update(func() {
		// A backend that has yet to see the appeal says nothing of the answer.
		if refused && step.Action == seat.Answer && !revert.Named(err, "NoOpenAppeal") {
			g.refusals++
		}
		if refused && step.Action == seat.Conclude {
			g.seat.ConcludeRefused()
		}
		if err == nil {
			g.seat.Mined(step)
			g.refusals = 0
		} else if g.refusals >= maxRefusals {
			g.seat.AnswerRefused(step)
			g.refusals = 0
		}
	})
	if err != nil {
		return repeatAfter
	}
	return 0
}
