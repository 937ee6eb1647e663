package verify

import "github.com/chessbots-node/chessbots/internal/tournament"

func (a audit) checkStandings() {
	before, after := a.Ratings()
	if a.Status == tournament.Cancelled {
		after = before
	}
	for place, line := range a.Standings() {
		i := line.Entrant
		e := a.Entrants[i]
		a.report.Standings = append(a.report.Standings, Standing{
			Rank: line.Rank, Wallet: e.Wallet.Hex(), Name: e.Name, Signs: e.Signs(), Absent: line.Absent,
			RatingAtEntry: e.Rating, RatingBefore: before[i], RatingChange: after[i] - before[i],
			Score: float64(line.HalfPoints) / 2, Buchholz: float64(line.BuchholzHalves) / 2,
			SonnebornBerger: float64(line.SonnebornBergerQuarters) / 4,
		})
		if a.Closing != nil {
			a.checkPlace(place, line)
			a.checkRating(i, before[i], after[i])
		}
	}
}

func (a audit) checkPlace(place int, line tournament.Standing) {
	if ranked := int(a.Closing.Ranking[place]); ranked != line.Entrant {
		a.mismatch("standings", "place %d went to %s, and the results give it to %s", place+1, a.who(ranked), a.who(line.Entrant))
	} else if awarded := a.Closing.Awarded; awarded != nil && int(awarded.Ranks[place]) != line.Rank {
		a.mismatch("standings", "%s has rank %d, and the results give %d", a.who(ranked), awarded.Ranks[place], line.Rank)
	}
}

func (a audit) checkRating(entrant, before, due int) {
	switch after := int(a.Closing.Ratings[entrant]); {
	case after == due:
	case a.Closing.RatingsGuessed:
		a.trust(trustRating, a.Entrants[entrant].Wallet.Hex())
	default:
		a.mismatch("ratings", "%s went from %d to %d, and the results give %d", a.who(entrant), before, after, due)
	}
}
