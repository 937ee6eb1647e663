package survival

import "slices"

func (a houseBot) feed() plan {
	// Meals are timed so that none falls due at dusk, when a fire has to be lit.
	goodMoment := untilNight(a.seen.Turn) == 2 || isNight(a.seen.Turn) && a.warm()
	if a.hunger+hungerPerTurn+raidHunger >= maxHunger || a.hunger >= 60 && goodMoment {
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

func (a houseBot) forage() plan {
	bush, anyBerries := a.nearest(berries)
	if water, anyFish := a.nearest(fish); anyFish && (!anyBerries || a.at.steps(water) < a.at.steps(bush)) {
		return a.fetch(fish)
	}
	return a.fetch(berries)
}

func (a houseBot) keepWarm() plan {
	dusk, homeward := untilNight(a.seen.Turn), a.at.steps(a.home)
	onLand := a.memory.at(a.at).terrain != pond
	switch {
	case a.noWarmth, a.warm():
		return nil
	case a.homeLevel > 0 && homeward == dusk+1 && homeward <= 2:
		return a.goTo(a.home)
	case dusk > 0:
		if a.pack[wood] < buildCosts[campfire][wood] && dusk <= 4 && (a.homeLevel == 0 || homeward > 2) {
			return a.fetch(wood)
		}
		return nil
	case a.homeLevel == 0 && !a.noShelter && onLand && a.pack.covers(buildCosts[shelter]):
		return a.build(shelter)
	case a.homeLevel > 0 && homeward <= 2 && (!onLand || !a.pack.covers(buildCosts[campfire])):
		return a.goTo(a.home)
	}
	return a.build(campfire)
}

func (a houseBot) heal() plan {
	if a.health < 35 && a.hunger < maxHunger && !a.threatened() {
		return action{Type: rest}
	}
	return nil
}

func (a houseBot) threatened() bool {
	return slices.ContainsFunc(a.rivalsInReach(), func(id int) bool { return a.seen.Players[id].Spear })
}

func (a houseBot) rivalsInReach() (ids []int) {
	for id, other := range a.seen.Players {
		if id != a.seen.You.PlayerID && other.sighting != nil && other.at().steps(a.at) <= 1 {
			ids = append(ids, id)
		}
	}
	return ids
}

// raidNeighbour raids a neighbour whom it can beat, if the loot is better than a turn's mining and it could stand a
// reprisal.
func (a houseBot) raidNeighbour() plan {
	if a.noRaids || a.health <= maxHealth*2/3 || a.fedFor() < dayTurns/2 {
		return nil
	}
	for _, id := range a.rivalsInReach() {
		other := a.seen.Players[id]
		if a.attack(a.seen.Turn) > other.Defence && other.Gold > 2*lootShare && a.rng.IntN(3) > 0 {
			return action{Type: raid, Target: &id}
		}
	}
	return nil
}

// acceptGoodOffer accepts an offer that is worth a turn.
func (a houseBot) acceptGoodOffer() plan {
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
func (a houseBot) stockUp() plan {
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

func (a houseBot) buildHome() plan {
	if !a.noTools && a.pack[axe] == 0 {
		return a.craft(axe)
	}
	if a.homeLevel == 0 && !a.noShelter && !a.noWarmth {
		return a.build(shelter)
	}
	return nil
}

func (a houseBot) equip() plan {
	// The kit includes wood for the nights away from home.
	kit, missing := pack{wood: 3 * buildCosts[campfire][wood]}, []item{}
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

func (a houseBot) mine() plan {
	if a.noGold || a.pack[pickaxe] == 0 {
		return nil
	}
	place, found := a.nearest(gold)
	if found && a.at.steps(place) < a.turnsLeft() {
		return a.fetch(gold)
	}
	// All gold is in the middle, so there may be more while a part of the middle has not been seen.
	unseen := func(p point) bool { return a.memory.at(p).terrain == 0 }
	if slices.ContainsFunc([]point{{6, 6}, {9, 6}, {6, 9}, {9, 9}}, unseen) {
		return a.explore()
	}
	return nil
}

func (a houseBot) fortify() plan {
	switch {
	case a.homeLevel != 1:
		return nil
	case a.at != a.home && a.pack.covers(buildCosts[palisade]):
		return a.goTo(a.home)
	}
	return a.build(palisade)
}
