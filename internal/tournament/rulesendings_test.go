package tournament_test

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

var emptySquares = regexp.MustCompile("1+")

// besieged returns a FEN, legal or not, whose side to move has few pieces, mostly near its king. Games seldom come
// to the pins, blocks and double checks that decide such positions.
func besieged(rng *rand.Rand) string {
	own, enemy, turn := "KQRBNPPP", "kqqrrbbnp", " w"
	if rng.IntN(2) == 0 {
		own, enemy, turn = "kqrbnppp", "KQQRRBBNP", " b"
	}
	squares, king := bytes.Repeat([]byte("1"), 64), rng.IntN(64)
	for range 3 + rng.IntN(12) {
		squares[rng.IntN(64)] = enemy[1+rng.IntN(len(enemy)-1)]
	}
	for range rng.IntN(5) {
		squares[(king+oneOf(rng, 1, 7, 8, 9)*oneOf(rng, -2, -1, 1, 2, 3))&63] = own[1+rng.IntN(len(own)-1)]
	}
	squares[rng.IntN(64)], squares[king] = enemy[0], own[0]
	ranks := make([][]byte, 8)
	for rank := range ranks {
		ranks[rank] = squares[8*rank : 8*rank+8]
	}
	count := func(run string) string { return strconv.Itoa(len(run)) }
	return emptySquares.ReplaceAllStringFunc(string(bytes.Join(ranks, []byte("/"))), count) + turn + " - - 0 90"
}

func TestSolidityRulesAgreeOnBesiegedKings(t *testing.T) { checkBesiegedKings(t, 10_000) }

func TestLongSolidityRulesAgreeOnBesiegedKings(t *testing.T) {
	testenv.Long(t)
	checkBesiegedKings(t, 200_000)
}

func checkBesiegedKings(t *testing.T, tries int) {
	t.Parallel()
	c, rng, seen := deployRules(t), rand.New(rand.NewPCG(1, 0)), map[rules.Termination]int{}
	for range tries {
		fen := besieged(rng)
		game, err := rules.FromFEN(fen)
		if err != nil {
			continue
		}
		_, want := game.Outcome()
		require.Equal(t, want, c.play(encodePosition(boardAt(t, fen)), nil, nil).ending, fen)
		seen[want]++
	}
	assert.Positive(t, seen[rules.Checkmate])
	assert.Positive(t, seen[rules.Stalemate])
	t.Logf("endings %v", seen)
}
