// Package board is one chess position and its legal moves. It knows nothing of a game's history or of notation.
// It takes only the names of squares, pieces and tags from corentings/chess, whose move generator is too slow.
package board

import (
	"github.com/corentings/chess/v2"
)

// Position is a legal position. It holds no reference to the one before it, and is not safe for concurrent use.
type Position struct {
	placement
	turn      chess.Color
	castling  castlingRights
	enPassant chess.Square // This is set after every double push.

	ply, quietPlies int
	moves           []Move // Moves fills this in on its first call.
}

// Turn returns the side to move.
func (p *Position) Turn() chess.Color { return p.turn }

// Ply counts the plies since the initial position.
func (p *Position) Ply() int { return p.ply }

// QuietPlies counts the plies since the last capture or pawn move.
func (p *Position) QuietPlies() int { return p.quietPlies }

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.Attacked(p.King(p.turn), p.turn.Other()) }

// Key is equal for positions that are the same under the repetition rule. It is no hash, so no player can draw a game
// with a collision.
type Key struct {
	squares   [32]byte // Each byte holds two squares, since a game keeps up to a hundred keys.
	turn      chess.Color
	castling  castlingRights
	enPassant chess.Square
}

// Key returns the position's key, in which an en-passant square counts only when the capture is legal.
func (p *Position) Key() Key {
	key := Key{turn: p.turn, castling: p.castling, enPassant: chess.NoSquare}
	for i := range key.squares {
		key.squares[i] = byte(p.squares[2*i])<<4 | byte(p.squares[2*i+1])
	}
	if p.enPassant != chess.NoSquare {
		for _, m := range p.Moves() {
			if m.HasTag(chess.EnPassant) {
				key.enPassant = m.to
			}
		}
	}
	return key
}

// InsufficientMaterial reports that no series of moves can mate: beside the kings there is at most one knight, or
// there are only bishops, all on one colour.
func (p *Position) InsufficientMaterial() bool {
	const darkSquares squareSet = 0xAA55AA55AA55AA55
	both := func(kind chess.PieceType) squareSet {
		return p.sets[pieceOf(chess.White, kind)] | p.sets[pieceOf(chess.Black, kind)]
	}
	knights, bishops := both(chess.Knight), both(chess.Bishop)
	switch {
	case both(chess.Pawn)|both(chess.Rook)|both(chess.Queen) != 0:
		return false
	case knights != 0:
		return knights|bishops == only(knights.first())
	}
	return bishops&darkSquares == 0 || bishops&^darkSquares == 0
}
