package worlddomination

import (
	"math/rand/v2"
	"slices"
)

// handicaps turn parts of the strategy off. The house bot has none, and the tests use them to measure each part.
type handicaps struct {
	noExpansion, noAllies, noResearch, noRecruits, noConquest, noDefence bool
}

// The house bot values a choice in points of the final score.
const (
	// noise is the random part of a choice's worth, which makes the bot less predictable.
	noise = 1.5
	// foodReserveTurns is how long the food has to last after a recruit, with no more found.
	foodReserveTurns = 3
	// turnDiscount discounts a gain for each turn that it is put off.
	turnDiscount               = 0.7
	rescueGain, precautionGain = 100, 20
)

// houseBot weighs each action that it can think of, and keeps the best.
type houseBot struct {
	*state
	handicaps
	rng    *rand.Rand
	me     int
	nation *nation
	armies int
	// threatStrength is that of the strongest stack that threatens the capital.
	threatStrength int
	netIncome      stock
	turnsLeft      float64
	prices         [len(resourceNames)]float64
	// distances caches the steps from each tile to the others, by ways that go round allies.
	distances [landTiles]*[landTiles]int

	best      action
	bestWorth float64
}

func chooseAction(v view, h handicaps, rng *rand.Rand) action {
	s, me := v.known, v.You.PlayerID
	for player, n := range s.nations {
		// A capital in fog is still known to be there, and soon has a fort.
		if t := &s.tiles[n.capital()]; !n.eliminated && t.owner == nobody {
			*t = tile{owner: player, fort: fortPerLevel * min(s.turn/8, 1)}
		}
	}
	a := &houseBot{
		state: s, handicaps: h, rng: rng, me: me, nation: &s.nations[me], armies: v.You.Armies, netIncome: s.income(me),
		turnsLeft: float64(maxTurns + 1 - s.turn), best: action{Type: idle},
	}
	_, a.threatStrength = s.threat(me)
	a.setPrices()
	a.weighDefence()
	a.weighResearch()
	a.weighDiplomacy()
	a.weighRecruits()
	for _, at := range s.stacks(me) {
		a.weighMarches(at)
	}
	return a.best
}

func (a *houseBot) weigh(worth float64, choice action) {
	if worth <= 0 {
		return
	}
	worth += noise * a.rng.Float64()
	if worth > a.bestWorth {
		a.best, a.bestWorth = choice, worth
	}
}

func (a *houseBot) setPrices() {
	a.prices = [...]float64{gold: 1, food: 0.25, materials: 0.02, oil: 0.05}
	if a.netIncome[food] < 2 {
		a.prices[food] = 0.8
	}
	if a.nation.stock[oil]+3*a.netIncome[oil] < 4*a.armies {
		a.prices[oil] = 0.5
	}
}

func (a *houseBot) price(s stock) (total float64) {
	for r, amount := range s {
		total += a.prices[r] * float64(amount)
	}
	return total
}

func (a *houseBot) canRecruit() bool {
	return !a.noRecruits && a.armies < a.nation.population && a.nation.stock.covers(armyCost)
}

func (a *houseBot) canResearch(tech int) bool {
	level := a.nation.tech[tech]
	return !a.noResearch && level < maxLevel && a.nation.stock.covers(researchCosts[level])
}

// endangered reports whether the capital could fall with this many of its armies gone.
func (a *houseBot) endangered(gone int) bool {
	return !a.noDefence && a.threatStrength > a.defence(a.nation.capital())-strength(gone, a.nation.tech[military])
}

