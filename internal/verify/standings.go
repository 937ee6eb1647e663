package verify

import (
	"fmt"

	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
)

// who names an entrant. Names are not unique, and may hold anything.
func (a audit) who(entrant int) string {
	return fmt.Sprintf("%q (%.8s)", a.Entrants[entrant].Name, a.Entrants[entrant].Wallet.Hex())
}

// checkPairings pairs each round from the rounds before it as they were played, so one bad round is one mismatch.
func (a audit) checkPairings() {
	field := pairing.Field{TournamentID: a.ID}
	for _, e := range a.Entrants {
		field.Entrants = append(field.Entrants, pairing.Entrant{Name: e.Name, Rating: e.Rating})
	}
	for i, played := range a.Rounds {
		where := fmt.Sprintf("round %d", i+1)
		if dutch, err := field.Next(); err != nil {
			a.mismatch(where, "the Dutch system has no pairing for it: %v", err)
		} else if difference := a.difference(played.Round, dutch); difference != "" {
			a.mismatch(where, "it is not paired by the Dutch system: %s", difference)
		}
		field.Rounds = append(field.Rounds, played.Round)
	}
}

func (a audit) difference(played, dutch tournament.Round) string {
	if played.Bye != dutch.Bye {
		return fmt.Sprintf("the bye went to %s, and should go to %s", a.who(played.Bye), a.who(dutch.Bye))
	}
	for i, game := range played.Games {
		if want := dutch.Games[i]; game.White != want.White || game.Black != want.Black {
			return fmt.Sprintf("board %d is %s against %s, and should be %s against %s",
				i+1, a.who(game.White), a.who(game.Black), a.who(want.White), a.who(want.Black))
		}
	}
	return ""
}

func (a audit) checkStandings() {
	changes := a.RatingChanges()
	if a.Status == tournament.Cancelled {
		clear(changes)
	}
	for place, line := range a.Standings() {
		e := a.Entrants[line.Entrant]
		a.report.Standings = append(a.report.Standings, Standing{
			Rank: place + 1, Wallet: e.Wallet.Hex(), Name: e.Name, RatingAtEntry: e.Rating, RatingChange: changes[line.Entrant],
			Score: float64(line.HalfPoints) / 2, Buchholz: float64(line.BuchholzHalves) / 2,
			SonnebornBerger: float64(line.SonnebornBergerQuarters) / 4,
		})
		if a.Closing == nil {
			continue
		}
		if ranked := int(a.Closing.Ranking[place]); ranked != line.Entrant {
			a.mismatch("standings", "place %d went to %s, and the results give it to %s", place+1, a.who(ranked), a.who(line.Entrant))
		}
		a.checkRating(line.Entrant, changes[line.Entrant])
	}
}

func (a audit) checkRating(entrant, change int) {
	before, after := a.Closing.RatingsBefore[entrant], int(a.Closing.Ratings[entrant])
	if before == 0 {
		a.trust("rating", "that another tournament, too far back to find, moved these ratings after their entry",
			a.Entrants[entrant].Wallet.Hex())
	} else if want := tournament.ApplyElo(before, change); after != want {
		a.mismatch("ratings", "%s went from %d to %d, and the results give %d", a.who(entrant), before, after, want)
	}
}
