// Package rating turns the results of matches into skill ratings. It keeps nothing.
//
// The method is OpenSkill's Bradley-Terry model with full pairing, which is Algorithm 1 of Weng and Lin,
// "A Bayesian Approximation Method for Online Ranking", JMLR 12 (2011). The scale is 60 times OpenSkill's.
package rating

import "math"

// Start is the rating of a new player.
const Start = 1500

const (
	startDeviation = Start / 3.0
	// luck is the deviation of one performance from the player's skill, which is the paper's beta.
	luck = startDeviation / 2
	// drift widens the deviation before each match, since a bot's author goes on changing it.
	drift = startDeviation / 100
	// leastVariance is the part of the variance that any match leaves, which is the paper's kappa.
	leastVariance = 0.0001
)

// Skill is a normal distribution of a player's strength.
type Skill struct{ Rating, Deviation float64 }

// comparison is a result against one opponent. The score is 1 for a win, 0.5 for a draw and 0 for a loss.
type comparison struct {
	opponent Player
	score    float64
}

func (s Skill) variance() float64 { return s.Deviation*s.Deviation + drift*drift }

// after is the skill once a match's comparisons are known, each of which has the weight of so many duels.
func (s Skill) after(comparisons []comparison, weight float64) Skill {
	variance := s.variance()
	var gain, narrowing float64
	for _, c := range comparisons {
		spread := math.Sqrt(variance + c.opponent.variance() + 2*luck*luck)
		expected := 1 / (1 + math.Exp((c.opponent.Rating-s.Rating)/spread))
		gain += weight * variance / spread * (c.score - expected)
		narrowing += weight * math.Pow(math.Sqrt(variance)/spread, 3) * expected * (1 - expected)
	}
	return Skill{s.Rating + gain, math.Sqrt(variance * max(1-narrowing, leastVariance))}
}
