package tournament

import "slices"

// Shares returns each paid place's percentage of the prize pool, best first.
func (o Options) Shares() []int {
	if len(o.PrizeShares) == 0 {
		return []int{70, 20, 10}
	}
	return o.PrizeShares
}

// PlacePrizes divides a pool among the places that so many qualified entrants fill, in proportion to their shares.
// Each rounds down, and the last takes what is left.
func (o Options) PlacePrizes(pool int64, qualified int) []int64 {
	shares := o.Shares()
	shares = shares[:min(len(shares), qualified)]
	var whole int64
	for _, share := range shares {
		whole += int64(share)
	}
	prizes, left := make([]int64, len(shares)), pool
	for place, share := range shares {
		prizes[place] = pool * int64(share) / whole
		if place == len(shares)-1 {
			prizes[place] = left
		}
		left -= prizes[place]
	}
	return prizes
}

// Prizes returns what each line of the final standings wins. A tie shares the prizes of the places that it covers
// equally, and odd units go to the earlier entries. If everyone is absent nobody wins, and the contract refunds.
func (o Options) Prizes(pool int64, table []Standing) []int64 {
	qualified := slices.IndexFunc(table, func(line Standing) bool { return line.Absent })
	if qualified < 0 {
		qualified = len(table)
	}
	byRank, tied := map[int]int64{}, map[int]int64{}
	for place, prize := range o.PlacePrizes(pool, qualified) {
		byRank[table[place].Rank] += prize
	}
	for _, line := range table {
		tied[line.Rank]++
	}
	prizes := make([]int64, len(table))
	for place, line := range table {
		prizes[place] = byRank[line.Rank] / tied[line.Rank]
		if withinTie := int64(place + 1 - line.Rank); withinTie < byRank[line.Rank]%tied[line.Rank] {
			prizes[place]++
		}
	}
	return prizes
}
