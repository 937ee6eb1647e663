package house

import (
	"cmp"
	"slices"

	"github.com/corentings/chess/v2"

	"github.com/chessbots-node/chessbots/internal/chess/rules/board"
)

const (
	minDepth        = 2
	maxDepth        = 5
	deepenBelowWork = 400 // Another ply costs several times the work so far.

	mate     = 100_000
	infinity = 2 * mate
)

// search is plain alpha-beta.
type search struct {
	work int // This counts the moves generated and the positions visited.
}

// rank scores the candidates. Only the best score is exact, and every other is below it.
func (s *search) rank(p *board.Position, candidates []candidate, depth int) {
	best := -infinity
	for i := range candidates {
		c := &candidates[i]
		c.score = c.bias - s.score(p.After(c.move), c.move.S2(), depth-1, -infinity, c.bias-best)
		best = max(best, c.score)
	}
}

// score returns the position's value for the side to move, whose opponent has just moved a piece to lastMoveTo.
func (s *search) score(p *board.Position, lastMoveTo chess.Square, depth, alpha, beta int) int {
	s.work++
	if p.InsufficientMaterial() {
		return 0
	}
	if depth == 0 && !p.InCheck() {
		return evaluate(p) + recapture(p, lastMoveTo)
	}
	moves := p.Moves()
	s.work += len(moves)
	switch {
	case len(moves) == 0 && p.InCheck():
		return -mate - depth*queenValue // An earlier mate is worse, by more than any bias.
	case len(moves) == 0:
		return 0
	case depth == 0:
		return evaluate(p) + recapture(p, lastMoveTo)
	}
	best := -infinity
	for _, m := range ordered(p, moves) {
		best = max(best, -s.score(p.After(m), m.S2(), depth-1, -beta, -max(alpha, best)))
		if best >= beta {
			break
		}
	}
	return best
}

// ordered puts promotions and the richest captures first, as they are likeliest to cut the search short.
func ordered(p *board.Position, moves []board.Move) []*board.Move {
	order := make([]*board.Move, len(moves))
	for i := range moves {
		order[i] = &moves[i]
	}
	gain := func(m *board.Move) int { return value(p.At(m.S2()).Type()) + value(m.Promo()) }
	slices.SortStableFunc(order, func(a, b *board.Move) int { return cmp.Compare(gain(b), gain(a)) })
	return order
}

// recapture takes the place of a quiescence search. A piece that has just moved under attack is counted as lost, unless
// it is defended and worth no more than what would take it.
func recapture(p *board.Position, lastMoveTo chess.Square) int {
	attacker := p.CheapestAttacker(lastMoveTo, p.Turn())
	if attacker == chess.NoPieceType {
		return 0
	}
	captured := value(p.At(lastMoveTo).Type())
	switch {
	case !p.Attacked(lastMoveTo, p.Turn().Other()):
		return captured
	case attacker == chess.King:
		return 0
	}
	return max(captured-value(attacker), 0)
}
