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
func (b *houseBot) gain(at, armies int) float64 {
	t := b.tiles[at]
	switch {
	case t.owner == b.me:
		return 0
	case b.allied(b.me, t.owner), strength(armies, b.nation.tech[military]) <= b.defence(at):
		return -1
	case t.owner != nobody && b.nations[t.owner].capital() == at:
		// A defender who has taken any care will see the attack coming, and recruit.
		defended := b.defence(at) + strength(1, b.nations[t.owner].tech[military])
		if b.noConquest || t.fort+t.armies > 0 && strength(armies, b.nation.tech[military]) <= defended {
			return -1
		}
		counted := b.nations[t.owner].census
		return float64(max(counted.Territory, 4))*(3+0.25*b.turnsLeft) + float64(counted.Gold/lootShare)
	case b.noExpansion:
		return 0
	case isCapital(at):
		return 3 + b.turnsLeft*b.price(cityYield)
	}
	return 3 + b.turnsLeft*b.prices[b.yields[at]]
}

func (b *houseBot) gains(armies int) (gains [landTiles]float64) {
	for at := range gains {
		gains[at] = b.gain(at, armies)
	}
	return gains
}

// prospect is the best of the gains that a stack could hope to take from a tile in later turns, given its oil.
func (b *houseBot) prospect(from, armies int, gains *[landTiles]float64) (best float64) {
	reach, fuel := 1+b.nation.tech[military], b.nation.stock[oil]
	if b.distances[from] == nil {
		b.distances[from] = new(stepsFrom(from, func(at int) bool { return !b.allied(b.me, b.tiles[at].owner) }))
	}
	for at, gain := range gains {
		if gain <= best {
			continue
		}
		steps := b.distances[from][at]
		turns := (steps + reach - 1) / reach
		// The way to a rival's tile is likely to cross others.
		lacksOil := b.tiles[at].owner != nobody && fuel+turns*b.netIncome[oil] < armies*min(steps, 2)
		if steps == 0 || float64(turns) >= b.turnsLeft || lacksOil {
			continue
		}
		best = max(best, gain*discounts[b.nation.tech[military]][steps])
	}
	return best
}

// occupation is the worth of the unclaimed land that a stack claims by ending its turn on a tile.
func (b *houseBot) occupation(at, armies int, gains *[landTiles]float64) (total float64) {
	for _, next := range places[at].next {
		if armies >= occupyingArmies && next != nowhere && b.tiles[next].owner == nobody {
			total += gains[next]
		}
	}
	return total
}

// weighMarches tries every route of the stack at from.
func (b *houseBot) weighMarches(from int) {
	armies, capital := b.tiles[from].armies, b.nation.capital()
	if from == capital && b.endangered(armies) {
		return
	}
	rescue, gains := b.endangered(0), b.gains(armies)
	var extend func(trail []int, route string, fuel int, taken float64)
	extend = func(trail []int, route string, fuel int, taken float64) {
		for direction, at := range places[trail[len(trail)-1]].next {
			if at == nowhere || slices.Contains(trail, at) {
				continue
			}
			gain, fuel, route := gains[at], fuel, route+compass[direction:direction+1]
			if b.hostile(b.me, at) {
				fuel -= armies
			}
			if gain < 0 || fuel < 0 {
				continue
			}
			fought := b.tiles[at].owner != b.me && b.defence(at) > 0
			gains[at] = 0
			worth := taken + gain + b.occupation(at, armies, &gains) + b.prospect(at, armies, &gains)/2
			if rescue && at == capital {
				worth += rescueGain + 4*noise
			}
			if worth+noise > b.bestWorth {
				b.weigh(worth, marchFrom(from, route))
			}
			if len(route) <= b.nation.tech[military] && !fought {
				extend(append(trail, at), route, fuel, taken+gain)
			}
			gains[at] = gain
		}
	}
	extend([]int{from}, "", b.nation.stock[oil], 0)
}
