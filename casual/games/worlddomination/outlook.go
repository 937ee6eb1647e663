package worlddomination

// stepsFrom is the fewest steps from a tile to each other one over open tiles, and 0 where there is no way.
func stepsFrom(from int, open func(at int) bool) (steps [landTiles]int) {
	queue := [landTiles]int{from}
	for head, tail := 0, 1; head < tail; head++ {
		for _, next := range &places[queue[head]].next {
			if next != nowhere && next != from && steps[next] == 0 && open(next) {
				steps[next], queue[tail], tail = steps[queue[head]]+1, next, tail+1
			}
		}
	}
	return steps
}

func anywhere(int) bool { return true }

// defence is the strength that an attack on a tile has to exceed, as things stand.
func (s *state) defence(at int) int {
	t := s.tiles[at]
	if t.owner == nobody {
		return 0
	}
	return strength(t.armies, s.nations[t.owner].tech[military]) + s.walls(at) + s.support(t.owner, at)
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
