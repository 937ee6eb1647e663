package worlddomination

import (
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

// choices lists the player's actions that need no text or amounts. Marches are of one step, and building is at the
// capital or under an army: Check accepts more.
func (s *state) choices(player int) (list []action) {
	n, stacks := &s.nations[player], s.stacks(player)
	for _, at := range stacks {
		for direction, next := range places[at].next {
			if next == nowhere || s.allied(player, s.tiles[next].owner) {
				continue
			}
			if s.hostile(player, next) && n.stock[oil] < s.tiles[at].armies {
				continue
			}
			list = append(list, marchFrom(at, compass[direction:direction+1]))
		}
	}
	sites := stacks
	if !slices.Contains(sites, n.capital()) {
		sites = append(sites, n.capital())
	}
	if n.stock.covers(armyCost) && s.totals(player).Armies < n.population {
		for _, at := range sites {
			list = append(list, onTile(recruitArmy, at))
		}
	}
	for _, at := range sites {
		if n.stock.covers(fortCost) && s.tiles[at].fort < fortPerLevel*n.tech[fortification] {
			list = append(list, onTile(buildFort, at))
		}
	}
	for tech, level := range n.tech {
		if level < maxLevel && n.stock.covers(researchCosts[level]) {
			list = append(list, action{Type: research, Tech: techNames[tech]})
		}
	}
	canAlly := s.canAlly(player)
	for _, other := range s.others(player) {
		if n.allied[other] {
			list = append(list, action{Type: breakAlliance, Target: &other})
		} else if canAlly {
			list = append(list, action{Type: proposeAlliance, Target: &other})
		}
	}
	for _, p := range s.proposals {
		if p.to != player {
			continue
		}
		if p.alliance && canAlly && !n.allied[p.from] || !p.alliance && n.stock.covers(p.want) {
			list = append(list, action{Type: acceptProposal, ProposalID: p.id()})
		}
		list = append(list, action{Type: rejectProposal, ProposalID: p.id()})
	}
	return list
}

type tradeTemplate struct {
	Type   string `json:"type"`
	Target string `json:"target"`
	Give   string `json:"give"`
	Want   string `json:"want"`
}

func (s *state) Legal(player int) (legal []game.Action) {
	for _, a := range s.choices(player) {
		legal = append(legal, a)
	}
	for _, other := range s.others(player) {
		legal = append(legal, action{Type: sendMessage, Target: &other, Text: game.Fill})
	}
	trade := tradeTemplate{proposeTrade, game.Pick(1), game.Fill, game.Fill}
	return append(legal, trade, action{Type: declare, Text: game.Fill}, action{Type: idle})
}

func (s *state) Examples(player int) (examples []game.Action) {
	var shown []string
	for _, a := range s.choices(player) {
		if !slices.Contains(shown, a.Type) {
			shown = append(shown, a.Type)
			examples = append(examples, a)
		}
	}
	others := s.others(player)
	other := &others[(s.turn+player)%len(others)]
	offered := stock{gold: min(2, s.nations[player].stock[gold])}
	return append(examples,
		action{Type: proposeTrade, Target: other, Give: offered.named(), Want: stock{oil: 2}.named()},
		action{Type: sendMessage, Target: other, Text: "Shall we keep our border quiet?"},
		action{Type: declare, Text: "We seek peace and trade."},
		action{Type: idle})
}
