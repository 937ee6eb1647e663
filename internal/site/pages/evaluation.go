package pages

import (
	"fmt"
	"math"
	"strings"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/chess/uci"
	"github.com/chessbots-node/chessbots/internal/play"
)

// evaluation is the graph of a finished game. It has no points until the engine has been through the game.
type evaluation struct {
	Engine string
	Failed bool
	Points []point
	// Verdicts has each position's score in words, with a | between them.
	Verdicts string
}

func (p *pages) evaluation(game gamePage) *evaluation {
	if p.Analyst == nil || game.Status != play.Completed || len(game.UCI) == 0 || game.mayResume() {
		return nil
	}
	scores, failed := p.Analyst.Scores(game.UCI)
	e := &evaluation{Engine: p.Analyst.Engine(), Failed: failed}
	var verdicts []string
	for ply, score := range scores {
		e.Points = append(e.Points, point{X: 100 * float64(ply) / float64(len(scores)-1), Y: 100 * (1 - whiteShare(score))})
		verdicts = append(verdicts, verdict(score))
	}
	e.Verdicts = strings.Join(verdicts, "|")
	return e
}

// mayResume holds while an appeal could still have the game played on, which a loss on time allows.
func (g gamePage) mayResume() bool {
	appealable := g.HasSigner() && !g.Event.Over() && (g.Paired.ResultsTx == "" || g.AppealsUntil != 0)
	return g.Suspended() || appealable && g.Appeal == nil && g.Termination == rules.Timeout
}

// whiteShare is from 0 to 1. It flattens as a lead grows, since the tenth pawn ahead matters less than the first.
func whiteShare(score uci.Score) float64 {
	return 1 / (1 + math.Exp(-float64(score.Centipawns)/270))
}

func verdict(score uci.Score) string {
	leader, pawns := "White", float64(score.Centipawns)/100
	if pawns < 0 {
		leader, pawns = "Black", -pawns
	}
	switch {
	case score.Mate && score.MateIn == 0:
		return leader + " has mated"
	case score.Mate:
		return fmt.Sprintf("%s mates in %d", leader, score.MateIn)
	case pawns < 0.1:
		return "Level"
	}
	return fmt.Sprintf("%s is better by %.1f pawns", leader, pawns)
}
