package play

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
)

// progress is what the store or the host has of a game from some ply on.
type progress struct {
	FirstPly int
	Plies    []storedPly `json:",omitempty"`
	Prompts  int         `json:",omitempty"`
	// Clocks comes from the host alone.
	Clocks *hostClocks
	// saved is the mover's clock at some moment, if that is known.
	saved *savedClock
	// over is the game as it ended, if it has.
	over *Game
}

func (p *progress) lastPly() int { return p.FirstPly + len(p.Plies) }

type storedPly struct {
	SAN     string
	ClockMs int64
	Proof   moveProof `json:",omitzero"`
}

// hostClocks has each side's time as the host tells of it, and whether and when the mover's runs.
type hostClocks struct {
	Left     [2]time.Duration
	Stopped  bool          `json:",omitempty"`
	StartsIn time.Duration `json:",omitempty"`
}

// loadProgress reads what is new in each game, or nil for one that the store does not have.
func (e *Engine) loadProgress(ctx context.Context, games []*liveGame) ([]*progress, error) {
	if len(games) == 0 {
		return nil, nil
	}
	read, known := make([]*progress, len(games)), make([]string, len(games))
	for i, g := range games {
		game := g.state.Load()
		known[i] = fmt.Sprintf("(%d, %d, %d)", i, game.ID, len(game.SAN))
	}
	var rows []struct {
		Place, Plies, Prompts int
		Status                Status
		Moves, Clocks         string
	}
	// It is one statement, so that a game's status and its moves are of one moment. With a join in place of the
	// subquery, PostgreSQL reads every live move.
	if err := e.db.SelectContext(ctx, &rows, `WITH known (place, id, plies) AS (VALUES `+strings.Join(known, ", ")+`)
			SELECT place, plies, prompts, status, clocks_ms AS clocks,
				(SELECT COALESCE(string_agg(
						'{"SAN":"' || san || '","ClockMs":' || clock_ms || ',"Proof":' || moves.proof || '}', ',' ORDER BY ply), '')
					FROM moves WHERE game_id = known.id AND ply >= plies) AS moves
			FROM known JOIN games ON games.id = known.id`); err != nil {
		return nil, fmt.Errorf("read the moves: %w", err)
	}
	for _, row := range rows {
		p := &progress{FirstPly: row.Plies, Prompts: row.Prompts}
		err := json.Unmarshal([]byte("["+row.Moves+"]"), &p.Plies)
		if row.Status != InProgress {
			err = e.loadEnding(ctx, games[row.Place].state.Load(), row.Clocks, p)
		}
		if err != nil {
			return nil, err
		}
		read[row.Place] = p
	}
	return read, nil
}

// loadEnding reads a game that is over, whose moves have left their own table for its row.
func (e *Engine) loadEnding(ctx context.Context, known *Game, clocks string, p *progress) (err error) {
	p.over, err = e.loadGame(ctx, known.ID)
	if err != nil || p.over == nil {
		return err
	}
	if err := json.Unmarshal([]byte(clocks), &p.over.clocksMs); err != nil {
		return fmt.Errorf("read the clocks of game %s: %w", p.over.Name, err)
	}
	// A ruling can end a game with other moves than those that were played here.
	if len(known.SAN) > len(p.over.SAN) || !slices.Equal(known.SAN, p.over.SAN[:len(known.SAN)]) {
		return nil
	}
	p.Plies = p.over.pliesSince(p.FirstPly)
	return nil
}

// pliesSince returns a game's plies from one on. It knows the proofs of the last two alone.
func (g *Game) pliesSince(first int) (plies []storedPly) {
	for ply := first; ply < len(g.SAN); ply++ {
		stored := storedPly{SAN: g.SAN[ply], ClockMs: g.clocksMs[ply]}
		if ply >= len(g.SAN)-2 {
			stored.Proof = g.proof.LastMoves[ply%2]
		}
		plies = append(plies, stored)
	}
	return plies
}
