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
	b := &houseBot{
		state: s, handicaps: h, rng: rng, me: me, nation: &s.nations[me], armies: v.You.Armies, netIncome: s.income(me),
		turnsLeft: float64(maxTurns + 1 - s.turn), best: action{Type: idle},
	}
	_, b.threatStrength = s.threat(me)
	b.setPrices()
	b.weighDefence()
	b.weighResearch()
	b.weighDiplomacy()
	b.weighRecruits()
	for _, at := range s.stacks(me) {
		b.weighMarches(at)
	}
	return b.best
}

func (b *houseBot) weigh(worth float64, choice action) {
	if worth <= 0 {
		return
	}
	worth += noise * b.rng.Float64()
	if worth > b.bestWorth {
		b.best, b.bestWorth = choice, worth
	}
}

func (b *houseBot) setPrices() {
	b.prices = [...]float64{gold: 1, food: 0.25, materials: 0.02, oil: 0.05}
	if b.netIncome[food] < 2 {
		b.prices[food] = 0.8
	}
	if b.nation.stock[oil]+3*b.netIncome[oil] < 4*b.armies {
		b.prices[oil] = 0.5
	}
}

func (b *houseBot) price(s stock) (total float64) {
	for r, amount := range s {
		total += b.prices[r] * float64(amount)
	}
	return total
}

func (b *houseBot) canRecruit() bool {
	return !b.noRecruits && b.armies < b.nation.population && b.nation.stock.covers(armyCost)
}

func (b *houseBot) canResearch(tech int) bool {
	level := b.nation.tech[tech]
	return !b.noResearch && level < maxLevel && b.nation.stock.covers(researchCosts[level])
}

// endangered reports whether the capital could fall with this many of its armies gone.
func (b *houseBot) endangered(gone int) bool {
	return !b.noDefence && b.threatStrength > b.defence(b.nation.capital())-strength(gone, b.nation.tech[military])
}

func (b *houseBot) weighDefence() {
	n, urgency := b.nation, float64(rescueGain)
	if !b.endangered(0) {
		if b.noDefence || b.turnsLeft < 5 || b.turn < 6 || b.tiles[n.capital()].fort > 0 {
			return
		}
		urgency = precautionGain
	}
	if n.stock.covers(fortCost) && b.tiles[n.capital()].fort < fortPerLevel*n.tech[fortification] {
		b.weigh(urgency+2*noise, onTile(buildFort, n.capital()))
	}
	if b.canRecruit() && urgency == rescueGain {
		b.weigh(urgency, onTile(recruitArmy, n.capital()))
	}
	if b.canResearch(fortification) && n.stock.covers(fortCost) {
		b.weigh(urgency-2*noise, action{Type: research, Tech: techNames[fortification]})
	}
}

func (b *houseBot) weighResearch() {
	n := b.nation
	gains := [len(techNames)]float64{
		military:  b.turnsLeft * 0.9,
		economic:  b.turnsLeft * (0.2*float64(b.netIncome[gold]) + 0.2),
		diplomacy: b.turnsLeft * 0.5 * float64(len(n.allies())+1-baseAllies-n.tech[diplomacy]),
	}
	for tech, gain := range gains {
		if b.canResearch(tech) {
			b.weigh(5+gain-b.price(researchCosts[n.tech[tech]]), action{Type: research, Tech: techNames[tech]})
		}
	}
}

func (b *houseBot) weighDiplomacy() {
	n, awaitingAnswer := b.nation, false
	alliance := 5 + b.turnsLeft
	if b.noAllies || !b.canAlly(b.me) {
		alliance = 0
	}
	for _, p := range b.proposals {
		accept := action{Type: acceptProposal, ProposalID: p.id()}
		switch {
		case p.from == b.me:
			awaitingAnswer = true
		case p.alliance && !n.allied[p.from] && !b.traitor(p.from):
			b.weigh(2.5*alliance, accept)
		case !p.alliance && n.stock.covers(p.want):
			b.weigh(b.price(p.give)-b.price(p.want), accept)
		}
	}
	if awaitingAnswer {
		return
	}
	others := b.others(b.me)
	open := slices.DeleteFunc(slices.Clone(others), func(other int) bool {
		return n.allied[other] || b.traitor(other) || len(b.nations[other].allies()) >= baseAllies+b.turn/10
	})
	if len(open) > 0 {
		// The longer a nation has gone without allies, the less likely it is to want one.
		target := open[b.rng.IntN(len(open))]
		b.weigh(alliance*2*8/float64(8+b.turn), action{Type: proposeAlliance, Target: &target})
	}
	price := stock{gold: 3}
	if n.stock[oil] < b.armies && b.netIncome[oil] == 0 && n.stock.covers(price) && b.turnsLeft > 3 {
		target := others[b.rng.IntN(len(others))]
		b.weigh(3, action{Type: proposeTrade, Target: &target, Give: price.named(), Want: stock{oil: 6}.named()})
	}
}

func (b *houseBot) weighRecruits() {
	if !b.canRecruit() {
		return
	}
	stacks := b.stacks(b.me)
	if len(stacks) == 0 {
		b.weigh(2*b.turnsLeft, onTile(recruitArmy, b.nation.capital()))
		return
	}
	if b.nation.stock[food]-armyCost[food]+foodReserveTurns*(b.netIncome[food]-1) < 0 {
		return
	}
	at := stacks[0]
	armies := b.tiles[at].armies
	if armies < occupyingArmies {
		// The second army will go on claiming land for as long as there is any.
		claimed := b.occupation(at, occupyingArmies, new(b.gains(armies)))
		b.weigh(claimed+b.turnsLeft*b.turnsLeft/20-b.price(armyCost), onTile(recruitArmy, at))
	}
	now := b.prospect(at, armies, new(b.gains(armies)))
	discount := 1.0
	for extra := 1; extra <= min(3, b.nation.population-b.armies); extra++ {
		later := discount * b.prospect(at, armies+extra, new(b.gains(armies+extra)))
		if later > now {
			b.weigh(later-float64(extra)*b.price(armyCost), onTile(recruitArmy, at))
		}
		discount *= turnDiscount
	}
}
