package swiss

import (
	"math/big"
	"math/bits"
	"slices"

	"github.com/chessbots-node/chessbots/internal/tournament/format/swiss/matching"
)

// term is the number times·2^shift.
type term struct{ times, shift int }

// criterion values matching a with b, where a ranks higher. A greater sum over the matching is better.
type criterion func(a, b int) term

// countBits is a number of bits that holds any count of waiting players.
func (p *pairer) countBits() int { return bits.Len(uint(len(p.waiting) + 1)) }

// match finds the complete matching that is best by the first criterion, then by the second, and so on.
// To that end each criterion gets its own bits of the edges' weights, with room for its whole sum.
func (p *pairer) match(criteria []criterion) (mates []int, ok bool) {
	n := len(p.waiting) + len(p.waiting)%2
	edges := make([]matching.Edge, 0, n*(n-1)/2)
	for b := range n {
		for a := range b {
			if p.allowed(a, b) {
				edges = append(edges, matching.Edge{A: a, B: b, Weight: new(big.Int)})
			}
		}
	}
	var value big.Int
	offset := 0
	for _, valueOf := range slices.Backward(criteria) {
		width := 0
		for _, e := range edges {
			if t := valueOf(e.A, e.B); t.times != 0 {
				value.SetInt64(int64(t.times))
				value.Lsh(&value, uint(offset+t.shift))
				e.Weight.Add(e.Weight, &value)
				width = max(width, t.shift+bits.Len(uint(abs(t.times)))+p.countBits())
			}
		}
		offset += width
	}
	return matching.MaxPerfect(n, edges)
}
