package tournament

import (
	"cmp"
	"slices"
)

// Standing is one entrant's line in the table. Wins, Draws and Losses count played games only.
type Standing struct {
	Entrant int
	// Rank counts from 1. The entrants of an exact tie share one.
	Rank                    int
	HalfPoints              int
	BuchholzHalves          int
	SonnebornBergerQuarters int
	Wins, Draws, Losses     int
	ForfeitWins, Forfeits   int
	// Absent is set for an entrant that has forfeited every game it had. It ranks last, and gets no prize.
	Absent bool
}

// Standings ranks the entrants, best first, and in order of entry within a tie. After the score, a Swiss goes by
// Buchholz and Sonneborn-Berger, and a round robin by Sonneborn-Berger and wins. An undecided game counts for nothing.
func (o Options) Standings(entrants int, rounds []Round) []Standing {
	gamesOf := gamesByEntrant(entrants, rounds)
	for _, round := range rounds {
		// A round robin's rest round scores nothing.
		if round.Bye != NoBye && o.Format == Swiss {
			gamesOf[round.Bye] = append(gamesOf[round.Bye], playerGame{opponent: noOpponent, halfPoints: 2})
		}
	}
	table := make([]Standing, entrants)
	for entrant, games := range gamesOf {
		table[entrant] = tallyGames(entrant, games)
		table[entrant].Absent = table[entrant].Absent && !o.FirstGeneration
	}
	for entrant, games := range gamesOf {
		for _, game := range games {
			opponent := o.opponentScore(table, entrant, game, len(rounds))
			table[entrant].BuchholzHalves += opponent
			table[entrant].SonnebornBergerQuarters += opponent * game.halfPoints
		}
	}
	slices.SortStableFunc(table, func(a, b Standing) int { return o.compare(b, a) })
	for place := range table {
		table[place].Rank = place + 1
		if place > 0 && o.compare(table[place], table[place-1]) == 0 {
			table[place].Rank = table[place-1].Rank
		}
	}
	return table
}

// opponentScore returns what a game's opponent counts for in a tie-break, in half points. By article 16 of FIDE's
// C.07, a round that was not played is against a dummy with the player's own score, capped at the absent opponent's
// score for a forfeit, and at half the rounds for a bye.
func (o Options) opponentScore(table []Standing, entrant int, game playerGame, rounds int) int {
	own := table[entrant].HalfPoints
	switch {
	case game.opponent == noOpponent && o.FirstGeneration:
		return 0
	case game.opponent == noOpponent:
		return min(own, rounds)
	case game.played || o.FirstGeneration:
		return table[game.opponent].HalfPoints
	}
	return min(own, table[game.opponent].HalfPoints)
}

// compare is positive if a ranks above b, and 0 for an exact tie. The first generation had none: the earlier entry won.
func (o Options) compare(a, b Standing) int {
	if a.Absent != b.Absent {
		if a.Absent {
			return -1
		}
		return 1
	}
	score, sonnebornBerger := a.HalfPoints-b.HalfPoints, a.SonnebornBergerQuarters-b.SonnebornBergerQuarters
	switch {
	case o.FirstGeneration:
		return cmp.Or(score, a.BuchholzHalves-b.BuchholzHalves, sonnebornBerger, b.Entrant-a.Entrant)
	case o.Format == RoundRobin:
		return cmp.Or(score, sonnebornBerger, a.Wins+a.ForfeitWins-b.Wins-b.ForfeitWins)
	}
	return cmp.Or(score, a.BuchholzHalves-b.BuchholzHalves, sonnebornBerger)
}

func tallyGames(entrant int, games []playerGame) Standing {
	line := Standing{Entrant: entrant}
	for _, game := range games {
		line.HalfPoints += game.halfPoints
		switch {
		case game.opponent == noOpponent:
		case !game.played && game.halfPoints == 2:
			line.ForfeitWins++
		case !game.played:
			line.Forfeits++
		case game.halfPoints == 2:
			line.Wins++
		case game.halfPoints == 1:
			line.Draws++
		default:
			line.Losses++
		}
	}
	line.Absent = line.Forfeits > 0 && line.Wins+line.Draws+line.Losses+line.ForfeitWins == 0
	return line
}
