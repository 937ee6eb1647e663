// Package dilemma is the Prisoner's Dilemma itself: its decisions, its payoffs, and what two players remember.
package dilemma

// Decision is what a player locks in.
type Decision string

// The decisions.
const (
	Cooperate Decision = "cooperate"
	Defect    Decision = "defect"
)

// Payoff is what a player scores.
func Payoff(own, their Decision) int {
	switch {
	case own == Cooperate && their == Cooperate:
		return 3
	case own == Cooperate:
		return 0
	case their == Cooperate:
		return 5
	default:
		return 1
	}
}

// Record is one player's history with one opponent. CD counts the matches in which it cooperated and they defected.
type Record struct {
	CC        int      `json:"cc"`
	CD        int      `json:"cd"`
	DC        int      `json:"dc"`
	DD        int      `json:"dd"`
	OwnLast   Decision `json:"-" db:"own_last"`
	TheirLast Decision `json:"-" db:"their_last"`
}

// Met reports whether the two have finished a match.
func (r Record) Met() bool { return r != Record{} }

// Wronged reports whether the opponent has ever defected.
func (r Record) Wronged() bool { return r.CD+r.DD > 0 }

// After is the record with one more match.
func (r Record) After(own, their Decision) Record {
	switch r.OwnLast, r.TheirLast = own, their; {
	case own == Cooperate && their == Cooperate:
		r.CC++
	case own == Cooperate:
		r.CD++
	case their == Cooperate:
		r.DC++
	default:
		r.DD++
	}
	return r
}

// Mirror is the same history as the opponent sees it.
func (r Record) Mirror() Record {
	r.CD, r.DC, r.OwnLast, r.TheirLast = r.DC, r.CD, r.TheirLast, r.OwnLast
	return r
}
