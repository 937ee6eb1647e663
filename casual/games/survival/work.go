package survival

import (
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

// restHealth is doubled at home.
const restHealth = 6

// work plays the actions that no other player can get in the way of. Check has made sure that they can be paid for.
func (s *state) work(id int, a action) {
	p, named := &s.players[id], slices.Index(itemNames[:], a.Item)
	switch a.Type {
	case craft:
		p.pack.add(recipes[named], -1)
		p.pack[named]++
	case build:
		p.pack.add(buildCosts[a.Structure], -1)
		switch a.Structure {
		case campfire:
			s.fires = append(s.fires, p.at)
		case shelter:
			p.home, p.homeLevel = p.at, 1
		case palisade:
			p.homeLevel = 2
		}
	case eat:
		count := min(p.pack[named], max(p.hunger/nourishment[named], 1))
		p.pack[named] -= count
		p.hunger = max(p.hunger-count*nourishment[named], 0)
	case rest:
		if p.hunger < maxHunger {
			p.health = min(p.health+restHealth*(1+min(p.cover(), 1)), maxHealth)
		}
	case say:
		s.messages = append(s.messages, game.Message{Turn: s.turn, From: id, Text: a.Text})
	}
}

// yield is how much of a good the player gathers in a turn.
func (p *player) yield(good item) int {
	if p.pack[sources[good].tool] > 0 {
		return sources[good].withTool
	}
	return sources[good].bare
}

// gather hands out goods one at a time, so that those on the same tile share what there is.
func (s *state) gather(shuffled []game.Move) {
	got := make([]pack, len(s.players))
	for busy := true; busy; {
		busy = false
		for _, move := range shuffled {
			p := &s.players[move.Player]
			t := s.land.at(p.at)
			good, left := t.good()
			if left && move.Action.(action).Type == gather && got[move.Player][good] < p.yield(good) {
				t.stock--
				got[move.Player][good]++
				busy = true
			}
		}
	}
	for _, move := range shuffled {
		if move.Action.(action).Type == gather {
			s.players[move.Player].pack.add(got[move.Player], 1)
			s.report(move.Player, "You gathered %v.", got[move.Player])
		}
	}
}
