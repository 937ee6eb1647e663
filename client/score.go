package client

import (
	"fmt"
	"math"
)

// z95 is how many standard deviations either way hold 95% of a normal distribution.
const z95 = 1.959964

// Score is a bot's result over its practice games.
type Score struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
	// Elo is how much stronger the bot played than its opponents, and EloLow to EloHigh is the 95% interval of
	// that. Each is nil where it has no bound, as Elo and EloHigh have none if every game was won.
	Elo     *int `json:"elo"`
	EloLow  *int `json:"eloLow"`
	EloHigh *int `json:"eloHigh"`
}

func (s Score) games() int { return s.Wins + s.Draws + s.Losses }

func (s Score) points() float64 { return float64(s.Wins) + float64(s.Draws)/2 }

// withElo fills in the Elo figures of a score of at least one game. The interval is Wilson's, which holds for few
// games and for scores near 0% and 100%, narrowed by as much as draws lessen the variance.
func (s Score) withElo() Score {
	games := float64(s.games())
	share := s.points() / games

	// About two wins and two losses are added here, so that a few draws do not pass for certainty.
	padded := games + z95*z95
	paddedShare := (s.points() + z95*z95/2) / padded
	varianceRatio := 1 - float64(s.Draws)/padded/4/(paddedShare*(1-paddedShare))

	weight := z95 * z95 * varianceRatio / games
	centre := (share + weight/2) / (1 + weight)
	margin := math.Sqrt(weight*share*(1-share)+weight*weight/4) / (1 + weight)
	if share > 0 {
		s.EloLow = eloOf(centre - margin)
	}
	if share < 1 {
		s.EloHigh = eloOf(centre + margin)
	}
	if share > 0 && share < 1 {
		s.Elo = eloOf(share)
	}
	return s
}

// eloOf returns the Elo difference at which a player expects a share of the points.
func eloOf(share float64) *int { return new(int(math.Round(400 * math.Log10(share/(1-share))))) }

// sentence describes a score that has its Elo figures.
func (s Score) sentence() string {
	tally := fmt.Sprintf("%g of %d (%d won, %d drawn, %d lost).", s.points(), s.games(), s.Wins, s.Draws, s.Losses)
	switch {
	case s.EloHigh == nil:
		return fmt.Sprintf("%s Elo difference at least %+d (95%% interval %+[2]d to +inf).", tally, *s.EloLow)
	case s.EloLow == nil:
		return fmt.Sprintf("%s Elo difference at most %+d (95%% interval -inf to %+[2]d).", tally, *s.EloHigh)
	}
	return fmt.Sprintf("%s Elo difference %+d (95%% interval %+d to %+d).", tally, *s.Elo, *s.EloLow, *s.EloHigh)
}
