package survival

import (
	"math/rand/v2"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

// handicaps turn parts of the strategy off. The house bot has none, and the tests use them to measure each part.
type handicaps struct{ noTools, noWarmth, noShelter, noGold, noRaids bool }

// houseBot goes down a list of needs, and acts on the first that it can.
type houseBot struct {
	*player
	handicaps
	seen view
	rng  *rand.Rand
}

// A plan is an action, or nil if there is no need or no way.
type plan = game.Action

func chooseAction(v view, h handicaps, rng *rand.Rand) game.Action {
	a := houseBot{v.me, h, v, rng}
	needs := []func() plan{
		a.feed, a.keepWarm, a.heal, a.raidNeighbour, a.acceptGoodOffer, a.stockUp, a.buildHome, a.equip, a.mine, a.fortify,
	}
	for _, need := range needs {
		if next := need(); next != nil {
			return next
		}
	}
	return action{Type: rest}
}

func (a houseBot) turnsLeft() int { return maxTurns + 1 - a.seen.Turn }

// fedFor is the number of turns before the player starves, counting the food in hand.
func (a houseBot) fedFor() int {
	food := a.pack[berries]*nourishment[berries] + a.pack[fish]*nourishment[fish]
	return (maxHunger - 1 - a.hunger + food) / hungerPerTurn
}

func (a houseBot) warm() bool {
	return a.cover() > 0 || slices.Contains(a.seen.Campfires, [2]int{a.at.x, a.at.y})
}

// goTo steps towards a place, but not out of the warm into the night.
func (a houseBot) goTo(place point) plan {
	if place == a.at || isNight(a.seen.Turn) && a.warm() && !a.noWarmth && a.fedFor() > 0 {
		return nil
	}
	return action{Type: walk, Direction: a.heading(place)}
}

func (a houseBot) fetch(good item) plan {
	place, found := a.nearest(good)
	switch {
	case !found:
		return a.explore()
	case place == a.at:
		return action{Type: gather}
	}
	return a.goTo(place)
}

// explore heads for the unseen tile that is closest, with a pull to the middle.
func (a houseBot) explore() plan {
	target, best := a.at, 3*size
	for y := range size {
		for x := range size {
			place := point{x, y}
			cost := a.at.steps(place) + 2*place.distanceFromMiddle()
			if a.memory[y][x].terrain == 0 && cost < best {
				target, best = place, cost
			}
		}
	}
	return a.goTo(target)
}

// collect works towards a cost, and is nil once it is met.
func (a houseBot) collect(cost pack) plan {
	if good, left := a.memory.at(a.at).good(); left && a.pack[good] < cost[good] {
		return action{Type: gather}
	}
	for good := range firstTool {
		if a.pack[good] < cost[good] {
			return a.fetch(good)
		}
	}
	return nil
}

func (a houseBot) craft(tool item) plan {
	switch {
	case a.pack[tool] > 0:
		return nil
	case a.pack.covers(recipes[tool]):
		return action{Type: craft, Item: itemNames[tool]}
	}
	return a.collect(recipes[tool])
}

func (a houseBot) build(structure string) plan {
	switch {
	case !a.pack.covers(buildCosts[structure]):
		return a.collect(buildCosts[structure])
	case a.memory.at(a.at).terrain == pond:
		return a.fetch(wood)
	}
	return action{Type: build, Structure: structure}
}
