package rules_test

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

const (
	initial      = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	whiteCastles = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
	blackCastles = "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1"
	promotions   = "r6k/1P6/8/8/8/8/8/4K3 w - - 0 1"
	enPassant    = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"
	pawnOrBishop = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1" // Both can take on c3.
	pawnOnly     = "4k3/8/8/8/8/2n5/1P6/4K3 w - - 0 1"
	bishopOnly   = "4k3/8/8/8/8/2n5/3B3P/4K3 w - - 0 1"
	bothToB4     = "4k3/8/8/8/8/8/1P1B4/4K3 w - - 0 1"
	threeQueens  = "2k5/8/8/8/4Q2Q/8/8/K6Q w - - 0 1"
	rookOnE1     = "k7/8/8/8/8/8/7K/4R3 w - - 0 1"
)

func TestParseTakesMovesAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct{ fen, san, uci, inputs string }{
		{initial, "e4", "e2e4", "e4,E4, e4\r\n,e2e4,E2E4,E2e4,e2-e4,e4!?,e4+"},
		{initial, "b4", "b2b4", "b4,B4,b2b4,B2B4,B2b4"},
		{initial, "Nf3", "g1f3", "Nf3,nf3,NF3,g1f3,Ngf3,N1f3,Ng1f3,Ng1-f3,Nxf3,Nf3#,Nf3??"},
		{initial, "Nc3", "b1c3", "b1c3,B1C3,nbc3"},
		{whiteCastles, "O-O", "e1g1", "O-O,o-o,0-0,OO,O-O+,e1g1,e1h1,Ke1g1"},
		{whiteCastles, "O-O-O", "e1c1", "O-O-O,0-0-0,o-o-o!,e1c1,e1a1"},
		{blackCastles, "O-O", "e8g8", "0-0,e8g8,e8h8"},
		{blackCastles, "O-O-O", "e8c8", "0-0-0,e8c8,e8a8"},
		{whiteCastles, "Rxa8+", "a1a8", "Rxa8+,Rxa8,Ra8,Ra8#,a1a8,a1xa8,Raxa8+!"},
		{rookOnE1, "Rh1", "e1h1", "e1h1"},
		{promotions, "b8=Q+", "b7b8q", "b8=Q+,b8=Q,b8Q,b8q,B8Q,b7b8q,B7B8Q,b7b8=Q"},
		{promotions, "bxa8=B", "b7a8b", "bxa8=B,bxa8b,ba8B,BXA8=B,b7a8b"},
		{enPassant, "exd6", "e5d6", "exd6,ed6,e5d6,exd6 e.p.,exd6ep,exd6+ e.p.,exd6 e.p.+"},
		{pawnOrBishop, "bxc3", "b2c3", "bxc3,bc3,b2c3"},
		{pawnOrBishop, "Bxc3", "d2c3", "Bxc3,Bc3,bdxc3,d2c3,B2xc3"},
		{pawnOnly, "bxc3", "b2c3", "BXC3,B2C3"},
		{bishopOnly, "Bxc3", "d2c3", "bxc3,BXC3,bc3"},
		{bothToB4, "Bb4", "d2b4", "Bb4,bb4,BB4"},
		{threeQueens, "Qh4e1", "h4e1", "Qh4e1,h4e1"},
		{threeQueens, "Qee1", "e4e1", "Qee1,Qe4e1"},
		{threeQueens, "Q1e1", "h1e1", "Q1e1,qh1e1"},
	} {
		g := fromFEN(t, c.fen)
		for input := range strings.SplitSeq(c.inputs, ",") {
			move, err := g.Parse(input)
			assert.NoError(t, err)
			assert.Equal(t, rules.Move{SAN: c.san, UCI: c.uci}, move, "%q in %s", input, c.fen)
		}
		assert.Equal(t, c.fen, g.FEN())
	}
}

