package verify

import (
	"errors"
	"fmt"
	"strings"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
)

func moveName(ply int) string { return fmt.Sprintf("%s's move %d", sideNames[ply%2], ply/2+1) }

// replay returns the final position, and the moves in UCI.
func replay(plies []rules.Ply) (board *rules.Game, moves []string, err error) {
	board = rules.NewGame()
	for i, ply := range plies {
		move, err := board.Parse(ply.SAN)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", moveName(i), err)
		}
		// Parse forgives a false mark of mate, which a reader of the PGN would believe.
		if move.SAN != ply.SAN {
			return nil, nil, fmt.Errorf("%s is written %s, and is %s", moveName(i), ply.SAN, move.SAN)
		}
		board.Play(move)
		moves = append(moves, move.UCI)
	}
	return board, moves, nil
}

func endingText(result rules.Result, how rules.Termination) string {
	text := map[rules.Result]string{
		rules.WhiteWins: "a win for White", rules.BlackWins: "a win for Black", rules.Draw: "a draw", rules.Undecided: "undecided",
		rules.BothLose: "a loss for both",
	}[result]
	if how == "" {
		return text
	}
	return text + " by " + strings.ReplaceAll(string(how), "_", " ")
}

func resultText(result tournament.Result) string { return endingText(pairing.Ending(result)) }

func (g game) ending() string { return endingText(g.record.Result, g.record.Termination) }

// checkEnding holds the PGN's result to the final position, and to the rules for the endings that a board does not show.
func (g game) checkEnding(board *rules.Game) error {
	r, claim := g.record, "its PGN says "+g.ending()
	if result, how := board.Outcome(); result != rules.Undecided {
		if result != r.Result || how != r.Termination {
			return fmt.Errorf("%s, and its moves end in %s", claim, endingText(result, how))
		}
		return nil
	}
	hasWinner := r.Result == rules.WhiteWins || r.Result == rules.BlackWins
	offBoard := r.Termination == rules.Resignation || r.Termination == rules.Timeout || r.Termination == rules.Forfeit
	bothForfeit := r.Result == rules.BothLose && r.Termination == rules.Forfeit
	switch moved := g.hasMoved(g.loser()); {
	case r.Termination == rules.DoubleMove:
		return errors.New(claim + ", which only the referee can rule")
	case !bothForfeit && (!offBoard || !hasWinner):
		return errors.New(claim + ", and its moves do not end the game")
	case moved && r.Termination == rules.Forfeit:
		return errors.New(claim + ", and the loser did move")
	case !moved && r.Termination != rules.Forfeit:
		return errors.New(claim + ", and a loser who never moved forfeits")
	case r.Termination == rules.Timeout && len(g.moves)%2 != g.loser():
		return errors.New(claim + ", and it was the winner's clock that was running")
	}
	return nil
}
