package worlddomination

import (
	"math"
	"slices"
)

// discounts gives, by military level and distance, the part of a gain that counts if it is left to a later march.
var discounts = func() (table [maxLevel + 1][landTiles]float64) {
	for level := range table {
		for steps := range table[level] {
			table[level][steps] = math.Pow(turnDiscount, 0.7+float64(steps)/float64(1+level))
		}
	}
	return table
}()

// gain is what taking a tile is worth to a stack of armies, and is negative if the stack cannot take it.
func (a *houseBot) gain(at, armies int) float64 {
	t := a.tiles[at]
	switch {
	case t.owner == a.me:
		return 0
	case a.allied(a.me, t.owner), strength(armies, a.nation.tech[military]) <= a.defence(at):
		return -1
	case t.owner != nobody && a.nations[t.owner].capital() == at:
		// A defender who has taken any care will see the attack coming, and recruit.
		defended := a.defence(at) + strength(1, a.nations[t.owner].tech[military])
		if a.noConquest || t.fort+t.armies > 0 && strength(armies, a.nation.tech[military]) <= defended {
			return -1
		}
		counted := a.nations[t.owner].census
		return float64(max(counted.Territory, 4))*(3+0.25*a.turnsLeft) + float64(counted.Gold/lootShare)
	case a.noExpansion:
		return 0
	case isCapital(at):
		return 3 + a.turnsLeft*a.price(cityYield)
	}
	return 3 + a.turnsLeft*a.prices[a.yields[at]]
}

func (a *houseBot) gains(armies int) (gains [landTiles]float64) {
	for at := range gains {
		gains[at] = a.gain(at, armies)
	}
	return gains
}

// prospect is the best of the gains that a stack could hope to take from a tile in later turns, given its oil.
func (a *houseBot) prospect(from, armies int, gains *[landTiles]float64) (best float64) {
	reach, fuel := 1+a.nation.tech[military], a.nation.stock[oil]
	if a.distances[from] == nil {
		a.distances[from] = new(stepsFrom(from, func(at int) bool { return !a.allied(a.me, a.tiles[at].owner) }))
	}
	for at, gain := range gains {
		if gain <= best {
			continue
		}
		steps := a.distances[from][at]
		turns := (steps + reach - 1) / reach
		// The way to a rival's tile is likely to cross others.
		lacksOil := a.tiles[at].owner != nobody && fuel+turns*a.netIncome[oil] < armies*min(steps, 2)
		if steps == 0 || float64(turns) >= a.turnsLeft || lacksOil {
			continue
		}
		best = max(best, gain*discounts[a.nation.tech[military]][steps])
	}
	return best
}

// occupation is the worth of the unclaimed land that a stack claims by ending its turn on a tile.
func (a *houseBot) occupation(at, armies int, gains *[landTiles]float64) (total float64) {
	for _, next := range places[at].next {
		if armies >= occupyingArmies && next != nowhere && a.tiles[next].owner == nobody {
			total += gains[next]
		}
	}
	return total
}

// weighMarches tries every route of the stack at from.
func (a *houseBot) weighMarches(from int) {
	armies, capital := a.tiles[from].armies, a.nation.capital()
	if from == capital && a.endangered(armies) {
		return
	}
	rescue, gains := a.endangered(0), a.gains(armies)
	var extend func(trail []int, route string, fuel int, taken float64)
	extend = func(trail []int, route string, fuel int, taken float64) {
		for direction, at := range places[trail[len(trail)-1]].next {
			if at == nowhere || slices.Contains(trail, at) {
				continue
			}
			gain, fuel, route := gains[at], fuel, route+compass[direction:direction+1]
			if a.hostile(a.me, at) {
				fuel -= armies
			}
			if gain < 0 || fuel < 0 {
				continue
			}
			fought := a.tiles[at].owner != a.me && a.defence(at) > 0
			gains[at] = 0
			worth := taken + gain + a.occupation(at, armies, &gains) + a.prospect(at, armies, &gains)/2
			if rescue && at == capital {
				worth += rescueGain + 4*noise
			}
			if worth+noise > a.bestWorth {
				a.weigh(worth, marchFrom(from, route))
			}
			if len(route) <= a.nation.tech[military] && !fought {
				extend(append(trail, at), route, fuel, taken+gain)
			}
			gains[at] = gain
		}
	}
	extend([]int{from}, "", a.nation.stock[oil], 0)
}
