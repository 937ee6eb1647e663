// Package board is one chess position. It wraps the move generator of corentings/chess, and works round its faults.
// It knows nothing of a game's history or of notation.
package board

import (
	"github.com/corentings/chess/v2"
)

// Position is a legal position. It holds no reference to the one before it, and is not safe for concurrent use.
type Position struct {
	pos     *chess.Position
	squares [64]chess.Piece
	moves   []chess.Move // Moves fills this in on its first call.
}

func wrap(pos *chess.Position) *Position {
	p := &Position{pos: pos}
	for sq := range p.squares {
		p.squares[sq] = pos.Board().Piece(chess.Square(sq))
	}
	return p
}

// At returns the piece on a square, or chess.NoPiece.
func (p *Position) At(sq chess.Square) chess.Piece { return p.squares[sq] }

// Turn returns the side to move.
func (p *Position) Turn() chess.Color { return p.pos.Turn() }

// Ply counts the plies since the initial position.
func (p *Position) Ply() int { return p.pos.Ply() - 1 }

// QuietPlies counts the plies since the last capture or pawn move.
func (p *Position) QuietPlies() int { return p.pos.HalfMoveClock() }

// Moves returns the legal moves, generated once. The caller must not change them.
func (p *Position) Moves() []chess.Move {
	if p.moves != nil {
		return p.moves
	}
	p.moves = p.pos.ValidMoves()
	for i := range p.moves {
		// The generator carries a promotion's check over to the other promotions of that pawn. Update trusts the tag,
		// so it would also forbid castling, and call a stalemate a mate. The decoder works the tags out afresh.
		if m := &p.moves[i]; m.Promo() != chess.NoPieceType && m.HasTag(chess.Check) {
			retagged, err := chess.UCINotation{}.Decode(p.pos, m.String())
			if err == nil {
				*m = *retagged
			}
		}
	}
	return p.moves
}

// After returns the position that one of Moves leads to.
func (p *Position) After(m *chess.Move) *Position {
	pos := p.pos.Update(m)
	if m.HasTag(chess.KingSideCastle | chess.QueenSideCastle | chess.EnPassant) {
		return wrap(pos)
	}
	// Asking the library for every square costs more than the move itself, and only two have changed.
	next := &Position{pos: pos, squares: p.squares}
	next.squares[m.S1()] = chess.NoPiece
	next.squares[m.S2()] = pos.Board().Piece(m.S2())
	return next
}

// Mates reports whether one of Moves is checkmate, without generating every reply.
func (p *Position) Mates(m *chess.Move) bool {
	return m.HasTag(chess.Check) && p.pos.Update(m).Status() == chess.Checkmate
}

// Key is equal for positions that are the same under the repetition rule.
type Key struct {
	squares   [64]chess.Piece
	turn      chess.Color
	enPassant chess.Square
	castling  chess.CastleRights
}

// Key returns the position's key, in which an en-passant square counts only when the capture is legal.
func (p *Position) Key() Key {
	key := Key{p.squares, p.Turn(), chess.NoSquare, p.pos.CastleRights()}
	if p.pos.EnPassantSquare() != chess.NoSquare {
		moves := p.Moves()
		for i := range moves {
			if moves[i].HasTag(chess.EnPassant) {
				key.enPassant = moves[i].S2()
			}
		}
	}
	return key
}

// InsufficientMaterial reports that no series of moves can mate: beside the kings there is at most one knight, or
// there are only bishops, all on one colour.
func (p *Position) InsufficientMaterial() bool {
	var knights int
	var bishops [2]int
	for sq, piece := range p.squares {
		switch piece.Type() {
		case chess.Pawn, chess.Rook, chess.Queen:
			return false
		case chess.Knight:
			knights++
		case chess.Bishop:
			bishops[squareColour(chess.Square(sq))]++
		}
	}
	if knights > 0 {
		return knights+bishops[0]+bishops[1] == 1
	}
	return bishops[0] == 0 || bishops[1] == 0
}

func squareColour(sq chess.Square) int { return (int(sq.File()) + int(sq.Rank())) % 2 }
