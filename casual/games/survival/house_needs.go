package survival

import "slices"

func (b houseBot) feed() plan {
	// Meals are timed so that none falls due at dusk, when a fire has to be lit.
	goodMoment := untilNight(b.seen.Turn) == 2 || isNight(b.seen.Turn) && b.warm()
	if b.hunger+hungerPerTurn+raidHunger >= maxHunger || b.hunger >= 60 && goodMoment {
		for _, food := range []item{fish, berries} {
			if b.pack[food] > 0 {
				return action{Type: eat, Item: itemNames[food]}
			}
		}
	}
	if b.fedFor() < min(3, b.turnsLeft()) {
		return b.forage()
	}
	return nil
}

func (b houseBot) forage() plan {
	bush, anyBerries := b.nearest(berries)
	if water, anyFish := b.nearest(fish); anyFish && (!anyBerries || b.at.steps(water) < b.at.steps(bush)) {
		return b.fetch(fish)
	}
	return b.fetch(berries)
}

func (b houseBot) keepWarm() plan {
	dusk, homeward := untilNight(b.seen.Turn), b.at.steps(b.home)
	onLand := b.memory.at(b.at).terrain != pond
	switch {
	case b.noWarmth, b.warm():
		return nil
	case b.homeLevel > 0 && homeward == dusk+1 && homeward <= 2:
		return b.goTo(b.home)
	case dusk > 0:
		if b.pack[wood] < buildCosts[campfire][wood] && dusk <= 4 && (b.homeLevel == 0 || homeward > 2) {
			return b.fetch(wood)
		}
		return nil
	case b.homeLevel == 0 && !b.noShelter && onLand && b.pack.covers(buildCosts[shelter]):
		return b.build(shelter)
	case b.homeLevel > 0 && homeward <= 2 && (!onLand || !b.pack.covers(buildCosts[campfire])):
		return b.goTo(b.home)
	}
	return b.build(campfire)
}

func (b houseBot) heal() plan {
	if b.health < 35 && b.hunger < maxHunger && !b.threatened() {
		return action{Type: rest}
	}
	return nil
}

func (b houseBot) threatened() bool {
	return slices.ContainsFunc(b.rivalsInReach(), func(id int) bool { return b.seen.Players[id].Spear })
}

func (b houseBot) rivalsInReach() (ids []int) {
	for id, other := range b.seen.Players {
		if id != b.seen.You.PlayerID && other.sighting != nil && other.at().steps(b.at) <= 1 {
			ids = append(ids, id)
		}
	}
	return ids
}

// raidNeighbour raids a neighbour whom it can beat, if the loot is better than a turn's mining and it could stand a
// reprisal.
func (b houseBot) raidNeighbour() plan {
	if b.noRaids || b.health <= maxHealth*2/3 || b.fedFor() < dayTurns/2 {
		return nil
	}
	for _, id := range b.rivalsInReach() {
		other := b.seen.Players[id]
		if b.attack(b.seen.Turn) > other.Defence && other.Gold > 2*lootShare && b.rng.IntN(3) > 0 {
			return action{Type: raid, Target: &id}
		}
	}
	return nil
}

// acceptGoodOffer accepts an offer that is worth a turn.
func (b houseBot) acceptGoodOffer() plan {
	prices := [firstTool]int{wood: 1, stone: 1, berries: 1, fish: 2, gold: goldPoints}
	if b.fedFor() < min(dayTurns, b.turnsLeft()) {
		prices[berries], prices[fish] = 3, 7
	}
	for _, o := range b.seen.offers {
		profit := 0
		for good, price := range prices {
			profit += price * (o.give[good] - o.want[good])
		}
		if o.from != b.seen.You.PlayerID && profit >= goldPoints && b.pack.covers(o.want) {
			return action{Type: acceptOffer, OfferID: o.id()}
		}
	}
	return nil
}

// stockUp fetches food before it runs short, and fills up once it is there.
func (b houseBot) stockUp() plan {
	good, left := b.memory.at(b.at).good()
	switch {
	case left && (good == berries || good == fish) && b.fedFor() < min(3*dayTurns, b.turnsLeft()):
		if b.pack[basket] == 0 && !b.noTools && b.pack.covers(recipes[basket]) {
			return b.craft(basket)
		}
		return action{Type: gather}
	case b.fedFor() < min(dayTurns, b.turnsLeft()):
		return b.forage()
	}
	return nil
}

func (b houseBot) buildHome() plan {
	if !b.noTools && b.pack[axe] == 0 {
		return b.craft(axe)
	}
	if b.homeLevel == 0 && !b.noShelter && !b.noWarmth {
		return b.build(shelter)
	}
	return nil
}

func (b houseBot) equip() plan {
	// The kit includes wood for the nights away from home.
	kit, missing := pack{wood: 3 * buildCosts[campfire][wood]}, []item{}
	for _, tool := range []item{pickaxe, basket, spear} {
		if b.pack[tool] == 0 && (tool == pickaxe || !b.noTools) {
			kit.add(recipes[tool], 1)
			missing = append(missing, tool)
		}
	}
	if good, left := b.memory.at(b.at).good(); left && b.pack[good] < kit[good] && b.turnsLeft() > nightTurns {
		return action{Type: gather}
	}
	if len(missing) == 0 {
		return nil
	}
	return b.craft(missing[0])
}

func (b houseBot) mine() plan {
	if b.noGold || b.pack[pickaxe] == 0 {
		return nil
	}
	place, found := b.nearest(gold)
	if found && b.at.steps(place) < b.turnsLeft() {
		return b.fetch(gold)
	}
	// All gold is in the middle, so there may be more while a part of the middle has not been seen.
	unseen := func(p point) bool { return b.memory.at(p).terrain == 0 }
	if slices.ContainsFunc([]point{{6, 6}, {9, 6}, {6, 9}, {9, 9}}, unseen) {
		return b.explore()
	}
	return nil
}

func (b houseBot) fortify() plan {
	switch {
	case b.homeLevel != 1:
		return nil
	case b.at != b.home && b.pack.covers(buildCosts[palisade]):
		return b.goTo(b.home)
	}
	return b.build(palisade)
}
