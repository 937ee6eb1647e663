package worlddomination

import (
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

// capitalSight is as far as the fastest army marches, so that no capital falls to one that it could not see.
const capitalSight = 1 + maxLevel

// sight marks what the reader and its allies see: a step from their tiles, two from their armies, more from capitals.
func (s *state) sight(reader int) (seen [landTiles]bool) {
	var look func(at, steps int)
	look = func(at, steps int) {
		seen[at] = true
		for _, next := range places[at].next {
			if next != nowhere && steps > 0 {
				look(next, steps-1)
			}
		}
	}
	for at, t := range &s.tiles {
		if reader != game.Spectator && (t.owner == reader || s.allied(reader, t.owner)) {
			look(at, 1+min(t.armies, 1))
			if s.nations[t.owner].capital() == at {
				look(at, capitalSight)
			}
		}
	}
	return seen
}

// redact is the one place where the match's secrets are taken out for a reader. A tile in fog reads as unclaimed.
func (s *state) redact(reader int, unfogged bool) (known *state, seen [landTiles]bool) {
	known, seen = &state{turn: s.turn, yields: s.yields, tiles: s.tiles}, s.sight(reader)
	for at := range seen {
		seen[at] = seen[at] || unfogged
		if !seen[at] {
			known.tiles[at] = tile{owner: nobody}
		}
	}
	known.nations = slices.Clone(s.nations)
	for player := range known.nations {
		n := &known.nations[player]
		if unfogged {
			n.census = s.totals(player)
		}
		if player != reader && !unfogged {
			n.fall = nil
		}
		if player != reader {
			n.stock, n.population, n.reports = stock{}, 0, nil
			n.tech = [len(techNames)]int{military: n.tech[military]}
		}
	}
	known.proposals = slices.DeleteFunc(slices.Clone(s.proposals), func(p proposal) bool {
		return p.from != reader && p.to != reader
	})
	known.messages = slices.DeleteFunc(slices.Clone(s.messages), func(m game.Message) bool {
		return m.To != nil && m.From != reader && *m.To != reader
	})
	return known, seen
}
