// Package eval measures one player against the house, over unranked matches that are dealt from a seed.
// This Go API is not stable.
package eval

import (
	"fmt"
	"math"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

// Plan says which matches are played.
type Plan struct {
	Game    *game.Game
	Matches int
	Seed    uint32
}

// These are the results of a match for the player. A void match is one that the node could not go on with.
const (
	win     = "win"
	draw    = "draw"
	loss    = "loss"
	forfeit = "forfeit"
	void    = "void"
)

// Transcript is one match. It has no time in it, so that two runs can be compared line by line.
type Transcript struct {
	// Match counts from 1.
	Match int `json:"match"`
	// MatchID is there only for a match that a node has.
	MatchID     string `json:"matchId,omitempty"`
	GameID      string `json:"gameId"`
	GameVersion int    `json:"gameVersion"`
	SecretSeed  string `json:"secretSeed"`
	NumPlayers  int    `json:"numPlayers"`
	PlayerID    int    `json:"playerId"`
	// ModelSeats counts the house's seats that its model played.
	ModelSeats int     `json:"modelSeats"`
	Result     string  `json:"result"`
	Winners    []int   `json:"winners"`
	Log        []Entry `json:"log"`
}

// Entry is a line of a match's log.
type Entry struct {
	game.Entry
	// Error says why a model missed its turn.
	Error string `json:"error,omitempty"`
}

func resultOf(player int, winners []int, left bool) string {
	switch {
	case slices.Contains(winners, player):
		return win
	case left:
		return forfeit
	case len(winners) == 0:
		return draw
	}
	return loss
}

// Tally sums transcripts up.
type Tally struct {
	Wins  int `json:"wins"`
	Draws int `json:"draws"`
	// Losses include the Forfeits.
	Losses   int `json:"losses"`
	Forfeits int `json:"forfeits"`
	// Void matches are in no other figure.
	Void int `json:"void"`
	// WinRate is the share of matches won, and Low to High is its 95% Wilson interval.
	WinRate float64 `json:"winRate"`
	Low     float64 `json:"winRateLow"`
	High    float64 `json:"winRateHigh"`
	// MissedTurns are those in which the game's default was played for the player.
	MissedTurns int `json:"missedTurns"`
	HouseSeats  int `json:"houseSeats"`
	ModelSeats  int `json:"modelSeats"`
}

// Played counts the matches that have a result.
func (t *Tally) Played() int { return t.Wins + t.Draws + t.Losses }

// Add counts a match.
func (t *Tally) Add(match Transcript) {
	switch match.Result {
	case void:
		t.Void++
		return
	case win:
		t.Wins++
	case draw:
		t.Draws++
	case forfeit:
		t.Forfeits++
		t.Losses++
	default:
		t.Losses++
	}
	t.HouseSeats += match.NumPlayers - 1
	t.ModelSeats += match.ModelSeats
	for _, entry := range match.Log {
		if entry.Player == match.PlayerID && entry.Kind != game.Acted {
			t.MissedTurns++
		}
	}
	t.WinRate = float64(t.Wins) / float64(t.Played())
	t.Low, t.High = wilson(t.WinRate, float64(t.Played()))
}

// wilson is the 95% interval of a share, which holds for few trials and for shares near 0 and 1.
func wilson(share, trials float64) (low, high float64) {
	const z = 1.959964
	weight := z * z / trials
	centre := (share + weight/2) / (1 + weight)
	margin := math.Sqrt(weight*share*(1-share)+weight*weight/4) / (1 + weight)
	return max(centre-margin, 0), min(centre+margin, 1)
}

func (t *Tally) String() string {
	text := fmt.Sprintf("Win rate %.1f%% (95%% interval %.1f%% to %.1f%%): %d won, %d drawn, %d lost.",
		100*t.WinRate, 100*t.Low, 100*t.High, t.Wins, t.Draws, t.Losses)
	if t.MissedTurns+t.Forfeits > 0 {
		text += fmt.Sprintf(" Turns missed: %d. Matches forfeited: %d.", t.MissedTurns, t.Forfeits)
	}
	if t.Void > 0 {
		text += fmt.Sprintf(" Void, and not counted: %d.", t.Void)
	}
	return text
}
