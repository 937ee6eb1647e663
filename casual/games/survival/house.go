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
	b := houseBot{v.me, h, v, rng}
	needs := []func() plan{
		b.feed, b.keepWarm, b.heal, b.raidNeighbour, b.acceptGoodOffer, b.stockUp, b.buildHome, b.equip, b.mine, b.fortify,
	}
	for _, need := range needs {
		if next := need(); next != nil {
			return next
		}
	}
	return action{Type: rest}
}

func (b houseBot) turnsLeft() int { return maxTurns + 1 - b.seen.Turn }

// fedFor is the number of turns before the player starves, counting the food in hand.
func (b houseBot) fedFor() int {
	food := b.pack[berries]*nourishment[berries] + b.pack[fish]*nourishment[fish]
	return (maxHunger - 1 - b.hunger + food) / hungerPerTurn
}

func (b houseBot) warm() bool {
	return b.cover() > 0 || slices.Contains(b.seen.Campfires, [2]int{b.at.x, b.at.y})
}

// goTo steps towards a place, but not out of the warm into the night.
func (b houseBot) goTo(place point) plan {
	if place == b.at || isNight(b.seen.Turn) && b.warm() && !b.noWarmth && b.fedFor() > 0 {
		return nil
	}
	return action{Type: walk, Direction: b.heading(place)}
}

func (b houseBot) fetch(good item) plan {
	place, found := b.nearest(good)
	switch {
	case !found:
		return b.explore()
	case place == b.at:
		return action{Type: gather}
	}
	return b.goTo(place)
}

// explore heads for the unseen tile that is closest, with a pull to the middle.
func (b houseBot) explore() plan {
	target, best := b.at, 3*size
	for y := range size {
		for x := range size {
			place := point{x, y}
			cost := b.at.steps(place) + 2*place.distanceFromMiddle()
			if b.memory[y][x].terrain == 0 && cost < best {
				target, best = place, cost
			}
		}
	}
	return b.goTo(target)
}

// collect works towards a cost, and is nil once it is met.
func (b houseBot) collect(cost pack) plan {
	if good, left := b.memory.at(b.at).good(); left && b.pack[good] < cost[good] {
		return action{Type: gather}
	}
	for good := range firstTool {
		if b.pack[good] < cost[good] {
			return b.fetch(good)
		}
	}
	return nil
}

func (b houseBot) craft(tool item) plan {
	switch {
	case b.pack[tool] > 0:
		return nil
	case b.pack.covers(recipes[tool]):
		return action{Type: craft, Item: itemNames[tool]}
	}
	return b.collect(recipes[tool])
}

func (b houseBot) build(structure string) plan {
	switch {
	case !b.pack.covers(buildCosts[structure]):
		return b.collect(buildCosts[structure])
	case b.memory.at(b.at).terrain == pond:
		return b.fetch(wood)
	}
	return action{Type: build, Structure: structure}
}
