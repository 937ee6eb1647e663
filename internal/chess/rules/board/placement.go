package board

import "github.com/corentings/chess/v2"

// A placement is where the pieces stand, both by square and by piece.
type placement struct {
	squares [64]chess.Piece
	// sets holds the squares of each piece. Those of chess.NoPiece are the empty ones.
	sets [chess.BlackPawn + 1]squareSet
}

func emptyPlacement() placement {
	var p placement
	p.sets[chess.NoPiece] = ^squareSet(0)
	return p
}

// pieceOf is chess.NewPiece without its search. The pieces are numbered by type, White's and then Black's.
func pieceOf(side chess.Color, kind chess.PieceType) chess.Piece {
	return chess.Piece(kind) + chess.WhitePawn*chess.Piece(side-chess.White)
}

// put replaces whatever stands on the square.
func (p *placement) put(sq chess.Square, piece chess.Piece) {
	p.sets[p.squares[sq]] &^= only(sq)
	p.sets[piece] |= only(sq)
	p.squares[sq] = piece
}

func (p *placement) shift(from, to chess.Square) {
	p.put(to, p.squares[from])
	p.put(from, chess.NoPiece)
}

// At returns the piece on a square, or chess.NoPiece.
func (p *placement) At(sq chess.Square) chess.Piece { return p.squares[sq] }

// King returns the square of a side's king.
func (p *placement) King(side chess.Color) chess.Square {
	return p.sets[pieceOf(side, chess.King)].first()
}

func (p *placement) occupiedBy(side chess.Color) (occupied squareSet) {
	for kind := chess.King; kind <= chess.Pawn; kind++ {
		occupied |= p.sets[pieceOf(side, kind)]
	}
	return occupied
}

func (p *placement) emptyBetween(a, b chess.Square) bool {
	return between[a][b]&^p.sets[chess.NoPiece] == 0
}

// Attacked reports whether a piece of that side, pinned or not, attacks the square.
func (p *placement) Attacked(sq chess.Square, by chess.Color) bool { return p.attackers(sq, by) != 0 }

// CheapestAttacker returns the least valuable of that side's pieces that attack the square, or chess.NoPieceType.
func (p *placement) CheapestAttacker(sq chess.Square, by chess.Color) chess.PieceType {
	cheapest := chess.NoPieceType
	for from := range p.attackers(sq, by).all() {
		cheapest = max(cheapest, p.At(from).Type()) // The types are numbered from king to pawn.
	}
	return cheapest
}

// MayHaveRival reports whether a piece like the one that moves would reach the same square on an empty board.
// It is not for pawns, which do not move backwards.
func (p *placement) MayHaveRival(m *Move) bool {
	piece := p.At(m.from)
	return p.sets[piece]&reach[piece][m.to]&^only(m.from) != 0
}

func (p *placement) attackers(sq chess.Square, by chess.Color) (attackers squareSet) {
	// A piece reaches the square if the other side's piece of that type would reach it from there.
	other := by.Other()
	for kind := chess.King; kind <= chess.Pawn; kind++ {
		attackers |= p.sets[pieceOf(by, kind)] & reach[pieceOf(other, kind)][sq]
	}
	for from := range attackers.all() {
		if !p.emptyBetween(sq, from) {
			attackers &^= only(from)
		}
	}
	return attackers
}
