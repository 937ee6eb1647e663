package uci

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// mateCentipawns stands for a mate, and is more than any other score.
const mateCentipawns = 100_000

// Score is an engine's opinion of a position.
type Score struct {
	// Centipawns is White's advantage. With Mate, only its sign means anything.
	Centipawns int
	Mate       bool
	// MateIn is in moves, and 0 once the mate is on the board.
	MateIn int
}

// parseScore reads a line such as "info depth 9 score cp -31 pv e7e5". The score is the mover's.
func parseScore(words []string) (Score, bool) {
	at := slices.Index(words, "score")
	if at < 1 || at+2 >= len(words) || words[0] != "info" || words[1] == "string" {
		return Score{}, false
	}
	if line := slices.Index(words[:at], "multipv"); line >= 0 && words[line+1] != "1" {
		return Score{}, false
	}
	n, err := strconv.Atoi(words[at+2])
	switch {
	case err != nil:
		return Score{}, false
	case words[at+1] == "cp":
		return Score{Centipawns: max(1-mateCentipawns, min(n, mateCentipawns-1))}, true
	case n > 0:
		return Score{Centipawns: mateCentipawns, Mate: true, MateIn: n}, words[at+1] == "mate"
	}
	return Score{Centipawns: -mateCentipawns, Mate: true, MateIn: -n}, words[at+1] == "mate"
}

// Evaluate searches the position after some moves, within the pool's Limits. One where the game has ended needs no search.
func (p *Pool) Evaluate(ctx context.Context, moves []string) (score Score, err error) {
	// The clocks are long enough to leave the search to the limits.
	r, err := newRequest(Position{Moves: moves, WhiteTime: time.Minute, BlackTime: time.Minute}, p.config.Limits, 0)
	if errors.Is(err, rules.ErrGameOver) {
		return finalScore(r.game), nil
	}
	if err != nil {
		return Score{}, err
	}
	err = p.retry(ctx, r.moves, func(ctx context.Context, e *engine) error {
		e.lastScore.Store(nil)
		if _, err := e.search(ctx, r); err != nil {
			return err
		}
		said := e.lastScore.Load()
		if said == nil {
			return errors.New("it gave no score")
		}
		score = *said
		return nil
	})
	if !r.game.WhiteToMove() {
		score.Centipawns = -score.Centipawns
	}
	return score, err
}

func finalScore(game *rules.Game) Score {
	switch result, _ := game.Outcome(); result {
	case rules.WhiteWins:
		return Score{Centipawns: mateCentipawns, Mate: true}
	case rules.BlackWins:
		return Score{Centipawns: -mateCentipawns, Mate: true}
	}
	return Score{}
}
