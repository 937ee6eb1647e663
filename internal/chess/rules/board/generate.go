package board

import "github.com/corentings/chess/v2"

// No position of a real game has more moves than this.
const mostMoves = 218

// Moves returns the legal moves, generated once. The caller must not change them. Players see their order: by piece
// from king to pawn, then by origin and by target from a1 to h8, with promotions from queen to knight and castling last.
func (p *Position) Moves() []Move {
	if p.moves == nil {
		found := make([]Move, 0, mostMoves) // This stays on the stack.
		for m := range p.legalMoves {
			found = append(found, m)
		}
		p.moves = append([]Move{}, found...)
	}
	return p.moves
}

// Mates reports whether one of Moves is checkmate, without generating every reply.
func (p *Position) Mates(m *Move) bool {
	if !m.HasTag(chess.Check) {
		return false
	}
	for range p.After(m).legalMoves {
		return false
	}
	return true
}

// legalMoves tries each candidate on a copy of the pieces, to see which king it leaves in check.
func (p *Position) legalMoves(yield func(Move) bool) {
	us, them := p.turn, p.turn.Other()
	for m := range p.candidates {
		after := p.placement
		after.movePieces(us, m)
		if after.Attacked(after.King(us), them) {
			continue
		}
		if after.Attacked(after.King(them), us) {
			m.tags |= chess.Check
		}
		if !yield(m) {
			return
		}
	}
}

// candidates yields the moves that are legal unless they leave the mover's king in check.
func (p *Position) candidates(yield func(Move) bool) {
	ours, theirs := p.occupiedBy(p.turn), p.occupiedBy(p.turn.Other())
	for kind := chess.King; kind < chess.Pawn; kind++ {
		piece := pieceOf(p.turn, kind)
		for from := range p.sets[piece].all() {
			for to := range (reach[piece][from] &^ ours).all() {
				if p.emptyBetween(from, to) && !yield(p.newMove(from, to)) {
					return
				}
			}
		}
	}
	for from := range p.sets[pieceOf(p.turn, chess.Pawn)].all() {
		for to := range p.pawnTargets(from, theirs).all() {
			if !p.pawnMoves(from, to, yield) {
				return
			}
		}
	}
	for i, c := range &castlings {
		if p.mayCastle(i) && !yield(Move{from: c.king, to: c.kingTo, tags: c.tag}) {
			return
		}
	}
}

func (p *Position) newMove(from, to chess.Square) Move {
	m := Move{from: from, to: to}
	if p.At(to) != chess.NoPiece {
		m.tags = chess.Capture
	}
	return m
}

func (p *Position) pawnTargets(from chess.Square, capturable squareSet) squareSet {
	if p.enPassant != chess.NoSquare {
		capturable |= only(p.enPassant)
	}
	empty, step := p.sets[chess.NoPiece], forward(p.turn)
	pushes := only(from+step) & empty
	unmoved := p.turn == chess.White && from.Rank() == chess.Rank2 || p.turn == chess.Black && from.Rank() == chess.Rank7
	if pushes != 0 && unmoved {
		pushes |= only(from+2*step) & empty
	}
	return pushes | reach[p.At(from)][from]&capturable
}

// pawnMoves yields a pawn's one move to a square, or its four promotions there. It reports whether to go on.
func (p *Position) pawnMoves(from, to chess.Square, yield func(Move) bool) bool {
	m := p.newMove(from, to)
	if to == p.enPassant {
		m.tags = chess.EnPassant
	}
	if to.Rank() != chess.Rank1 && to.Rank() != chess.Rank8 {
		return yield(m)
	}
	for m.promotion = chess.Queen; m.promotion <= chess.Knight; m.promotion++ {
		if !yield(m) {
			return false
		}
	}
	return true
}

// mayCastle leaves the king's new square to legalMoves. The square that the king crosses is the rook's new one.
func (p *Position) mayCastle(i int) bool {
	c := &castlings[i]
	return p.castling[i] && c.side == p.turn && p.emptyBetween(c.king, c.rook) &&
		!p.InCheck() && !p.Attacked(c.rookTo, p.turn.Other())
}
