package rules

import (
	"github.com/corentings/chess/v2"

	"github.com/chessbots-node/chessbots/internal/chess/rules/board"
)

// pieceLetters is indexed by chess.PieceType.
const pieceLetters = " KQRBN"

// legalSAN names every legal move. The names are cut from one string, to spare an allocation for each.
func legalSAN(p *board.Position) []string {
	moves := p.Moves()
	text, ends := make([]byte, 0, 512), make([]int, 0, 128)
	for i := range moves {
		text = appendSAN(text, p, &moves[i])
		ends = append(ends, len(text))
	}
	joined, names, start := string(text), make([]string, len(moves)), 0
	for i, end := range ends {
		names[i] = joined[start:end]
		start = end
	}
	return names
}

func appendSAN(san []byte, p *board.Position, m *board.Move) []byte {
	captures := m.HasTag(chess.Capture | chess.EnPassant)
	switch piece := p.At(m.S1()).Type(); {
	case m.HasTag(chess.KingSideCastle):
		san = append(san, "O-O"...)
	case m.HasTag(chess.QueenSideCastle):
		san = append(san, "O-O-O"...)
	default:
		if piece != chess.Pawn {
			san = appendOrigin(append(san, pieceLetters[piece]), p, m)
		} else if captures {
			san = append(san, m.S1().File().Byte())
		}
		if captures {
			san = append(san, 'x')
		}
		san = append(san, m.S2().File().Byte(), m.S2().Rank().Byte())
		if m.Promo() != chess.NoPieceType {
			san = append(san, '=', pieceLetters[m.Promo()])
		}
	}
	switch {
	case p.Mates(m):
		san = append(san, '#')
	case m.HasTag(chess.Check):
		san = append(san, '+')
	}
	return san
}

// appendOrigin tells a move from those of like pieces to the same square: by file if that does it, else by rank,
// else by both.
func appendOrigin(san []byte, p *board.Position, m *board.Move) []byte {
	if !p.MayHaveRival(m) {
		return san
	}
	var rival, sameFile, sameRank bool
	from, moves := m.S1(), p.Moves()
	for i := range moves {
		if other := moves[i].S1(); moves[i].S2() == m.S2() && other != from && p.At(other) == p.At(from) {
			rival = true
			sameFile = sameFile || other.File() == from.File()
			sameRank = sameRank || other.Rank() == from.Rank()
		}
	}
	if rival && (!sameFile || sameRank) {
		san = append(san, from.File().Byte())
	}
	if sameFile {
		san = append(san, from.Rank().Byte())
	}
	return san
}
