package tournament_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/corentings/chess/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/chess/rules/board"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func readRulesData(t *testing.T, name string, into any) {
	data, err := os.ReadFile("../chess/rules/testdata/" + name)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, into))
}

func TestSolidityPerft(t *testing.T) { checkSolidityPerft(t, 3000) }

func TestLongSolidityPerft(t *testing.T) {
	testenv.Long(t)
	checkSolidityPerft(t, 100_000)
}

func checkSolidityPerft(t *testing.T, maxNodes int) {
	t.Parallel()
	var cases []struct {
		Name, FEN    string
		NodesByDepth []int
	}
	readRulesData(t, "perft.json", &cases)
	require.NotEmpty(t, cases)
	c := deployRules(t)
	for _, perft := range cases {
		tooDeep := slices.IndexFunc(perft.NodesByDepth, func(nodes int) bool { return nodes > maxNodes })
		start := boardAt(t, perft.FEN)
		nodes := make([]int, tooDeep)
		c.countMoves(start, encodePosition(start), nil, nodes)
		assert.Equal(t, perft.NodesByDepth[:tooDeep], nodes, perft.Name)
		t.Logf("%s: %v", perft.Name, nodes)
	}
}

// countMoves adds to nodes, depth by depth, the moves that the contract accepts.
func (c *rulesContract) countMoves(p *board.Position, position bindings.Position, earlier []byte, nodes []int) {
	inGo := map[string]*board.Move{}
	for i, move := range p.Moves() {
		inGo[string(encodeUCI(move.String()))] = &p.Moves()[i]
	}
	for _, move := range plausibleMoves(p) {
		got := c.play(position, earlier, move)
		if got.legal != (inGo[string(move)] != nil) {
			require.Failf(c.t, "the rules differ", "move %x in %s", move, p.FEN())
		}
		if !got.legal {
			continue
		}
		nodes[0]++
		if len(nodes) > 1 {
			next := p.After(inGo[string(move)])
			requirePosition(c.t, next, got.next)
			c.countMoves(next, got.next, slices.Concat(earlier, move), nodes[1:])
		}
	}
}

// plausibleMoves has the shape of every legal move, whatever blocks, pins, checks or lost rights forbid it.
func plausibleMoves(p *board.Position) (moves [][]byte) {
	for from := chess.A1; from <= chess.H8; from++ {
		for to := chess.A1; to <= chess.H8 && p.At(from).Color() == p.Turn(); to++ {
			if p.At(to).Color() == p.Turn() || !hasShape(p.At(from), int(to.File()-from.File()), int(to.Rank()-from.Rank())) {
				continue
			}
			moves = append(moves, moveBytes(from, to, 0))
			if p.At(from).Type() == chess.Pawn && (to.Rank() == chess.Rank1 || to.Rank() == chess.Rank8) {
				moves = append(moves, moveBytes(from, to, 1), moveBytes(from, to, 2), moveBytes(from, to, 3), moveBytes(from, to, 4))
			}
		}
	}
	return moves
}

func hasShape(piece chess.Piece, files, ranks int) bool {
	squared := files*files + ranks*ranks
	straight, diagonal := files*ranks == 0, files*files == ranks*ranks
	switch piece.Type() {
	case chess.Pawn:
		return squared <= 4 && ranks != 0 && (ranks > 0) == (piece == chess.WhitePawn)
	case chess.Knight:
		return squared == 5
	case chess.Bishop:
		return diagonal
	case chess.Rook:
		return straight
	case chess.Queen:
		return straight || diagonal
	default:
		return squared <= 2 || squared == 4 && ranks == 0
	}
}

func TestSolidityRuleCases(t *testing.T) {
	t.Parallel()
	var file struct {
		Cases []struct {
			Name, Outcome, FEN string
			Moves, LegalMoves  []string
		}
	}
	readRulesData(t, "chess-rules.json", &file)
	require.NotEmpty(t, file.Cases)
	outcomes := map[string]rules.Termination{
		"ongoing": "", "checkmate": rules.Checkmate, "stalemate": rules.Stalemate, "fifty-move": rules.FiftyMoves,
		"threefold": rules.ThreefoldRepetition, "insufficient": rules.InsufficientMaterial,
	}
	for _, rule := range file.Cases {
		t.Run(rule.Name, func(t *testing.T) {
			c, game := deployRules(t), rules.NewGame()
			var moves []byte
			for _, san := range rule.Moves {
				moves = append(moves, playSAN(t, game, san)...)
			}
			got := c.play(initialPosition(), nil, moves)
			require.True(t, got.legal)
			require.Equal(t, outcomes[rule.Outcome], got.ending)
			requirePosition(t, boardAt(t, rule.FEN), got.next)

			var accepted []string
			for _, move := range plausibleMoves(boardAt(t, rule.FEN)) {
				if c.play(got.next, moves, move).legal {
					accepted = append(accepted, string(move))
				}
			}
			if rule.Outcome != "ongoing" {
				rule.LegalMoves = nil
			}
			assert.ElementsMatch(t, encodeAll(t, game, rule.LegalMoves), accepted)
		})
	}
}

