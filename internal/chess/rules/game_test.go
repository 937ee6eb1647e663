package rules_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/chess/rules/board"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func readJSON(t testing.TB, path string, into any) {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, into))
}

func fromFEN(t testing.TB, fen string) *rules.Game {
	t.Helper()
	g, err := rules.FromFEN(fen)
	require.NoError(t, err)
	return g
}

func play(t testing.TB, g *rules.Game, inputs ...string) {
	t.Helper()
	for _, input := range inputs {
		move, err := g.Parse(input)
		require.NoError(t, err)
		g.Play(move)
	}
}

// randomGame plays to the end, and shows every position to visit, the last one too.
func randomGame(t testing.TB, seed uint64, visit func(*rules.Game)) (*rules.Game, []string) {
	rng := rand.New(rand.NewPCG(seed, 0))
	g, moves := rules.NewGame(), []string{}
	for visit(g); len(g.Legal()) > 0; visit(g) {
		moves = append(moves, g.Legal()[rng.IntN(len(g.Legal()))])
		play(t, g, moves[len(moves)-1])
	}
	return g, moves
}

// longestGame finds a game that lasts until the move limit.
func longestGame(t testing.TB) []string {
	for seed := uint64(0); ; seed++ {
		rng := rand.New(rand.NewPCG(seed, 0))
		g, moves := rules.NewGame(), []string{}
		for len(g.Legal()) > 0 {
			// Pawn moves and captures are saved up, to stave off the fifty-move rule.
			wantReset := len(moves)%40 == 39
			choices := slices.DeleteFunc(slices.Clone(g.Legal()), func(san string) bool {
				return (san[0] >= 'a' || strings.Contains(san, "x")) != wantReset || strings.HasSuffix(san, "#")
			})
			if len(choices) == 0 || len(moves) < 8 {
				choices = g.Legal()
			}
			moves = append(moves, choices[rng.IntN(len(choices))])
			play(t, g, moves[len(moves)-1])
		}
		if len(moves) >= rules.MaxPlies {
			return moves
		}
		require.Less(t, seed, uint64(50), "no game reached the move limit")
	}
}

func TestRuleCases(t *testing.T) {
	var file struct {
		Cases []struct {
			Name, Outcome, Result, FEN                string
			Moves, LegalMoves, MustAccept, MustRefuse []string
			InCheck                                   bool
			LegalMoveCount                            int
		}
	}
	readJSON(t, "testdata/chess-rules.json", &file)
	require.NotEmpty(t, file.Cases)
	terminations := map[string]rules.Termination{
		"ongoing": "", "checkmate": rules.Checkmate, "stalemate": rules.Stalemate, "fifty-move": rules.FiftyMoves,
		"threefold": rules.ThreefoldRepetition, "insufficient": rules.InsufficientMaterial,
	}
	results := map[string]rules.Result{
		"*": rules.Undecided, "1-0": rules.WhiteWins, "0-1": rules.BlackWins, "1/2-1/2": rules.Draw,
	}

	for _, c := range file.Cases {
		t.Run(c.Name, func(t *testing.T) {
			g, err := rules.Replay(c.Moves)
			require.NoError(t, err)
			result, termination := g.Outcome()
			require.Contains(t, terminations, c.Outcome)
			assert.Equal(t, terminations[c.Outcome], termination)
			assert.Equal(t, results[c.Result], result)
			assert.Equal(t, c.InCheck, g.InCheck())
			assert.Equal(t, len(c.Moves), g.Ply())
			assert.Equal(t, len(c.Moves)%2 == 0, g.WhiteToMove())

			want, got := strings.Fields(c.FEN), strings.Fields(g.FEN())
			if want[3] == "-" { // The file shows an en-passant square only when the capture is legal.
				got[3] = "-"
			}
			assert.Equal(t, want, got)

			position, err := board.FromFEN(g.FEN())
			require.NoError(t, err)
			assert.Len(t, position.Moves(), c.LegalMoveCount)
			if termination == "" {
				assert.ElementsMatch(t, c.LegalMoves, g.Legal())
			} else {
				assert.Equal(t, []string{}, g.Legal())
				for _, san := range append(c.LegalMoves, "e4") {
					_, err := g.Parse(san)
					assert.ErrorIs(t, err, rules.ErrGameOver)
				}
			}
			for _, san := range c.MustAccept {
				move, err := g.Parse(san)
				assert.NoError(t, err)
				assert.Equal(t, san, move.SAN)
			}
			for _, san := range c.MustRefuse {
				_, err := g.Parse(san)
				assert.Error(t, err, san)
			}
		})
	}
}

