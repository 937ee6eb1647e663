package signed

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Board is a game as the tournament contract knows it. Pairs are White's and Black's, and times are Unix seconds.
type Board struct {
	Players [2]common.Address
	// MoveKeys has zero for a player who does not sign.
	MoveKeys [2]common.Address
	// Absentees is set for a player who forfeited its last game.
	Absentees [2]bool
	StartsAt  int64
	// AppealsUntil is 0 until the round is reported.
	AppealsUntil                  int64
	BaseSeconds, IncrementSeconds int
	// OperatorTerm is that of the operator who paired it.
	OperatorTerm int
	// Opening is in UCI, as the operator gave it. The referee takes one that leaves no game to play as none.
	Opening []string
	// Result is the report or the ruling, even while it is Suspended.
	Result    tournament.Result
	Suspended bool
}

// Phase is how far an appeal has come. The values are the referee's.
type Phase uint8

const (
	NotAppealed Phase = iota
	Open
	Concluded
)

// Ground is what decides a game under appeal. The values are the referee's.
type Ground uint8

const (
	NoGround Ground = iota
	DoubleMove
	Resignation
	OnTheBoard
	OnTime
	Dismissed
)

// Appeal is a game as the referee has it. IChessReferee.sol says what each field means.
type Appeal struct {
	Phase Phase
	// Appellant is 0 for White.
	Appellant              int
	OpenedAt, AnswersUntil int64
	// Moves are in UCI.
	Moves        []string
	TurnStartsAt int64
	ClocksMs     [2]int64
	Ground       Ground
	Result       tournament.Result
}
