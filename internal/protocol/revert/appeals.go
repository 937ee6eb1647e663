package revert

import "fmt"

// appealSentence words the errors of appeals. It is empty for any other.
func appealSentence(name string, args []any) string {
	switch name {
	case "AppealsOpen":
		return fmt.Sprintf("tournament %v has to wait for its open appeals (%v)", args...)
	case "AppealWindowClosed":
		return fmt.Sprintf("appeals of round %v of tournament %v closed at %s", args[1], args[0], moment(args[2]))
	case "NotASigner":
		return fmt.Sprintf("%v may not appeal game %s: only a player who signs its moves may", args[1], game(args[0]))
	case "AlreadyAppealed":
		return fmt.Sprintf("game %s has already had its one appeal", game(args[0]))
	case "NoOpenAppeal":
		return fmt.Sprintf("game %s has no open appeal", game(args[0]))
	case "BadReceipt":
		return fmt.Sprintf("the receipt is not one that the operator signed for game %s", game(args[0]))
	case "BadSignature":
		return fmt.Sprintf("ply %v of game %s lacks its player's signature", args[1], game(args[0]))
	case "BadResignation":
		return fmt.Sprintf("neither player of game %s signed that resignation", game(args[0]))
	case "WrongOpening":
		return fmt.Sprintf("the moves do not begin with the opening that was set for game %s", game(args[0]))
	case "IllegalMove":
		return fmt.Sprintf("a move is not legal in game %s", game(args[0]))
	case "GameOver":
		return fmt.Sprintf("game %s is over, and takes no more moves", game(args[0]))
	case "AnswersStillOpen":
		return fmt.Sprintf("the appeal of game %s takes answers until %s", game(args[0]), moment(args[1]))
	case "GameGoesOn":
		return fmt.Sprintf("nothing decides game %s yet, so it goes on, on chain", game(args[0]))
	}
	return ""
}
