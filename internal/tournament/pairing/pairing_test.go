package pairing_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/format/swiss"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
)

func TestSeedsGoByRatingThenEntryAndColoursByTheIDsParity(t *testing.T) {
	// Pairing numbers 1 to 5 are entrants 3, 1, 2, 4 and 0.
	field := pairing.Field{TournamentID: 1, Entrants: []pairing.Entrant{
		{Rating: 1100}, {Rating: 1200}, {Rating: 1200}, {Rating: 1300}, {Rating: 1200},
	}}
	round, err := field.Next()
	require.NoError(t, err)
	require.Equal(t, []byte{3, 2, 4, 1, 0}, round.Pairings())

	field.TournamentID = 2
	round, err = field.Next()
	require.NoError(t, err)
	require.Equal(t, []byte{2, 3, 1, 4, 0}, round.Pairings())

	round.Games[0].Result, round.Games[1].Result = tournament.WhiteForfeit, tournament.Draw
	field.Rounds = append(field.Rounds, round)
	players := field.Swiss().Players
	require.Equal(t, []swiss.Record{{Opponent: 3, Colour: swiss.Black, Outcome: swiss.ForfeitWin}}, players[0].Rounds)
	require.Equal(t, []swiss.Record{{Opponent: 4, Colour: swiss.White, Outcome: swiss.Draw}}, players[1].Rounds)
	require.Equal(t, []swiss.Record{{Outcome: swiss.PairingBye}}, players[4].Rounds)
}
