package seat

import (
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

const (
	// A failing node has patienceMs, and then graceMs in which it is asked again and again: 30 s in all.
	patienceMs = 25_000
	graceMs    = 5000
	// startPatienceMs takes the place of patienceMs before the first receipt. It leaves time to appeal within
	// absenteeMs, which a ruling on an earlier game can impose at any moment.
	startPatienceMs = 20_000
	// shortGraceMs takes the place of graceMs where the clock or the appeal window is running out.
	shortGraceMs = 2000
	// refreshMs is how old a receipt may grow in the opponent's turn, and shortRefreshMs how old near the reserve.
	refreshMs      = 5000
	shortRefreshMs = 1000
	// startingMs is how long after its round's start an honest node may begin a game, as it waits for a final block.
	startingMs = 3000
	// overtimeMs is how long one turn may outlast all of the opponent's time, which an honest node's restarts extend.
	overtimeMs = 300_000
)

// Action is a kind of step.
type Action uint8

const (
	// Wait has nothing to do until time passes, or the gateway or the chain says more.
	Wait Action = iota
	// Think wants Play or Resign to be called.
	Think
	// Send, SendResignation and Ask are requests to the gateway, whose answers go to Hear. Ask is for a fresh receipt.
	Send
	SendResignation
	Ask
	// Appeal, Answer, MoveOnChain and Conclude are transactions. Mined is to be called after each.
	Appeal
	Answer
	MoveOnChain
	Conclude
	// Done means that the result on chain can no longer change.
	Done
)

// Step is what to do next. Next returns the same step until something changes, so repeats need pacing.
type Step struct {
	Action Action
	// Plies is the length of the game before the move of Think, Send or MoveOnChain.
	Plies int
	// ClocksMs is for Think. The player's own leaves out the reserve.
	ClocksMs [2]int64
	// AlsoAsk is for Think. It is set while the node seems to fail, and a fresh receipt could show that it does not.
	AlsoAsk bool
	// AlsoThink is for Answer, and gives it the Plies and ClocksMs of a Think.
	AlsoThink bool
	// Move is in UCI. Signature is that of the move, or of the resignation.
	Move      string
	Signature []byte
	// Evidence is for Appeal and Answer.
	Evidence signed.Evidence
	// Reason says why the player appeals.
	Reason string

	exhibit exhibit
	version int
}

// Next returns what to do now. It should be called at least once a second.
func (s *Seat) Next(nowMs int64) Step {
	s.advance(nowMs)
	switch {
	case s.appeal.Phase == signed.Concluded:
		return Step{Action: Done}
	case s.appeal.Phase == signed.Open:
		return s.nextOnChain()
	case nowMs < s.cfg.Board.StartsAt*1000:
		return Step{}
	case s.board.AppealsUntil != 0 && nowMs >= s.board.AppealsUntil*1000:
		return Step{Action: Done}
	}
	if reason := s.reasonToAppeal(); reason != "" {
		return Step{Action: Appeal, Evidence: s.state.Line, Reason: reason, exhibit: wholeLine, version: s.version}
	}
	return s.nextOffChain()
}

func (s *Seat) nextOffChain() Step {
	line, live := s.state.Line, s.Result() == tournament.Undecided
	refresh := int64(refreshMs)
	if s.leftMs() <= s.reserveMs()+refreshMs {
		refresh = shortRefreshMs
	}
	switch {
	case s.state.Resigned && s.state.Final == tournament.Undecided:
		return Step{Action: SendResignation, Signature: line.Resignation}
	case live && s.board.Result != tournament.Undecided:
		return Step{Action: Ask}
	case live && s.started() && s.toMove():
		return Step{Action: Think, Plies: s.plies(), ClocksMs: s.clocksToThinkBy(), AlsoAsk: s.troubleMs != 0}
	case live && s.started() && !s.acknowledged():
		return s.lastMove(Send)
	case s.troubleMs != 0 || s.state.Final == tournament.Undecided && s.state.AtMs-s.heardMs >= refresh:
		return Step{Action: Ask}
	}
	return Step{}
}

func (s *Seat) lastMove(action Action) Step {
	line, before := s.state.Line, s.plies()-1
	return Step{Action: action, Plies: before, Move: line.Moves[before], Signature: line.Signatures[s.cfg.Side]}
}

// reasonToAppeal is empty unless the time has come to appeal.
func (s *Seat) reasonToAppeal() string {
	result, report := s.Result(), s.board.Result
	// The clocks have no say in a game that ended on the board or by a signature.
	proven := s.state.Line.Resignation != nil || s.acknowledged() && s.resultOnBoard() != tournament.Undecided
	hopeful := proven || s.state.Rival.Moves != nil || s.canEscape() || s.wins(result) && s.leftMs() > 0
	switch {
	case s.isFalseForfeit(report), proven && result.Played() && report != tournament.Undecided && !report.Played():
		return "the operator reported a forfeit in a game that was played"
	case s.loses(result) || !hopeful:
		s.troubleMs = 0
		return ""
	case s.state.Falsehood != "":
		return s.state.Falsehood
	case result != tournament.Undecided && report != tournament.Undecided && report != result &&
		s.points(report) <= s.points(result):
		return "the operator reported a false result"
	}
	trouble, grace := s.trouble()
	if proven || trouble == "" {
		s.troubleMs = 0
		return ""
	}
	if s.troubleMs == 0 {
		s.troubleMs = s.state.AtMs
	}
	if s.state.AtMs-s.troubleMs < grace && !s.lastChance() {
		return ""
	}
	return trouble
}

// lastChance reports whether waiting any longer would put an appeal out of reach.
func (s *Seat) lastChance() bool {
	return s.board.AppealsUntil != 0 && s.board.AppealsUntil*1000-s.state.AtMs <= graceMs || s.isAboutToBeFlagged()
}

// isAboutToBeFlagged needs more than a short clock: the node must have left a request unanswered, or answered it with
// a receipt that gives nothing back.
func (s *Seat) isAboutToBeFlagged() bool {
	failingMs := max(s.state.AtMs-s.heardMs, s.lostInReserveMs())
	underWayMs := s.state.AtMs - s.cfg.Board.StartsAt*1000 - startingMs
	return s.leftMs() <= 2*miningMs && min(failingMs, underWayMs) >= 2*shortRefreshMs
}

// trouble says how the node is failing, if it is, and how long it has to put that right. An honest node may only
// seem to fail, as when the player has been away, or the report has overtaken the final receipt.
func (s *Seat) trouble() (what string, grace int64) {
	live, turnMs := s.Result() == tournament.Undecided, s.state.AtMs-s.state.TurnMs
	switch {
	case live && s.board.Result != tournament.Undecided:
		return "the operator reported a result while the game was going on", shortGraceMs
	case s.leftMs() <= s.reserveMs() && s.lostInReserveMs() >= s.reserveMs()*3/10,
		s.leftMs() <= 2*miningMs && s.lostInReserveMs() >= 2*shortRefreshMs:
		return "the node is failing, and the clock is down to its reserve", shortGraceMs
	case !s.started() && s.ageMs(s.cfg.Board.StartsAt*1000) >= startPatienceMs:
		return "the node has not started the game", graceMs
	case s.lostMs() >= patienceMs && s.state.AtMs-s.heardMs >= patienceMs:
		return "the node has been silent for 30 s", graceMs
	case s.isShaved():
		return "the node has taken too much time off the clock", graceMs
	case live && s.started() && !s.acknowledged() && turnMs >= patienceMs:
		return "the node has not taken a move for 30 s", graceMs
	case live && !s.toMove() && turnMs >= s.allottedMs(s.opponent(), s.plies())+overtimeMs:
		return "the opponent's time ran out long ago", graceMs
	}
	return "", 0
}
