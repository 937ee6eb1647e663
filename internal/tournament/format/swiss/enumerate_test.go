package swiss

import (
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// enumerator pairs as the rules are written, trying every candidate in turn. It knows nothing of weights.
type enumerator struct {
	rules
	byeScore int
}

type candidate struct {
	games    []game
	floaters []*entrant
}

func without(players []*entrant, gone ...*entrant) []*entrant {
	return slices.DeleteFunc(slices.Clone(players), func(e *entrant) bool { return slices.Contains(gone, e) })
}

func splitGroup(players []*entrant) (group, below []*entrant) {
	end := 0
	for end < len(players) && players[end].score == players[0].score {
		end++
	}
	return players[:end], players[end:]
}

// subsets lists the ways to choose k, in lexicographic order.
func subsets(players []*entrant, k int) [][]*entrant {
	if k == 0 {
		return [][]*entrant{nil}
	}
	var all [][]*entrant
	for i, e := range players {
		for _, rest := range subsets(players[i+1:], k-1) {
			all = append(all, append([]*entrant{e}, rest...))
		}
	}
	return all
}

func (n enumerator) completable(floaters, below []*entrant) bool {
	all := slices.Concat(floaters, below)
	if len(all) == 0 {
		return true
	}
	e := all[0]
	floaters, below = without(floaters, e), without(below, e)
	if len(all)%2 == 1 && n.mayTakeBye(e) && e.score == n.byeScore && n.completable(floaters, below) {
		return true
	}
	return slices.ContainsFunc(below, func(other *entrant) bool {
		return n.mayMeet(e, other) && n.completable(floaters, without(below, other))
	})
}

// transpositions gives each of s1 an opponent from s2, in lexicographic order.
func (n enumerator) transpositions(s1, s2 []*entrant) []candidate {
	if len(s1) == 0 {
		return []candidate{{floaters: s2}}
	}
	var all []candidate
	for _, e := range s2 {
		if !n.mayMeet(s1[0], e) {
			continue
		}
		g := game{s1[0], e}
		if byRank(e, s1[0]) < 0 {
			g = game{e, s1[0]}
		}
		for _, c := range n.transpositions(s1[1:], without(s2, e)) {
			all = append(all, candidate{append([]game{g}, c.games...), c.floaters})
		}
	}
	return all
}

// exchanges lists every S1 of p players, in the order of the four exchange rules.
func exchanges(players []*entrant, p int) [][]*entrant {
	key := func(s1 []*entrant) []int {
		var leaving, entering []int
		gap := 0
		for i, e := range players {
			if in := slices.Contains(s1, e); i < p && !in {
				leaving, gap = append([]int{-i}, leaving...), gap-i
			} else if i >= p && in {
				entering, gap = append(entering, i), gap+i
			}
		}
		return slices.Concat([]int{len(entering), gap}, leaving, entering)
	}
	all := subsets(players, p)
	slices.SortFunc(all, func(a, b []*entrant) int { return slices.Compare(key(a), key(b)) })
	return all
}

// candidates yields, in order, a bracket's candidates that have a given number of pairs and satisfy C1 to C5.
func (n enumerator) candidates(movedDown, residents, below []*entrant, pairs int) iter.Seq[candidate] {
	return func(yield func(candidate) bool) {
		for m := range pairs + 1 {
			for _, chosen := range subsets(movedDown, m) {
				for _, top := range n.transpositions(chosen, residents) {
					for _, s1 := range exchanges(top.floaters, pairs-m) {
						for _, rest := range n.transpositions(s1, without(top.floaters, s1...)) {
							c := candidate{slices.Concat(top.games, rest.games), slices.Concat(without(movedDown, chosen...), rest.floaters)}
							if n.completable(c.floaters, below) && !yield(c) {
								return
							}
						}
					}
				}
			}
		}
	}
}

// best returns the earliest candidate with the most pairs (C6) and the least key.
func (n enumerator) best(movedDown, below []*entrant, key func(candidate) [][]int) candidate {
	residents, below := splitGroup(below)
	for pairs := (len(movedDown) + len(residents)) / 2; ; pairs-- {
		if all := slices.Collect(n.candidates(movedDown, residents, below, pairs)); len(all) > 0 {
			best, least := all[0], key(all[0])
			for _, c := range all[1:] {
				if k := key(c); slices.CompareFunc(k, least, slices.Compare) < 0 {
					best, least = c, k
				}
			}
			return best
		}
	}
}

func scoresOf(players []*entrant, keep func(*entrant) bool) []int {
	var scores []int
	for _, e := range players {
		if keep == nil || keep(e) {
			scores = append(scores, e.score)
		}
	}
	return scores
}

// faults is C7 to C21 of a candidate; less is better.
func (n enumerator) faults(c candidate, residentScore int, below []*entrant) [][]int {
	next := n.best(c.floaters, below, func(c candidate) [][]int { return [][]int{scoresOf(c.floaters, nil)} })
	counts := make([]int, 18) // The index is the criterion's number.
	if len(c.floaters) == 1 && c.floaters[0].score == n.byeScore {
		counts[9] = -len(c.floaters[0].colours)
	}
	for _, g := range c.games {
		colour := allocateColour(g.high, g.low)
		for e, got := range map[*entrant]Colour{g.high: colour, g.low: colour.opposite()} {
			counts[10] += count(n.topscorerIn(g.high, g.low) && abs(e.difference+got.sign()) > 2)
			counts[11] += count(n.topscorerIn(g.high, g.low) && e.endsWithTwo(got))
			counts[12] += count(e.wants != NoColour && e.wants != got)
			counts[13] += count(e.strength == strong && e.wants != got)
		}
	}
	var gaps [][]int
	for ago := range 2 {
		var raised []int
		for _, g := range c.games {
			if g.high.score > residentScore && g.low.floats[ago] == upfloat {
				raised = append(raised, g.high.score)
			}
		}
		residentAgain := func(e *entrant) bool { return e.score == residentScore && e.floats[ago] == downfloat }
		movedDownAgain := func(e *entrant) bool { return e.score > residentScore && e.floats[ago] == downfloat }
		counts[14+2*ago] = len(scoresOf(c.floaters, residentAgain))
		counts[15+2*ago] = len(raised)
		gaps = append(gaps, scoresOf(c.floaters, movedDownAgain), raised)
	}
	return append([][]int{scoresOf(c.floaters, nil), {len(next.floaters)}, scoresOf(next.floaters, nil), counts}, gaps...)
}

func enumerate(field []*entrant, r rules) (Pairing, bool) {
	n := enumerator{rules: r}
	for !n.completable(nil, field) {
		n.byeScore++
		if n.byeScore > field[0].score {
			return Pairing{}, false
		}
	}
	if len(field)%2 == 0 {
		n.byeScore = -1
	}
	var done candidate
	for len(field) > 0 {
		_, below := splitGroup(field)
		c := n.best(done.floaters, field, func(c candidate) [][]int { return n.faults(c, field[0].score, below) })
		done, field = candidate{append(done.games, c.games...), c.floaters}, below
	}
	pairing := Pairing{Boards: orderBoards(done.games)}
	for _, e := range done.floaters {
		pairing.Bye = e.number
	}
	return pairing, true
}

// awkwardField invents histories outright: real ones seldom reach the later criteria.
func awkwardField(random *rand.Rand) []*entrant {
	field := make([]*entrant, 3+random.IntN(8))
	scores, played, crowding := 1+len(field)/4+random.IntN(4), random.IntN(6), 0.6*random.Float64()
	for i := range field {
		e := &entrant{number: i + 1, score: random.IntN(scores), firstColour: White, hadFreeWin: random.IntN(5) == 0}
		e.floats = [2]float{float(random.IntN(3)), float(random.IntN(3))}
		for range played - random.IntN(2) {
			c := White + Colour(random.IntN(2))
			e.colours, e.difference = append(e.colours, c), e.difference+c.sign()
		}
		e.wants, e.strength = e.preference()
		for _, other := range field[:i] {
			if random.Float64() < crowding {
				e.met, other.met = append(e.met, other.number), append(other.met, e.number)
			}
		}
		field[i] = e
	}
	rank(field)
	return field
}

func requireMatchingEqualsEnumeration(t *testing.T, fields uint64) {
	var paired uint64
	for seed := range fields {
		random := rand.New(rand.NewPCG(seed, 0))
		field, r := awkwardField(random), rules{topScore: []int{0, 1, 2, noTopscorers}[random.IntN(4)]}
		want, possible := enumerate(field, r)
		p, ok := newPairer(field, r)
		require.Equal(t, possible, ok, "seed %d", seed)
		if ok {
			require.Equal(t, want, p.pairBrackets(), "seed %d", seed)
			paired++
		}
	}
	require.Greater(t, paired, fields/2)
}

func TestMatchingPicksTheCandidateThatEnumerationDoes(t *testing.T) {
	t.Parallel()
	requireMatchingEqualsEnumeration(t, 8000)
}

func TestLongMatchingPicksTheCandidateThatEnumerationDoes(t *testing.T) {
	testenv.Long(t)
	requireMatchingEqualsEnumeration(t, 60_000)
}
