package seat

import (
	"bytes"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

const (
	firstConcludePauseMs = 500
	// leastThinkingMs is what the allowance leaves to think in, whatever the clock says.
	leastThinkingMs = 1000
)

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
	if s.isBest(step.Evidence.Receipt) {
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

// nextOnChain sends a move before any answer. A hurried player thinks beside the first, since its clock runs meanwhile.
func (s *Seat) nextOnChain() Step {
	play := s.nextPlay()
	answer, due := s.nextExhibit()
	if !due || play.Action == MoveOnChain {
		return play
	}
	if s.isHurried() {
		answer.AlsoThink, answer.Plies, answer.ClocksMs = true, s.plies(), s.appeal.ClocksMs
		answer.ClocksMs[s.cfg.Side] = leastThinkingMs
	}
	return answer
}

// isHurried reports whether it is the player's turn on chain, and even its receipts leave it only the reserve.
// A player who stands to win is not: a reply would make the opponent's late move count.
func (s *Seat) isHurried() bool {
	a := s.appeal
	// A final receipt ends the game only for an opponent who does not sign.
	hasWon := s.wins(s.state.Final) && s.cfg.Board.MoveKeys[s.opponent()] == common.Address{}
	goesOn := a.Ground == signed.NoGround || a.Ground == signed.OnTime && s.loses(a.Result)
	clockMs := max(a.ClocksMs[s.cfg.Side], s.clockMsBy(s.state.Best), s.clockMsBy(s.state.Line.Receipt))
	return goesOn && !hasWon && slices.Equal(a.Moves, s.state.Line.Moves) && s.toMove() && clockMs <= s.reserveMs()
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
		clocks[s.cfg.Side] = max(leastThinkingMs, s.thinkingMs(clocks[s.cfg.Side]-usedMs))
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
	lacksClock := !s.shown[bestClock] && s.clockMsBy(s.state.Best) > s.appeal.ClocksMs[s.cfg.Side]
	switch {
	case lacksClock && s.appeal.Ground != signed.DoubleMove && !s.isBest(s.state.Line.Receipt):
		// The player's turn may be running, and no move is taken until it has time.
		return answer(bestClock, signed.Evidence{Receipt: s.state.Best})
	case !s.shown[wholeLine] && (s.started() || s.state.Line.Resignation != nil):
		return answer(wholeLine, s.state.Line)
	case s.appeal.Ground == signed.DoubleMove:
		// The line has shown that the game was played, and nothing else can change this ruling.
		return Step{}, false
	case !s.shown[rivalLine] && s.state.Rival.Moves != nil:
		return answer(rivalLine, s.state.Rival)
	case lacksClock:
		return answer(bestClock, signed.Evidence{Receipt: s.state.Best})
	}
	return Step{}, false
}

func (s *Seat) isBest(r signed.Receipt) bool {
	return r.Signature != nil && bytes.Equal(r.Signature, s.state.Best.Signature)
}

// clockMsBy is the time that a receipt would give the player on chain. One that says it lost gives none.
func (s *Seat) clockMsBy(r signed.Receipt) int64 {
	if r.Signature == nil || s.loses(r.Result) {
		return 0
	}
	ageMs := max(0, (s.appeal.OpenedAt+1)*1000-max(0, r.TimeMs))
	if s.wins(r.Result) {
		ageMs = 0
	}
	return s.allottedMs(s.cfg.Side, len(s.appeal.Moves)) - s.spentAtAge(r, ageMs)
}
