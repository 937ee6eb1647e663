package swiss

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// recorded returns a round as the tournament has it, in no particular board order.
func recorded(t Tournament, round int) Pairing {
	var pairing Pairing
	for i, p := range t.Players {
		if r := p.record(round); r.Outcome == PairingBye {
			pairing.Bye = i + 1
		} else if r.Colour == White {
			pairing.Boards = append(pairing.Boards, Board{i + 1, r.Opponent})
		}
	}
	return pairing
}

// corpus reads tournaments that bbpPairings 6.0.0 generated. They are kept outside the repository.
func corpus(t testing.TB) map[string]Tournament {
	dir := os.Getenv("SWISS_CORPUS")
	if dir == "" {
		dir = filepath.Join(testenv.Root(), "..", "shared", "testdata", "swiss")
	}
	paths, err := filepath.Glob(filepath.Join(dir, "*.trf"))
	require.NoError(t, err)
	if len(paths) == 0 {
		testenv.Skip(t, "the bbpPairings corpus (set SWISS_CORPUS to its directory)")
	}
	tournaments := map[string]Tournament{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		tournaments[filepath.Base(path)], err = ReadTRF(bytes.NewReader(text))
		require.NoError(t, err, path)
	}
	return tournaments
}

func TestPairsTheCorpusAsBbpPairingsDid(t *testing.T) {
	t.Parallel()
	rounds := 0
	for name, tournament := range corpus(t) {
		for round := 1; round < tournament.NextRound(); round++ {
			got, err := tournament.Pair(round)
			require.NoError(t, err, "%s round %d", name, round)
			want := recorded(tournament, round)
			assert.ElementsMatch(t, want.Boards, got.Boards, "%s round %d", name, round)
			assert.Equal(t, want.Bye, got.Bye, "%s round %d", name, round)
			rounds++
		}
	}
	require.Equal(t, 728, rounds)
}
