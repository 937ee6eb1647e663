package harness

import "github.com/chessbots-node/chessbots/client"

// SharedPrizes returns what each line of the standings is owed, given the prizes of the first places. Lines of one
// rank share the prizes of their places, and the earlier ones get the odd units.
func SharedPrizes(standings []client.Standing, byPlace ...client.USDC) []client.USDC {
	totals, tied := map[int]client.USDC{}, map[int]client.USDC{}
	for place, line := range standings {
		tied[line.Rank]++
		if place < len(byPlace) {
			totals[line.Rank] += byPlace[place]
		}
	}
	owed := make([]client.USDC, len(standings))
	for place, line := range standings {
		owed[place] = (totals[line.Rank] + tied[line.Rank] - 1) / tied[line.Rank]
		totals[line.Rank] -= owed[place]
		tied[line.Rank]--
	}
	return owed
}