func encodeAll(t *testing.T, game *rules.Game, sans []string) (moves []string) {
	for _, san := range sans {
		move, err := game.Parse(san)
		require.NoError(t, err)
		moves = append(moves, string(encodeUCI(move.UCI)))
	}
	return moves
}

// A signature covers the bytes of the moves, so a second spelling of a move would be a second game.
func TestSolidityRulesTakeOneEncodingOfEachMove(t *testing.T) {
	t.Parallel()
	const fen = "r3k2r/1P6/8/3pP3/1b6/2N2Q2/6B1/R3K2R w KQkq d6 0 20"
	c, position := deployRules(t), encodePosition(boardAt(t, fen))
	game, err := rules.FromFEN(fen)
	require.NoError(t, err)
	var accepted []string
	for code := range 1 << 16 {
		move := []byte{byte(code >> 8), byte(code)}
		if c.play(position, nil, move).legal {
			accepted = append(accepted, string(move))
		}
	}
	assert.ElementsMatch(t, encodeAll(t, game, game.Legal()), accepted)
}

func TestSolidityEndingsComeInOrder(t *testing.T) {
	c := deployRules(t)
	for _, test := range []struct {
		name, fen, moves string
		want             rules.Termination
	}{
		{"mate before fifty moves and the limit", "r7/8/8/8/8/6k1/8/7K b - - 99 300", "Ra1#", rules.Checkmate},
		{"stalemate before material", "7k/5K2/8/5n2/8/8/2B5/8 w - - 0 90", "Bxf5", rules.Stalemate},
		{"material before the limit", "7k/6P1/8/8/8/8/8/K7 b - - 0 300", "Kxg7", rules.InsufficientMaterial},
		{"repetition before fifty moves", "r7/8/8/8/8/5k2/8/7K b - - 92 90", "Rb8 Kg1 Ra8 Kh1 Rb8 Kg1 Ra8 Kh1",
			rules.ThreefoldRepetition},
		{"fifty moves before the limit", "r7/8/8/8/8/6k1/8/7K b - - 99 300", "Ra2", rules.FiftyMoves},
		{"the limit", "r7/8/8/8/8/6k1/8/7K b - - 0 300", "Ra2", rules.MoveLimit},
		{"a ply short of the limit", "r7/8/8/8/8/6k1/8/7K w - - 0 300", "Kg1", ""},
		{"bishops on one colour", "k4b2/8/8/8/8/4B3/1r6/2B4K w - - 0 90", "Bxb2", rules.InsufficientMaterial},
		{"a knight each", "k4n2/8/8/8/8/8/1r6/3N3K w - - 0 90", "Nxb2", ""},
		{"a knight and a bishop", "k4b2/8/8/8/8/8/1r6/3N3K w - - 0 90", "Nxb2", ""},
		{"a lone knight", "k7/8/8/8/8/8/1r6/3N3K w - - 0 90", "Nxb2", rules.InsufficientMaterial},
		{"only en passant answers a check", "8/8/5Q2/7k/7p/7K/6P1/8 w - - 0 90", "g4+", ""},
		{"only en passant avoids stalemate", "7k/5Q2/8/8/p7/P7/1P6/7K w - - 0 90", "b4", ""},
		{"only a block answers a check", "6k1/5ppp/8/2b5/8/8/8/R6K w - - 0 90", "Ra8+", ""},
		{"a double check cannot be blocked", "3rkr2/3p1p2/8/1q6/4N3/8/8/K3R3 w - - 0 90", "Nf6#", rules.Checkmate},
	} {
		game, err := rules.FromFEN(test.fen)
		require.NoError(t, err, test.name)
		var moves []byte
		for san := range strings.FieldsSeq(test.moves) {
			moves = append(moves, playSAN(t, game, san)...)
		}
		_, inGo := game.Outcome()
		got := c.play(encodePosition(boardAt(t, test.fen)), nil, moves)
		assert.True(t, got.legal, test.name)
		assert.Equal(t, test.want, inGo, test.name)
		assert.Equal(t, test.want, got.ending, test.name)
	}
}

func TestSolidityRulesAgreeOnRandomGames(t *testing.T) { checkRandomGames(t, 40) }

func TestLongSolidityRulesAgreeOnRandomGames(t *testing.T) {
	testenv.Long(t)
	checkRandomGames(t, 1000)
}