func TestParseRefuses(t *testing.T) {
	for _, c := range []struct {
		fen    string
		want   error
		inputs string
	}{
		{initial, rules.ErrMalformed, ", ,e,e9,i4,e2e4e5,e4 e5,1. e4,0000,--,resign,\xff,e4\x00,♘f3,O-O-O-O,Nf3=Q,xe4"},
		{initial, rules.ErrMalformed, "e4" + strings.Repeat(" ", rules.MaxMoveBytes)},
		{initial, rules.ErrIllegal, "e5,e7e5,e2e5,O-O,e1g1,e1h1,Ke2,Bf3,Nbf3,e2e4q,e4=Q,de4,g1g3"},
		{whiteCastles, rules.ErrIllegal, "Kg1,Kh1,Kc1,g1,Re1g1,e8g8"},
		{promotions, rules.ErrIllegal, "b8=K,b7b8k,a8=Q"},
		{enPassant, rules.ErrIllegal, "d6"},
		// Neither may be played as the other piece's move.
		{pawnOnly, rules.ErrIllegal, "Bxc3,Bc3"},
		{bishopOnly, rules.ErrIllegal, "b2c3"},
		{initial, rules.ErrIllegal, "bb4,Bb4"},
	} {
		g := fromFEN(t, c.fen)
		for input := range strings.SplitSeq(c.inputs, ",") {
			_, err := g.Parse(input)
			assert.ErrorIs(t, err, c.want, "%q in %s", input, c.fen)
		}
	}
}

func TestRefusalsExplainThemselves(t *testing.T) {
	for _, c := range []struct{ fen, input, want string }{
		{threeQueens, "Qe1", `ambiguous move: "Qe1" could be Q1e1, Qee1 or Qh4e1`},
		{threeQueens, "Qhe1", `ambiguous move: "Qhe1" could be Q1e1 or Qh4e1`},
		{promotions, "b7b8", `ambiguous move: "b7b8" could be b8=B, b8=N, b8=Q+ or b8=R+`},
		{pawnOrBishop, "BXC3", `ambiguous move: "BXC3" could be Bxc3 or bxc3`},
		{initial, "e5", `illegal move: White cannot play "e5" in this position`},
		{"4k3/p7/8/8/8/8/8/K3R3 b - - 0 1", "a6", `illegal move: Black cannot play "a6" in this position, and is in check`},
		{initial, "pass", `malformed move: "pass" is neither SAN (Nf3, exd5, O-O, e8=Q) nor UCI (g1f3, e7e8q)`},
		{"4k3/8/8/8/8/8/8/4K3 w - - 0 1", "Ke2", "the game is over: it ended by insufficient material"},
	} {
		_, err := fromFEN(t, c.fen).Parse(c.input)
		assert.EqualError(t, err, c.want)
	}
}

func TestEveryLegalMoveParsesInEveryNotation(t *testing.T) {
	bare := strings.NewReplacer("x", "", "+", "", "#", "", "=", "")
	for seed := range uint64(3) {
		randomGame(t, seed, func(g *rules.Game) {
			for _, san := range g.Legal() {
				want, err := g.Parse(san)
				require.NoError(t, err)
				for _, input := range []string{want.UCI, bare.Replace(san), san + "!?"} {
					got, err := g.Parse(input)
					require.NoError(t, err, g.FEN())
					require.Equal(t, want, got, "%s in %s", input, g.FEN())
				}
			}
		})
	}
}

func FuzzParse(f *testing.F) {
	var games []*rules.Game
	for _, fen := range []string{initial, whiteCastles, blackCastles, promotions, enPassant, pawnOrBishop, threeQueens} {
		games = append(games, fromFEN(f, fen))
	}
	for _, input := range []string{"e4", "g1f3", "0-0-0", "e8h8", "bxa8=Q+", "exd6 e.p.", "BXC3", "Qh4e1!?", "\u212Ae2"} {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, g := range games {
			move, err := g.Parse(input)
			if err != nil {
				assert.True(t, errors.Is(err, rules.ErrMalformed) || errors.Is(err, rules.ErrIllegal) ||
					errors.Is(err, rules.ErrAmbiguous))
				assert.True(t, utf8.ValidString(err.Error()))
				assert.NotContains(t, err.Error(), "\n")
				continue
			}
			assert.Contains(t, g.Legal(), move.SAN)
			again, err := g.Parse(move.UCI)
			assert.NoError(t, err)
			assert.Equal(t, move, again)
		}
	})
}
