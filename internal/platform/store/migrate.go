package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

// Migrate brings one feature's tables up to date from the SQL files in its migrations directory, and
// from any steps in Go.
func (s *Store) Migrate(ctx context.Context, feature string, files fs.FS, steps ...*goose.Migration) error {
	dir, err := fs.Sub(files, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(s.dialect, s.writer.DB, dir,
		goose.WithTableName("migrations_"+feature), goose.WithDisableGlobalRegistry(true), goose.WithGoMigrations(steps...))
	if err != nil {
		return fmt.Errorf("read the %s migrations: %w", feature, err)
	}
	unlock, err := s.lockMigrations(ctx)
	if err != nil {
		return fmt.Errorf("wait for other nodes' migrations: %w", err)
	}
	defer unlock()
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("read the version of the %s tables: %w", feature, err)
	}
	if stored > known {
		return fmt.Errorf("the %s tables are at version %d and this build knows only %d: run a newer chessbots",
			feature, stored, known)
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrate the %s tables: %w", feature, err)
	}
	return nil
}
