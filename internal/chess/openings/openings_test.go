package openings_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/openings"
)

func TestOpeningsAreReadAsPeopleSaveThem(t *testing.T) {
	want := [][]string{strings.Fields("e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 e1g1"), {"d2d4", "d7d5"}}
	for _, text := range []string{
		"1. e4 e5 2. Nf3 Nc6 3. Bc4 Nf6 4. O-O\n1. d4 d5",
		"e4 e5 Nf3 Nc6 Bc4 Nf6 0-0\r\n\r\nd2d4, d7d5\r\n",
		"1.e4 1...e5 2.♘f3 2…♘c6\r\r3.Bc4!? Nf6 += 4.O–O * 1.d4 d5 ½-½",
		"1 e4 e5 2 Nf3 Nc6 3 Bc4 Nf6 4 O-O\n1 d4 1. ... d5",
		"\uFEFF[Event \"A \\\"]b\"]\n[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"]\n\n" +
			"{ First;\n\n[not a tag] } 1. e4 $1 { [%clk 0:03:00] (} 1... e5 (1... c5 {)} (1... e6) 2. Nf3) 2. Nf3 ; or f4\n" +
			"% an escape\nNc6 3. Bc4 Nf6 4. O-O 1-0\n\n[Event \"Empty\"]\n\n*\n\n[Event \"B\"]\n[Site \"?\"]\nd4\nd5\n",
	} {
		lines, err := openings.Read(text, 10)
		require.NoError(t, err, text)
		assert.Equal(t, want, lines, text)
	}
	assert.Len(t, openings.Even(want[0]), 6)
}

func TestOnlyTheOpeningsThatAreWantedAreRead(t *testing.T) {
	lines, err := openings.Read("1. e4 e5\n1. d4 d5\n1. nonsense", 2)
	require.NoError(t, err)
	require.Len(t, lines, 2)
}

func TestABadOpeningIsRefusedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"1. e4 e5\n1. d4 d4":                           "line 2: opening 2, move 1: ",
		"1. f3 e5\n2. g4 Qh4#":                         "line 2: opening 1 ends the game by checkmate",
		"\n[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n": "line 2: an opening is moves from the initial position",
		"1. e4 {a\nb":                                  "line 1: a comment is not closed",
		"1. e4 (1. d4\n[Event \"B\"]":                  "line 2: a variation is not closed",
		"1. e4 ) e5":                                   "line 1: this closes a variation",
		"[Event \"A\"]\n\n*":                           "there are no moves",
		"\xff\x00":                                     "line 1: opening 1, move 1: ",
	} {
		_, err := openings.Read(text, 10)
		assert.ErrorContains(t, err, want, text)
	}
}
