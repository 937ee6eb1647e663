package house

import (
	"github.com/corentings/chess/v2"

	"github.com/chessbots-node/chessbots/internal/chess/rules/board"
)

const (
	pawnValue  = 100
	minorValue = 320
	rookValue  = 500
	queenValue = 950

	// A king comes out once the opponent's pieces are worth less than this.
	kingSafeBelow = queenValue + minorValue
)

func value(piece chess.PieceType) int {
	switch piece {
	case chess.Pawn:
		return pawnValue
	case chess.Knight, chess.Bishop:
		return minorValue
	case chess.Rook:
		return rookValue
	case chess.Queen:
		return queenValue
	}
	return 0
}

// material adds up what one side has on the board. The value in pieces leaves out the pawns.
type material struct {
	pawns, pieces, placement int
	king                     chess.Square
}

// evaluate returns the position's static score for the side to move.
func evaluate(p *board.Position) int {
	sides := [...]material{chess.White: {king: p.King(chess.White)}, chess.Black: {king: p.King(chess.Black)}}
	for sq := chess.A1; sq <= chess.H8; sq++ {
		piece := p.At(sq)
		if piece == chess.NoPiece {
			continue
		}
		side := &sides[piece.Color()]
		// Pieces are drawn towards the other king, which keeps games short.
		nearness := 14 - distance(sq, sides[piece.Color().Other()].king)
		switch piece.Type() {
		case chess.Pawn:
			steps := int(sq.Rank() - chess.Rank2)
			if piece == chess.BlackPawn {
				steps = int(chess.Rank7 - sq.Rank())
			}
			side.pawns += pawnValue
			side.placement += 3*steps*steps + 3*centrality(sq)
		case chess.Knight, chess.Bishop:
			side.pieces += minorValue
			side.placement += 4*centrality(sq) + 3*nearness
		case chess.Rook, chess.Queen:
			side.pieces += value(piece.Type())
			side.placement += 5 * nearness
		}
	}
	us, them := sides[p.Turn()], sides[p.Turn().Other()]
	return us.scoreAgainst(them) - them.scoreAgainst(us)
}

func (a material) scoreAgainst(opponent material) int {
	score := a.pawns + a.pieces + a.placement
	if opponent.pieces >= kingSafeBelow {
		return score - 8*centrality(a.king)
	}
	score += 6 * centrality(a.king)
	if a.pieces >= opponent.pieces+rookValue {
		// A mate is beyond the search, so the score rewards driving the king to the edge and closing in on it.
		score += 20*(6-centrality(opponent.king)) + 12*(14-distance(a.king, opponent.king))
	}
	return score
}

// centrality runs from 0 in a corner to 6 in the centre.
func centrality(sq chess.Square) int {
	file, rank := int(sq.File()), int(sq.Rank())
	return min(file, 7-file) + min(rank, 7-rank)
}

// distance counts files plus ranks.
func distance(a, b chess.Square) int {
	files, ranks := int(a.File()-b.File()), int(a.Rank()-b.Rank())
	return max(files, -files) + max(ranks, -ranks)
}
