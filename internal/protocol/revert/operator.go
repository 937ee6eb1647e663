package revert

import (
	"fmt"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// operatorSentence words the errors of creating, running and upgrading tournaments. It is empty for any other.
func operatorSentence(name string, args []any) string {
	tier := func() tournament.Tier { return tournament.Tier(args[0].(uint8)) }
	switch name {
	case "InvalidAppealWindow":
		return fmt.Sprintf("the appeal window is from 1 second to 12 hours, not %v seconds", args[0])
	case "UpgradeFinished":
		return "referral counts can be carried over only before the new contract's first tournament"
	case "TournamentNameTooLong":
		return fmt.Sprintf("a tournament's name is at most 64 bytes long, not %v", args[0])
	case "CustomOnly":
		return fmt.Sprintf("a format, rounds, cycles, prize shares and openings are for the Custom tier, not %v", tier())
	case "InvalidFormat":
		return "a Swiss has up to 15 rounds and no cycles; a round robin has up to 32 players, and cycles for up to 255 rounds"
	case "InvalidPrizeShares":
		return fmt.Sprintf("prize shares are up to 16 positive percentages that total 100, not %v", args[0])
	case "InvalidOpenings":
		return "openings are up to 128 lines and 2,048 plies in all, and each line has an even number of plies"
	case "OpenToAnyone":
		return fmt.Sprintf("tournament %v is open to anyone, so it takes no invitations", args[0])
	case "TooFewPlayers":
		return fmt.Sprintf("tournament %v has %v players, and needs %v", args...)
	case "FieldChanged":
		return fmt.Sprintf("someone has withdrawn from tournament %v since its pairings were worked out", args[0])
	case "NotTheBergerTable":
		return fmt.Sprintf("the pairings are not those of round %v of the Berger table", args[0])
	case "ContradictsRuling":
		ruling := tournament.Result(args[2].(uint8))
		return fmt.Sprintf("an appeal has decided game %v of tournament %v's round as %v", args[1], args[0], ruling)
	case "RoundsRemain":
		return fmt.Sprintf("tournament %v has played only %v of its %v rounds", args...)
	}
	return ""
}
