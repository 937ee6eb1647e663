package swiss

import "slices"

// pairer works down the brackets of one round. Within it a player is an index into waiting, and the bye is
// one more index after the last. Each matching covers everyone who is waiting, which enforces C4.
type pairer struct {
	rules
	// waiting lists the players who are not paired yet, by rank.
	waiting []*entrant
	// byeScore is the only score that may take the bye. It is -1 in an even field.
	byeScore int
	games    []game

	// In the bracket, waiting[:residents] have moved down, waiting[residents:end] are its score group,
	// and waiting[end:nextEnd] are the score group below.
	residents, end, nextEnd int
}

// newPairer reports whether the rules leave a complete pairing, and settles C5.
func newPairer(field []*entrant, r rules) (*pairer, bool) {
	p := &pairer{rules: r, waiting: slices.Clone(field), byeScore: -1}
	mates, ok := p.match([]criterion{p.ofBye(func(e *entrant) int { return -e.score })})
	if ok && len(field)%2 == 1 {
		p.byeScore = field[mates[len(field)]].score
	}
	return p, ok
}

// allowed says whether a, who ranks higher, may be matched with b.
func (p *pairer) allowed(a, b int) bool {
	e := p.waiting[a]
	if b == len(p.waiting) {
		return p.mayTakeBye(e) && (p.byeScore < 0 || e.score == p.byeScore)
	}
	return b >= p.residents && p.mayMeet(e, p.waiting[b])
}

func (p *pairer) pairBrackets() Pairing {
	for p.end < len(p.waiting) {
		p.residents = p.end
		p.end = p.groupEnd(p.residents)
		p.nextEnd = p.groupEnd(p.end)
		p.pairBracket()
	}
	pairing := Pairing{Boards: orderBoards(p.games)}
	if len(p.waiting) > 0 {
		pairing.Bye = p.waiting[0].number
	}
	return pairing
}

func (p *pairer) groupEnd(start int) int {
	end := start
	for end < len(p.waiting) && p.waiting[end].score == p.waiting[start].score {
		end++
	}
	return end
}

// pairBracket fixes the pairs of the moved-down players, then those of the remainder.
func (p *pairer) pairBracket() {
	mates := p.best(p.quality(false), p.movedDownOrder())
	floatsToBye := p.waiting[p.residents].score <= p.byeScore && p.end-2*p.pairsWithin(mates) == 1
	if floatsToBye {
		mates = p.best(p.quality(true), p.movedDownOrder())
	}
	pairs := p.pairsWithin(mates)
	pairs -= p.commit(mates, p.residents)
	if pairs > 0 {
		mates = p.best(p.quality(floatsToBye), p.remainderOrder(pairs))
		p.commit(mates, p.end)
	}
}

func (p *pairer) best(quality, order []criterion) []int {
	mates, ok := p.match(slices.Concat(quality, order))
	if !ok {
		panic("swiss: the rest of the previous matching is no longer a matching")
	}
	return mates
}

func (p *pairer) pairsWithin(mates []int) int {
	pairs := 0
	for a, b := range mates[:p.end] {
		if a < b && b < p.end {
			pairs++
		}
	}
	return pairs
}

// commit makes games of the bracket's pairs whose higher player comes before limit, and counts them.
// The matching's other edges only showed that the round can be completed.
func (p *pairer) commit(mates []int, limit int) int {
	var rest []*entrant
	games, movedDown := 0, 0
	for a, e := range p.waiting {
		switch b := mates[a]; {
		case min(a, b) >= limit || max(a, b) >= p.end:
			rest = append(rest, e)
			if a < p.residents {
				movedDown++
			}
		case a < b:
			p.games = append(p.games, game{e, p.waiting[b]})
			games++
		}
	}
	p.waiting, p.residents = rest, movedDown
	p.end -= 2 * games
	p.nextEnd -= 2 * games
	return games
}