func checkRandomGames(t *testing.T, games int) {
	t.Parallel()
	c := deployRules(t)
	seen := map[rules.Termination]int{}
	var plies, gas, dearestPly int
	for seed := range games {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		moves, last := c.followGame(rng, styleOf(seed))
		seen[last.ending]++

		cut := 2 * rng.IntN(len(moves)/2)
		half := c.play(initialPosition(), nil, moves[:cut])
		require.Equal(t, last, c.play(half.next, moves[:cut], moves[cut:]), "seed %d in two pieces", seed)
		require.Equal(t, last, c.play(last.next, moves, nil), "seed %d with no more moves", seed)
		require.Equal(t, last, c.play(initialPosition(), nil, moves), "seed %d as a whole", seed)
		plies, gas = plies+len(moves)/2, gas+c.lastGas
		dearestPly = max(dearestPly, c.lastGas/(len(moves)/2))
	}
	for _, ending := range endings[1:] {
		assert.Positive(t, seen[ending], "no game ended by %s", ending)
	}
	t.Logf("%d plies, %d gas a ply, %d in the dearest game; endings %v", plies, gas/plies, dearestPly, seen)
}

// followGame plays a game in both rules, a ply at a time, and returns its moves and the contract's last answer.
func (c *rulesContract) followGame(rng *rand.Rand, choose style) (moves []byte, last played) {
	game := rules.NewGame()
	var sans []string
	last.next = initialPosition()
	for len(game.Legal()) > 0 {
		needed := moves[len(moves)-2*int(last.next.QuietPlies):]
		if rng.IntN(16) == 0 {
			c.tryOtherMoves(rng, game, last.next, needed)
		}
		san := pickMove(rng, game, sans, choose)
		move := playSAN(c.t, game, san)
		sans, moves = append(sans, san), append(moves, move...)
		last = c.play(last.next, needed, move)
		_, ending := game.Outcome()
		if !last.legal || last.ending != ending {
			require.Failf(c.t, "the rules differ", "%+v, not %q, after %v", last, ending, sans)
		}
	}
	requirePosition(c.t, boardAt(c.t, game.FEN()), last.next)
	c.tryOtherMoves(rng, game, last.next, moves)
	return moves, last
}

// tryOtherMoves tries some moves that may well be illegal. After the game's end, all are.
func (c *rulesContract) tryOtherMoves(rng *rand.Rand, game *rules.Game, position bindings.Position, earlier []byte) {
	legal := encodeAll(c.t, game, game.Legal())
	plausible := plausibleMoves(boardAt(c.t, game.FEN()))
	tries := [][]byte{moveBytes(chess.Square(rng.IntN(64)), chess.Square(rng.IntN(64)), 0)}
	for _, i := range rng.Perm(len(plausible))[:min(len(plausible), 6)] {
		tries = append(tries, plausible[i])
	}
	for _, move := range tries {
		require.Equal(c.t, slices.Contains(legal, string(move)), c.play(position, earlier, move).legal, "%x in %s", move, game.FEN())
	}
}

// A style says whether a random player likes a move, in SAN, after the moves so far.
type style func(rng *rand.Rand, sans []string, san string) bool

func anyMove(*rand.Rand, []string, string) bool { return true }

// forcing leads to mates, and to bare boards and so to stalemate and insufficient material.
func forcing(_ *rand.Rand, _ []string, san string) bool { return strings.ContainsAny(san, "xO#") }

// shuffling sends pieces back where they were, so positions repeat around changes of castling rights and en passant.
func shuffling(rng *rand.Rand, sans []string, san string) bool {
	return len(sans) >= 4 && san == sans[len(sans)-4] && rng.IntN(8) != 0
}

// waiting leads to the fifty-move rule.
func waiting(_ *rand.Rand, sans []string, san string) bool { return len(sans) < 10 || isQuiet(san) }

// lasting saves its captures and pawn moves to stave off the fifty-move rule, and so reaches the move limit.
func lasting(_ *rand.Rand, sans []string, san string) bool {
	return len(sans) < 8 || isQuiet(san) != (len(sans)%95 == 94) && !strings.HasSuffix(san, "#")
}

func isQuiet(san string) bool { return san[0] < 'a' && !strings.Contains(san, "x") }

func styleOf(seed int) style {
	if seed%40 == 0 {
		return lasting
	}
	return []style{forcing, shuffling, forcing, anyMove, forcing, shuffling, waiting}[seed%7]
}

func pickMove(rng *rand.Rand, game *rules.Game, sans []string, likes style) string {
	liked := slices.DeleteFunc(slices.Clone(game.Legal()), func(san string) bool { return !likes(rng, sans, san) })
	if len(liked) == 0 {
		liked = game.Legal()
	}
	return oneOf(rng, liked...)
}
