// Package seat is a signing player's view of one game, and makes all of its decisions. It is pure: whoever drives it
// passes in what the gateway and the chain say, and the chain's time in Unix milliseconds, and takes the steps that
// Next returns. Nothing that the gateway says is believed without a signature.
package seat

import (
	"cmp"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// ErrStale refuses a move for a position that is not the one to be answered.
var ErrStale = errors.New("the game has moved on")

// Config is what never changes about a seat. All of it comes from the chain, or is the player's own.
type Config struct {
	Game  signed.Game
	Board signed.Board
	// Side is 0 for White.
	Side int
	Key  *ecdsa.PrivateKey
	// IsOperator tells whether an account's receipts count in this round.
	IsOperator func(common.Address) bool
}

// State is what has to outlive the process. It must be saved after Play and Resign, before the next step is taken.
type State struct {
	// Players and MoveKeys are those of the pairing that this game is played under.
	Players, MoveKeys [2]common.Address
	// Dropped holds the moves that were played under pairings which the chain has since replaced.
	Dropped [][]string

	// Line is the one game that the player will sign, with the receipt that reaches furthest into it.
	Line signed.Evidence
	// Best is the receipt that leaves the player the most time.
	Best signed.Receipt
	// Rival is a second game that the opponent has signed.
	Rival signed.Evidence
	// Final is the result of a final receipt that was accepted, which is then the one in Line.
	Final    tournament.Result
	Resigned bool
	// Falsehood is the first false thing that the gateway said.
	Falsehood string

	// AtMs is the latest time that the seat was given, and TurnMs that at which Line last grew.
	AtMs, TurnMs int64
	// SpentMs is the player's own stopwatch, with the lag that it has put up with.
	SpentMs int64
	// LostAtReserveMs is the least that lostMs has returned since the clock was last above the reserve, up to honestLossMs.
	LostAtReserveMs int64
}

// Seat is not safe for concurrent use.
type Seat struct {
	cfg      Config
	state    State
	opening  []string
	position *rules.Game
	// hashes holds the hash of the moves at each length of the line.
	hashes []common.Hash

	board  signed.Board
	appeal signed.Appeal
	shown  map[exhibit]bool
	// version counts the changes that may have added to the evidence.
	version int
	// thoughtMs is how long the player took over its last move.
	thoughtMs int64
	// heardMs is when the last receipt came, and troubleMs since when the node has been failing, or 0.
	heardMs, troubleMs int64
	// concludeFromMs is when concluding may be tried again, and concludePauseMs the wait that led up to that.
	concludeFromMs, concludePauseMs int64
}

// New returns the seat of a game that has just been paired.
func New(cfg Config) *Seat {
	s := &Seat{cfg: cfg, board: cfg.Board, position: rules.NewGame(), hashes: []common.Hash{{}}, shown: map[exhibit]bool{}}
	// The referee takes an opening that leaves no game to play as none.
	opened, err := replay(cfg.Board.Opening)
	if err == nil && len(opened.Legal()) > 0 {
		s.opening = cfg.Board.Opening
		s.extend(s.opening)
	}
	s.state.Players, s.state.MoveKeys = cfg.Board.Players, cfg.Board.MoveKeys
	s.state.AtMs = cfg.Board.StartsAt * 1000
	s.state.TurnMs = s.state.AtMs
	return s
}

// Restore returns the seat that State was called on. If the chain has since paired other players, the game starts again.
func Restore(cfg Config, state State, nowMs int64) (*Seat, error) {
	s := New(cfg)
	if state.Players != cfg.Board.Players || state.MoveKeys != cfg.Board.MoveKeys {
		s.state.Dropped = append(slices.Clip(state.Dropped), state.Line.Moves)
		state = s.state
	}
	moves := state.Line.Moves
	if _, err := replay(moves); err != nil || shared(moves, s.opening) < len(s.opening) {
		return nil, errors.New("the saved moves are not those of this game")
	}
	s.extend(moves[len(s.opening):])
	s.state = state
	s.state.Line.Moves = slices.Clone(moves)
	// For all that the player knows, its clock ran while it was away.
	s.state.SpentMs += max(0, nowMs-state.AtMs)
	s.state.AtMs = max(nowMs, state.AtMs)
	return s, nil
}

// State returns what Restore needs. Its slices must not be changed.
func (s *Seat) State() State { return s.state }

// Play signs a move, in SAN or UCI, in the position after so many plies. It never signs two for one position, so a move
// that was played there under a dropped pairing takes the place of the one given.
func (s *Seat) Play(plies int, move string, nowMs int64) error {
	s.advance(nowMs)
	if plies != s.plies() || !s.toMove() {
		return ErrStale
	}
	parsed, err := s.position.Parse(cmp.Or(s.droppedMove(), move))
	if err != nil {
		return err
	}
	signature, err := signed.Sign(s.cfg.Key, s.cfg.Game.Move(plies+1, signed.HashMoves(s.hashes[plies], parsed.UCI)))
	if err != nil {
		return err
	}
	s.thoughtMs = s.state.AtMs - s.state.TurnMs
	s.extend([]string{parsed.UCI})
	s.state.Line.Signatures[s.cfg.Side] = signature
	// A move during an appeal has its own transaction, and leaves an answer that is under way complete.
	if s.appeal.Phase == signed.NotAppealed {
		s.version++
	}
	return nil
}

// droppedMove returns what the player signed after the same moves under a dropped pairing, if anything. A signature
// names the game and not the opponent, so it still counts.
func (s *Seat) droppedMove() string {
	for _, moves := range s.state.Dropped {
		if len(moves) > s.plies() && shared(moves, s.state.Line.Moves) == s.plies() {
			return moves[s.plies()]
		}
	}
	return ""
}

// Resign signs the game away, unless the opponent has done so first.
func (s *Seat) Resign() error {
	if s.state.Line.Resignation != nil {
		return nil
	}
	signature, err := signed.Sign(s.cfg.Key, s.cfg.Game.Resignation(s.cfg.Side))
	if err != nil {
		return err
	}
	s.state.Line.Resignation, s.state.Resigned = signature, true
	s.version++
	delete(s.shown, wholeLine)
	return nil
}

// Result is the true result as far as the player knows, and Undecided while its game is live.
func (s *Seat) Result() tournament.Result {
	switch {
	case s.appeal.Phase == signed.Concluded:
		return s.board.Result
	case s.state.Final != tournament.Undecided:
		return s.state.Final
	case s.state.Resigned:
		return s.lossOf(s.cfg.Side)
	case s.state.Line.Resignation != nil:
		return s.lossOf(s.opponent())
	case s.acknowledged():
		return s.resultOnBoard()
	}
	return tournament.Undecided
}

func (s *Seat) resultOnBoard() tournament.Result {
	result, _ := s.position.Outcome()
	return map[rules.Result]tournament.Result{
		rules.WhiteWins: tournament.WhiteWins, rules.BlackWins: tournament.BlackWins, rules.Draw: tournament.Draw,
	}[result]
}

func (s *Seat) lossOf(side int) tournament.Result {
	if s.movesOf(side, s.plies()) == 0 {
		return [2]tournament.Result{tournament.WhiteForfeit, tournament.BlackForfeit}[side]
	}
	return [2]tournament.Result{tournament.BlackWins, tournament.WhiteWins}[side]
}

// isFalseForfeit reports whether a result says that a side never came, although a move of its has a receipt.
func (s *Seat) isFalseForfeit(result tournament.Result) bool {
	white, black := result.Forfeited()
	plies := s.state.Line.Receipt.Ply
	return white && s.movesOf(0, plies) > 0 || black && s.movesOf(1, plies) > 0
}

// points is what a result gives the player, in half points.
func (s *Seat) points(result tournament.Result) int {
	white, black := result.HalfPoints()
	return [2]int{white, black}[s.cfg.Side]
}

func (s *Seat) wins(result tournament.Result) bool { return s.points(result) == 2 }

func (s *Seat) loses(result tournament.Result) bool {
	return result != tournament.Undecided && s.points(result) == 0
}

func (s *Seat) opponent() int { return 1 - s.cfg.Side }
func (s *Seat) plies() int    { return len(s.state.Line.Moves) }

func (s *Seat) toMove() bool {
	return s.plies()%2 == s.cfg.Side && s.resultOnBoard() == tournament.Undecided && s.state.Line.Resignation == nil
}

// started reports whether the node has given any receipt.
func (s *Seat) started() bool { return s.state.Line.Receipt.Signature != nil }

// acknowledged reports whether there is a receipt for the whole line.
func (s *Seat) acknowledged() bool { return s.started() && s.state.Line.Receipt.Ply == s.plies() }

// extend adds moves that are known to be legal.
func (s *Seat) extend(moves []string) {
	for _, uci := range moves {
		move, _ := s.position.Parse(uci)
		s.position.Play(move)
		s.hashes = append(s.hashes, signed.HashMoves(s.hashes[s.plies()], uci))
		s.state.Line.Moves = append(s.state.Line.Moves, uci)
		s.state.TurnMs = s.state.AtMs
	}
}

// replay takes only UCI as the rules write it, since nothing else can be hashed.
func replay(moves []string) (*rules.Game, error) {
	game := rules.NewGame()
	for _, uci := range moves {
		move, err := game.Parse(uci)
		if err != nil || move.UCI != uci {
			return nil, fmt.Errorf("ply %d is illegal", game.Ply()+1)
		}
		game.Play(move)
	}
	return game, nil
}

// shared counts the plies with which two games both begin.
func shared(a, b []string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
