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

// TopScorers returns the players with the best score among those who have not left.
func TopScorers(scores []int, left []bool) []int {
	return Best(Present(left), len(scores), func(player int) int { return scores[player] })
}

// Best returns the candidates with the highest score, which is never negative. If all of the match's players share it,
// the match is a draw and Best returns none.
func Best(candidates []int, players int, score func(player int) int) []int {
	best := 0
	for _, player := range candidates {
		best = max(best, score(player))
	}
	winners := slices.DeleteFunc(slices.Clone(candidates), func(player int) bool { return score(player) < best })
	if len(winners) == players {
		return nil
	}
	return winners
}
