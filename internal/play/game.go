package play

import (
	"encoding/binary"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Status is where a game is in its life.
type Status string

// The statuses, as the gateway spells them.
const (
	Pending    Status = "pending"
	InProgress Status = "in_progress"
	Completed  Status = "completed"
	Aborted    Status = "aborted"
)

// Side is White or Black.
type Side int

// The sides, which index every pair of values in this package.
const (
	White Side = iota
	Black
)

// Entrant is a player of a tournament. Wallets are checksummed.
type Entrant struct {
	Wallet string `json:"wallet"`
	Name   string `json:"name"`
	Rating int    `json:"rating"`
}

// Round is all that is needed to play a round and write its PGNs. It is stored as JSON.
type Round struct {
	ChainID          int64     `json:"chainId"`
	Contract         string    `json:"contract"`
	Tournament       int64     `json:"tournament"`
	Number           int       `json:"number"`
	BaseSeconds      int       `json:"baseSeconds"`
	IncrementSeconds int       `json:"incrementSeconds"`
	Entrants         []Entrant `json:"entrants"`
	// Boards holds the indexes in Entrants of each game's White and Black.
	Boards [][2]int `json:"boards"`
	// Pooled lists the boards that could be bet on.
	Pooled []int `json:"pooled"`
}

func (r *Round) pairingsHash() string {
	data := binary.BigEndian.AppendUint64([]byte{byte(r.Number)}, uint64(r.Tournament))
	for _, board := range r.Boards {
		data = append(append(data, r.Entrants[board[White]].Wallet...), r.Entrants[board[Black]].Wallet...)
	}
	return crypto.Keccak256Hash(data).Hex()
}

// Game is a game at one moment. It is never changed, so it can be shared.
type Game struct {
	ID          tournament.GameID
	Round       *Round
	Status      Status
	Result      rules.Result
	Termination rules.Termination
	FEN         string
	Legal       []string
	SAN, UCI    []string
	StartedAt   time.Time
	EndedAt     time.Time
	PGNHash     string
	// Seq grows with each event of a live game.
	Seq uint64

	// left is each side's time as of since, from when the mover's clock runs. Zero stops both.
	left  [2]time.Duration
	since time.Time
	// clocksMs holds the mover's clock after each ply.
	clocksMs []int64
	// epoch is the pulse's when the game was last loaded, and prompts counts the times that it has been.
	epoch   uint64
	prompts int
}

// Unplayed returns a board's game as it stands before it starts.
func (r *Round) Unplayed(board int) *Game {
	base := time.Duration(r.BaseSeconds) * time.Second
	return &Game{
		ID:    tournament.GameID{Tournament: r.Tournament, Round: r.Number, Index: board},
		Round: r, Status: Pending, Result: rules.Undecided,
		FEN:   "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
		Legal: []string{}, SAN: []string{}, UCI: []string{},
		left: [2]time.Duration{base, base},
	}
}

// Player returns who has a side.
func (g *Game) Player(side Side) Entrant {
	return g.Round.Entrants[g.Round.Boards[g.ID.Index][side]]
}

func (g *Game) wallets() [2]string { return [2]string{g.Player(White).Wallet, g.Player(Black).Wallet} }

// SideOf returns the side that a wallet has, if it plays in this game.
func (g *Game) SideOf(wallet string) (Side, bool) {
	if g.Player(White).Wallet == wallet {
		return White, true
	}
	return Black, g.Player(Black).Wallet == wallet
}

// Mover returns whose turn it is.
func (g *Game) Mover() Side { return Side(len(g.SAN) % 2) }

// Clock returns a side's time at the given moment, in whole milliseconds.
func (g *Game) Clock(side Side, now time.Time) time.Duration {
	if side != g.Mover() || g.since.IsZero() || now.Before(g.since) {
		return g.left[side]
	}
	return max(0, g.left[side]-now.Sub(g.since).Truncate(time.Millisecond))
}

// stopped returns a copy whose clocks stand at what they showed at the given moment.
func (g *Game) stopped(now time.Time) *Game {
	next := *g
	next.left[g.Mover()], next.since = g.Clock(g.Mover(), now), time.Time{}
	return &next
}

// after plays a move on the game's board, and returns the game with it and with what the mover has left.
// Earlier states share the slices, but only their own part.
func (g *Game) after(board *rules.Game, move rules.Move, left time.Duration) *Game {
	next := *g
	board.Play(move)
	next.left[g.Mover()] = left
	next.SAN, next.UCI, next.clocksMs = append(next.SAN, move.SAN), append(next.UCI, move.UCI), append(next.clocksMs, left.Milliseconds())
	next.FEN, next.Legal = board.FEN(), board.Legal()
	if next.Result, next.Termination = board.Outcome(); next.Result != rules.Undecided {
		next.Status = Completed
	}
	return &next
}

// rewind sets the mover's clock to the saved one if that is of this turn, and otherwise to the start of the turn.
func (g *Game) rewind(saved *savedClock) {
	left, ply := time.Duration(g.Round.BaseSeconds)*time.Second, len(g.SAN)
	if saved != nil && saved.Ply == ply {
		left = saved.left()
	} else if ply >= 2 {
		left = time.Duration(g.clocksMs[ply-2]) * time.Millisecond
	}
	g.left[g.Mover()] = left
}

// lostBy ends the game against a side. Losing without having moved is a forfeit.
func (g *Game) lostBy(side Side, how rules.Termination) {
	g.Status, g.Result, g.Termination = Completed, rules.BlackWins, how
	if side == Black {
		g.Result = rules.WhiteWins
	}
	if len(g.SAN) <= int(side) {
		g.Termination = rules.Forfeit
	}
}

func (g *Game) pgn() []byte {
	plies := make([]rules.Ply, len(g.SAN))
	for i, san := range g.SAN {
		plies[i] = rules.Ply{SAN: san, ClockMs: g.clocksMs[i]}
	}
	white, black := g.Player(White), g.Player(Black)
	return rules.Record{
		ChainID: g.Round.ChainID, Contract: g.Round.Contract, GameID: g.ID.String(),
		TournamentID: g.ID.Tournament, Round: g.ID.Round, Board: g.ID.Index, Date: g.StartedAt,
		White: white.Name, WhiteWallet: white.Wallet, WhiteElo: white.Rating,
		Black: black.Name, BlackWallet: black.Wallet, BlackElo: black.Rating,
		BaseSeconds: g.Round.BaseSeconds, IncrementSeconds: g.Round.IncrementSeconds,
		Plies: plies, Result: g.Result, Termination: g.Termination,
	}.PGN()
}
