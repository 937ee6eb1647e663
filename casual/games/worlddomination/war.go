package worlddomination

import (
	"cmp"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/casual/game"
)

const (
	armyStrength   = 2
	capitalDefence = 6
	// allySupport is added in a battle for each ally with an army next to it.
	allySupport = 2
	// A conqueror takes one part in lootShare of the gold.
	lootShare = 3
	// occupyingArmies on one tile claim the unclaimed land around it.
	occupyingArmies = 2
)

func strength(armies, militaryLevel int) int { return armies * (armyStrength + militaryLevel) }

// column is the armies that one nation moves in a turn.
type column struct {
	player, armies int
	at, to         int
	route          string // the directions still to go
}

// stacks lists the tiles that hold the player's armies, the most first.
func (s *state) stacks(player int) (stacks []int) {
	for at, t := range &s.tiles {
		if t.owner == player && t.armies > 0 {
			stacks = append(stacks, at)
		}
	}
	slices.SortStableFunc(stacks, func(a, b int) int { return cmp.Compare(s.tiles[b].armies, s.tiles[a].armies) })
	return stacks
}

func (s *state) allied(a, b int) bool { return a != nobody && b != nobody && s.nations[a].allied[b] }

func (s *state) hostile(player, at int) bool {
	owner := s.tiles[at].owner
	return owner != nobody && owner != player && !s.allied(player, owner)
}

// march moves all columns a step at a time, together.
func (s *state) march(moves []game.Move) {
	var columns []*column
	for _, move := range moves {
		if a := move.Action.(action); a.Type == moveArmy {
			columns = append(columns, &column{player: move.Player, armies: *a.Count, at: a.tile(), route: a.Direction + strings.Join(a.Then, "")})
		}
	}
	for len(columns) > 0 {
		columns = s.meetHeadOn(slices.DeleteFunc(columns, func(c *column) bool { return !s.setOut(c) }))
		s.arrive(columns)
		columns = slices.DeleteFunc(columns, func(c *column) bool { return c.route == "" })
	}
}

// setOut takes a column off its tile for its next step, unless it has to halt.
func (s *state) setOut(c *column) bool {
	c.to, c.route = places[c.at].next[strings.IndexByte(compass, c.route[0])], c.route[1:]
	store := &s.nations[c.player].stock
	switch {
	case s.allied(c.player, s.tiles[c.to].owner):
		s.report(c.player, "You halted at %v: an ally holds %v.", places[c.at], places[c.to])
		return false
	case !s.hostile(c.player, c.to):
	case store[oil] < c.armies:
		s.report(c.player, "You halted at %v: too little oil to attack.", places[c.at])
		return false
	default:
		store[oil] -= c.armies
	}
	s.tiles[c.at].armies -= c.armies
	return true
}

// meetHeadOn settles columns that would swap tiles, and returns those that go on. The weaker loses an army and stays
// to defend its tile; equals both stay.
func (s *state) meetHeadOn(columns []*column) (onward []*column) {
	for _, c := range columns {
		i := slices.IndexFunc(columns, func(other *column) bool { return other.at == c.to && other.to == c.at })
		if i < 0 {
			onward = append(onward, c)
			continue
		}
		other := columns[i]
		mine, theirs := strength(c.armies, s.nations[c.player].tech[military]), strength(other.armies, s.nations[other.player].tech[military])
		s.report(c.player, "You met player %d head-on: %d against %d.", other.player, mine, theirs)
		switch c.route = ""; {
		case mine > theirs:
			onward = append(onward, c)
		case mine == theirs:
			s.tiles[c.at].armies += c.armies
		default:
			s.tiles[c.at].armies += c.armies - 1
		}
	}
	return onward
}

// contest is how a tile that columns enter is decided.
type contest struct {
	// strengths is by player, for the tile's owner and those who enter it.
	strengths map[int]int
	// victor is the strongest, or nobody after a tie.
	victor, best int
}

func (s *state) contest(at int, columns []*column) contest {
	t, armies := s.tiles[at], map[int]int{}
	if t.owner != nobody {
		armies[t.owner] = t.armies
	}
	for _, c := range columns {
		if c.to == at {
			armies[c.player] += c.armies
		}
	}
	result := contest{strengths: map[int]int{}, victor: nobody, best: -1}
	for player, count := range armies {
		total := strength(count, s.nations[player].tech[military]) + s.support(player, at)
		if player == t.owner {
			total += s.walls(at)
		}
		if result.strengths[player] = total; total > result.best {
			result.victor, result.best = player, total
		} else if total == result.best {
			result.victor = nobody
		}
	}
	return result
}

