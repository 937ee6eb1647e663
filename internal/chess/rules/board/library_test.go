package board_test

import (
	"math/rand/v2"
	"testing"

	"github.com/corentings/chess/v2"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules/board"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestMovesComeInTheLibrarysOrder(t *testing.T) { compareWithLibrary(t, 40) }

func TestLongMovesComeInTheLibrarysOrder(t *testing.T) {
	testenv.Long(t)
	compareWithLibrary(t, 600)
}

// compareWithLibrary plays random games, some from positions that are rich in castling, promotions and en passant.
func compareWithLibrary(t *testing.T, games int) {
	starts := []string{
		board.Initial().FEN(),
		"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
		"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
		"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
	}
	for seed := range games {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		p, err := board.FromFEN(starts[seed%len(starts)])
		require.NoError(t, err)
		for p.Ply() < 200 {
			// The library reads each position afresh, since it can take an under-promotion for a check.
			var theirs chess.Position
			require.NoError(t, theirs.UnmarshalText([]byte(p.FEN())))
			want, got := theirs.ValidMoves(), p.Moves()
			require.Len(t, got, len(want), p.FEN())
			if len(got) == 0 {
				break
			}
			for i := range got {
				if !sameMove(&want[i], got[i]) {
					require.Failf(t, "the moves differ", "move %d of %s is %s, and not %s", i, p.FEN(), got[i], &want[i])
				}
			}
			i := rng.IntN(len(got))
			p = p.After(&got[i])
			require.Equal(t, theirs.Update(&want[i]).String(), p.FEN())
		}
	}
}

func sameMove(want *chess.Move, got board.Move) bool {
	for _, tag := range []chess.MoveTag{chess.Capture, chess.EnPassant, chess.KingSideCastle, chess.QueenSideCastle} {
		if want.HasTag(tag) != got.HasTag(tag) {
			return false
		}
	}
	sameCheck := want.HasTag(chess.Check) == got.HasTag(chess.Check)
	return want.String() == got.String() && (sameCheck || got.Promo() != chess.NoPieceType)
}
