package play

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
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
		ID                    ID
		Status                Status
		Moves, Clocks         string
	}
	// It is one statement, so that a game's status and its moves are of one moment. With a join in place of the
	// subquery, PostgreSQL reads every live move.
	if err := e.db.SelectContext(ctx, &rows, `WITH known (place, id, plies) AS (VALUES `+strings.Join(known, ", ")+`)
			SELECT place, known.id, plies, prompts, status, clocks_ms AS clocks,
				(SELECT COALESCE(string_agg('{"SAN":"' || san || '","ClockMs":' || clock_ms || '}', ',' ORDER BY ply), '')
					FROM moves WHERE game_id = known.id AND ply >= plies) AS moves
			FROM known JOIN games ON games.id = known.id`); err != nil {
		return nil, fmt.Errorf("read the moves: %w", err)
	}
	for _, row := range rows {
		p := &progress{firstPly: row.Plies, prompts: row.Prompts}
		err := json.Unmarshal([]byte("["+row.Moves+"]"), &p.plies)
		if row.Status != InProgress {
			err = e.loadEnding(ctx, row.ID, row.Clocks, p)
		}
		if err != nil {
			return nil, err
		}
		read[row.Place] = p
	}
	return read, nil
}

// loadEnding reads a game that is over, whose moves have left their own table for its row.
func (e *Engine) loadEnding(ctx context.Context, id ID, clocks string, p *progress) (err error) {
	p.over, err = e.loadGame(ctx, id)
	if err != nil || p.over == nil {
		return err
	}
	if err := json.Unmarshal([]byte(clocks), &p.over.clocksMs); err != nil {
		return fmt.Errorf("read the clocks of game %s: %w", p.over.Name, err)
	}
	for ply := p.firstPly; ply < len(p.over.SAN); ply++ {
		p.plies = append(p.plies, rules.Ply{SAN: p.over.SAN[ply], ClockMs: p.over.clocksMs[ply]})
	}
	return nil
}
