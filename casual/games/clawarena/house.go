package clawarena

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

var houseDrafts = [][]string{
	{"pincer", "crusher", "shell", "riposte"},
	{"crusher", "harpoon", "venom_barb", "spines"},
	{"pincer", "leech", "ink_cloud", "kelp_wrap"},
	{"harpoon", "depth_charge", "riposte", "molt"},
}

// The house bot values everything in points of health.
const (
	pressureCost = 1.2
	stunCost     = 17
	victoryWorth = 40
	// noise is the random part of a move's worth, which makes the bot less predictable.
	noise = 3
)

func houseAction(seen any, rng *rand.Rand) game.Action {
	v := seen.(view)
	if v.Turn == 0 {
		return action{Type: "draft", Abilities: houseDrafts[rng.IntN(len(houseDrafts))]}
	}
	me, other := v.reader, 1-v.reader
	fighters := [2]fighter{v.fighters[me], v.fighters[other]}
	if fighters[0].stunned {
		return action{Type: "recover"}
	}
	return use(choose(fighters, v.known[me], v.known[other], v.Turn, rng))
}

// choose picks the first fighter's move that does best, one turn on, against what the second is likely to do.
func choose(fighters [2]fighter, draft, seen []int, turn int, rng *rand.Rand) int {
	replies, odds := predictMoves(&fighters[1], seen)
	best, bestWorth := vent, math.Inf(-1)
	for _, move := range readyMoves(&fighters[0], draft) {
		worth := noise * rng.Float64()
		for i, reply := range replies {
			after := clash(fighters, [2]int{move, reply}, turn)
			worth += odds[i] * (after[0].worth(&after[1]) - after[1].worth(&after[0]))
		}
		if worth > bestWorth {
			best, bestWorth = move, worth
		}
	}
	return best
}

// predictMoves gives the odds of each of a fighter's moves. It favours strong ones that do not stun the fighter, and
// allows for abilities that have not been seen yet.
func predictMoves(f *fighter, seen []int) (moves []int, odds []float64) {
	if f.stunned {
		return []int{stunned}, []float64{1}
	}
	unseen := float64(draftSize-len(seen)) / float64(len(abilities)-firstDrafted-len(seen))
	moves, odds = make([]int, 0, len(abilities)), make([]float64, 0, len(abilities))
	total := 0.0
	for move := range abilities {
		weight := 1.0
		switch {
		case move == vent:
			weight = float64(f.pressure*f.pressure) / 40
		case f.cooldowns[move] > 0, f.pressure+abilities[move].pressure >= stunAt:
			weight = 0
		case move == strike:
			weight = 0.3
		case !slices.Contains(seen, move):
			weight = unseen
		}
		weight *= max(float64(abilities[move].damage)/10, 1)
		if weight > 0 {
			moves = append(moves, move)
			odds = append(odds, weight)
			total += weight
		}
	}
	for i := range odds {
		odds[i] /= total
	}
	return moves, odds
}

func (f *fighter) worth(opponent *fighter) float64 {
	worth := float64(f.health+f.regen*f.regenTurns-f.venom*f.venomTurns+f.charge) - pressureCost*float64(f.pressure)
	if f.stunned {
		worth -= stunCost
	}
	if opponent.health <= 0 && f.health > opponent.health {
		worth += victoryWorth
	}
	return worth
}
