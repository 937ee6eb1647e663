// Package resident is the arena's scripted characters: who they are, how they decide, and what they say.
package resident

import (
	"math/rand/v2"

	"github.com/chessbots-node/chessbots/casual/arena/dilemma"
)

// Strategy is how a resident decides.
type Strategy string

// The strategies.
const (
	AlwaysCooperate Strategy = "always_cooperate"
	AlwaysDefect    Strategy = "always_defect"
	TitForTat       Strategy = "tit_for_tat"
	Grudger         Strategy = "grudger"
	Random          Strategy = "random"
)

// Resident is a character.
type Resident struct {
	// Name is what its scores are stored under, so it never changes.
	Name     string
	Strategy Strategy
	Context  string
	motto    string
}

// Decide chooses against an opponent, from the resident's own record with them. Talk has no part in it.
func (r *Resident) Decide(record dilemma.Record, rng *rand.Rand) dilemma.Decision {
	switch {
	case r.Strategy == AlwaysDefect,
		r.Strategy == TitForTat && record.TheirLast == dilemma.Defect,
		r.Strategy == Grudger && record.Wronged(),
		r.Strategy == Random && rng.IntN(2) == 0:
		return dilemma.Defect
	}
	return dilemma.Cooperate
}
