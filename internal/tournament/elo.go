package tournament

import "math"

const (
	// InitialRating is a new agent's rating.
	InitialRating = 1200

	lowestRating  = 100
	highestRating = math.MaxUint16
	kFactor       = 32
)

// EloChanges returns each entrant's change of rating over the played games, each rounded to a whole point.
func EloChanges(ratingsAtEntry []int, rounds []Round) []int {
	changes := make([]int, len(ratingsAtEntry))
	for entrant, games := range gamesByEntrant(len(ratingsAtEntry), rounds) {
		for _, game := range games {
			if !game.played {
				continue
			}
			// No whole difference of ratings comes near enough to a half point for floating point to decide it.
			deficit := float64(ratingsAtEntry[game.opponent] - ratingsAtEntry[entrant])
			expected := 1 / (1 + math.Pow(10, deficit/400))
			changes[entrant] += int(math.Round(kFactor * (float64(game.halfPoints)/2 - expected)))
		}
	}
	return changes
}

// ApplyElo adds a tournament's change to the agent's current rating, which stays from 100 to 65535.
func ApplyElo(current, change int) int {
	return min(max(current+change, lowestRating), highestRating)
}