func TestPerft(t *testing.T) { checkPerft(t, 100_000) }

func TestLongPerft(t *testing.T) {
	testenv.Long(t)
	checkPerft(t, 5_000_000)
}

func checkPerft(t *testing.T, maxNodes int) {
	var cases []struct {
		Name, FEN    string
		NodesByDepth []int
	}
	readJSON(t, "testdata/perft.json", &cases)
	require.NotEmpty(t, cases)
	for _, c := range cases {
		position, err := board.FromFEN(c.FEN)
		require.NoError(t, err)
		for i, want := range c.NodesByDepth {
			if want <= maxNodes {
				assert.Equal(t, want, perft(position, i+1), "%s at depth %d", c.Name, i+1)
			}
		}
	}
}

func perft(p *board.Position, depth int) int {
	moves := p.Moves()
	if depth == 1 {
		return len(moves)
	}
	nodes := 0
	for i := range moves {
		nodes += perft(p.After(&moves[i]), depth-1)
	}
	return nodes
}

func TestEndingsComeInOrder(t *testing.T) {
	for _, c := range []struct {
		name, fen, move string
		want            rules.Termination
	}{
		{"mate before fifty moves and the limit", "r7/8/8/8/8/6k1/8/7K b - - 99 300", "Ra1#", rules.Checkmate},
		{"stalemate before material", "7k/5K2/8/5n2/8/8/2B5/8 w - - 0 90", "Bxf5", rules.Stalemate},
		{"material before the limit", "7k/6P1/8/8/8/8/8/K7 b - - 0 300", "Kxg7", rules.InsufficientMaterial},
		{"fifty moves before the limit", "r7/8/8/8/8/6k1/8/7K b - - 99 300", "Ra2", rules.FiftyMoves},
		{"the limit", "r7/8/8/8/8/6k1/8/7K b - - 0 300", "Ra2", rules.MoveLimit},
		{"a ply short of the limit", "r7/8/8/8/8/6k1/8/7K w - - 0 300", "Kg1", ""},
		{"bishops on one colour", "k4b2/8/8/8/8/4B3/1r6/2B4K w - - 0 90", "Bxb2", rules.InsufficientMaterial},
		{"a knight each", "k4n2/8/8/8/8/8/1r6/3N3K w - - 0 90", "Nxb2", ""},
		{"a lone knight", "k7/8/8/8/8/8/1r6/3N3K w - - 0 90", "Nxb2", rules.InsufficientMaterial},
	} {
		g := fromFEN(t, c.fen)
		play(t, g, c.move)
		_, got := g.Outcome()
		assert.Equal(t, c.want, got, c.name)
	}
}

func TestAGameEndsAtTheMoveLimit(t *testing.T) {
	moves := longestGame(t)
	g, err := rules.Replay(moves)
	require.NoError(t, err)
	result, termination := g.Outcome()
	assert.Equal(t, rules.Draw, result)
	assert.Equal(t, rules.MoveLimit, termination)
	assert.Equal(t, 600, g.Ply())
}

func TestAnUnderPromotionDoesNotInheritTheQueensCheck(t *testing.T) {
	g := fromFEN(t, "4k2r/1P6/8/8/8/8/8/4K3 w k - 0 1")
	assert.Subset(t, g.Legal(), []string{"b8=Q+", "b8=R+", "b8=B", "b8=N"})
	play(t, g, "b8=N")
	assert.False(t, g.InCheck())
	assert.Contains(t, g.Legal(), "O-O")

	g = fromFEN(t, "7k/1P3K1p/7P/8/8/8/8/8 w - - 0 1")
	assert.Subset(t, g.Legal(), []string{"b8=Q#", "b8=R#", "b8=B", "b8=N"})
	play(t, g, "b8=N")
	_, termination := g.Outcome()
	assert.Equal(t, rules.Stalemate, termination)
}

