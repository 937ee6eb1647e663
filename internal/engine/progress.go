package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/chessbots-node/chessbots/internal/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// progress is what the store has of a game from some ply on.
type progress struct {
	firstPly int
	plies    []rules.Ply
	prompts  int
	// over is the game as it ended, if it has.
	over *Game
}

// loadProgress reads what is new in each game, or nil for one that the store does not have.
func (e *Engine) loadProgress(ctx context.Context, records []*record) ([]*progress, error) {
	if len(records) == 0 {
		return nil, nil
	}
	read, known := make([]*progress, len(records)), make([]string, len(records))
	for i, r := range records {
		game := r.state.Load()
		known[i] = fmt.Sprintf("(%d, %d, %d)", i, game.ID.PoolID(), len(game.SAN))
	}
	var rows []struct {
		Place, Plies, Prompts int
		ID, ClockMs           int64
		Status                Status
		SAN, Clocks           string
	}
	// It is one statement, so that a game's status and its moves are of one moment.
	if err := e.db.SelectContext(ctx, &rows, `WITH known (place, id, plies) AS (VALUES `+strings.Join(known, ", ")+`)
			SELECT place, known.id, plies, prompts, status, clocks_ms AS clocks, COALESCE(moves.san, '') AS san, COALESCE(clock_ms, 0) AS clockms
			FROM known JOIN games ON games.id = known.id LEFT JOIN moves ON game_id = known.id AND ply >= plies ORDER BY place, ply`); err != nil {
		return nil, fmt.Errorf("read the moves: %w", err)
	}
	for _, row := range rows {
		if read[row.Place] == nil {
			read[row.Place] = &progress{firstPly: row.Plies, prompts: row.Prompts}
		}
		p := read[row.Place]
		if row.Status != InProgress {
			if err := e.loadEnding(ctx, tournament.GameOfPool(row.ID), row.Clocks, p); err != nil {
				return nil, err
			}
		} else if row.SAN != "" {
			p.plies = append(p.plies, rules.Ply{SAN: row.SAN, ClockMs: row.ClockMs})
		}
	}
	return read, nil
}

// loadEnding reads a game that is over, whose moves have left their own table for its row.
func (e *Engine) loadEnding(ctx context.Context, id tournament.GameID, clocks string, p *progress) (err error) {
	if p.over, err = e.loadGame(ctx, id); err != nil {
		return err
	}
	if err := json.Unmarshal([]byte(clocks), &p.over.clocksMs); err != nil {
		return fmt.Errorf("read the clocks of game %s: %w", id, err)
	}
	for ply := p.firstPly; ply < len(p.over.SAN); ply++ {
		p.plies = append(p.plies, rules.Ply{SAN: p.over.SAN[ply], ClockMs: p.over.clocksMs[ply]})
	}
	return nil
}
