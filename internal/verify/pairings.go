package verify

import (
	"fmt"

	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
)

// checkEntrants holds the field to the organiser's terms.
func (a audit) checkEntrants() {
	for i, e := range a.Entrants {
		if e.Uninvited {
			a.mismatch("entrants", "%s was not invited", a.who(i))
		}
		if a.Options.SignedOnly && !e.Signs() {
			a.mismatch("entrants", "%s has no move key, and the tournament is for players who sign", a.who(i))
		}
	}
	if due := a.Options.TotalRounds(len(a.Entrants)); len(a.Rounds) > 0 && a.report.TotalRounds != due {
		a.mismatch("entrants", "a field of %d plays %d rounds, and the chain has %d", len(a.Entrants), due, a.report.TotalRounds)
	}
}

// checkPairings pairs each round from the rounds before it as they were played, so one bad round is one mismatch. It
// takes the results that stood then, as a later ruling leaves pairings as they were.
func (a audit) checkPairings() {
	field, system := pairing.Field{TournamentID: a.ID, Options: a.Options}, "the Dutch system"
	if a.Options.Format == tournament.RoundRobin {
		system = "the Berger table"
	}
	for _, e := range a.Entrants {
		field.Entrants = append(field.Entrants, pairing.Entrant{Name: e.Name, Rating: e.Rating})
	}
	for i, played := range a.Rounds {
		where := fmt.Sprintf("round %d", i+1)
		field.Rounds = a.StandingAt(played.PairedAt)[:i]
		if due, err := field.Next(); err != nil {
			a.mismatch(where, "%s has no pairing for it: %v", system, err)
		} else if difference := a.difference(played.Round, due); difference != "" {
			a.mismatch(where, "it is not paired by %s: %s", system, difference)
		}
	}
}

func (a audit) difference(played, due tournament.Round) string {
	if played.Bye != due.Bye {
		return fmt.Sprintf("the bye went to %s, and should go to %s", a.who(played.Bye), a.who(due.Bye))
	}
	for i, game := range played.Games {
		if want := due.Games[i]; game.White != want.White || game.Black != want.Black {
			return fmt.Sprintf("board %d is %s against %s, and should be %s against %s",
				i+1, a.who(game.White), a.who(game.Black), a.who(want.White), a.who(want.Black))
		}
	}
	return ""
}
