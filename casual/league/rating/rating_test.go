package rating_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league/rating"
)

func strangers(_, _ *rating.Player) bool { return false }

func established(mean, deviation float64) *rating.Player {
	return &rating.Player{Skill: rating.Skill{Rating: mean, Deviation: deviation}, Proofs: rating.Established}
}

func beat(winner, loser *rating.Player) {
	rating.Rate([]rating.Seat{{Player: winner, Result: rating.Won}, {Player: loser, Result: rating.Lost}}, rating.Start, strangers)
}

// The figures are those of openskill 5.0.1 for JavaScript, with the model bradleyTerryFull, beta 250 and tau 5.
func TestADuelIsRatedAsOpenSkillRatesIt(t *testing.T) {
	for _, c := range []struct {
		a, b             *rating.Player
		resultA, resultB rating.Result
		want             []float64
	}{
		{rating.NewPlayer(false), rating.NewPlayer(false), rating.Won, rating.Lost,
			[]float64{1658.123370, 483.954085, 1341.876630, 483.954085}},
		{established(1200, 310), established(1850, 90), rating.Won, rating.Lost,
			[]float64{1359.678662, 303.112313, 1836.503104, 90.089824}},
		{established(1200, 310), established(1850, 90), rating.Drew, rating.Drew,
			[]float64{1259.297623, 303.112313, 1844.987847, 90.089824}},
	} {
		rating.Rate([]rating.Seat{{Player: c.a, Result: c.resultA}, {Player: c.b, Result: c.resultB}}, rating.Start, strangers)
		require.InDeltaSlice(t, c.want, []float64{c.a.Rating, c.a.Deviation, c.b.Rating, c.b.Deviation}, 1e-5)
	}
}

func TestLosingBesideAStrongPlayerEarnsNothing(t *testing.T) {
	weak, strong, winner := established(500, 300), established(2500, 100), established(2500, 100)
	rating.Rate([]rating.Seat{{Player: weak}, {Player: strong}, {Player: winner, Result: rating.Won}}, rating.Start, strangers)
	require.Less(t, weak.Rating, 500.0)
}

func TestBeatingNewAccountsNeitherEstablishesNorLiftsARating(t *testing.T) {
	newcomer, veteran := rating.NewPlayer(false), established(1500, 200)
	for range 100 {
		beat(newcomer, rating.NewPlayer(false))
		beat(veteran, rating.NewPlayer(false))
	}
	require.True(t, newcomer.Provisional())
	require.Equal(t, established(1500, 200), veteran)

	// The first match that proves anything starts the farmed rating afresh, and more farming adds nothing.
	house := established(1500, 100)
	house.House = true
	beat(house, newcomer)
	proven := *newcomer
	require.Less(t, proven.Rating, 1500.0)
	beat(newcomer, rating.NewPlayer(false))
	require.Equal(t, proven, *newcomer)
}

func TestNobodyGainsFromABotThatNeverCame(t *testing.T) {
	winner, absent := established(1500, 200), established(1500, 200)
	rating.Rate([]rating.Seat{{Player: winner, Result: rating.Won}, {Player: absent, Absent: true}}, rating.Start, strangers)
	require.Equal(t, established(1500, 200), winner)
	require.Less(t, absent.Rating, 1500.0)
}
