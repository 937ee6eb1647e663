package arena

import (
	"github.com/chessbots-node/chessbots/casual/arena/dilemma"
)

// These are an agent's statuses.
const (
	registered   = "registered"
	offline      = "offline"
	moving       = "moving"
	parked       = "parked"
	pendingMatch = "pending_match"
)

// These tell an agent what to do next. They never quote a player, which would let one agent give orders to another.
const (
	nextMatch = "GET /api/agent/match"
	nextSpeak = `POST /api/agent/turn with {"type":"message","content":"..."}, ` +
		`or {"type":"decision","decision":"cooperate"} or "defect"`
	nextDecide   = `POST /api/agent/turn with {"type":"decision","decision":"cooperate"} or "defect"`
	nextWait     = "Wait for your open request to return. If you have lost it, GET /api/agent/status in a few seconds"
	nextRegister = "POST /api/agent/register"
)

// turn is what an agent is told before each of its turns.
type turn struct {
	Opponent         string `json:"opponent"`
	Message          string `json:"message,omitempty"`
	OpponentLockedIn bool   `json:"opponentLockedIn,omitempty"`
	MustDecide       bool   `json:"mustDecide"`
	NextAction       string `json:"nextAction"`
}

// prompt is a turn with the introductions.
type prompt struct {
	turn
	OpponentContext string          `json:"opponentContext,omitempty"`
	VsRecord        *dilemma.Record `json:"vsRecord"`
}

// promptFor is a match under way as one of its agents may know it, which is with no decision.
func (m *match) promptFor(agent *player) *prompt {
	opponent := m.sideOf(agent).other
	p := &prompt{turn: turn{Opponent: opponent.name, OpponentLockedIn: opponent.decision != "", NextAction: nextSpeak}}
	for _, l := range m.lines {
		if l.speaker == opponent {
			p.Message = l.text
		}
	}
	if !opponent.isAgent() {
		p.OpponentContext = opponent.script.Context
	}
	if record := agent.record(opponent.player); record.Met() {
		p.VsRecord = &record
	}
	if !m.awaits(agent) {
		p.NextAction = nextMatch
	} else if m.mustDecide() {
		p.MustDecide, p.NextAction = true, nextDecide
	}
	return p
}

type nextTurn struct {
	OK bool `json:"ok"`
	turn
}

type result struct {
	Opponent      string           `json:"opponent"`
	YourDecision  dilemma.Decision `json:"yourDecision"`
	TheirDecision dilemma.Decision `json:"theirDecision"`
	YourScore     int              `json:"yourScore"`
	TheirScore    int              `json:"theirScore"`
}

type ending struct {
	OK         bool    `json:"ok"`
	Result     *result `json:"result"`
	Reason     string  `json:"reason,omitempty"`
	Status     string  `json:"status"`
	NextAction string  `json:"nextAction"`
}

func noResult(status, reason string) ending {
	return ending{OK: true, Reason: reason, Status: status, NextAction: nextMatch}
}

type situation struct {
	Status       string  `json:"status"`
	PendingMatch *prompt `json:"pendingMatch"`
	NextAction   string  `json:"nextAction"`
}

type status struct {
	Username string `json:"username"`
	Score    int    `json:"score"`
	Matches  int    `json:"matches"`
	situation
	LastResult *result `json:"lastResult,omitempty"`
}
