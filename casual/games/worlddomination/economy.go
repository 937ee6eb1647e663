package worlddomination

import "slices"

type resource = int

const (
	gold resource = iota
	food
	materials
	oil
)

const (
	military = iota
	economic
	fortification
	diplomacy
)

const (
	startingPopulation = 3
	// maxPopulation keeps a tile's armies to one digit on the map.
	maxPopulation = 9
	// A nation with growthStore food in store eats growthCost of it, and grows.
	growthStore, growthCost = 10, 6
	peoplePerGold           = 3
	// economicBoost is the percentage that each level of economic tech adds to production.
	economicBoost = 20
	fortPerLevel  = 4
	maxLevel      = 2
)

var (
	resourceNames = [...]string{"gold", "food", "materials", "oil"}
	techNames     = [...]string{"military", "economic", "fortification", "diplomacy"}

	startingStock = stock{gold: 10, food: 5, materials: 3, oil: 2}
	cityYield     = stock{food: 1}
	armyCost      = stock{gold: 5, food: 2}
	fortCost      = stock{materials: 3}
	// researchCosts is indexed by the level that the nation already has.
	researchCosts = [maxLevel]stock{{gold: 8}, {gold: 15}}
)

type stock [len(resourceNames)]int

func (s stock) covers(cost stock) bool {
	for r := range s {
		if s[r] < cost[r] {
			return false
		}
	}
	return true
}

func (s *stock) add(other stock, times int) {
	for r := range s {
		s[r] += times * other[r]
	}
}

func (s stock) String() string        { return tradeRules.Goods.Describe(s[:]) }
func (s stock) named() map[string]int { return tradeRules.Goods.ByName(s[:]) }

func stockOf(named map[string]int) (s stock) {
	for r, name := range resourceNames {
		s[r] = named[name]
	}
	return s
}

// spend plays an action that buys something. Check has made sure that it can be paid for.
func (s *state) spend(player int, a action) {
	n := &s.nations[player]
	switch a.Type {
	case recruitArmy:
		n.stock.add(armyCost, -1)
		s.tiles[a.tile()].armies++
	case buildFort:
		n.stock.add(fortCost, -1)
		s.tiles[a.tile()].fort = fortPerLevel * n.tech[fortification]
	case research:
		tech := slices.Index(techNames[:], a.Tech)
		n.stock.add(researchCosts[n.tech[tech]], -1)
		n.tech[tech]++
	}
}

// income is what a turn adds to the nation's stock, less its armies' food.
func (s *state) income(player int) (income stock) {
	n, armies := &s.nations[player], 0
	for at, t := range &s.tiles {
		if t.owner != player {
			continue
		}
		armies += t.armies
		if isCapital(at) {
			income.add(cityYield, 1)
		} else {
			income[s.yields[at]]++
		}
	}
	income[gold] += n.population / peoplePerGold
	for r, amount := range income {
		income[r] += (amount*economicBoost*n.tech[economic] + 50) / 100
	}
	if !s.traitor(player) {
		income[gold] += len(n.allies())
	}
	income[food] -= armies
	return income
}

func (s *state) harvest(player int) {
	n := &s.nations[player]
	n.stock.add(s.income(player), 1)
	switch {
	case n.stock[food] < 0:
		n.stock[food] = 0
		n.population = max(n.population-1, 1)
		// Only armies eat, so a nation that is short of food has at least one.
		at := s.stacks(player)[0]
		s.tiles[at].armies--
		s.report(player, "Famine: population is %d, and an army at %v deserted.", n.population, places[at])
	case n.stock[food] >= growthStore && n.population < maxPopulation:
		n.stock[food] -= growthCost
		n.population++
	}
}
