package worlddomination

import (
	"math/rand/v2"
	"slices"
)

// habits are pieces of advice to ignore. The house bot ignores none; the tests measure what each is worth.
type habits struct {
	noExpansion, noAllies, noResearch, noRecruits, noConquest, noDefence bool
}

// What the house bot weighs choices by. Worth is in points of the final score.
const (
	// whim keeps the house bot from being read like a book.
	whim = 1.5
	// larderTurns is how long the food has to last after a recruit, with no more found.
	larderTurns = 3
	// patience discounts a gain for each turn that it is put off.
	patience                   = 0.7
	rescueGain, precautionGain = 100, 20
)

// adviser weighs each action that it can think of, and keeps the best.
type adviser struct {
	*state
	habits
	rng    *rand.Rand
	me     int
	nation *nation
	armies int
	menace int     // the strength that threatens the capital
	net    stock   // income
	ahead  float64 // harvests to come
	prices [len(resourceNames)]float64
	// ways holds the distances from a tile that go round allies, once they are needed.
	ways [landTiles]*[landTiles]int

	best      action
	bestWorth float64
}

func advise(v view, h habits, rng *rand.Rand) action {
	s, me := v.known, v.You.PlayerID
	for player, n := range s.nations {
		// A capital in fog is still known to be there, and soon has a fort.
		if t := &s.tiles[n.capital()]; !n.eliminated && t.owner == nobody {
			*t = tile{owner: player, fort: fortPerLevel * min(s.turn/8, 1)}
		}
	}
	a := &adviser{
		state: s, habits: h, rng: rng, me: me, nation: &s.nations[me], armies: v.You.Armies, net: s.income(me),
		ahead: float64(maxTurns + 1 - s.turn), best: action{Type: idle},
	}
	_, a.menace = s.threat(me)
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

func (a *adviser) weigh(worth float64, choice action) {
	if worth <= 0 {
		return
	}
	if worth += whim * a.rng.Float64(); worth > a.bestWorth {
		a.best, a.bestWorth = choice, worth
	}
}

func (a *adviser) setPrices() {
	a.prices = [...]float64{gold: 1, food: 0.25, materials: 0.02, oil: 0.05}
	if a.net[food] < 2 {
		a.prices[food] = 0.8
	}
	if a.nation.stock[oil]+3*a.net[oil] < 4*a.armies {
		a.prices[oil] = 0.5
	}
}

func (a *adviser) price(s stock) (total float64) {
	for r, amount := range s {
		total += a.prices[r] * float64(amount)
	}
	return total
}

func (a *adviser) canRecruit() bool {
	return !a.noRecruits && a.armies < a.nation.population && a.nation.stock.covers(armyCost)
}

func (a *adviser) canResearch(tech int) bool {
	level := a.nation.tech[tech]
	return !a.noResearch && level < maxLevel && a.nation.stock.covers(researchCosts[level])
}

// endangered reports whether the capital could fall with this many of its armies gone.
func (a *adviser) endangered(gone int) bool {
	return !a.noDefence && a.menace > a.defence(a.nation.capital())-strength(gone, a.nation.tech[military])
}

func (a *adviser) weighDefence() {
	n, urgency := a.nation, float64(rescueGain)
	if !a.endangered(0) {
		if a.noDefence || a.ahead < 5 || a.turn < 6 || a.tiles[n.capital()].fort > 0 {
			return
		}
		urgency = precautionGain
	}
	if n.stock.covers(fortCost) && a.tiles[n.capital()].fort < fortPerLevel*n.tech[fortification] {
		a.weigh(urgency+2*whim, onTile(buildFort, n.capital()))
	}
	if a.canRecruit() && urgency == rescueGain {
		a.weigh(urgency, onTile(recruitArmy, n.capital()))
	}
	if a.canResearch(fortification) && n.stock.covers(fortCost) {
		a.weigh(urgency-2*whim, action{Type: research, Tech: techNames[fortification]})
	}
}

func (a *adviser) weighResearch() {
	n := a.nation
	gains := [len(techNames)]float64{
		military:  a.ahead * 0.9,
		economic:  a.ahead * (0.2*float64(a.net[gold]) + 0.2),
		diplomacy: a.ahead * 0.5 * float64(len(n.allies())+1-baseAllies-n.tech[diplomacy]),
	}
	for tech, gain := range gains {
		if a.canResearch(tech) {
			a.weigh(5+gain-a.price(researchCosts[n.tech[tech]]), action{Type: research, Tech: techNames[tech]})
		}
	}
}

func (a *adviser) weighDiplomacy() {
	n, courting := a.nation, false
	alliance := 5 + a.ahead
	if a.noAllies || !a.canAlly(a.me) {
		alliance = 0
	}
	for _, p := range a.proposals {
		accept := action{Type: acceptProposal, ProposalID: p.id()}
		switch {
		case p.from == a.me:
			courting = true
		case p.alliance && !n.allied[p.from] && !a.traitor(p.from):
			a.weigh(2.5*alliance, accept)
		case !p.alliance && n.stock.covers(p.want):
			a.weigh(a.price(p.give)-a.price(p.want), accept)
		}
	}
	if courting {
		return
	}
	others := a.others(a.me)
	open := slices.DeleteFunc(slices.Clone(others), func(other int) bool {
		return n.allied[other] || a.traitor(other) || len(a.nations[other].allies()) >= baseAllies+a.turn/10
	})
	if len(open) > 0 {
		// The longer a nation has gone without allies, the less likely it is to want one.
		a.weigh(alliance*2*8/float64(8+a.turn), action{Type: proposeAlliance, Target: &open[a.rng.IntN(len(open))]})
	}
	if price := (stock{gold: 3}); n.stock[oil] < a.armies && a.net[oil] == 0 && n.stock.covers(price) && a.ahead > 3 {
		a.weigh(3, action{Type: proposeTrade, Target: &others[a.rng.IntN(len(others))], Give: price.named(), Want: stock{oil: 6}.named()})
	}
}

func (a *adviser) weighRecruits() {
	if !a.canRecruit() {
		return
	}
	stacks := a.stacks(a.me)
	if len(stacks) == 0 {
		a.weigh(2*a.ahead, onTile(recruitArmy, a.nation.capital()))
		return
	}
	if a.nation.stock[food]-armyCost[food]+larderTurns*(a.net[food]-1) < 0 {
		return
	}
	at := stacks[0]
	armies := a.tiles[at].armies
	if armies < occupyingArmies {
		// The second army will go on claiming land for as long as there is any.
		a.weigh(a.occupation(at, occupyingArmies, new(a.gains(armies)))+a.ahead*a.ahead/20-a.price(armyCost), onTile(recruitArmy, at))
	}
	now := a.prospect(at, armies, new(a.gains(armies)))
	for extra, odds := 1, 1.0; extra <= min(3, a.nation.population-a.armies); extra, odds = extra+1, odds*patience {
		if later := odds * a.prospect(at, armies+extra, new(a.gains(armies+extra))); later > now {
			a.weigh(later-float64(extra)*a.price(armyCost), onTile(recruitArmy, at))
		}
	}
}
