package verify

import (
	"fmt"

	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
)

// who names an entrant. Names are not unique, and may hold anything.
func (l *ledger) who(entrant int) string {
	return fmt.Sprintf("%q (%.8s)", l.entrants[entrant].name, l.entrants[entrant].wallet.Hex())
}

// checkPairings pairs each round from the rounds before it as they were played, so one bad round is one mismatch.
func (a audit) checkPairings() {
	field := pairing.Field{TournamentID: a.id}
	for _, e := range a.entrants {
		field.Entrants = append(field.Entrants, pairing.Entrant{Name: e.name, Rating: e.rating})
	}
	for i, played := range a.rounds {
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

func (a audit) table() []tournament.Standing {
	return tournament.Standings(len(a.entrants), a.decided())
}

func (a audit) checkStandings() {
	changes := a.ratingChanges()
	if a.status == tournament.Cancelled {
		clear(changes)
	}
	for place, line := range a.table() {
		e := a.entrants[line.Entrant]
		a.report.Standings = append(a.report.Standings, Standing{
			Rank: place + 1, Wallet: e.wallet.Hex(), Name: e.name, RatingAtEntry: e.rating, RatingChange: changes[line.Entrant],
			Score: float64(line.HalfPoints) / 2, Buchholz: float64(line.BuchholzHalves) / 2, SonnebornBerger: float64(line.SonnebornBergerQuarters) / 4,
		})
		if a.closing == nil {
			continue
		}
		if ranked := int(a.closing.Ranking[place]); ranked != line.Entrant {
			a.mismatch("standings", "place %d went to %s, and the results give it to %s", place+1, a.who(ranked), a.who(line.Entrant))
		}
		a.checkRating(line.Entrant, changes[line.Entrant])
	}
}

func (a audit) checkRating(entrant, change int) {
	before, after := a.closing.ratingsBefore[entrant], int(a.closing.Ratings[entrant])
	if before == 0 {
		a.trust("rating", "that another tournament, too far back to find, moved these ratings after their entry", a.entrants[entrant].wallet.Hex())
	} else if want := tournament.ApplyElo(before, change); after != want {
		a.mismatch("ratings", "%s went from %d to %d, and the results give %d", a.who(entrant), before, after, want)
	}
}
