package board

import (
	"iter"
	"math/bits"

	"github.com/corentings/chess/v2"
)

// A squareSet has one bit for each square, from a1 in the lowest to h8 in the highest.
type squareSet uint64

func only(sq chess.Square) squareSet { return 1 << uint(sq) }

func (s squareSet) first() chess.Square { return chess.Square(bits.TrailingZeros64(uint64(s))) }

// all yields the squares from a1 to h8.
func (s squareSet) all() iter.Seq[chess.Square] {
	return func(yield func(chess.Square) bool) {
		for s != 0 && yield(s.first()) {
			s &= s - 1 // This drops the lowest bit.
		}
	}
}

var (
	// reach holds the squares that a piece attacks from a square of an empty board.
	reach [chess.BlackPawn + 1][64]squareSet
	// between holds the squares between two that share a rank, a file or a diagonal. For any other two it is empty.
	between [64][64]squareSet
)

func init() {
	for from := chess.A1; from <= chess.H8; from++ {
		for to := chess.A1; to <= chess.H8; to++ {
			if from != to {
				fillTables(from, to)
			}
		}
	}
}

func fillTables(from, to chess.Square) {
	files, ranks := int(to.File()-from.File()), int(to.Rank()-from.Rank())
	distance := max(files, -files, ranks, -ranks)
	straight, diagonal := files == 0 || ranks == 0, files == ranks || files == -ranks
	for _, side := range []chess.Color{chess.White, chess.Black} {
		for kind, attacks := range [...]bool{
			chess.King:   distance == 1,
			chess.Queen:  straight || diagonal,
			chess.Rook:   straight,
			chess.Bishop: diagonal,
			chess.Knight: distance == 2 && !straight && !diagonal,
			chess.Pawn:   distance == 1 && diagonal && (ranks > 0) == (side == chess.White),
		} {
			if attacks {
				reach[pieceOf(side, chess.PieceType(kind))][from] |= only(to)
			}
		}
	}
	if straight || diagonal {
		step := (to - from) / chess.Square(distance)
		for sq := from + step; sq != to; sq += step {
			between[from][to] |= only(sq)
		}
	}
}
