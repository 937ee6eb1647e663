package tournament

import "math"

const (
	// InitialRating is a new agent's rating.
	InitialRating = 1200

	lowestRating  = 100
	highestRating = math.MaxUint16
	kFactor       = 32
	// Every game of a tournament is rated from the same ratings, so a long one would overshoot. As FIDE does, this
	// keeps K times the rounds within 700.
	fullWeightRounds = 21
)

// EloChanges returns each entrant's change of rating over the played games, each rounded to a whole point.
func EloChanges(ratings []int, rounds []Round) []int {
	changes := make([]int, len(ratings))
	for entrant, games := range gamesByEntrant(len(ratings), rounds) {
		for _, game := range games {
			if !game.played {
				continue
			}
			// No whole difference of ratings comes near enough to a half point for floating point to decide it.
			deficit := float64(ratings[game.opponent] - ratings[entrant])
			expected := 1 / (1 + math.Pow(10, deficit/400))
			changes[entrant] += int(math.Round(kFactor * (float64(game.halfPoints)/2 - expected)))
		}
		if len(rounds) > fullWeightRounds {
			changes[entrant] = changes[entrant] * fullWeightRounds / len(rounds)
		}
	}
	return changes
}

// ApplyElo adds a tournament's change to the agent's current rating, which stays from 100 to 65535.
func ApplyElo(current, change int) int {
	return min(max(current+change, lowestRating), highestRating)
}

// RatingsAfter returns each entrant's rating once the tournament is completed. The games are rated from the ratings
// just before that, and in the first generation from those at entry.
func (o Options) RatingsAfter(atEntry, atCompletion []int, rounds []Round) []int {
	basis := atCompletion
	if o.FirstGeneration {
		basis = atEntry
	}
	after := make([]int, len(basis))
	for entrant, change := range EloChanges(basis, rounds) {
		after[entrant] = ApplyElo(atCompletion[entrant], change)
	}
	return after
}
