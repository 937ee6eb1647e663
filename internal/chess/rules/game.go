// Package rules is chess as the node plays it: move input, legal moves, automatic endings, FEN and PGN.
// It is pure, with no clock and no I/O.
package rules

import (
	"fmt"
	"slices"

	"github.com/corentings/chess/v2"

	"github.com/chessbots-node/chessbots/internal/chess/rules/board"
)

// Move is a legal move, in canonical SAN and in UCI.
type Move struct {
	SAN string
	UCI string
}

// Game is a position with as much of its past as the rules need. It is not safe for concurrent use.
type Game struct {
	position *board.Position
	// legal holds the SAN of position.Moves(), index for index.
	legal []string
	// seen holds the positions since the last capture or pawn move, so it has at most 101 entries.
	seen        []board.Key
	termination Termination
}

// NewGame starts from the initial position.
func NewGame() *Game { return startAt(board.Initial()) }

// FromFEN starts from any position. Its move counters count towards the fifty moves and MaxPlies; repetitions count
// from here.
func FromFEN(fen string) (*Game, error) {
	position, err := board.FromFEN(fen)
	if err != nil {
		return nil, err
	}
	return startAt(position), nil
}

// Replay plays moves, in any form that Parse takes, from the initial position.
func Replay(moves []string) (*Game, error) {
	g := NewGame()
	for i, input := range moves {
		move, err := g.Parse(input)
		if err != nil {
			return nil, fmt.Errorf("%s's move %d: %w", g.position.Turn().Name(), i/2+1, err)
		}
		g.Play(move)
	}
	return g, nil
}

func startAt(position *board.Position) *Game {
	g := &Game{}
	g.setPosition(position)
	return g
}

// Play makes a move that Parse returned for this position. A move that is not legal here is a bug, and panics.
func (g *Game) Play(move Move) {
	i := slices.Index(g.legal, move.SAN)
	if i < 0 {
		panic(fmt.Sprintf("rules: %q was not parsed for %s", move.SAN, g.FEN()))
	}
	g.setPosition(g.position.After(&g.position.Moves()[i]))
}

func (g *Game) setPosition(position *board.Position) {
	g.position = position
	if position.QuietPlies() == 0 {
		g.seen = g.seen[:0]
	}
	g.seen = append(g.seen, position.Key())
	g.termination = g.ending()
	g.legal = []string{}
	if g.termination == "" {
		g.legal = legalSAN(position)
	}
}

// FEN returns the position, with the en-passant square after every double push.
func (g *Game) FEN() string { return g.position.FEN() }

// Ply counts the plies since the initial position.
func (g *Game) Ply() int { return g.position.Ply() }

// WhiteToMove reports whose turn it is.
func (g *Game) WhiteToMove() bool { return g.position.Turn() == chess.White }

// InCheck reports whether the side to move is in check, checkmate included.
func (g *Game) InCheck() bool { return g.position.InCheck() }

// Legal returns the legal moves in canonical SAN. Once the game is over, the list is empty but not nil. The game never
// changes the slice, so callers may share it if they do not change it either.
func (g *Game) Legal() []string { return g.legal }
