package rules

import (
	"regexp"
	"strings"

	"github.com/corentings/chess/v2"

	"github.com/chessbots-node/chessbots/internal/chess/rules/board"
)

// The patterns match lower-cased input. A wrong mark of capture or check never makes a move illegal.
const marks = `(?: ?e\.?p\.?)?[+#!? ]*(?:e\.?p\.?)?$`

var (
	castlingSyntax = regexp.MustCompile(`^[o0]-?[o0](-?[o0])?` + marks)
	pieceSyntax    = regexp.MustCompile(`^([kqrbn])([a-h]?)([1-8]?)[x:-]?([a-h][1-8])` + marks)
	pawnSyntax     = regexp.MustCompile(`^(?:([a-h])([1-8]?)[x:-]?)?([a-h][1-8])(?:=?([kqrbn]))?` + marks)
)

// A reading is one way to understand a player's text. An empty field fits any move.
type reading struct {
	castling           chess.MoveTag
	piece, promotion   chess.PieceType
	fromFile, fromRank string
	to                 string
	// A fallback counts only if no legal move fits the reading before it.
	fallback bool
}

// readMove returns no reading for text that is not a move. It returns two when b could be the file or the bishop.
func readMove(input string) []reading {
	lower := strings.ToLower(input)
	if m := castlingSyntax.FindStringSubmatch(lower); m != nil {
		if m[1] == "" {
			return []reading{{castling: chess.KingSideCastle}}
		}
		return []reading{{castling: chess.QueenSideCastle}}
	}
	piece, isPiece := readPiece(lower)
	pawn, isPawn := readPawn(lower)
	switch {
	case isPiece && isPawn:
		return bishopOrFile(input, piece, pawn)
	case isPiece:
		return []reading{piece}
	case isPawn:
		return []reading{pawn}
	}
	return nil
}

// bishopOrFile goes by letter case. It never turns an illegal move, properly written, into another piece's legal one,
// except that bxc3 is the bishop's when no pawn can take.
func bishopOrFile(input string, bishop, file reading) []reading {
	coordinates := file.fromRank != ""
	switch {
	case input[0] == 'b' && coordinates:
		return []reading{file}
	case input[0] == 'b':
		bishop.fallback = true
		return []reading{file, bishop}
	case input == strings.ToUpper(input):
		return []reading{file, bishop}
	case coordinates:
		file.fallback = true
		return []reading{bishop, file}
	}
	return []reading{bishop}
}

func readPiece(lower string) (reading, bool) {
	m := pieceSyntax.FindStringSubmatch(lower)
	if m == nil {
		return reading{}, false
	}
	return reading{piece: chess.PieceTypeFromString(m[1]), fromFile: m[2], fromRank: m[3], to: m[4]}, true
}

// readPawn reads a move with no piece letter: a pawn's, or any piece's if it gives both squares.
func readPawn(lower string) (reading, bool) {
	m := pawnSyntax.FindStringSubmatch(lower)
	if m == nil {
		return reading{}, false
	}
	r := reading{piece: chess.Pawn, fromFile: m[1], fromRank: m[2], to: m[3], promotion: chess.PieceTypeFromString(m[4])}
	switch {
	case r.fromRank != "":
		r.piece = chess.NoPieceType
	case r.fromFile == "":
		r.fromFile = r.to[:1] // The text d5 is a push, and never exd5.
	case r.fromFile == "b" && r.to[0] != 'a' && r.to[0] != 'c':
		return reading{}, false // The text bb5 is a bishop's move, and never b5.
	}
	return r, true
}

func (r reading) fits(p *board.Position, m *board.Move) bool {
	if r.castling != 0 {
		return m.HasTag(r.castling)
	}
	return r.reaches(m) &&
		(r.piece == chess.NoPieceType || r.piece == p.At(m.S1()).Type()) &&
		(r.fromFile == "" || r.fromFile[0] == m.S1().File().Byte()) &&
		(r.fromRank == "" || r.fromRank[0] == m.S1().Rank().Byte()) &&
		(r.promotion == chess.NoPieceType || r.promotion == m.Promo())
}

func (r reading) reaches(m *board.Move) bool {
	if r.to[1] != m.S2().Rank().Byte() {
		return false
	}
	// Castling is written with both squares, the second being the king's new one or the rook's old one.
	bothSquares := r.fromFile != "" && r.fromRank != ""
	switch file := r.to[0]; {
	case m.HasTag(chess.KingSideCastle):
		return bothSquares && (file == 'g' || file == 'h')
	case m.HasTag(chess.QueenSideCastle):
		return bothSquares && (file == 'c' || file == 'a')
	default:
		return file == m.S2().File().Byte()
	}
}
