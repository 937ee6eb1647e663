package tournament_test

import (
	"bytes"
	"encoding/json"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/format/swiss"
)

// The tournaments, and another program's values for them, are kept outside the repository.
func TestTiebreaksAreFIDEsInGoAndInSolidity(t *testing.T) {
	dir := filepath.Join(testenv.Root(), "..", "shared", "testdata")
	data, err := os.ReadFile(filepath.Join(dir, "tiebreaks.json"))
	if os.IsNotExist(err) {
		testenv.Skip(t, "TieBreakServer's values")
	}
	var wanted map[string][][3]float64
	require.NoError(t, json.Unmarshal(data, &wanted))
	require.Len(t, wanted, 93)
	e := newEVM(t)
	for name, want := range wanted {
		text, err := os.ReadFile(filepath.Join(dir, "swiss", name))
		require.NoError(t, err)
		read, err := swiss.ReadTRF(bytes.NewReader(text))
		require.NoError(t, err)
		players, rounds := len(read.Players), roundsOf(t, read)
		assert.Equal(t, want, goTiebreaks(players, rounds), name)
		assert.Equal(t, want, solidityTiebreaks(e, players, rounds), name)
	}
}

func inPoints(scoreHalves, buchholzHalves, sonnebornBergerQuarters int64) [3]float64 {
	return [3]float64{float64(scoreHalves) / 2, float64(buchholzHalves) / 2, float64(sonnebornBergerQuarters) / 4}
}

func goTiebreaks(players int, rounds []tournament.Round) [][3]float64 {
	values := make([][3]float64, players)
	for _, s := range (tournament.Options{}).Standings(players, rounds) {
		values[s.Entrant] = inPoints(int64(s.HalfPoints), int64(s.BuchholzHalves), int64(s.SonnebornBergerQuarters))
	}
	return values
}

func solidityTiebreaks(e *evm, players int, rounds []tournament.Round) (values [][3]float64) {
	// A round's body has half a byte for each result, the lower half first, and then the pairings.
	var bodies [][]byte
	for _, round := range rounds {
		results := make([]byte, (len(round.Games)+1)/2)
		for i, game := range round.Games {
			results[i/2] |= byte(game.Result) << (4 * (i % 2))
		}
		bodies = append(bodies, append(results, round.Pairings()...))
	}
	standings := bindings.NewChessStandings()
	ratings := slices.Repeat([]*big.Int{big.NewInt(tournament.InitialRating)}, players)
	reply := e.send(operator, e.standings, standings.PackTalliesOf(uint8(tournament.Swiss), bodies, ratings))
	tallies, err := standings.UnpackTalliesOf(reply)
	require.NoError(e.t, err)
	for _, tally := range tallies {
		values = append(values, inPoints(tally.Score.Int64(), tally.Buchholz.Int64(), tally.SonnebornBerger.Int64()))
	}
	return values
}

func roundsOf(t *testing.T, read swiss.Tournament) []tournament.Round {
	results := map[[2]swiss.Outcome]tournament.Result{
		{swiss.Win, swiss.Loss}: tournament.WhiteWins, {swiss.Loss, swiss.Win}: tournament.BlackWins,
		{swiss.Draw, swiss.Draw}:               tournament.Draw,
		{swiss.ForfeitLoss, swiss.ForfeitWin}:  tournament.WhiteForfeit,
		{swiss.ForfeitWin, swiss.ForfeitLoss}:  tournament.BlackForfeit,
		{swiss.ForfeitLoss, swiss.ForfeitLoss}: tournament.DoubleForfeit,
	}
	rounds := make([]tournament.Round, read.NextRound()-1)
	for r := range rounds {
		rounds[r].Bye = tournament.NoBye
		for i, player := range read.Players {
			switch record := player.Rounds[r]; record.Colour {
			case swiss.White:
				result := results[[2]swiss.Outcome{record.Outcome, read.Players[record.Opponent-1].Rounds[r].Outcome}]
				require.NotZero(t, result)
				rounds[r].Games = append(rounds[r].Games, tournament.Game{White: i, Black: record.Opponent - 1, Result: result})
			case swiss.NoColour:
				require.Equal(t, swiss.PairingBye, record.Outcome)
				rounds[r].Bye = i
			}
		}
	}
	return rounds
}
