package matching

import (
	"math/big"
	"slices"
)

// link is an edge with a direction.
type link struct{ from, to int }

func (l link) reversed() link { return link{l.to, l.from} }

// blossom is one vertex, or an odd cycle of blossoms that acts as one.
type blossom struct {
	// base is the only member that is not matched within the blossom.
	base int
	// members lists every vertex, at any depth.
	members []int
	// children go around the cycle from the base. A single vertex has none.
	children []*blossom
	// links[i] leads from children[i] to the next. Those at odd i are matched.
	links []link
	// dual counts twice in the edges within the blossom.
	dual  big.Int
	label label
	// entry is the edge by which the tree reached the blossom, while it is inner.
	entry link
}

func (b *blossom) childHolding(v int) int {
	return slices.IndexFunc(b.children, func(c *blossom) bool { return slices.Contains(c.members, v) })
}

func (s *solver) raiseToTop(b *blossom) {
	for _, v := range b.members {
		s.vertices[v].top = b
	}
}

// pathToRoot lists the top blossoms from v's up to the root, and the links that lead from each to the next.
func (s *solver) pathToRoot(v int) (path []*blossom, links []link) {
	for {
		b := s.vertices[v].top
		path = append(path, b)
		up := link{b.base, s.vertices[b.base].mate}
		if b.label == inner {
			up = b.entry.reversed()
		}
		if up.to == nobody {
			return path, links
		}
		links = append(links, up)
		v = up.to
	}
}

// shrink makes a blossom of the cycle that an edge between two outer vertices closes.
func (s *solver) shrink(edge link) {
	left, leftLinks := s.pathToRoot(edge.from)
	right, rightLinks := s.pathToRoot(edge.to)
	l, r := len(left)-1, len(right)-1
	for l > 0 && r > 0 && left[l-1] == right[r-1] {
		l, r = l-1, r-1
	}

	// The cycle runs from the fork down the left path, over the edge, and up the right path.
	b := &blossom{base: left[l].base, label: outer, children: []*blossom{left[l]}}
	for i := l - 1; i >= 0; i-- {
		b.children = append(b.children, left[i])
		b.links = append(b.links, leftLinks[i].reversed())
	}
	b.children = append(b.children, right[:r]...)
	b.links = append(append(b.links, edge), rightLinks[:r]...)
	for _, child := range b.children {
		b.members = append(b.members, child.members...)
	}
	s.raiseToTop(b)

	for _, child := range b.children {
		if child.label == inner {
			s.markOuter(child)
		}
	}
	for _, v := range b.members {
		if x := &s.vertices[v]; x.nearest != nobody && s.vertices[x.nearest].top == b {
			x.nearest = nobody
			for u := range s.vertices {
				if s.vertices[u].top.label == outer {
					s.consider(u, v)
				}
			}
		}
	}
}

// expand dissolves an inner blossom. The even side of its cycle, from entry to base, stays in the tree.
func (s *solver) expand(b *blossom) {
	for _, child := range b.children {
		child.label = unreached
		s.raiseToTop(child)
	}
	i, entry := b.childHolding(b.entry.to), b.entry
	for {
		b.children[i].label, b.children[i].entry = inner, entry
		switch {
		case i == 0:
			return
		case i%2 == 0:
			s.markOuter(b.children[i-1])
			i, entry = i-2, b.links[i-2].reversed()
		default:
			s.markOuter(b.children[i+1])
			i, entry = (i+2)%len(b.children), b.links[i+1]
		}
	}
}

// rebase rematches the inside of b so that v is the member left over.
func (s *solver) rebase(b *blossom, v int) {
	if b.base == v {
		return
	}
	i := b.childHolding(v)
	b.base = v
	b.children = slices.Concat(b.children[i:], b.children[:i])
	b.links = slices.Concat(b.links[i:], b.links[:i])
	s.rebase(b.children[0], v)
	for i := 1; i < len(b.links); i += 2 {
		edge := b.links[i]
		s.rebase(b.children[i], edge.from)
		s.rebase(b.children[i+1], edge.to)
		s.match(edge.from, edge.to)
	}
}
