package board

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/corentings/chess/v2"
)

// MaxFENBytes bounds FromFEN's input. No position needs more than 100.
const MaxFENBytes = 256

// The library's decoder panics on a byte outside ASCII, and keeps castling rights in whatever order they come.
var fenSyntax = regexp.MustCompile(
	`^(?:[1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8} [wb] (?:-|K?Q?k?q?) (?:-|[a-h][36]) \d{1,4} [1-9]\d{0,3}$`)

// The library reads every FEN, the initial position's too, through one package-level buffer.
var decoderMu sync.Mutex

// Initial returns the position that games start from.
func Initial() *Position {
	decoderMu.Lock()
	defer decoderMu.Unlock()
	return wrap(chess.StartingPosition())
}

// FEN returns the position, with the en-passant square after every double push.
// It is written here because the library takes several times as long, and every move needs one.
func (p *Position) FEN() string {
	fen := make([]byte, 0, 96)
	for rank := 7; rank >= 0; rank-- {
		for file, piece := range p.squares[8*rank : 8*rank+8] {
			switch {
			case piece != chess.NoPiece:
				fen = append(fen, " KQRBNPkqrbnp"[piece])
			case file > 0 && p.squares[8*rank+file-1] == chess.NoPiece:
				fen[len(fen)-1]++ // The run of empty squares grows by one.
			default:
				fen = append(fen, '1')
			}
		}
		fen = append(fen, '/')
	}
	enPassant := "-"
	if sq := p.pos.EnPassantSquare(); sq != chess.NoSquare {
		enPassant = sq.String()
	}
	return string(fen[:len(fen)-1]) + " " + p.Turn().String() + " " + p.pos.CastleRights().String() + " " + enPassant +
		" " + strconv.Itoa(p.QuietPlies()) + " " + strconv.Itoa(p.Ply()/2+1)
}

// FromFEN reads a position, and refuses those that the move generator would get wrong.
func FromFEN(fen string) (*Position, error) {
	if len(fen) > MaxFENBytes {
		return nil, fmt.Errorf("the FEN is longer than %d bytes", MaxFENBytes)
	}
	fen = strings.Join(strings.Fields(fen), " ")
	if !fenSyntax.MatchString(fen) {
		return nil, fmt.Errorf("%q is not a FEN, which gives eight ranks, the side to move, castling rights, "+
			"the en-passant square and two move counters", fen)
	}
	pos := new(chess.Position)
	decoderMu.Lock()
	err := pos.UnmarshalText([]byte(fen))
	decoderMu.Unlock()
	if err != nil {
		return nil, fmt.Errorf("%q is not a FEN: %w", fen, err)
	}
	p := wrap(pos)
	for _, check := range []func() error{p.checkPieces, p.checkCastling, p.checkEnPassant} {
		if err := check(); err != nil {
			return nil, fmt.Errorf("the position %q is impossible: %w", fen, err)
		}
	}
	return p, nil
}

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
	for _, right := range []struct {
		colour     chess.Color
		side       chess.Side
		king, rook chess.Square
	}{
		{chess.White, chess.KingSide, chess.E1, chess.H1},
		{chess.White, chess.QueenSide, chess.E1, chess.A1},
		{chess.Black, chess.KingSide, chess.E8, chess.H8},
		{chess.Black, chess.QueenSide, chess.E8, chess.A8},
	} {
		atHome := p.King(right.colour) == right.king && p.At(right.rook) == chess.NewPiece(chess.Rook, right.colour)
		if !atHome && p.pos.CastleRights().CanCastle(right.colour, right.side) {
			return fmt.Errorf("castling needs a king on %s and a rook on %s", right.king, right.rook)
		}
	}
	return nil
}

func (p *Position) checkEnPassant() error {
	sq := p.pos.EnPassantSquare()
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
