package arena

import (
	"context"
	"embed"
	"maps"
	"slices"

	"github.com/jmoiron/sqlx"

	"github.com/chessbots-node/chessbots/casual/arena/dilemma"
	"github.com/chessbots-node/chessbots/internal/platform/store"
)

//go:embed migrations
var migrations embed.FS

// outcome is a finished match, as the keeper of the pair's history sees it.
type outcome struct {
	keeper, opponent *player
	own, their       dilemma.Decision
}

func (o outcome) remember() {
	o.keeper.records[o.opponent.id] = o.keeper.records[o.opponent.id].After(o.own, o.their)
}

// save adds matches to their players' scores and histories.
func (a *Arena) save(ctx context.Context, outcomes ...outcome) error {
	return a.cfg.Store.Write(ctx, func(tx *store.Tx) error {
		for _, o := range outcomes {
			r := dilemma.Record{}.After(o.own, o.their)
			_, err := tx.Exec(`INSERT INTO arena_records AS r (keeper, opponent, cc, cd, dc, dd, own_last, their_last)
				VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (keeper, opponent) DO UPDATE
				SET cc = r.cc + $3, cd = r.cd + $4, dc = r.dc + $5, dd = r.dd + $6, own_last = $7, their_last = $8`,
				o.keeper.id, o.opponent.id, r.CC, r.CD, r.DC, r.DD, o.own, o.their)
			if err != nil {
				return err
			}
			const credit = `UPDATE arena_players SET games = games + 1, score = score + $2,
				cooperations = cooperations + $3 WHERE id = $1`
			if _, err := tx.Exec(credit, o.keeper.id, dilemma.Payoff(o.own, o.their), r.CC+r.CD); err != nil {
				return err
			}
			if _, err := tx.Exec(credit, o.opponent.id, dilemma.Payoff(o.their, o.own), r.CC+r.DC); err != nil {
				return err
			}
		}
		return nil
	})
}

// saveResidents stores the residents' matches with each other. Nobody was told of them, so a failure drops them.
func (a *Arena) saveResidents(ctx context.Context) {
	a.mu.Lock()
	outcomes := a.unsaved
	a.unsaved = nil
	a.mu.Unlock()
	if len(outcomes) == 0 {
		return
	}
	if err := a.save(ctx, outcomes...); err != nil {
		a.cfg.Log.Warn("the arena's residents lost some matches", "matches", len(outcomes), "error", err)
	}
}

type storedRecord struct {
	Keeper, Opponent string
	dilemma.Record
}

const recordColumns = `keeper, opponent, cc, cd, dc, dd, own_last, their_last`

func (a *Arena) loadResidents(ctx context.Context) error {
	var stored []string
	if err := a.cfg.Store.SelectContext(ctx, &stored, `SELECT id FROM arena_players WHERE credential IS NULL`); err != nil {
		return err
	}
	var missing []map[string]any
	for _, p := range a.residents {
		if !slices.Contains(stored, p.id) {
			missing = append(missing, map[string]any{"id": p.id, "name": p.name, "strategy": p.script.Strategy})
		}
	}
	if len(missing) > 0 {
		err := a.cfg.Store.Write(ctx, func(tx *store.Tx) error {
			_, err := tx.NamedExec(`INSERT INTO arena_players (id, name, strategy) VALUES (:id, :name, :strategy)`, missing)
			return err
		})
		if err != nil {
			return err
		}
	}
	var records []storedRecord
	err := a.cfg.Store.SelectContext(ctx, &records, `SELECT `+recordColumns+` FROM arena_records
		WHERE keeper IN (SELECT id FROM arena_players WHERE credential IS NULL)`)
	for _, r := range records {
		if keeper := a.residents[r.Keeper]; keeper != nil {
			keeper.records[r.Opponent] = r.Record
		}
	}
	return err
}

// loadRecords readies an agent to enter the field. It reads the agent's histories with those who may be there.
func (a *Arena) loadRecords(ctx context.Context, who profile) ([]storedRecord, error) {
	if !who.Entered {
		if err := a.cfg.Store.Exec(ctx, `UPDATE arena_players SET entered = TRUE WHERE id = $1`, who.ID); err != nil {
			return nil, err
		}
	}
	a.mu.Lock()
	others := slices.AppendSeq(slices.Collect(maps.Keys(a.residents)), maps.Keys(a.agents))
	a.mu.Unlock()
	query, args, err := sqlx.In(`SELECT `+recordColumns+` FROM arena_records
		WHERE keeper = ? AND opponent IN (?) OR opponent = ? AND keeper IN (?)`, who.ID, others, who.ID, others)
	if err != nil {
		return nil, err
	}
	var records []storedRecord
	err = a.cfg.Store.SelectContext(ctx, &records, sqlx.Rebind(sqlx.DOLLAR, query), args...)
	return records, err
}
