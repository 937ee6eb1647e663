package polyglot_test

import (
	"encoding/binary"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/polyglot"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// These are the test vectors of the format's specification.
func TestKeysAreThePublishedOnes(t *testing.T) {
	for moves, want := range map[string]uint64{
		"":                        0x463b96181691fc9c,
		"e4":                      0x823c9b50fd114196,
		"e4 d5":                   0x0756b94461c50fb0,
		"e4 d5 e5":                0x662fafb965db29d4,
		"e4 d5 e5 f5":             0x22a48b5a8e47ff78,
		"e4 d5 e5 f5 Ke2":         0x652a607ca3f242c1,
		"e4 d5 e5 f5 Ke2 Kf7":     0x00fdd303c946bdd9,
		"a4 b5 h4 b4 c4":          0x3c8123ea7b067637,
		"a4 b5 h4 b4 c4 bxc3 Ra3": 0x5c3f9b829b279560,
	} {
		game, err := rules.Replay(strings.Fields(moves))
		require.NoError(t, err)
		require.Equal(t, want, polyglot.Key(game), moves)
	}
}

func file(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "book.bin")
	require.NoError(t, os.WriteFile(path, data, 0o600))
	return path
}

// A move's octal digits are its promotion, from-rank, from-file, to-rank and to-file.
func entry(data []byte, key uint64, move, weight uint16) []byte {
	data = binary.BigEndian.AppendUint64(data, key)
	data = binary.BigEndian.AppendUint16(data, move)
	return append(binary.BigEndian.AppendUint16(data, weight), 0, 0, 0, 0)
}

// choices counts 1,000 choices from a book that has these moves and weights between two other positions.
func choices(t *testing.T, fen string, weights map[uint16]uint16) map[string]int {
	game, err := rules.FromFEN(fen)
	require.NoError(t, err)
	key := polyglot.Key(game)
	data := entry(nil, key-1, 0o1727, 9)
	for move, weight := range weights {
		data = entry(data, key, move, weight)
	}
	book, err := polyglot.Open(file(t, entry(data, key+1, 0o1727, 9)))
	require.NoError(t, err)
	defer book.Close()
	counts, rng := map[string]int{}, rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		move, err := book.Choose(game, rng)
		require.NoError(t, err)
		counts[move]++
	}
	return counts
}

func TestReadsCastlingAndPromotions(t *testing.T) {
	const castles, promotes = "r3k2r/8/8/8/8/8/8/R3K2R ", "8/1P4k1/8/8/8/8/7P/K3R3 w - - 0 1"
	for _, c := range []struct {
		fen  string
		move uint16
		want string
	}{
		{castles + "w KQkq - 0 1", 0o0407, "e1g1"},
		{castles + "w KQkq - 0 1", 0o0400, "e1c1"},
		{castles + "b KQkq - 0 1", 0o7477, "e8g8"},
		{castles + "b KQkq - 0 1", 0o7470, "e8c8"},
		{castles + "w - - 0 1", 0o0407, ""},
		{promotes, 0o0407, "e1h1"},
		{promotes, 0o16171, "b7b8n"},
		{promotes, 0o26171, "b7b8b"},
		{promotes, 0o36171, "b7b8r"},
		{promotes, 0o46171, "b7b8q"},
		{promotes, 0o76171, ""},
	} {
		require.Equal(t, map[string]int{c.want: 1000}, choices(t, c.fen, map[uint16]uint16{c.move: 1}), "%o", c.move)
	}
}

func TestChoosesByWeightAndNeverAnIllegalOrUnweightedMove(t *testing.T) {
	const e4, d4, c4, e5 = 0o1434, 0o1333, 0o1232, 0o1444
	start := rules.NewGame().FEN()
	counts := choices(t, start, map[uint16]uint16{e4: 60000, d4: 20000, c4: 0, e5: 65535})
	require.InDelta(t, 750, counts["e2e4"], 60)
	require.Equal(t, 1000, counts["e2e4"]+counts["d2d4"])
	require.Equal(t, map[string]int{"": 1000}, choices(t, start, map[uint16]uint16{c4: 0}))
	require.Equal(t, map[string]int{"": 1000}, choices(t, start, nil))
}

func TestRefusesAFileThatIsNoBook(t *testing.T) {
	for path, want := range map[string]string{
		file(t, nil):                      "whole 16-byte entries",
		file(t, entry(nil, 1, 1, 1)[:15]): "whole 16-byte entries",
		t.TempDir():                       "whole 16-byte entries",
		file(t, make([]byte, 64)):         "it has no position",
		file(t, []byte("[Event \"Match\"]\n1. e4 e5 2. Nf3\n")): "not in the order",
		filepath.Join(t.TempDir(), "absent"):                    "no such file",
	} {
		_, err := polyglot.Open(path)
		require.ErrorContains(t, err, want)
	}
}
