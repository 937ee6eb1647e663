package board

import (
	"slices"

	"github.com/corentings/chess/v2"
)

// King returns the square of a side's king.
func (p *Position) King(side chess.Color) chess.Square {
	return chess.Square(slices.Index(p.squares[:], chess.NewPiece(chess.King, side)))
}

// InCheck reports whether the side to move is in check. The library does not export this.
func (p *Position) InCheck() bool { return p.Attacked(p.King(p.Turn()), p.Turn().Other()) }

// Attacked reports whether a piece of that side, pinned or not, attacks the square.
func (p *Position) Attacked(sq chess.Square, by chess.Color) bool {
	return p.CheapestAttacker(sq, by) != chess.NoPieceType
}

// CheapestAttacker returns the least valuable of that side's pieces that attack the square, or chess.NoPieceType.
func (p *Position) CheapestAttacker(sq chess.Square, by chess.Color) chess.PieceType {
	cheapest := chess.NoPieceType
	for from, piece := range p.squares {
		if piece != chess.NoPiece && piece.Color() == by && p.attacks(chess.Square(from), sq) {
			cheapest = max(cheapest, piece.Type()) // The types are numbered from king to pawn.
		}
	}
	return cheapest
}

func (p *Position) attacks(from, to chess.Square) bool {
	files, ranks := int(to.File()-from.File()), int(to.Rank()-from.Rank())
	distance := max(files, -files, ranks, -ranks)
	straight, diagonal := files == 0 || ranks == 0, files == ranks || files == -ranks
	var aligned bool
	switch piece := p.squares[from]; piece.Type() {
	case chess.Pawn:
		return distance == 1 && diagonal && (ranks > 0) == (piece == chess.WhitePawn)
	case chess.Knight:
		return distance == 2 && !straight && !diagonal
	case chess.King:
		return distance == 1
	case chess.Bishop:
		aligned = diagonal
	case chess.Rook:
		aligned = straight
	case chess.Queen:
		aligned = straight || diagonal
	}
	if !aligned || distance == 0 {
		return false
	}
	step := (to - from) / chess.Square(distance)
	for sq := from + step; sq != to; sq += step {
		if p.squares[sq] != chess.NoPiece {
			return false
		}
	}
	return true
}
