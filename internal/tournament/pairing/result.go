package pairing

import (
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Result returns a game's ending as the chain records it, where a forfeit is told from a played game.
func Result(result rules.Result, how rules.Termination) tournament.Result {
	switch {
	case result == rules.BothLose:
		return tournament.DoubleForfeit
	case result == rules.Draw:
		return tournament.Draw
	case result == rules.WhiteWins && how == rules.Forfeit:
		return tournament.BlackForfeit
	case result == rules.WhiteWins:
		return tournament.WhiteWins
	case result == rules.BlackWins && how == rules.Forfeit:
		return tournament.WhiteForfeit
	case result == rules.BlackWins:
		return tournament.BlackWins
	}
	return tournament.Undecided
}

// Ending is the inverse of Result, as far as the chain can tell: of all terminations it knows only the forfeit.
func Ending(recorded tournament.Result) (rules.Result, rules.Termination) {
	if recorded == tournament.DoubleForfeit {
		return rules.BothLose, rules.Forfeit
	}
	for _, how := range []rules.Termination{"", rules.Forfeit} {
		for _, result := range []rules.Result{rules.WhiteWins, rules.BlackWins, rules.Draw} {
			if Result(result, how) == recorded {
				return result, how
			}
		}
	}
	return rules.Undecided, ""
}
