package rules_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// commented is a game whose players say whatever might break a reader.
func commented() rules.Record {
	r := foolsMate()
	for i, comment := range []string{
		"} 1-0 {", "[%clk 9:00:00.000] ; [%eval 9]", "a\r\n\n[Event \"x\"]\n% b\x00\xff\u202e", strings.Repeat("éé é", 250),
	} {
		r.Plies[i].Comment = rules.CommentText(comment)
	}
	return r
}

func TestACommentStaysText(t *testing.T) {
	pgn := commented().PGN()
	for _, want := range []string{
		"1. f3 {[%clk 1:00:04.007] ) 1-0 (}", "] [ %clk 9:00:00.000] ; [ %eval 9]}", `] a [Event "x"] % b ?}`,
	} {
		require.Contains(t, string(pgn), want)
	}
	games, err := split(pgn)
	require.NoError(t, err)
	require.Equal(t, [][]byte{pgn}, games)
}

func TestNoPlayerCanMakeAGameTooLargeToAudit(t *testing.T) {
	r := record(rules.Draw, rules.MoveLimit, strings.Fields(strings.Repeat("Qa1xh8+ ", rules.MaxPlies))...)
	for i := range r.Plies {
		r.Plies[i].Comment = strings.Repeat("😀", rules.MaxCommentLength)
	}
	r.Plies[0].Comment = "short"
	rules.FitComments(r.Plies)
	require.Equal(t, "short", r.Plies[0].Comment)
	require.Equal(t, strings.Repeat("😀", 40)+"…", r.Plies[1].Comment)
	read, err := rules.ParsePGN(r.PGN())
	require.NoError(t, err)
	require.Equal(t, r.Plies, read.Plies)

	brief := commented()
	rules.FitComments(brief.Plies)
	require.Equal(t, commented(), brief)
}
