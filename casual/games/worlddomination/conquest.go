package worlddomination

import "slices"

const (
	// A conqueror takes one part in lootShare of the gold.
	lootShare = 3
	// A tile with occupyingArmies claims the unclaimed land around it.
	occupyingArmies = 2
)

// eliminateFallen eliminates the nations whose capitals are in other hands. If a conqueror fell too, the land goes
// to whoever took that one's capital, and so on. Nations that took each other's leave their land unclaimed.
func (s *state) eliminateFallen() {
	conquerors := map[int]int{}
	for player := range s.nations {
		if n := &s.nations[player]; !n.eliminated && s.tiles[n.capital()].owner != player {
			conquerors[player] = s.tiles[n.capital()].owner
		}
	}
	for player := range s.nations {
		conqueror, fell := conquerors[player]
		if !fell {
			continue
		}
		s.nations[player].fall = &fall{Turn: s.turn, By: conqueror}
		s.report(player, "Player %d took your capital.", conqueror)
		for range conquerors {
			if next, fell := conquerors[conqueror]; fell {
				conqueror = next
			}
		}
		if _, fell := conquerors[conqueror]; fell {
			conqueror = nobody
		} else {
			loot := s.nations[player].stock[gold] / lootShare
			s.nations[player].stock[gold] -= loot
			s.nations[conqueror].stock[gold] += loot
			s.report(conqueror, "Player %d fell: its land and %d gold are yours.", player, loot)
		}
		for at := range s.tiles {
			if s.tiles[at].owner == player {
				s.tiles[at] = tile{owner: conqueror}
			}
		}
		s.nations[player].eliminated = true
		s.endRelations(player)
	}
}

// occupy gives each unclaimed tile to the nation with enough armies next to it, if there is only one.
func (s *state) occupy() {
	for at := range s.tiles {
		if s.tiles[at].owner != nobody {
			continue
		}
		var claimants []int
		for _, next := range places[at].next {
			if next != nowhere && s.tiles[next].armies >= occupyingArmies {
				claimants = append(claimants, s.tiles[next].owner)
			}
		}
		claimants = slices.Compact(claimants)
		if len(claimants) == 1 {
			s.tiles[at].owner = claimants[0]
		}
	}
}