// walls is what an owned tile adds to its defenders' strength.
func (s *state) walls(at int) int {
	t := s.tiles[at]
	if s.nations[t.owner].capital() == at {
		return t.fort + capitalDefence
	}
	return t.fort
}

func (s *state) support(player, at int) (total int) {
	var counted [homelands]bool
	for _, next := range places[at].next {
		if next == nowhere {
			continue
		}
		if t := s.tiles[next]; t.armies > 0 && s.allied(player, t.owner) && !counted[t.owner] {
			counted[t.owner], total = true, total+allySupport
		}
	}
	return total
}

// arrive decides every tile before it changes any, and lets the beaten fall back last.
func (s *state) arrive(columns []*column) {
	contests, before := make([]contest, len(columns)), s.tiles
	for i, c := range columns {
		contests[i] = s.contest(c.to, columns)
	}
	var repulsed []*column
	for i, c := range columns {
		fight, held := contests[i], before[c.to]
		mine := fight.strengths[c.player]
		if len(fight.strengths) > 1 && (fight.victor != c.player || fight.opposed(c.player)) {
			c.route = ""
		}
		if held.owner != nobody && held.owner != c.player {
			s.report(held.owner, "Player %d attacked %v: %d against your %d.", c.player, places[c.to], mine, fight.strengths[held.owner])
		}
		switch c.player {
		case held.owner:
			if fight.victor == c.player || fight.victor == nobody {
				s.tiles[c.to].armies += c.armies
			}
			c.at = c.to
		case fight.victor:
			s.tiles[c.to], c.at = tile{owner: c.player, armies: c.armies}, c.to
			s.report(c.player, "You took %v.", places[c.to])
		default:
			if fight.beaten(s, c.player) {
				c.armies--
			}
			s.report(c.player, "You fell back from %v: %d against %d.", places[c.to], mine, fight.best)
			repulsed = append(repulsed, c)
		}
	}
	for _, c := range repulsed {
		if s.tiles[c.at].owner == c.player {
			s.tiles[c.at].armies += c.armies
		} else if c.armies > 0 {
			s.report(c.player, "With %v taken, they were cut off and lost.", places[c.at])
		}
	}
}

func (c contest) opposed(player int) bool {
	for other, total := range c.strengths {
		if other != player && total > 0 {
			return true
		}
	}
	return false
}

// beaten reports whether someone who is not the player's ally was stronger.
func (c contest) beaten(s *state, player int) bool {
	for other, total := range c.strengths {
		if total > c.strengths[player] && !s.allied(player, other) {
			return true
		}
	}
	return false
}

// annex eliminates the nations whose capitals are in other hands. If a conqueror fell too, the land goes to whoever
// took that one's capital, and so on; nations that took each other's leave their land unclaimed.
func (s *state) annex() {
	heirs := map[int]int{}
	for player := range s.nations {
		if n := &s.nations[player]; !n.eliminated && s.tiles[n.capital()].owner != player {
			heirs[player] = s.tiles[n.capital()].owner
		}
	}
	for player := range s.nations {
		heir, fell := heirs[player]
		if !fell {
			continue
		}
		s.report(player, "Player %d took your capital.", heir)
		for range heirs {
			if next, fell := heirs[heir]; fell {
				heir = next
			}
		}
		if _, fell := heirs[heir]; fell {
			heir = nobody
		} else {
			loot := s.nations[player].stock[gold] / lootShare
			s.nations[player].stock[gold] -= loot
			s.nations[heir].stock[gold] += loot
			s.report(heir, "Player %d fell: its land and %d gold are yours.", player, loot)
		}
		for at := range s.tiles {
			if s.tiles[at].owner == player {
				s.tiles[at] = tile{owner: heir}
			}
		}
		s.nations[player].eliminated = true
		s.isolate(player)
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
		if claimants = slices.Compact(claimants); len(claimants) == 1 {
			s.tiles[at].owner = claimants[0]
		}
	}
}
