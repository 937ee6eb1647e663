package board

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/corentings/chess/v2"
)

// MaxFENBytes bounds FromFEN's input. No position needs more than 100.
const MaxFENBytes = 256

const (
	initialFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	// fenLetters is indexed by chess.Piece.
	fenLetters = " KQRBNPkqrbnp"
)

var fenSyntax = regexp.MustCompile(
	`^(?:[1-8KQRBNPkqrbnp]{1,8}/){7}[1-8KQRBNPkqrbnp]{1,8} [wb] (?:-|K?Q?k?q?) (?:-|[a-h][36]) \d{1,4} [1-9]\d{0,3}$`)

// Initial returns the position that games start from.
func Initial() *Position {
	p, _ := readFEN(initialFEN) // Each of its ranks has eight squares.
	return p
}

// FEN returns the position, with the en-passant square after every double push.
func (p *Position) FEN() string {
	fen := p.appendRanks(make([]byte, 0, 128))
	fen = append(fen, ' ', p.turn.String()[0], ' ')
	for i, allowed := range p.castling {
		if allowed {
			fen = append(fen, castlings[i].letter)
		}
	}
	if p.castling == (castlingRights{}) {
		fen = append(fen, '-')
	}
	if p.enPassant == chess.NoSquare {
		fen = append(fen, " - "...)
	} else {
		fen = append(fen, ' ', p.enPassant.File().Byte(), p.enPassant.Rank().Byte(), ' ')
	}
	fen = strconv.AppendInt(fen, int64(p.quietPlies), 10)
	fen = append(fen, ' ')
	fen = strconv.AppendInt(fen, int64(p.ply/2+1), 10)
	return string(fen)
}

func (p *Position) appendRanks(fen []byte) []byte {
	for rank := 7; rank >= 0; rank-- {
		for file, piece := range p.squares[8*rank : 8*rank+8] {
			switch {
			case piece != chess.NoPiece:
				fen = append(fen, fenLetters[piece])
			case file > 0 && p.squares[8*rank+file-1] == chess.NoPiece:
				fen[len(fen)-1]++ // The run of empty squares grows by one.
			default:
				fen = append(fen, '1')
			}
		}
		fen = append(fen, '/')
	}
	return fen[:len(fen)-1]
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
	p, err := readFEN(fen)
	if err != nil {
		return nil, fmt.Errorf("%q is not a FEN: %w", fen, err)
	}
	for _, check := range []func() error{p.checkPieces, p.checkCastling, p.checkEnPassant} {
		if err := check(); err != nil {
			return nil, fmt.Errorf("the position %q is impossible: %w", fen, err)
		}
	}
	return p, nil
}

// readFEN takes text that matches fenSyntax.
func readFEN(fen string) (*Position, error) {
	fields := strings.Fields(fen)
	p := &Position{placement: emptyPlacement(), turn: chess.ColorFromString(fields[1]), enPassant: chess.NoSquare}
	for i, text := range strings.Split(fields[0], "/") {
		if err := p.readRank(chess.Rank8-chess.Rank(i), text); err != nil {
			return nil, err
		}
	}
	for i, c := range castlings {
		p.castling[i] = strings.IndexByte(fields[2], c.letter) >= 0
	}
	if name := fields[3]; name != "-" {
		p.enPassant = chess.NewSquare(chess.File(name[0]-'a'), chess.Rank(name[1]-'1'))
	}
	p.quietPlies, _ = strconv.Atoi(fields[4]) // The syntax allows only a few digits.
	moveNumber, _ := strconv.Atoi(fields[5])
	p.ply = 2 * (moveNumber - 1)
	if p.turn == chess.Black {
		p.ply++
	}
	return p, nil
}

func (p *Position) readRank(rank chess.Rank, text string) error {
	var pieces []chess.Piece
	for _, letter := range text {
		if piece := strings.IndexRune(fenLetters, letter); piece >= 0 {
			pieces = append(pieces, chess.Piece(piece))
		} else {
			pieces = append(pieces, make([]chess.Piece, letter-'0')...)
		}
	}
	if len(pieces) != 8 {
		return fmt.Errorf("rank %s has %d squares", rank, len(pieces))
	}
	for file, piece := range pieces {
		p.put(chess.NewSquare(chess.File(file), rank), piece)
	}
	return nil
}
