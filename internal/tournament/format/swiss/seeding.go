package swiss

import "slices"

// seeds returns the pairing numbers from the top seed down.
func (t Tournament) seeds() []int {
	if t.Seeding != nil {
		return t.Seeding
	}
	numbers := make([]int, len(t.Players))
	for i := range numbers {
		numbers[i] = i + 1
	}
	return numbers
}

// pairBySeeding pairs a copy of the tournament that is numbered by seed, and names the players by their own numbers.
func (t Tournament) pairBySeeding(round int) (Pairing, error) {
	// A seed is an index into numbers. The 0 stands for no player in both numberings.
	numbers := append([]int{0}, t.Seeding...)
	seeded := Tournament{TotalRounds: t.TotalRounds, InitialBlack: t.InitialBlack}
	for _, number := range t.Seeding {
		rounds := slices.Clone(t.Players[number-1].Rounds)
		for i := range rounds {
			rounds[i].Opponent = slices.Index(numbers, rounds[i].Opponent)
		}
		seeded.Players = append(seeded.Players, Player{Rounds: rounds})
	}
	pairing, err := seeded.Pair(round)
	for i, board := range pairing.Boards {
		pairing.Boards[i] = Board{White: numbers[board.White], Black: numbers[board.Black]}
	}
	pairing.Bye = numbers[pairing.Bye]
	return pairing, err
}
