package orchestrator

import (
	"context"
	"database/sql"
	"embed"
	"encoding/json"
	"errors"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"

	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/play"
)

//go:embed migrations
var migrations embed.FS

// Migrate brings the orchestrator's tables up to date. It reads the index, so it has to run before that is cleared.
func Migrate(ctx context.Context, db *store.Store) error {
	// Format 1 has the table played_rounds among those of the games.
	if err := play.Migrate(ctx, db); err != nil {
		return err
	}
	return db.Migrate(ctx, "orchestrator", migrations,
		goose.NewGoMigration(3, &goose.GoFunc{RunTx: moveTermsToGames}, nil),
		goose.NewGoMigration(4, &goose.GoFunc{RunTx: fillPairedRounds}, nil))
}

// moveTermsToGames gives each stored game the terms that format 1 keeps once for its round.
func moveTermsToGames(ctx context.Context, tx *sql.Tx) error {
	rows, err := tx.QueryContext(ctx, `SELECT terms, started_at_ms AS started FROM played_rounds`)
	if err != nil {
		return err
	}
	defer rows.Close()
	var stored []struct {
		Terms   []byte
		Started int64
	}
	if err := errors.Join(sqlx.StructScan(rows, &stored), rows.Err()); err != nil {
		return err
	}
	for _, row := range stored {
		var round catalog.Round
		if err := json.Unmarshal(row.Terms, &round); err != nil {
			return err
		}
		for _, game := range round.Terms() {
			terms, err := json.Marshal(game)
			if err != nil {
				return err
			}
			_, err = tx.ExecContext(ctx,
				`UPDATE games SET lease = $2, terms = $3, started_at_ms = $4, white = $5, black = $6 WHERE id = $1`,
				game.ID, leaseOf(round.Tournament), string(terms), row.Started, game.Players[0].Wallet, game.Players[1].Wallet)
			if err != nil {
				return err
			}
		}
	}
	_, err = tx.ExecContext(ctx, `ALTER TABLE played_rounds DROP COLUMN terms;
		ALTER TABLE played_rounds DROP COLUMN started_at_ms`)
	return err
}

// fillPairedRounds lets a database of format 1 start the rounds that it has paired, or is pairing. That format keeps
// only the block at which the database was created or restored, and none in a backup.
func fillPairedRounds(ctx context.Context, tx *sql.Tx) error {
	var bornAt int64
	err := tx.QueryRowContext(ctx, `SELECT COALESCE(MAX(CAST(value AS BIGINT)), -1) FROM settings WHERE name = 'born_at_block'`).
		Scan(&bornAt)
	if err != nil || bornAt < 0 {
		return err
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO paired_rounds
		SELECT id, 1 + (SELECT COUNT(*) FROM rounds WHERE tournament_id = tournaments.id AND results_tx <> '') FROM tournaments
		WHERE closing_tx = '' AND NOT EXISTS
			(SELECT 1 FROM rounds WHERE tournament_id = tournaments.id AND results_tx = '' AND paired_block <= $1)`, bornAt)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `DELETE FROM settings WHERE name = 'born_at_block'`)
	return err
}
