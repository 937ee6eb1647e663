package play

import (
	"context"
	"fmt"
	"math"
)

// Search picks out one wallet's games.
type Search struct {
	Wallet string
	// Opponent, if set, keeps only the games against that wallet.
	Opponent string
	// First and Last bound the ids.
	First, Last ID
}

// matches is the condition of a search, for the wallet on one side. Each side has an index of its own.
func matches(side, other string) string {
	return fmt.Sprintf(`%s = $1 AND (%s = $2 OR $2 = '') AND id BETWEEN $3 AND $4`, side, other)
}

// Find returns the ids of up to limit games, newest first. With before, it goes on from that game.
func (e *Engine) Find(ctx context.Context, s Search, before *Game, limit int) (ids []ID, err error) {
	beforeMs, beforeID := int64(math.MaxInt64), ID(0)
	if before != nil {
		beforeMs, beforeID = before.StartedAt.UnixMilli(), before.ID
	}
	const newest = ` ORDER BY started_at_ms DESC, id DESC LIMIT $7`
	side := func(side, other string) string {
		return `SELECT * FROM (SELECT id, started_at_ms FROM games WHERE ` + matches(side, other) +
			` AND (started_at_ms, id) < ($5, $6)` + newest + `) AS as_` + side
	}
	err = e.db.SelectContext(ctx, &ids,
		`SELECT id FROM (`+side("white", "black")+` UNION ALL `+side("black", "white")+`) AS found`+newest,
		s.Wallet, s.Opponent, s.First, s.Last, beforeMs, beforeID, limit)
	return ids, err
}

// Tally counts a wallet's completed games by their results.
type Tally struct{ Wins, Draws, Losses int }

// Tally counts the games of a search.
func (e *Engine) Tally(ctx context.Context, s Search) (tally Tally, err error) {
	err = e.db.GetContext(ctx, &tally, `SELECT COUNT(*) FILTER (WHERE result = won) AS wins,
			COUNT(*) FILTER (WHERE result = 'draw') AS draws,
			COUNT(*) FILTER (WHERE result NOT IN (won, 'draw', 'undecided')) AS losses
		FROM (SELECT result, 'white_wins' AS won FROM games WHERE `+matches("white", "black")+`
			UNION ALL SELECT result, 'black_wins' FROM games WHERE `+matches("black", "white")+`) AS found`,
		s.Wallet, s.Opponent, s.First, s.Last)
	return tally, err
}
