package client

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAScoreHasAnIntervalAtItsExtremesToo(t *testing.T) {
	// Without draws these are Wilson's intervals: 20.7% to 100% for 1 of 1, and 49.0% to 94.3% for 8 of 10.
	for want, score := range map[string]Score{
		"1 of 1 (1 won, 0 drawn, 0 lost). Elo difference at least -234 (95% interval -234 to +inf).":  {Wins: 1},
		"0 of 20 (0 won, 0 drawn, 20 lost). Elo difference at most -287 (95% interval -inf to -287).": {Losses: 20},
		"8 of 10 (8 won, 0 drawn, 2 lost). Elo difference +241 (95% interval -7 to +488).":            {Wins: 8, Losses: 2},
		"0.5 of 1 (0 won, 1 drawn, 0 lost). Elo difference +0 (95% interval -460 to +460).":           {Draws: 1},
	} {
		assert.Equal(t, want, score.withElo().sentence())
	}
}

// Every possible result of a match is weighed by its probability, so nothing here is random.
func TestTheIntervalHoldsTheTrueEloAbout95TimesIn100(t *testing.T) {
	logFactorial := func(n int) float64 {
		value, _ := math.Lgamma(float64(n + 1))
		return value
	}
	// Two games have only five scores, so their intervals cannot come as close to 95%.
	for games, least := range map[int]float64{2: 0.9, 10: 0.93, 40: 0.93, 200: 0.93} {
		for _, odds := range [][3]float64{{0.45, 0.1, 0.45}, {0.2, 0.7, 0.1}, {0.7, 0.2, 0.1}, {0.95, 0.04, 0.01}} {
			truth, held := *eloOf(odds[0] + odds[1]/2), 0.0
			for wins := range games + 1 {
				for draws := range games - wins + 1 {
					s := Score{Wins: wins, Draws: draws, Losses: games - wins - draws}.withElo()
					if (s.EloLow != nil && *s.EloLow > truth) || (s.EloHigh != nil && *s.EloHigh < truth) {
						continue
					}
					logChance := logFactorial(games)
					for i, count := range []int{s.Wins, s.Draws, s.Losses} {
						logChance += float64(count)*math.Log(odds[i]) - logFactorial(count)
					}
					held += math.Exp(logChance)
				}
			}
			assert.Greater(t, held, least, "%d games at %v", games, odds)
			if games == 200 {
				assert.Less(t, held, 0.97, "%d games at %v", games, odds)
			}
		}
	}
}
