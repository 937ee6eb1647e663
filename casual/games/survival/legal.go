package survival

import "github.com/chessbots-node/chessbots/casual/game"

// choices lists the player's actions that need no text or amounts, with those of a type together.
func (s *state) choices(id int) (list []action) {
	p := &s.players[id]
	for _, d := range &directions {
		if p.at.plus(d.step).inside() {
			list = append(list, action{Type: walk, Direction: d.name})
		}
	}
	if good, left := s.land.at(p.at).good(); left && p.yield(good) > 0 {
		list = append(list, action{Type: gather})
	}
	for tool := firstTool; tool < len(itemNames); tool++ {
		if p.pack[tool] == 0 && p.pack.covers(recipes[tool]) {
			list = append(list, action{Type: craft, Item: itemNames[tool]})
		}
	}
	for _, structure := range structures {
		if p.pack.covers(buildCosts[structure]) && s.siteProblem(p, structure) == "" {
			list = append(list, action{Type: build, Structure: structure})
		}
	}
	for _, food := range []item{berries, fish} {
		if p.pack[food] > 0 {
			list = append(list, action{Type: eat, Item: itemNames[food]})
		}
	}
	for _, target := range s.inReach(id) {
		list = append(list, action{Type: raid, Target: &target})
	}
	for _, o := range s.offers {
		if o.from != id && p.pack.covers(o.want) {
			list = append(list, action{Type: acceptOffer, OfferID: o.id()})
		}
	}
	return append(list, action{Type: rest})
}

type offerTemplate struct {
	Type string `json:"type"`
	Give string `json:"give"`
	Want string `json:"want"`
}

func (s *state) Legal(id int) (legal []game.Action) {
	for _, a := range s.choices(id) {
		legal = append(legal, a)
	}
	return append(legal, offerTemplate{postOffer, game.Fill, game.Fill}, action{Type: say, Text: game.Fill})
}

func (s *state) Examples(id int) (examples []game.Action) {
	shown := ""
	for _, a := range s.choices(id) {
		if a.Type != shown {
			shown = a.Type
			examples = append(examples, a)
		}
	}
	offered := pack{wood: min(2, s.players[id].pack[wood])}
	return append(examples,
		action{Type: postOffer, Give: offered.named(), Want: pack{berries: 1}.named()},
		action{Type: say, Text: "I will leave you alone if you leave me alone."})
}
