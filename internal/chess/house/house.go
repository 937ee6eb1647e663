// Package house is the built-in player. It looks two plies ahead, and a few more in endings: enough to punish a
// blunder and to mate, and cheap enough to fill a tournament's empty seats on one core.
package house

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/chess/rules/board"
)

// Scores are in hundredths of a pawn.
const (
	openingPlies  = 10
	openingNoise  = 40
	laterNoise    = 8
	repeatPenalty = 25
)

type candidate struct {
	move  *board.Move
	bias  int // This is random noise, less the penalty for repeating a move.
	score int
}

// Choose returns a legal move in UCI. history is the game so far in SAN, and helps to avoid repetition; it may be nil.
// The search is bounded by work and not by time, so the same arguments and seed always give the same move.
func Choose(fen string, history []string, rng *rand.Rand) (string, error) {
	p, err := board.FromFEN(fen)
	if err != nil {
		return "", err
	}
	moves := p.Moves()
	if len(moves) == 0 {
		return "", fmt.Errorf("%w: there is no legal move in %q", rules.ErrGameOver, fen)
	}
	noise := laterNoise
	if p.Ply() < openingPlies {
		noise = openingNoise
	}
	candidates := make([]candidate, len(moves))
	for i := range moves {
		m := &moves[i]
		if p.Mates(m) {
			return m.String(), nil
		}
		candidates[i] = candidate{move: m, bias: rng.IntN(noise) - repeatPenalty*timesPlayed(p, m, history)}
	}

	var s search
	for depth := 1; depth <= maxDepth && (depth <= minDepth || s.work < deepenBelowWork); depth++ {
		s.rank(p, candidates, depth)
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	}
	return candidates[0].move.String(), nil
}

// timesPlayed counts how often the mover has put this kind of piece on this square since the last capture or pawn
// move. That finds repetition without replaying the game, which would cost more than the search.
func timesPlayed(p *board.Position, m *board.Move, history []string) int {
	letter, square := strings.ToUpper(p.At(m.S1()).Type().String()), m.S2().String()
	times := 0
	for i := len(history) - 2; i >= max(len(history)-p.QuietPlies(), 0); i -= 2 {
		if strings.HasPrefix(history[i], letter) && strings.HasSuffix(strings.TrimSuffix(history[i], "+"), square) {
			times++
		}
	}
	return times
}
