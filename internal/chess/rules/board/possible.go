package board

import (
	"errors"
	"fmt"

	"github.com/corentings/chess/v2"
)

// These checks refuse the positions that no game can reach and that the move generator would get wrong.

func (p *Position) checkPieces() error {
	var count [chess.Black + 1][chess.Pawn + 1]int
	for sq, piece := range p.squares {
		count[piece.Color()][piece.Type()]++
		if rank := chess.Square(sq).Rank(); piece.Type() == chess.Pawn && (rank == chess.Rank1 || rank == chess.Rank8) {
			return fmt.Errorf("a pawn stands on %s", chess.Square(sq))
		}
	}
	for _, side := range []chess.Color{chess.White, chess.Black} {
		n := count[side]
		if n[chess.King] != 1 {
			return fmt.Errorf("%s has %d kings", side.Name(), n[chess.King])
		}
		promoted := max(n[chess.Queen]-1, 0) + max(n[chess.Rook]-2, 0) + max(n[chess.Bishop]-2, 0) + max(n[chess.Knight]-2, 0)
		if n[chess.Pawn]+promoted > 8 {
			return fmt.Errorf("%s has more pieces than eight pawns can account for", side.Name())
		}
	}
	if waiting := p.Turn().Other(); p.Attacked(p.King(waiting), p.Turn()) {
		return fmt.Errorf("%s is in check and not to move", waiting.Name())
	}
	return nil
}

func (p *Position) checkCastling() error {
	for i, c := range castlings {
		atHome := p.King(c.side) == c.king && p.At(c.rook) == pieceOf(c.side, chess.Rook)
		if p.castling[i] && !atHome {
			return fmt.Errorf("castling needs a king on %s and a rook on %s", c.king, c.rook)
		}
	}
	return nil
}

func (p *Position) checkEnPassant() error {
	sq := p.enPassant
	if sq == chess.NoSquare {
		return nil
	}
	rank, push, pawn := chess.Rank3, chess.Square(8), chess.WhitePawn
	if p.Turn() == chess.White {
		rank, push, pawn = chess.Rank6, -8, chess.BlackPawn
	}
	if sq.Rank() != rank || p.At(sq-push) != chess.NoPiece || p.At(sq) != chess.NoPiece || p.At(sq+push) != pawn {
		return errors.New("no pawn has just passed the en-passant square")
	}
	return nil
}
