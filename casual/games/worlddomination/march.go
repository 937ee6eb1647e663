package worlddomination

import (
	"cmp"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/casual/game"
)

// column is the armies that one nation moves in a turn.
type column struct {
	player, armies int
	at, to         int
	route          string // These are the directions still to go.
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

func (s *state) hostile(player, at int) bool {
	owner := s.tiles[at].owner
	return owner != nobody && owner != player && !s.allied(player, owner)
}

// march moves all columns a step at a time, together.
func (s *state) march(moves []game.Move) {
	var columns []*column
	for _, move := range moves {
		if a := move.Action.(action); a.Type == moveArmy {
			route := a.Direction + strings.Join(a.Then, "")
			columns = append(columns, &column{player: move.Player, armies: *a.Count, at: a.tile(), route: route})
		}
	}
	for len(columns) > 0 {
		var moving []*column
		for _, c := range columns {
			departed := s.leaveTile(c)
			if departed {
				moving = append(moving, c)
			}
		}
		columns = s.meetHeadOn(moving)
		s.arrive(columns)
		columns = slices.DeleteFunc(columns, func(c *column) bool { return c.route == "" })
	}
}

// leaveTile takes a column off its tile for its next step. It reports false if the column has to halt.
func (s *state) leaveTile(c *column) bool {
	c.to = places[c.at].next[strings.IndexByte(compass, c.route[0])]
	c.route = c.route[1:]
	store := &s.nations[c.player].stock
	switch {
	case s.allied(c.player, s.tiles[c.to].owner):
		s.report(c.player, "You halted at %v: an ally holds %v.", places[c.at], places[c.to])
		return false
	case !s.hostile(c.player, c.to):
		// Only an attack burns oil.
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
		mine := strength(c.armies, s.nations[c.player].tech[military])
		theirs := strength(other.armies, s.nations[other.player].tech[military])
		s.report(c.player, "You met player %d head-on: %d against %d.", other.player, mine, theirs)
		c.route = ""
		switch {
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
			s.report(held.owner, "Player %d attacked %v: %d against your %d.",
				c.player, places[c.to], mine, fight.strengths[held.owner])
		}
		switch c.player {
		case held.owner:
			if fight.victor == c.player || fight.victor == nobody {
				s.tiles[c.to].armies += c.armies
			}
			c.at = c.to
		case fight.victor:
			s.tiles[c.to] = tile{owner: c.player, armies: c.armies}
			c.at = c.to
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
