package matching

import "math/big"

// label is a top blossom's place in the alternating tree: outer at an even depth, inner at an odd one.
type label int8

const (
	unreached label = iota
	outer
	inner
)

// search matches root by way of an augmenting path, and reports whether there is one.
func (s *solver) search(root int) bool {
	for v := range s.vertices {
		s.vertices[v].top.label, s.vertices[v].nearest = unreached, nobody
	}
	s.markOuter(s.vertices[root].top)
	var delta big.Int
	for {
		v := s.nextEvent(&delta)
		if v == nobody {
			return false
		}
		s.moveDuals(&delta)
		x := &s.vertices[v]
		switch edge := (link{x.nearest, v}); {
		case x.top.label == inner:
			s.expand(x.top)
		case x.top.label == outer:
			s.shrink(edge)
		case x.mate == nobody:
			s.augment(edge)
			return true
		default:
			x.top.label, x.top.entry = inner, edge
			s.markOuter(s.vertices[s.vertices[x.top.base].mate].top)
		}
	}
}

// nextEvent sets delta to how far the duals can move, and returns the vertex that stops them:
// its nearest edge runs out of slack, or its inner blossom runs out of dual.
func (s *solver) nextEvent(delta *big.Int) int {
	first := nobody
	for v := range s.vertices {
		x := &s.vertices[v]
		var room *big.Int
		switch {
		case x.top.label == inner && x.top.children != nil:
			room = &x.top.dual
		case x.top.label == inner || x.nearest == nobody:
			continue
		case x.top.label == outer:
			// Both ends move. The duals in one tree share their parity, so the half is exact.
			room = s.scratch.Rsh(&x.slack, 1)
		default:
			room = &x.slack
		}
		order := -1
		if first != nobody {
			order = room.Cmp(delta)
		}
		// A tie goes to the event that ends the search.
		if order < 0 || order == 0 && x.mate == nobody && x.top.label == unreached {
			first = v
			delta.Set(room)
		}
	}
	return first
}

// moveDuals keeps the tree's own edges without slack while it brings the others closer.
func (s *solver) moveDuals(delta *big.Int) {
	if delta.Sign() == 0 {
		return
	}
	for v := range s.vertices {
		x := &s.vertices[v]
		switch x.top.label {
		case unreached:
			x.slack.Sub(&x.slack, delta)
		case outer:
			x.dual.Sub(&x.dual, delta)
			// Both ends of the edge move.
			x.slack.Sub(&x.slack, delta)
			x.slack.Sub(&x.slack, delta)
			if v == x.top.base {
				x.top.dual.Add(&x.top.dual, delta)
			}
		case inner:
			x.dual.Add(&x.dual, delta)
			if v == x.top.base {
				x.top.dual.Sub(&x.top.dual, delta)
			}
		}
	}
}

func (s *solver) markOuter(b *blossom) {
	b.label = outer
	for _, u := range b.members {
		for v := range s.vertices {
			s.consider(u, v)
		}
	}
}

// augment flips the path from the root to an outer vertex and on, over edge, to an unmatched one.
func (s *solver) augment(edge link) {
	for {
		b := s.vertices[edge.from].top
		above := s.vertices[b.base].mate
		s.rebase(b, edge.from)
		s.rebase(s.vertices[edge.to].top, edge.to)
		s.match(edge.from, edge.to)
		if above == nobody {
			return
		}
		edge = s.vertices[above].top.entry
	}
}
