package board

import "github.com/corentings/chess/v2"

// Move is one of a position's legal moves. Castling is a move of the king.
type Move struct {
	from, to  chess.Square
	promotion chess.PieceType
	tags      chess.MoveTag
}

// S1 returns the square that the piece leaves.
func (m Move) S1() chess.Square { return m.from }

// S2 returns the square that the piece goes to.
func (m Move) S2() chess.Square { return m.to }

// Promo returns what a pawn becomes, or chess.NoPieceType.
func (m Move) Promo() chess.PieceType { return m.promotion }

// HasTag reports whether the move has any of the tags. A capture en passant has chess.EnPassant and not chess.Capture.
func (m Move) HasTag(tags chess.MoveTag) bool { return m.tags&tags != 0 }

// String returns the move in UCI.
func (m Move) String() string {
	squares := []byte{m.from.File().Byte(), m.from.Rank().Byte(), m.to.File().Byte(), m.to.Rank().Byte()}
	return string(squares) + m.promotion.String()
}

// castlings is in the order of a FEN.
var castlings = [...]struct {
	letter                     byte
	side                       chess.Color
	tag                        chess.MoveTag
	king, kingTo, rook, rookTo chess.Square
}{
	{'K', chess.White, chess.KingSideCastle, chess.E1, chess.G1, chess.H1, chess.F1},
	{'Q', chess.White, chess.QueenSideCastle, chess.E1, chess.C1, chess.A1, chess.D1},
	{'k', chess.Black, chess.KingSideCastle, chess.E8, chess.G8, chess.H8, chess.F8},
	{'q', chess.Black, chess.QueenSideCastle, chess.E8, chess.C8, chess.A8, chess.D8},
}

// castlingRights says which of castlings are still allowed.
type castlingRights [len(castlings)]bool

// forward is what a pawn's step adds to its square.
func forward(side chess.Color) chess.Square {
	if side == chess.White {
		return 8
	}
	return -8
}

// After returns the position that one of Moves leads to.
func (p *Position) After(m *Move) *Position {
	next := *p
	next.play(*m)
	return &next
}

func (p *Position) play(m Move) {
	pawnMoves := p.At(m.from) == pieceOf(p.turn, chess.Pawn)
	p.quietPlies++
	if pawnMoves || m.HasTag(chess.Capture) {
		p.quietPlies = 0
	}
	p.enPassant = chess.NoSquare
	if pawnMoves && m.to == m.from+2*forward(p.turn) {
		p.enPassant = m.from + forward(p.turn)
	}
	for i, c := range &castlings {
		if m.from == c.king || m.from == c.rook || m.to == c.rook {
			p.castling[i] = false
		}
	}
	p.movePieces(p.turn, m)
	p.turn = p.turn.Other()
	p.ply++
	p.moves = nil
}

func (p *placement) movePieces(side chess.Color, m Move) {
	p.shift(m.from, m.to)
	switch {
	case m.promotion != chess.NoPieceType:
		p.put(m.to, pieceOf(side, m.promotion))
	case m.HasTag(chess.EnPassant):
		p.put(m.to-forward(side), chess.NoPiece)
	case m.HasTag(chess.KingSideCastle | chess.QueenSideCastle):
		for _, c := range &castlings {
			if m.to == c.kingTo {
				p.shift(c.rook, c.rookTo)
			}
		}
	}
}
