package swiss

// quality returns C6 to C21, in that order. C9 counts only if the bracket's one downfloater gets the bye.
func (p *pairer) quality(floatsToBye bool) []criterion {
	countBits := p.countBits()
	// One player of a higher score outweighs all those below.
	byScore := func(times int, e *entrant) term { return term{times, countBits * e.level} }
	pairs := func(_, _ *entrant) term { return term{times: 1} }
	scores := func(high, _ *entrant) term { return byScore(1, high) }

	criteria := []criterion{
		p.ofGroup(p.residents, p.end, pairs),  // C6
		p.ofGroup(p.residents, p.end, scores), // C7
		p.ofGroup(p.end, p.nextEnd, pairs),    // C8
		p.ofGroup(p.end, p.nextEnd, scores),
		p.ofBye(func(e *entrant) int { return count(floatsToBye) * len(e.colours) }),                        // C9
		p.ofColours(true, func(e *entrant, c Colour) bool { return abs(e.difference+c.sign()) > 2 }),        // C10
		p.ofColours(true, (*entrant).endsWithTwo),                                                           // C11
		p.ofColours(false, func(e *entrant, c Colour) bool { return e.wants == c.opposite() }),              // C12
		p.ofColours(false, func(e *entrant, c Colour) bool { return e.wants != c && e.strength == strong }), // C13
	}
	for ago := range 2 {
		criteria = append(criteria,
			// C14, C16: a resident who is paired here does not float again.
			p.ofGroup(p.residents, p.end, func(high, low *entrant) term {
				highResident := high.score == low.score
				highFloated := highResident && high.floats[ago] == downfloat
				return term{times: count(highFloated) + count(low.floats[ago] == downfloat)}
			}),
			// C15, C17
			p.ofMovedDown(func(_, b int) term { return term{times: -count(p.waiting[b].floats[ago] == upfloat)} }),
		)
	}
	for ago := range 2 {
		criteria = append(criteria,
			// C18, C20
			p.ofMovedDown(func(a, _ int) term {
				return byScore(count(p.waiting[a].floats[ago] == downfloat), p.waiting[a])
			}),
			// C19, C21
			p.ofMovedDown(func(a, b int) term {
				return byScore(-count(p.waiting[b].floats[ago] == upfloat), p.waiting[a])
			}),
		)
	}
	return criteria
}

// movedDownOrder prefers the earliest set of moved-down players, then the earliest sequence of opponents.
func (p *pairer) movedDownOrder() []criterion {
	countBits := p.countBits()
	return []criterion{
		p.ofMovedDown(func(a, _ int) term { return term{1, p.residents - a} }),
		p.ofMovedDown(func(a, b int) term { return term{-b, countBits * (p.residents - a)} }),
	}
}

// remainderOrder prefers the earliest exchange, then the earliest transposition, for a number of pairs.
// The higher player of each pair is the one in S1, so i > pairs has entered it and i <= pairs has stayed.
func (p *pairer) remainderOrder(pairs int) []criterion {
	n, countBits := p.end-p.residents, p.countBits()
	return []criterion{
		p.ofRemainder(func(i, _ int) term { return term{times: -count(i > pairs)} }),
		p.ofRemainder(func(i, _ int) term { return term{times: -i} }),
		p.ofRemainder(func(i, _ int) term { return term{-count(i <= pairs), i} }),
		p.ofRemainder(func(i, _ int) term { return term{count(i > pairs), n - i} }),
		p.ofRemainder(func(i, j int) term { return term{-j, countBits * (n - i)} }),
	}
}

// ofGroup values the pairs whose lower player is in waiting[start:end].
func (p *pairer) ofGroup(start, end int, value func(high, low *entrant) term) criterion {
	return func(a, b int) term {
		if b < start || b >= end {
			return term{}
		}
		return value(p.waiting[a], p.waiting[b])
	}
}

// ofColours counts against the bracket's pairs each player who would suffer by the colour allocated.
func (p *pairer) ofColours(topscorersOnly bool, suffers func(*entrant, Colour) bool) criterion {
	return p.ofGroup(p.residents, p.end, func(high, low *entrant) term {
		if topscorersOnly && !p.topscorerIn(high, low) {
			return term{}
		}
		c := allocateColour(high, low)
		return term{times: -count(suffers(high, c)) - count(suffers(low, c.opposite()))}
	})
}

// ofMovedDown values the pairs of a moved-down player and a resident.
func (p *pairer) ofMovedDown(value criterion) criterion {
	return func(a, b int) term {
		if a >= p.residents || b >= p.end {
			return term{}
		}
		return value(a, b)
	}
}

// ofRemainder values the pairs of two residents, numbering them from 1.
func (p *pairer) ofRemainder(value func(i, j int) term) criterion {
	return func(a, b int) term {
		if a < p.residents || b >= p.end {
			return term{}
		}
		return value(a-p.residents+1, b-p.residents+1)
	}
}

// ofBye values giving a player the bye.
func (p *pairer) ofBye(value func(*entrant) int) criterion {
	return func(a, b int) term {
		if b < len(p.waiting) {
			return term{}
		}
		return term{times: value(p.waiting[a])}
	}
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
