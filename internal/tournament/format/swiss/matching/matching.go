// Package matching finds a maximum-weight perfect matching in a general graph, by Edmonds' primal-dual
// blossom method. Weights are integers of any size and sign.
//
// Every vertex and blossom has a dual value, and the duals around an edge add up to at least its weight;
// the excess is the edge's slack. A perfect matching made of edges without slack is the heaviest there is.
// Each unmatched vertex in turn grows an alternating tree along such edges, moving duals when it runs out
// of them, until the tree reaches another unmatched vertex.
package matching

import "math/big"

// Edge joins two different vertices. A pair of vertices has at most one.
type Edge struct {
	A, B   int
	Weight *big.Int
}

const nobody = -1

// MaxPerfect returns the partner of each of n vertices, or false if the edges cannot pair them all.
func MaxPerfect(n int, edges []Edge) ([]int, bool) {
	s := newSolver(n, edges)
	s.matchGreedily()
	for root := range n {
		if s.vertices[root].mate == nobody && !s.search(root) {
			return nil, false
		}
	}
	mates := make([]int, n)
	for v := range mates {
		mates[v] = s.vertices[v].mate
	}
	return mates, true
}

type vertex struct {
	mate int
	// weights are by neighbour, and nil where there is no edge. They are doubled so that the duals stay whole.
	weights []*big.Int
	dual    big.Int
	// top is the outermost blossom that holds the vertex.
	top *blossom
	// nearest is the outer vertex, in another top blossom, whose edge has the least slack, and slack is that edge's.
	nearest int
	slack   big.Int
}

type solver struct {
	vertices []vertex
	scratch  big.Int
}

func newSolver(n int, edges []Edge) *solver {
	s := &solver{vertices: make([]vertex, n)}
	for v := range n {
		s.vertices[v] = vertex{mate: nobody, weights: make([]*big.Int, n), top: &blossom{base: v, members: []int{v}}}
	}
	for _, e := range edges {
		doubled := new(big.Int).Lsh(e.Weight, 1)
		a, b := &s.vertices[e.A], &s.vertices[e.B]
		a.weights[e.B], b.weights[e.A] = doubled, doubled
		for _, end := range [...]*vertex{a, b} {
			if end.dual.Cmp(e.Weight) < 0 {
				end.dual.Set(e.Weight)
			}
		}
	}
	return s
}

// matchGreedily lowers each dual as far as it goes and takes the edges that this frees, which spares most searches.
func (s *solver) matchGreedily() {
	for v := range s.vertices {
		x := &s.vertices[v]
		if x.mate != nobody {
			continue
		}
		x.nearest = nobody
		for u := range s.vertices {
			s.consider(u, v)
		}
		if x.nearest == nobody {
			continue
		}
		x.dual.Sub(&x.dual, &x.slack)
		for u, weight := range x.weights {
			if weight != nil && s.vertices[u].mate == nobody && s.slack(u, v).Sign() == 0 {
				s.match(u, v)
				break
			}
		}
	}
}

// slack returns the slack of an edge between different top blossoms. The next call overwrites the result.
func (s *solver) slack(u, v int) *big.Int {
	s.scratch.Add(&s.vertices[u].dual, &s.vertices[v].dual)
	return s.scratch.Sub(&s.scratch, s.vertices[u].weights[v])
}

// consider makes u the nearest vertex of v, if it is nearer than the present one.
func (s *solver) consider(u, v int) {
	x := &s.vertices[v]
	if x.weights[u] == nil || x.top == s.vertices[u].top {
		return
	}
	if slack := s.slack(u, v); x.nearest == nobody || slack.Cmp(&x.slack) < 0 {
		x.nearest = u
		x.slack.Set(slack)
	}
}

func (s *solver) match(u, v int) {
	s.vertices[u].mate, s.vertices[v].mate = v, u
}
