package house_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/house"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// A player is shown the game and its moves so far.
type player func(g *rules.Game, history []rules.Move) string

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func housePlayer(t testing.TB, rng *rand.Rand) player {
	return func(g *rules.Game, history []rules.Move) string {
		sans := make([]string, len(history))
		for i, move := range history {
			sans[i] = move.SAN
		}
		move, err := house.Choose(g.FEN(), sans, rng)
		require.NoError(t, err)
		return move
	}
}

func randomPlayer(rng *rand.Rand) player {
	return func(g *rules.Game, _ []rules.Move) string { return g.Legal()[rng.IntN(len(g.Legal()))] }
}

func playOut(t testing.TB, g *rules.Game, white, black player) {
	var history []rules.Move
	for len(g.Legal()) > 0 {
		mover := black
		if g.WhiteToMove() {
			mover = white
		}
		move, err := g.Parse(mover(g, history))
		require.NoError(t, err)
		g.Play(move)
		history = append(history, move)
	}
}

// wins plays one game, with the first player as White in even rounds, and reports whether that player won.
func wins(t testing.TB, round int, first, second player) bool {
	g, want := rules.NewGame(), rules.WhiteWins
	if round%2 == 1 {
		first, second, want = second, first, rules.BlackWins
	}
	playOut(t, g, first, second)
	result, _ := g.Outcome()
	return result == want
}

func TestBeatsARandomMoverNineTimesInTen(t *testing.T) { playRandomMover(t, 40) }

func TestLongBeatsARandomMoverNineTimesInTen(t *testing.T) {
	testenv.Long(t)
	playRandomMover(t, 300)
}

func playRandomMover(t *testing.T, games int) {
	won := 0
	for round := range games {
		if rng := seeded(round); wins(t, round, housePlayer(t, rng), randomPlayer(rng)) {
			won++
		}
	}
	t.Logf("won %d of %d", won, games)
	assert.GreaterOrEqual(t, won*10, games*9)
}

func TestGamesAgainstItselfDifferAndMostlyEndInMate(t *testing.T) { playItself(t, 12) }

func TestLongGamesAgainstItselfDifferAndMostlyEndInMate(t *testing.T) {
	testenv.Long(t)
	playItself(t, 100)
}

func playItself(t *testing.T, games int) {
	endings, finalPositions := map[rules.Termination]int{}, map[string]bool{}
	var lengths []int
	for round := range games {
		g, p := rules.NewGame(), housePlayer(t, seeded(round))
		playOut(t, g, p, p)
		_, termination := g.Outcome()
		endings[termination]++
		finalPositions[g.FEN()] = true
		lengths = append(lengths, g.Ply())
	}
	slices.Sort(lengths)
	t.Logf("endings %v; plies: median %d, longest %d", endings, lengths[games/2], lengths[games-1])
	assert.Len(t, finalPositions, games)
	assert.GreaterOrEqual(t, endings[rules.Checkmate]*3, games*2)
	assert.Less(t, lengths[games/2], 140)
}

func TestMatesABareKing(t *testing.T) {
	for _, fen := range []string{"8/8/8/4k3/8/8/8/KQ6 w - - 0 60", "8/8/8/4k3/8/8/8/KR6 w - - 0 60"} {
		for round := range 2 {
			g, err := rules.FromFEN(fen)
			require.NoError(t, err)
			p := housePlayer(t, seeded(round))
			playOut(t, g, p, p)
			result, termination := g.Outcome()
			assert.Equal(t, rules.WhiteWins, result, "%s ended by %s", fen, termination)
		}
	}
}

func TestSeesOneMoveAhead(t *testing.T) {
	for _, c := range []struct{ name, fen, good, bad string }{
		{name: "mates, rather than take a knight", fen: "6k1/5ppp/8/8/7n/5N2/8/RK6 w - - 0 30", good: "a1a8"},
		{name: "takes a loose queen", fen: "r5k1/5ppp/8/8/7q/5N2/PP6/1K6 w - - 0 30", good: "f3h4"},
		{name: "leaves a guarded pawn", fen: "6k1/5ppp/2p5/3p4/8/8/PP6/1K1Q4 w - - 0 30", bad: "d1d5"},
		{name: "does not allow mate", fen: "4r1k1/5ppp/8/n7/8/8/5PPP/R5K1 w - - 0 30", bad: "a1a5"},
		{name: "does not stalemate", fen: "7k/5n2/8/8/2Q5/8/8/K7 w - - 0 60", bad: "c4f7"},
	} {
		for seed := range 5 {
			move, err := house.Choose(c.fen, nil, seeded(seed))
			require.NoError(t, err)
			assert.NotEqual(t, c.bad, move, c.name)
			assert.True(t, strings.HasPrefix(move, c.good), "%s, but played %s", c.name, move)
		}
	}
}

func TestRefusesWhatItCannotPlay(t *testing.T) {
	_, err := house.Choose("e4", nil, seeded(0))
	assert.ErrorContains(t, err, "not a FEN")
	_, err = house.Choose("R5k1/5ppp/8/8/8/8/8/1K6 b - - 0 30", nil, seeded(0))
	assert.ErrorIs(t, err, rules.ErrGameOver)
}

// BenchmarkChoose times a move, over the positions of one game against itself.
func BenchmarkChoose(b *testing.B) {
	var fens []string
	p := housePlayer(b, seeded(0))
	recording := func(g *rules.Game, history []rules.Move) string {
		fens = append(fens, g.FEN())
		return p(g, history)
	}
	playOut(b, rules.NewGame(), recording, recording)
	rng := seeded(0)
	for i := 0; b.Loop(); i++ {
		_, err := house.Choose(fens[i%len(fens)], nil, rng)
		require.NoError(b, err)
	}
}
