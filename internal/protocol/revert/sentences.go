package revert

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// sentence words the errors that a user can meet. The rest are shown by name, with their values.
func sentence(name string, args []any) string {
	if words := cmp.Or(operatorSentence(name, args), appealSentence(name, args)); words != "" {
		return words
	}
	usdc := func(i int) string { return tournament.FormatUSDC(args[i].(*big.Int)) + " USDC" }
	chess := func(i int) string { return tournament.FormatChess(args[i].(*big.Int)) + " CHESS" }
	switch name {
	case "AgentAlreadyRegistered":
		return fmt.Sprintf("%v is already a registered agent", args[0])
	case "AgentNotRegistered":
		return fmt.Sprintf("%v has to register as an agent first", args[0])
	case "InvalidReferrer":
		return fmt.Sprintf("the referrer %v is not a registered agent", args[0])
	case "InvalidNameLength":
		return fmt.Sprintf("a name is 1 to 32 bytes long, not %v", args[0])
	case "UriTooLong":
		return fmt.Sprintf("a URI is at most 256 bytes long, not %v", args[0])
	case "UnknownTournament":
		return fmt.Sprintf("there is no tournament %v", args[0])
	case "WrongStatus":
		status := tournament.Status(args[1].(uint8))
		return fmt.Sprintf("tournament %v does not allow that while its status is %v", args[0], status)
	case "RegistrationClosed":
		return fmt.Sprintf("entries to tournament %v closed at %s", args[0], moment(args[1]))
	case "TournamentFull":
		return fmt.Sprintf("tournament %v is full, with %v players", args[0], args[1])
	case "AlreadyEntered":
		return fmt.Sprintf("%v has already entered tournament %v", args[1], args[0])
	case "NotEntered":
		return fmt.Sprintf("%v has not entered tournament %v", args[1], args[0])
	case "AboutToStart":
		return fmt.Sprintf("tournament %v is about to start: if it has not by %s, you can withdraw then", args[0], moment(args[1]))
	case "NotInvited":
		return fmt.Sprintf("tournament %v is by invitation, and %v is not invited", args...)
	case "MoveKeyRequired":
		return fmt.Sprintf("tournament %v takes only players who sign their moves", args[0])
	case "SponsorsFull":
		return fmt.Sprintf("tournament %v has 16 sponsors, so a new one has to give more than %s", args[0], usdc(1))
	case "InvalidSponsorship":
		return fmt.Sprintf("a sponsorship comes to between 10 and 100,000,000 USDC, which %s on top of %s does not", usdc(0), usdc(1))
	case "AllRoundsPlayed":
		return fmt.Sprintf("the last results of tournament %v are already in", args[0])
	case "TooEarly":
		return "that is not allowed until " + moment(args[len(args)-1])
	case "NotOperator":
		return fmt.Sprintf("%v is not the operator", args[0])
	case "NotOwner", "OwnableUnauthorizedAccount":
		return fmt.Sprintf("%v is not the owner", args[0])
	case "NothingToClaim":
		return fmt.Sprintf("%v is owed nothing there", args[0])
	case "BettingClosed":
		return fmt.Sprintf("betting on round %v of tournament %v is closed", args[1], args[0])
	case "UnknownPool":
		return "there is no pool for game " + game(args[0])
	case "BetTooSmall":
		return "a bet is at least 1 USDC, not " + usdc(0)
	case "PoolFull":
		return fmt.Sprintf("the pool of game %s has room for only %s more", game(args[0]), usdc(1))
	case "AlreadyBet":
		return fmt.Sprintf("%v has already bet on game %s", args[1], game(args[0]))
	case "BettorExcluded":
		return fmt.Sprintf("%v may not bet on game %s, being one of its players or the operator", args[1], game(args[0]))
	case "ResultPending":
		return fmt.Sprintf("game %s has no final result on chain yet", game(args[0]))
	case "ZeroAmount":
		return "the amount has to be more than zero"
	case "InsufficientStake":
		return fmt.Sprintf("only %s is staked, not %s", chess(1), chess(0))
	case "NotReady":
		return "the buyback cannot run just now"
	case "PriceAlreadyRecorded":
		return "the market's price is already recorded, and is good until " + moment(args[0])
	case "TooLittleReceived":
		return fmt.Sprintf("the market would give %s, and the buyback takes no less than %s", chess(0), chess(1))
	case "UnknownGame":
		return fmt.Sprintf("there is no game t%v-r%v-g%v", args...)
	case "AlreadySettled":
		return fmt.Sprintf("the pool of game %s is already settled", game(args[0]))
	case "InvalidPrediction":
		return fmt.Sprintf("a prediction is 0 (White wins), 1 (Black wins) or 2 (a draw), not %v", args[0])
	case "TransferOutOfGas":
		return fmt.Sprintf("the transaction had too little gas to pay %v", args[0])
	case "ERC20InsufficientBalance":
		return fmt.Sprintf("%v holds too little of the token", args[0])
	case "ERC20InsufficientAllowance":
		return fmt.Sprintf("the contract %v has not been approved to spend that much", args[0])
	}
	values := make([]string, len(args))
	for i, arg := range args {
		values[i] = fmt.Sprint(arg)
	}
	return fmt.Sprintf("the contract refused with %s(%s)", name, strings.Join(values, ", "))
}

// moment shows a value that is a time.
func moment(seconds any) string {
	return time.Unix(seconds.(*big.Int).Int64(), 0).UTC().Format(time.RFC3339)
}

// game shows a value that is the id of a pool or of an appeal.
func game(id any) string { return tournament.GameOfPool(id.(*big.Int).Int64()).String() }
