package node

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/orchestrator"
)

// Backup copies the SQLite database in a data directory to a new file, even while a node runs on it.
// The copy is already marked as restored, so it is safe however it is put back.
func Backup(ctx context.Context, dataDir, file string) error {
	if _, err := os.Stat(file); err == nil {
		return fmt.Errorf("%s exists already: name a new file", file)
	}
	return copyMarked(ctx, file, func(dir string) error { return store.Snapshot(ctx, dataDir, dir) })
}

// Restore puts a backup into a data directory that has no database.
func Restore(ctx context.Context, file, dataDir string) error {
	lock, err := store.Lock(dataDir)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Unlock() }()
	// A log left by another database would be replayed into this one.
	if old, _ := filepath.Glob(filepath.Join(dataDir, store.FileName+"*")); len(old) > 0 {
		return fmt.Errorf("%s holds a database already: move it away, or restore to an empty --data", dataDir)
	}
	return copyMarked(ctx, filepath.Join(dataDir, store.FileName), func(dir string) error {
		backup, err := os.Open(file)
		if err != nil {
			return err
		}
		defer backup.Close()
		copied, err := os.Create(filepath.Join(dir, store.FileName))
		if err != nil {
			return err
		}
		_, err = copied.ReadFrom(backup)
		return errors.Join(err, copied.Close())
	})
}

// copyMarked has fill put a database in a scratch directory, marks it, and only then gives it its name.
func copyMarked(ctx context.Context, destination string, fill func(dir string) error) error {
	dir, err := os.MkdirTemp(filepath.Dir(destination), ".chessbots-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if err := fill(dir); err != nil {
		return err
	}
	if err := MarkRestored(ctx, dir, ""); err != nil {
		return err
	}
	// It holds the secret that tokens are signed with.
	copied := filepath.Join(dir, store.FileName)
	if err := os.Chmod(copied, 0o600); err != nil {
		return err
	}
	return os.Rename(copied, destination)
}

// MarkRestored tells a stopped node's database that it is a copy from the past. A round that was under way then, or
// has begun since, will halt instead of being played again.
func MarkRestored(ctx context.Context, dataDir, database string) error {
	return withStore(ctx, dataDir, database, func(db *store.Store) error { return orchestrator.MarkRestored(ctx, db) })
}

// Reindex drops a stopped node's copy of the chain, which it rebuilds at its next start. Games are kept.
func Reindex(ctx context.Context, dataDir, database string) error {
	return withStore(ctx, dataDir, database, func(db *store.Store) error {
		if err := orchestrator.Migrate(ctx, db); err != nil {
			return err
		}
		return indexer.Clear(ctx, db)
	})
}

func withStore(ctx context.Context, dataDir, database string, use func(*store.Store) error) error {
	if database == "" {
		if _, err := os.Stat(filepath.Join(dataDir, store.FileName)); err != nil {
			return fmt.Errorf("%s holds no database: name the node's with --data or --database", dataDir)
		}
		lock, err := store.Lock(dataDir)
		if err != nil {
			return err
		}
		defer func() { _ = lock.Unlock() }()
	}
	open, where := store.Open, dataDir
	if database != "" {
		open, where = store.OpenPostgresAlone, database
	}
	db, err := open(ctx, where)
	if err != nil {
		return err
	}
	var used int
	if err = db.GetContext(ctx, &used, `SELECT COUNT(*) FROM settings`); err == nil && used == 0 {
		err = errors.New("this is not the database of a node that has run")
	}
	if err == nil {
		err = use(db)
	}
	return errors.Join(err, db.Close())
}
