package play

import (
	"fmt"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// ID is a game's key. Whoever starts the game chooses it, and it means nothing here.
type ID int64

// Lease names the piece of the cluster's work that a game belongs to. The node that holds it hosts the game.
type Lease string

// NewLease joins a lease's kind and name.
func NewLease(kind, name string) Lease { return Lease(kind + "/" + name) }

func (l Lease) split() (kind, name string) {
	kind, name, _ = strings.Cut(string(l), "/")
	return kind, name
}

// Side is White or Black.
type Side int

// The sides, which index every pair of values in this package.
const (
	White Side = iota
	Black
)

// Player has one side of a game. Wallets are checksummed.
type Player struct {
	Wallet string `json:"wallet"`
	Name   string `json:"name"`
	Rating int    `json:"rating,omitempty"`
	// MoveKey is the address that signs the player's moves, if it has one.
	MoveKey string `json:"moveKey,omitempty"`
	// Untimed is set for a player whose clock never runs.
	Untimed bool `json:"untimed,omitempty"`
	// Absentee is set for a player who forfeited its last game. Start fills in when that was.
	Absentee      bool  `json:"absentee,omitempty"`
	AbsentSinceMs int64 `json:"absentSinceMs,omitempty"`
}

// Terms is all that is fixed of a game before it starts. It is stored as JSON, and never changed.
type Terms struct {
	ID    ID    `json:"-"`
	Lease Lease `json:"-"`
	// Name is the id as users see it.
	Name             string    `json:"name"`
	Players          [2]Player `json:"players"`
	BaseSeconds      int       `json:"baseSeconds"`
	IncrementSeconds int       `json:"incrementSeconds"`
	// Opening is the legal moves, in SAN, that are on the board when the players take over.
	Opening []string `json:"opening,omitempty"`
	// PairedAtMs is from when Black has to have been seen to win against a White that never moves. Otherwise both
	// lose. If it is 0, Black wins in any case.
	PairedAtMs int64 `json:"pairedAtMs,omitempty"`
	// Tags go into the PGN, to say what event the game belongs to.
	Tags map[string]string `json:"tags"`
	// Labels are kept for the caller.
	Labels map[string]string `json:"labels,omitempty"`
}

// SideOf returns the side that a wallet has, if it plays in this game.
func (t *Terms) SideOf(wallet string) (Side, bool) {
	if t.Players[White].Wallet == wallet {
		return White, true
	}
	return Black, t.Players[Black].Wallet == wallet
}

// Unplayed returns the game with the pieces where they begin, before any opening.
func (t *Terms) Unplayed() *Game {
	return &Game{
		Terms: t, Status: Pending, Result: rules.Undecided,
		FEN:   "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
		Legal: []string{}, SAN: []string{}, UCI: []string{},
		left: [2]time.Duration{t.base(), t.base()},
	}
}

func (t *Terms) base() time.Duration { return time.Duration(t.BaseSeconds) * time.Second }

// lagCap is the most lag that a move gets back. A client can fake lag, so that must be worth little beside the clock:
// 150 ms and 0.4% of the time for forty moves, up to a second.
func (t *Terms) lagCap() time.Duration {
	return min(time.Second, time.Duration(150+4*(t.BaseSeconds+40*t.IncrementSeconds))*time.Millisecond)
}

// setUp returns the game as the players first see it, and its board.
func (t *Terms) setUp(startedAt time.Time) (*Game, *rules.Game) {
	game, board := t.Unplayed(), rules.NewGame()
	game.Status, game.StartedAt, game.Legal = InProgress, startedAt, board.Legal()
	for _, san := range t.Opening {
		move, _ := board.Parse(san) // Start has checked the opening.
		game = game.after(board, move, t.base())
	}
	return game, board
}

func (t *Terms) checkOpening() error {
	board, err := rules.Replay(t.Opening)
	if err == nil && len(board.Legal()) == 0 {
		err = rules.ErrGameOver
	}
	if err != nil {
		return fmt.Errorf("the opening of game %s: %w", t.Name, err)
	}
	return nil
}
