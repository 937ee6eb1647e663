package survival

import (
	"math/rand/v2"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

// habits are pieces of advice to ignore. The house bot ignores none; the tests measure what each is worth.
type habits struct{ noTools, noWarmth, noShelter, noGold, noRaids bool }

// adviser goes down a list of needs, and acts on the first that it can.
type adviser struct {
	*player
	habits
	seen view
	rng  *rand.Rand
}

// A plan is an action, or nil if there is no need or no way.
type plan = game.Action

func advise(v view, h habits, rng *rand.Rand) game.Action {
	a := adviser{v.me, h, v, rng}
	for _, need := range []func() plan{a.feed, a.keepWarm, a.mend, a.rob, a.bargain, a.stockUp, a.settle, a.equip, a.mine, a.fortify} {
		if next := need(); next != nil {
			return next
		}
	}
	return action{Type: rest}
}

func (a adviser) turnsLeft() int { return maxTurns + 1 - a.seen.Turn }

// fedFor is the number of turns before the player starves, counting the food in hand.
func (a adviser) fedFor() int {
	return (maxHunger - 1 - a.hunger + a.pack[berries]*nourishment[berries] + a.pack[fish]*nourishment[fish]) / hungerPerTurn
}

func (a adviser) warm() bool {
	return a.cover() > 0 || slices.Contains(a.seen.Campfires, [2]int{a.at.x, a.at.y})
}

// goTo steps towards a place, but not out of the warm into the night.
func (a adviser) goTo(place point) plan {
	if place == a.at || night(a.seen.Turn) && a.warm() && !a.noWarmth && a.fedFor() > 0 {
		return nil
	}
	return action{Type: walk, Direction: a.heading(place)}
}

func (a adviser) fetch(good item) plan {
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
func (a adviser) explore() plan {
	target, best := a.at, 3*size
	for y := range size {
		for x := range size {
			place := point{x, y}
			if cost := a.at.steps(place) + 2*place.remoteness(); a.memory[y][x].terrain == 0 && cost < best {
				target, best = place, cost
			}
		}
	}
	return a.goTo(target)
}

// collect works towards a cost, and is nil once it is met.
func (a adviser) collect(cost pack) plan {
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

func (a adviser) craft(tool item) plan {
	switch {
	case a.pack[tool] > 0:
		return nil
	case a.pack.covers(recipes[tool]):
		return action{Type: craft, Item: itemNames[tool]}
	}
	return a.collect(recipes[tool])
}

func (a adviser) build(structure string) plan {
	switch {
	case !a.pack.covers(blueprints[structure]):
		return a.collect(blueprints[structure])
	case a.memory.at(a.at).terrain == pond:
		return a.fetch(wood)
	}
	return action{Type: build, Structure: structure}
}

func (a adviser) feed() plan {
	// Meals are timed so that none falls due at dusk, when a fire has to be lit.
	if a.hunger+hungerPerTurn+raidHunger >= maxHunger || a.hunger >= 60 && (untilNight(a.seen.Turn) == 2 || night(a.seen.Turn) && a.warm()) {
		for _, food := range []item{fish, berries} {
			if a.pack[food] > 0 {
				return action{Type: eat, Item: itemNames[food]}
			}
		}
	}
	if a.fedFor() < min(3, a.turnsLeft()) {
		return a.forage()
	}
	return nil
}

func (a adviser) forage() plan {
	bush, anyBerries := a.nearest(berries)
	if water, anyFish := a.nearest(fish); anyFish && (!anyBerries || a.at.steps(water) < a.at.steps(bush)) {
		return a.fetch(fish)
	}
	return a.fetch(berries)
}

func (a adviser) keepWarm() plan {
	dusk, homeward := untilNight(a.seen.Turn), a.at.steps(a.home)
	onLand := a.memory.at(a.at).terrain != pond
	switch {
	case a.noWarmth, a.warm():
		return nil
	case a.homeLevel > 0 && homeward == dusk+1 && homeward <= 2:
		return a.goTo(a.home)
	case dusk > 0:
		if a.pack[wood] < blueprints[campfire][wood] && dusk <= 4 && (a.homeLevel == 0 || homeward > 2) {
			return a.fetch(wood)
		}
		return nil
	case a.homeLevel == 0 && !a.noShelter && onLand && a.pack.covers(blueprints[shelter]):
		return a.build(shelter)
	case a.homeLevel > 0 && homeward <= 2 && (!onLand || !a.pack.covers(blueprints[campfire])):
		return a.goTo(a.home)
	}
	return a.build(campfire)
}

func (a adviser) mend() plan {
	if a.health < 35 && a.hunger < maxHunger && !a.threatened() {
		return action{Type: rest}
	}
	return nil
}

func (a adviser) threatened() bool {
	return slices.ContainsFunc(a.rivalsInReach(), func(id int) bool { return a.seen.Players[id].Spear })
}

func (a adviser) rivalsInReach() (ids []int) {
	for id, other := range a.seen.Players {
		if id != a.seen.You.PlayerID && other.sighting != nil && other.at().steps(a.at) <= 1 {
			ids = append(ids, id)
		}
	}
	return ids
}

// rob raids a neighbour whom it can beat, if the loot is better than a turn's mining and it could stand a reprisal.
func (a adviser) rob() plan {
	if a.noRaids || a.health <= maxHealth*2/3 || a.fedFor() < dayTurns/2 {
		return nil
	}
	for _, id := range a.rivalsInReach() {
		if other := a.seen.Players[id]; a.attack(a.seen.Turn) > other.Defence && other.Gold > 2*lootShare && a.rng.IntN(3) > 0 {
			return action{Type: raid, Target: &id}
		}
	}
	return nil
}

// bargain accepts an offer that is worth a turn.
func (a adviser) bargain() plan {
	prices := [firstTool]int{wood: 1, stone: 1, berries: 1, fish: 2, gold: goldPoints}
	if a.fedFor() < min(dayTurns, a.turnsLeft()) {
		prices[berries], prices[fish] = 3, 7
	}
	for _, o := range a.seen.offers {
		profit := 0
		for good, price := range prices {
			profit += price * (o.give[good] - o.want[good])
		}
		if o.from != a.seen.You.PlayerID && profit >= goldPoints && a.pack.covers(o.want) {
			return action{Type: acceptOffer, OfferID: o.id()}
		}
	}
	return nil
}

// stockUp fetches food before it runs short, and fills up once it is there.
func (a adviser) stockUp() plan {
	good, left := a.memory.at(a.at).good()
	switch {
	case left && (good == berries || good == fish) && a.fedFor() < min(3*dayTurns, a.turnsLeft()):
		if a.pack[basket] == 0 && !a.noTools && a.pack.covers(recipes[basket]) {
			return a.craft(basket)
		}
		return action{Type: gather}
	case a.fedFor() < min(dayTurns, a.turnsLeft()):
		return a.forage()
	}
	return nil
}

func (a adviser) settle() plan {
	if !a.noTools && a.pack[axe] == 0 {
		return a.craft(axe)
	}
	if a.homeLevel == 0 && !a.noShelter && !a.noWarmth {
		return a.build(shelter)
	}
	return nil
}

func (a adviser) equip() plan {
	// The kit includes wood for the nights away from home.
	kit, missing := pack{wood: 3 * blueprints[campfire][wood]}, []item{}
	for _, tool := range []item{pickaxe, basket, spear} {
		if a.pack[tool] == 0 && (tool == pickaxe || !a.noTools) {
			kit.add(recipes[tool], 1)
			missing = append(missing, tool)
		}
	}
	if good, left := a.memory.at(a.at).good(); left && a.pack[good] < kit[good] && a.turnsLeft() > nightTurns {
		return action{Type: gather}
	}
	if len(missing) == 0 {
		return nil
	}
	return a.craft(missing[0])
}

func (a adviser) mine() plan {
	if a.noGold || a.pack[pickaxe] == 0 {
		return nil
	}
	place, found := a.nearest(gold)
	if found && a.at.steps(place) < a.turnsLeft() {
		return a.fetch(gold)
	}
	// Gold is all in the middle, and so is whatever has not been seen of it.
	if slices.ContainsFunc([]point{{6, 6}, {9, 6}, {6, 9}, {9, 9}}, func(p point) bool { return a.memory.at(p).terrain == 0 }) {
		return a.explore()
	}
	return nil
}

func (a adviser) fortify() plan {
	switch {
	case a.homeLevel != 1:
		return nil
	case a.at != a.home && a.pack.covers(blueprints[palisade]):
		return a.goTo(a.home)
	}
	return a.build(palisade)
}
