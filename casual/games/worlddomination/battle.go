package worlddomination

const (
	armyStrength   = 2
	capitalDefence = 6
	// allySupport is added in a battle for each ally with an army next to it.
	allySupport = 2
)

func strength(armies, militaryLevel int) int { return armies * (armyStrength + militaryLevel) }

// contest is how a tile that columns enter is decided.
type contest struct {
	// strengths holds the strength of the tile's owner and of each player who enters it.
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
			total += s.defenceBonus(at)
		}
		result.strengths[player] = total
		if total > result.best {
			result.victor, result.best = player, total
		} else if total == result.best {
			result.victor = nobody
		}
	}
	return result
}

// defenceBonus is what an owned tile adds to its defenders' strength.
func (s *state) defenceBonus(at int) int {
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
			counted[t.owner] = true
			total += allySupport
		}
	}
	return total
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

// defence is the strength that an attack on a tile has to exceed, as things stand.
func (s *state) defence(at int) int {
	t := s.tiles[at]
	if t.owner == nobody {
		return 0
	}
	return strength(t.armies, s.nations[t.owner].tech[military]) + s.defenceBonus(at) + s.support(t.owner, at)
}

// threat finds the strongest hostile stack that is a turn's march from the player's capital, or one step more.
func (s *state) threat(player int) (from, power int) {
	from = nowhere
	steps := stepsFrom(s.nations[player].capital(), anywhere)
	for at, t := range &s.tiles {
		if t.armies == 0 || !s.hostile(player, at) {
			continue
		}
		level := s.nations[t.owner].tech[military]
		if steps[at] <= 2+level && strength(t.armies, level) > power {
			from, power = at, strength(t.armies, level)
		}
	}
	return from, power
}
