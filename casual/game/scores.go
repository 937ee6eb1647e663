package game

import "slices"

// Present lists the players who have not left.
func Present(left []bool) []int {
	players := []int{}
	for player, gone := range left {
		if !gone {
			players = append(players, player)
		}
	}
	return players
}

// TopScorers returns those with the best score among the players who have not left. If that is everyone, it is a draw.
func TopScorers(scores []int, left []bool) []int {
	best := 0
	for _, player := range Present(left) {
		best = max(best, scores[player])
	}
	winners := slices.DeleteFunc(Present(left), func(player int) bool { return scores[player] < best })
	if len(winners) == len(scores) {
		return nil
	}
	return winners
}
