package store

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // This driver is pure Go, so the build needs no C compiler.
)

// FileName is the SQLite database's name within a data directory.
const FileName = "chessbots.db"

// writerOptions make an acknowledged write survive a power cut. FULL syncs the log at each commit, and on macOS only
// fullfsync flushes the drive's own cache. Other systems ignore that setting.
const writerOptions = "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
	"&_pragma=fullfsync(1)&_pragma=checkpoint_fullfsync(1)"

// tuning suits thousands of live games, each of which keeps changing one page. The cache of 16 MB holds those pages,
// and a log of 8,000 pages has each copied to the database less often.
const tuning = "&_pragma=cache_size(-16000)&_pragma=wal_autocheckpoint(8000)"

// Lock claims a data directory for this process, creating it if need be.
func Lock(dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("create the data directory: %w", err)
	}
	lock := flock.New(filepath.Join(dir, "lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("lock the data directory: %w", err)
	}
	if !locked {
		return nil, fmt.Errorf("the data directory %s is in use by another node: stop it, or choose another with --data", dir)
	}
	return lock, nil
}

// Open opens the SQLite database in a data directory that the caller has locked.
func Open(ctx context.Context, dir string) (*Store, error) {
	path := filepath.Join(dir, FileName)
	s, err := open(ctx, "", goose.DialectSQLite3, sqlite(path, writerOptions+tuning), sqlite(path, "_pragma=query_only(1)"))
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	return s, nil
}

// Snapshot copies the SQLite database in one directory to another as of one moment, even while a node writes to it.
func Snapshot(ctx context.Context, fromDir, toDir string) error {
	source := filepath.Join(fromDir, FileName)
	if _, err := os.Stat(source); err != nil {
		return fmt.Errorf("there is no SQLite database to copy: %w", err)
	}
	db := sqlite(source, "mode=ro")
	defer db.Close()
	_, err := db.ExecContext(ctx, `VACUUM INTO $1`, filepath.Join(toDir, FileName))
	return err
}

func sqlite(path, options string) *sqlx.DB {
	query := "_pragma=busy_timeout(5000)&" + options
	source := url.URL{Scheme: "file", OmitHost: true, Path: filepath.ToSlash(path), RawQuery: query}
	return sqlx.MustOpen("sqlite", source.String()) // Nothing is connected yet, so only a missing driver could fail.
}
