package swiss

// sign is what a game with this colour adds to the colour difference.
func (c Colour) sign() int {
	if c == White {
		return 1
	}
	return -1
}

func abs(n int) int { return max(n, -n) }

func (e *entrant) preference() (Colour, strength) {
	if len(e.colours) == 0 {
		return NoColour, indifferent
	}
	last, rarer := e.colours[len(e.colours)-1], White
	if e.difference > 0 {
		rarer = Black
	}
	switch {
	case abs(e.difference) >= 2:
		return rarer, absolute
	case e.endsWithTwo(last):
		return last.opposite(), absolute
	case e.difference != 0:
		return rarer, strong
	}
	return last.opposite(), mild
}

func (e *entrant) endsWithTwo(c Colour) bool {
	n := len(e.colours)
	return n >= 2 && e.colours[n-1] == c && e.colours[n-2] == c
}

// allocateColour returns the colour of the higher-ranked player of a pair.
func allocateColour(high, low *entrant) Colour {
	switch {
	case high.strength > low.strength:
		return high.wants
	case high.strength < low.strength:
		return low.wants.opposite()
	case high.strength == indifferent:
		return high.firstColour
	case high.wants != low.wants:
		return high.wants
	case high.strength == absolute && abs(high.difference) > abs(low.difference):
		return high.wants
	case high.strength == absolute && abs(high.difference) < abs(low.difference):
		return low.wants.opposite()
	}
	for h, l := len(high.colours)-1, len(low.colours)-1; h >= 0 && l >= 0; h, l = h-1, l-1 {
		if high.colours[h] != low.colours[l] {
			return low.colours[l]
		}
	}
	return high.wants
}