func (a *houseBot) weighDefence() {
	n, urgency := a.nation, float64(rescueGain)
	if !a.endangered(0) {
		if a.noDefence || a.turnsLeft < 5 || a.turn < 6 || a.tiles[n.capital()].fort > 0 {
			return
		}
		urgency = precautionGain
	}
	if n.stock.covers(fortCost) && a.tiles[n.capital()].fort < fortPerLevel*n.tech[fortification] {
		a.weigh(urgency+2*noise, onTile(buildFort, n.capital()))
	}
	if a.canRecruit() && urgency == rescueGain {
		a.weigh(urgency, onTile(recruitArmy, n.capital()))
	}
	if a.canResearch(fortification) && n.stock.covers(fortCost) {
		a.weigh(urgency-2*noise, action{Type: research, Tech: techNames[fortification]})
	}
}

func (a *houseBot) weighResearch() {
	n := a.nation
	gains := [len(techNames)]float64{
		military:  a.turnsLeft * 0.9,
		economic:  a.turnsLeft * (0.2*float64(a.netIncome[gold]) + 0.2),
		diplomacy: a.turnsLeft * 0.5 * float64(len(n.allies())+1-baseAllies-n.tech[diplomacy]),
	}
	for tech, gain := range gains {
		if a.canResearch(tech) {
			a.weigh(5+gain-a.price(researchCosts[n.tech[tech]]), action{Type: research, Tech: techNames[tech]})
		}
	}
}

func (a *houseBot) weighDiplomacy() {
	n, awaitingAnswer := a.nation, false
	alliance := 5 + a.turnsLeft
	if a.noAllies || !a.canAlly(a.me) {
		alliance = 0
	}
	for _, p := range a.proposals {
		accept := action{Type: acceptProposal, ProposalID: p.id()}
		switch {
		case p.from == a.me:
			awaitingAnswer = true
		case p.alliance && !n.allied[p.from] && !a.traitor(p.from):
			a.weigh(2.5*alliance, accept)
		case !p.alliance && n.stock.covers(p.want):
			a.weigh(a.price(p.give)-a.price(p.want), accept)
		}
	}
	if awaitingAnswer {
		return
	}
	others := a.others(a.me)
	open := slices.DeleteFunc(slices.Clone(others), func(other int) bool {
		return n.allied[other] || a.traitor(other) || len(a.nations[other].allies()) >= baseAllies+a.turn/10
	})
	if len(open) > 0 {
		// The longer a nation has gone without allies, the less likely it is to want one.
		target := open[a.rng.IntN(len(open))]
		a.weigh(alliance*2*8/float64(8+a.turn), action{Type: proposeAlliance, Target: &target})
	}
	price := stock{gold: 3}
	if n.stock[oil] < a.armies && a.netIncome[oil] == 0 && n.stock.covers(price) && a.turnsLeft > 3 {
		target := others[a.rng.IntN(len(others))]
		a.weigh(3, action{Type: proposeTrade, Target: &target, Give: price.named(), Want: stock{oil: 6}.named()})
	}
}

func (a *houseBot) weighRecruits() {
	if !a.canRecruit() {
		return
	}
	stacks := a.stacks(a.me)
	if len(stacks) == 0 {
		a.weigh(2*a.turnsLeft, onTile(recruitArmy, a.nation.capital()))
		return
	}
	if a.nation.stock[food]-armyCost[food]+foodReserveTurns*(a.netIncome[food]-1) < 0 {
		return
	}
	at := stacks[0]
	armies := a.tiles[at].armies
	if armies < occupyingArmies {
		// The second army will go on claiming land for as long as there is any.
		claimed := a.occupation(at, occupyingArmies, new(a.gains(armies)))
		a.weigh(claimed+a.turnsLeft*a.turnsLeft/20-a.price(armyCost), onTile(recruitArmy, at))
	}
	now := a.prospect(at, armies, new(a.gains(armies)))
	discount := 1.0
	for extra := 1; extra <= min(3, a.nation.population-a.armies); extra++ {
		later := discount * a.prospect(at, armies+extra, new(a.gains(armies+extra)))
		if later > now {
			a.weigh(later-float64(extra)*a.price(armyCost), onTile(recruitArmy, at))
		}
		discount *= turnDiscount
	}
}
