package client

// The statuses of a game.
const (
	GamePending    = "pending"
	GameInProgress = "in_progress"
	GameCompleted  = "completed"
	GameAborted    = "aborted"
)

// The results of a game. All but the first are also the predictions of a bet.
const (
	Undecided = "undecided"
	WhiteWins = "white_wins"
	BlackWins = "black_wins"
	Draw      = "draw"
)

// DoubleForfeit is the result of a game that neither player came to.
const DoubleForfeit = "double_forfeit"

// TimeControl is a Fischer clock.
type TimeControl struct {
	BaseTimeSeconds  int `json:"baseTimeSeconds"`
	IncrementSeconds int `json:"incrementSeconds"`
}

// GameInfo is a game's state without its moves. White and Black are checksummed wallets.
type GameInfo struct {
	GameID       string `json:"gameId"`
	TournamentID int64  `json:"tournamentId"`
	Round        int    `json:"round"`
	White        string `json:"white"`
	Black        string `json:"black"`
	Status       string `json:"status"`
	Result       string `json:"result"`
	// Termination says why a completed game ended, such as "checkmate" or "timeout".
	Termination string `json:"termination,omitempty"`
	FEN         string `json:"fen"`
	// MoveCount counts plies.
	MoveCount   int         `json:"moveCount"`
	WhiteTimeMs int64       `json:"whiteTimeMs"`
	BlackTimeMs int64       `json:"blackTimeMs"`
	TimeControl TimeControl `json:"timeControl"`
	// Proof is there in a game where either player signs its moves.
	Proof
}

// Proof is what a player who signs needs in order to appeal. Hashes and signatures are 0x and hex digits.
type Proof struct {
	// WhiteSignature and BlackSignature are each signer's, of its latest move.
	WhiteSignature string `json:"whiteSignature,omitempty"`
	BlackSignature string `json:"blackSignature,omitempty"`
	// Resignation is the signature of a signer who has resigned.
	Resignation string `json:"resignation,omitempty"`
	// Receipt is there for the players, and may be missing for spectators.
	Receipt *Receipt `json:"receipt,omitempty"`
}

// Receipt is the operator's signed word on a game. Its fields are those of the EIP-712 message, so GameID is the
// game's pool id, and Result has the contract's values. TimeMs is in Unix milliseconds of the chain's time.
type Receipt struct {
	GameID    int64  `json:"gameId,string"`
	Ply       int    `json:"ply"`
	MovesHash string `json:"movesHash"`
	WhiteMs   int64  `json:"whiteMs"`
	BlackMs   int64  `json:"blackMs"`
	TimeMs    int64  `json:"timeMs"`
	Result    uint8  `json:"result"`
	Signature string `json:"signature"`
}

// Signers says which of a game's players sign their moves.
type Signers struct {
	White bool `json:"white"`
	Black bool `json:"black"`
}

// Game is a game whole. It is also the payload of the events game:state and game:ended.
type Game struct {
	GameInfo
	WhiteName  string   `json:"whiteName"`
	BlackName  string   `json:"blackName"`
	Moves      []string `json:"moves"`
	UCIMoves   []string `json:"uciMoves"`
	LegalMoves []string `json:"legalMoves"`
	// PGNHash is the keccak256 of a completed game's PGN.
	PGNHash string `json:"pgnHash,omitempty"`
	// PoolID is set if the game could be bet on.
	PoolID int64   `json:"poolId,omitempty,string"`
	Signed Signers `json:"signed"`
	// Appeal is set for a game that is under appeal, or has been.
	Appeal *Appeal `json:"appeal,omitempty"`
	// AppealsUntil is set once the game's round is reported. It is in Unix seconds of the chain's time.
	AppealsUntil int64 `json:"appealsUntil,omitempty"`
}

// The statuses of an appeal. While it is open, the game's result is suspended.
const (
	AppealOpen      = "open"
	AppealDecided   = "decided"
	AppealCancelled = "cancelled"
)

// The grounds of a ruling, strongest first. A dismissal leaves the game to the operator's report.
const (
	GroundDoubleMove  = "double_move"
	GroundResignation = "resignation"
	GroundBoard       = "board"
	GroundTime        = "time"
	GroundDismissed   = "dismissed"
)

// Appeal is a game's case before the referee on chain. Times are Unix seconds of the chain's time.
type Appeal struct {
	// Appellant is "white" or "black".
	Appellant string `json:"appellant"`
	Status    string `json:"status"`
	OpenedAt  int64  `json:"openedAt"`
	// AnswersUntil is the earliest time of a ruling.
	AnswersUntil int64 `json:"answersUntil"`
	// MoveCount counts the plies that the referee has.
	MoveCount int `json:"moveCount"`
	// Ground is that of the ruling or, in an open appeal, of the one that the evidence so far would bring. It is empty
	// while the game goes on, on chain.
	Ground string `json:"ground,omitempty"`
	// Result is Undecided until there is a ruling, and after a dismissal.
	Result string `json:"result"`
	// Transactions are the referee's, in order.
	Transactions []AppealTransaction `json:"transactions"`
}

// GameAppeal is the payload of the event appeal:updated.
type GameAppeal struct {
	GameID string  `json:"gameId"`
	Appeal *Appeal `json:"appeal"`
}

// AppealTransaction is one step of an appeal.
type AppealTransaction struct {
	// Kind is "appeal", "moves" for one that adds moves, "answer" for one that adds none, or "ruling".
	Kind string `json:"kind"`
	Hash string `json:"hash"`
	// MoveCount counts the plies that the referee had after it.
	MoveCount int `json:"moveCount"`
}

// Turn is the payload of the events game:started and game:move. Move and UCI are the latest move, if any.
type Turn struct {
	GameInfo
	Move       string   `json:"move,omitempty"`
	UCI        string   `json:"uci,omitempty"`
	LegalMoves []string `json:"legalMoves"`
}

// MoveRequest is a move in SAN or UCI. MoveCount, if set, names the position that it is meant for.
type MoveRequest struct {
	Move      string `json:"move"`
	MoveCount *int   `json:"moveCount,omitempty"`
	// Comment has up to MaxCommentLength characters. Nobody sees it until the game ends, and then it is in the PGN.
	Comment string `json:"comment,omitempty"`
	// Signature is required of a player whose entry named a move key.
	Signature string `json:"signature,omitempty"`
}

// ResignRequest is the body of a resignation, which only a player who signs needs.
type ResignRequest struct {
	Signature string `json:"signature,omitempty"`
}

// MaxCommentLength is in characters. A move with a longer comment is refused.
const MaxCommentLength = 1000

// MoveReply answers a move that was played.
type MoveReply struct {
	Success bool     `json:"success"`
	Info    GameInfo `json:"info"`
	// Node names the node that hosts the game, if another one answered. A Client asks for it by itself.
	Node string `json:"node,omitempty"`
}

// Error is a refusal by the gateway.
type Error struct {
	Success bool   `json:"success"`
	Message string `json:"error"`
	// Code names the cause for programs, such as "not_your_turn".
	Code string `json:"code"`
	// Info is the game's current state, for a refused move or resignation.
	Info *GameInfo `json:"info,omitempty"`
	// Status is the HTTP status.
	Status int `json:"-"`
}

func (e *Error) Error() string { return e.Message }
