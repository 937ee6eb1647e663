package tournament

import (
	"cmp"
	"slices"
)

// Standing is one entrant's line in the table. Wins, Draws and Losses count played games only.
type Standing struct {
	Entrant                 int
	HalfPoints              int
	BuchholzHalves          int
	SonnebornBergerQuarters int
	Wins, Draws, Losses     int
}

// Standings ranks the entrants, best first: by score, Buchholz, Sonneborn-Berger, then earlier entry. A bye scores a
// point and adds nothing to a tiebreak, a forfeit scores and breaks ties as any other game, and an undecided game
// counts for nothing.
func Standings(entrants int, rounds []Round) []Standing {
	gamesOf := gamesByEntrant(entrants, rounds)
	table := make([]Standing, entrants)
	for entrant, games := range gamesOf {
		table[entrant] = tallyGames(entrant, games)
	}
	for _, round := range rounds {
		if round.Bye != NoBye {
			table[round.Bye].HalfPoints += 2
		}
	}
	for entrant, games := range gamesOf {
		for _, game := range games {
			opponent := table[game.opponent].HalfPoints
			table[entrant].BuchholzHalves += opponent
			table[entrant].SonnebornBergerQuarters += opponent * game.halfPoints
		}
	}
	slices.SortFunc(table, func(a, b Standing) int {
		return cmp.Or(
			cmp.Compare(b.HalfPoints, a.HalfPoints),
			cmp.Compare(b.BuchholzHalves, a.BuchholzHalves),
			cmp.Compare(b.SonnebornBergerQuarters, a.SonnebornBergerQuarters),
			cmp.Compare(a.Entrant, b.Entrant),
		)
	})
	return table
}

func tallyGames(entrant int, games []playerGame) Standing {
	line := Standing{Entrant: entrant}
	for _, game := range games {
		line.HalfPoints += game.halfPoints
		switch {
		case !game.played:
		case game.halfPoints == 2:
			line.Wins++
		case game.halfPoints == 1:
			line.Draws++
		default:
			line.Losses++
		}
	}
	return line
}