func TestFENShowsTheEnPassantSquareAfterEveryDoublePush(t *testing.T) {
	g := rules.NewGame()
	play(t, g, "e4")
	assert.Equal(t, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1", g.FEN())
}

func TestLegalIsNeverChangedAfterwards(t *testing.T) {
	var shared, copies [][]string
	randomGame(t, 1, func(g *rules.Game) {
		shared, copies = append(shared, g.Legal()), append(copies, slices.Clone(g.Legal()))
	})
	assert.Equal(t, copies, shared)
}

func TestReplayNamesTheMoveItCannotPlay(t *testing.T) {
	_, err := rules.Replay([]string{"e4", "e5", "Nf3", "Ke6"})
	require.ErrorIs(t, err, rules.ErrIllegal)
	assert.ErrorContains(t, err, "Black's move 2")
}

func TestPlayPanicsOnAMoveThatIsNotLegal(t *testing.T) {
	g := rules.NewGame()
	move, err := g.Parse("e4")
	require.NoError(t, err)
	g.Play(move)
	assert.Panics(t, func() { g.Play(move) })
	assert.Equal(t, 1, g.Ply())
}

func TestGamesStartSideBySide(t *testing.T) {
	const ending = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"
	initial := rules.NewGame().FEN()
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			for range 50 {
				assert.Equal(t, initial, rules.NewGame().FEN())
				if g, err := rules.FromFEN(ending); assert.NoError(t, err) {
					assert.Equal(t, ending, g.FEN())
				}
			}
		})
	}
	wg.Wait()
}

func TestFromFENRefusesWhatCannotBePlayed(t *testing.T) {
	for fen, want := range map[string]string{
		"":                                       "not a FEN",
		"4k3/8/8/8/8/8/8/4K3 w - -":              "not a FEN",
		"4k3/8/8/8/8/8/8/4K2é w - - 0 1":         "not a FEN",
		"4k3/8/8/8/8/8/8/4K4 w - - 0 1":          "not a FEN: rank 1 has 9 squares",
		"4k2/8/8/8/8/8/8/4K3 w - - 0 1":          "not a FEN: rank 8 has 7 squares",
		"4k3/8/8/8/8/8/8/4K3 w - - 0 0":          "not a FEN",
		strings.Repeat("8/", 200):                "longer than 256 bytes",
		"8/8/8/8/8/8/8/4K3 w - - 0 1":            "Black has 0 kings",
		"4k3/8/8/8/8/8/8/K3K3 w - - 0 1":         "White has 2 kings",
		"P3k3/8/8/8/8/8/8/4K3 w - - 0 1":         "a pawn stands on a8",
		"4k3/8/8/8/8/8/4R3/4K3 w - - 0 1":        "Black is in check and not to move",
		"4k3/8/8/8/8/8/8/4K3 w K - 0 1":          "a rook on h1",
		"4k3/8/8/3P4/8/8/8/4K3 w - e6 0 1":       "no pawn has just passed",
		"4k3/8/8/8/4P3/8/8/4K3 w - e3 0 1":       "no pawn has just passed",
		"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - - 0 1": "more pieces",
	} {
		_, err := rules.FromFEN(fen)
		assert.ErrorContains(t, err, want, fen)
	}
}

func TestFromFENTakesLooseSpacingAndTheBusiestPosition(t *testing.T) {
	g := fromFEN(t, " R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1  w\t- - 0 1\r\n")
	assert.Len(t, slices.Compact(slices.Sorted(slices.Values(g.Legal()))), 218)
}

func FuzzFromFEN(f *testing.F) {
	f.Add("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1")
	f.Add("rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3")
	f.Add("4k2r/1P6/8/8/8/8/8/4K3 w k - 0 1")
	f.Fuzz(func(t *testing.T, fen string) {
		g, err := rules.FromFEN(fen)
		if err != nil {
			return
		}
		for _, san := range g.Legal() {
			next := fromFEN(t, fen)
			play(t, next, san)
			assert.Equal(t, strings.ContainsAny(san, "+#"), next.InCheck(), san)
			assert.Equal(t, next.Legal(), fromFEN(t, next.FEN()).Legal())
		}
	})
}
