package arena

import (
	"context"
	"math"

	"github.com/chessbots-node/chessbots/internal/platform/store"
)

type hallOfFame struct {
	Entries []fameEntry `json:"entries"`
	Total   int         `json:"total"`
}

type fameEntry struct {
	ID           string  `json:"-"`
	Cooperations int     `json:"-"`
	Name         string  `json:"label"`
	Strategy     string  `json:"strategy"`
	Score        int     `json:"totalScore"`
	Average      float64 `json:"avgScore"`
	Games        int     `json:"games"`
	CoopPct      float64 `json:"coopPct"`
	IsLive       bool    `json:"isLive"`
	IsExternal   bool    `json:"isExternal"`
}

// hallOfFame ranks by average score those with at least 100 games, which is also the bound of the table's index.
func (h *Host) hallOfFame(ctx context.Context, offset, limit int64, agentsOnly bool) (hallOfFame, error) {
	from := ` FROM arena_players WHERE games >= 100`
	if agentsOnly {
		from += ` AND strategy = '` + external + `'`
	}
	hall := hallOfFame{Entries: []fameEntry{}}
	err := h.cfg.Store.View(ctx, func(db store.Reader) error {
		if err := db.GetContext(ctx, &hall.Total, `SELECT COUNT(*)`+from); err != nil {
			return err
		}
		return db.SelectContext(ctx, &hall.Entries, `SELECT id, name, strategy, score, games, cooperations`+from+
			` ORDER BY score * 1.0 / games DESC, games DESC, id LIMIT $1 OFFSET $2`, limit, offset)
	})
	if err != nil {
		return hall, err
	}
	live, err := h.live(ctx, "", struct{}{})
	for i := range hall.Entries {
		e := &hall.Entries[i]
		e.Average = math.Round(1000*float64(e.Score)/float64(e.Games)) / 1000
		e.CoopPct = math.Round(1000*float64(e.Cooperations)/float64(e.Games)) / 10
		e.IsLive, e.IsExternal = live[e.ID], e.Strategy == external
		if !e.IsExternal {
			e.Strategy = undisclosed
		}
	}
	return hall, err
}

// live has the ids of those on the field.
func (a *Arena) live(struct{}) map[string]bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	ids := make(map[string]bool, len(a.places))
	for _, p := range a.places {
		ids[p.occupant().id] = true
	}
	return ids
}
