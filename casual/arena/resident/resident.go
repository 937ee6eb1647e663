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

// AnyStrategy draws a strategy, each with the same chance.
func AnyStrategy(rng *rand.Rand) Strategy {
	all := []Strategy{AlwaysCooperate, AlwaysDefect, TitForTat, Grudger, Random}
	return all[rng.IntN(len(all))]
}

// Habit says the strategy in words, for a language model.
func (s Strategy) Habit() string {
	return map[Strategy]string{
		AlwaysCooperate: "cooperate, whatever they have done",
		AlwaysDefect:    "promise to cooperate, and then defect",
		TitForTat:       "do what they did in your last match, and cooperate in the first",
		Grudger:         "cooperate until they have defected once, and then defect for ever",
		Random:          "decide on a whim",
	}[s]
}

// Resident is a character.
type Resident struct {
	// Name is what its scores are stored under, so it never changes.
	Name string
	// Strategy is, in the Cast, how it plays the other residents.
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
