package seat

import (
	"bytes"

	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

const firstConcludePauseMs = 500

// exhibit is a piece of evidence. A call takes one receipt, so there may be several to show, each at most once.
type exhibit uint8

const (
	noExhibit exhibit = iota
	wholeLine
	bestClock
	rivalLine
)

// Observe takes what the chain says of the game. The board must not have been read before the appeal.
func (s *Seat) Observe(board signed.Board, appeal signed.Appeal) {
	// An endpoint's backends may lag, and what has been seen on chain is not undone.
	if board.AppealsUntil != 0 || s.board.AppealsUntil == 0 {
		s.board = board
	}
	if appeal.Phase < s.appeal.Phase || appeal.Phase == signed.Open && len(appeal.Moves) < len(s.appeal.Moves) {
		return
	}
	s.appeal = appeal
	if len(appeal.Moves) <= s.plies() || shared(appeal.Moves, s.state.Line.Moves) < s.plies() {
		return
	}
	if _, legal := s.hashesOf(appeal.Moves, s.plies()); legal {
		s.extend(appeal.Moves[s.plies():])
	}
}

// Mined notes that a step's transaction was mined. Observe comes next.
func (s *Seat) Mined(step Step) {
	s.markShown(step, step.exhibit)
	if best := s.state.Best.Signature; best != nil && bytes.Equal(step.Evidence.Receipt.Signature, best) {
		s.markShown(step, bestClock)
	}
}

// AnswerRefused gives up an answer that the referee will not take. Its receipt may still count without its moves.
func (s *Seat) AnswerRefused(step Step) { s.markShown(step, step.exhibit) }

// markShown does nothing if the player has learned more since the step was taken, as that is still to be shown.
func (s *Seat) markShown(step Step, what exhibit) {
	if step.version == s.version {
		s.shown[what] = true
	}
}

// ConcludeRefused doubles the wait for the next try, since a cheat with a supply of receipts can make each one revert.
func (s *Seat) ConcludeRefused() {
	s.concludePauseMs = max(firstConcludePauseMs, 2*s.concludePauseMs)
	s.concludeFromMs = s.state.AtMs + s.concludePauseMs
}

// nextOnChain lets no more than one answer come before a move, since the clock runs meanwhile.
func (s *Seat) nextOnChain() Step {
	play := s.nextPlay()
	answer, due := s.nextExhibit()
	if !due || play.Action == MoveOnChain {
		return play
	}
	answer.AlsoThink, answer.Plies, answer.ClocksMs = play.Action == Think, play.Plies, play.ClocksMs
	return answer
}

func (s *Seat) nextPlay() Step {
	a := s.appeal
	known := shared(a.Moves, s.state.Line.Moves)
	switch {
	case a.Ground != signed.NoGround && s.state.AtMs >= max(a.AnswersUntil*1000, s.concludeFromMs):
		return Step{Action: Conclude}
	case a.Ground != signed.NoGround || known < len(a.Moves) || known%2 != s.cfg.Side:
		return Step{}
	case s.plies() == known+1:
		return s.lastMove(MoveOnChain)
	case s.plies() == known && s.toMove():
		clocks := a.ClocksMs
		usedMs := max(0, s.state.AtMs-a.TurnStartsAt*1000-signed.Allowance.Milliseconds())
		// The allowance leaves a second to think in, whatever the clock says.
		clocks[s.cfg.Side] = max(1000, s.thinkingMs(clocks[s.cfg.Side]-usedMs))
		return Step{Action: Think, Plies: known, ClocksMs: clocks}
	}
	return Step{}
}

// nextExhibit returns an answer with something that the referee may lack. It is due even while the ruling favours the
// player, since a cheat can add evidence and conclude in one block.
func (s *Seat) nextExhibit() (step Step, due bool) {
	answer := func(what exhibit, evidence signed.Evidence) (Step, bool) {
		return Step{Action: Answer, Evidence: evidence, exhibit: what, version: s.version}, true
	}
	switch {
	case !s.shown[wholeLine] && (s.started() || s.state.Line.Resignation != nil):
		return answer(wholeLine, s.state.Line)
	case s.appeal.Ground == signed.DoubleMove:
		// The line has shown that the game was played, and nothing else can change this ruling.
		return Step{}, false
	case !s.shown[rivalLine] && s.state.Rival.Moves != nil:
		return answer(rivalLine, s.state.Rival)
	case !s.shown[bestClock] && s.state.Best.Signature != nil && s.lacksClock(s.state.Best):
		return answer(bestClock, signed.Evidence{Receipt: s.state.Best})
	}
	return Step{}, false
}

// lacksClock reports whether a receipt would give the player more time than it has on chain.
func (s *Seat) lacksClock(r signed.Receipt) bool {
	a := s.appeal
	ageMs := max(0, (a.OpenedAt+1)*1000-max(0, r.TimeMs))
	return s.allottedMs(s.cfg.Side, len(a.Moves))-s.spentAtAge(r, ageMs) > a.ClocksMs[s.cfg.Side]
}
