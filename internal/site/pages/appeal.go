package pages

import (
	"fmt"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// maxAppealSteps is how many of an appeal's latest transactions a page lists.
const maxAppealSteps = 6

// appeal is a game's case before the referee, in words.
type appeal struct{ *indexer.Appeal }

// asRuled returns a game with the referee's result, where that differs from the one that the node has stored.
func asRuled(game *play.Game, ruling tournament.Result) *play.Game {
	result, how := pairing.Ending(ruling)
	if ruling == tournament.Undecided || result == game.Result {
		return game
	}
	ruled := *game
	ruled.Status, ruled.Result, ruled.Termination = play.Completed, result, how
	return &ruled
}

func sideName(side int) string { return [...]string{"White", "Black"}[side%2] }

func (a appeal) By() string    { return sideName(a.Appellant) }
func (a appeal) Mover() string { return sideName(len(a.Moves)) }

// PlayedOn holds while nothing decides the game but more moves, on chain.
func (a appeal) PlayedOn() bool { return a.Open() && a.Ground == signed.NoGround }

// Reason says what decides the appeal or, while it is open, what would decide it now.
func (a appeal) Reason() string {
	return map[signed.Ground]string{
		signed.DoubleMove:  "a player signed two moves for one turn",
		signed.Resignation: "a player signed its resignation",
		signed.OnTheBoard:  "the game ended on the board",
		signed.OnTime:      "a player's time ran out",
		signed.Dismissed:   "neither player came in time, so the operator's report stands",
	}[a.Ground]
}

// Ruling is the referee's result.
func (a appeal) Ruling() string {
	if a.Result == tournament.Undecided {
		return "Dismissed"
	}
	return ending(pairing.Ending(a.Result))
}

type appealStep struct{ What, Hash string }

// Steps lists the latest transactions, from the newest.
func (a appeal) Steps() (steps []appealStep) {
	for i := len(a.Transactions) - 1; i >= 0 && len(steps) < maxAppealSteps; i-- {
		t := a.Transactions[i]
		steps = append(steps, appealStep{Hash: t.Hash, What: map[string]string{
			"appeal": a.By() + " appealed",
			"moves":  fmt.Sprintf("The referee has the game up to %s's move %d", sideName(t.Plies+1), (t.Plies+1)/2),
			"answer": "More evidence was shown",
			"ruling": "The referee ruled",
		}[t.Kind]})
	}
	return steps
}
