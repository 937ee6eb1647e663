package rules_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func askChessJS(t *testing.T, command string, questions, answers any) {
	t.Helper()
	input, err := json.Marshal(questions)
	require.NoError(t, err)
	var stderr bytes.Buffer
	cmd := testenv.Node(t, "internal/chess/rules/testdata/chessjs.mjs", command)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), &stderr
	output, err := cmd.Output()
	require.NoError(t, err, stderr.String())
	require.NoError(t, json.Unmarshal(output, answers))
}

func TestRandomGamesAgreeWithChessJS(t *testing.T) { compareWithChessJS(t, 40) }

func TestLongRandomGamesAgreeWithChessJS(t *testing.T) {
	testenv.Long(t)
	compareWithChessJS(t, 150)
}

func compareWithChessJS(t *testing.T, games int) {
	type position struct {
		FEN         string
		InCheck     bool
		Termination rules.Termination
		Legal       []string
	}
	ours, moves := make([][]position, games), make([][]string, games)
	for seed := range games {
		_, moves[seed] = randomGame(t, uint64(seed), func(g *rules.Game) {
			_, termination := g.Outcome()
			legal := slices.Clone(g.Legal())
			slices.Sort(legal)
			ours[seed] = append(ours[seed], position{g.FEN(), g.InCheck(), termination, legal})
		})
	}
	var theirs [][]position
	askChessJS(t, "positions", moves, &theirs)
	require.Len(t, theirs, games)

	endings := map[rules.Termination]int{}
	for seed := range games {
		require.Len(t, theirs[seed], len(ours[seed]))
		for ply, got := range ours[seed] {
			endings[got.Termination]++
			want := theirs[seed][ply]
			// chess.js shows an en-passant square only when the capture is legal.
			if fields := strings.Fields(want.FEN); fields[3] == "-" {
				fields[3] = strings.Fields(got.FEN)[3]
				want.FEN = strings.Join(fields, " ")
			}
			if ply == rules.MaxPlies && want.Termination == "" { // The limit is ours alone.
				want.Termination, want.Legal = rules.MoveLimit, []string{}
			}
			require.Equal(t, want, got, "seed %d, ply %d", seed, ply)
		}
	}
	t.Logf("positions by ending: %v", endings)
	for _, ending := range []rules.Termination{
		rules.Checkmate, rules.Stalemate, rules.InsufficientMaterial, rules.ThreefoldRepetition, rules.FiftyMoves,
	} {
		assert.Positive(t, endings[ending], "no game ended by %s", ending)
	}
}
