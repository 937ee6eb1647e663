// Package store holds the node's database: its connections, its migrations and its one writer.
// Each feature owns its tables and writes SQL that SQLite and PostgreSQL both accept.
package store

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/jmoiron/sqlx"
	_ "modernc.org/sqlite" // The driver, in pure Go so that no C compiler is needed.
)

const maxReaders = 8

// Reader runs queries. A Store is one, and so is the transaction given to View or Write.
type Reader interface {
	GetContext(ctx context.Context, dest any, query string, args ...any) error
	SelectContext(ctx context.Context, dest any, query string, args ...any) error
}

// Store is an open database.
type Store struct {
	Reader
	readers *sqlx.DB
	writer  *sqlx.DB
	writes  chan write
	closing chan struct{}
	closed  chan struct{}
}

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

// FileName is the database's name within a data directory.
const FileName = "chessbots.db"

// Open opens the SQLite database in a data directory that the caller has locked.
func Open(ctx context.Context, dir string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	// FULL syncs the log at each commit: an acknowledged write survives a power cut too.
	writer, err := connect(ctx, path, 1, "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)")
	if err != nil {
		return nil, err
	}
	readers, err := connect(ctx, path, maxReaders, "_pragma=query_only(1)")
	if err != nil {
		return nil, errors.Join(err, writer.Close())
	}
	s := &Store{
		Reader: readers, readers: readers, writer: writer,
		writes: make(chan write), closing: make(chan struct{}), closed: make(chan struct{}),
	}
	go s.commitLoop()
	if err := s.Migrate(ctx, "store", migrations); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func connect(ctx context.Context, path string, connections int, options string) (*sqlx.DB, error) {
	source := url.URL{Scheme: "file", OmitHost: true, Path: filepath.ToSlash(path), RawQuery: "_pragma=busy_timeout(5000)&" + options}
	db, err := sqlx.ConnectContext(ctx, "sqlite", source.String())
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

// View runs read against one consistent state of the database.
func (s *Store) View(ctx context.Context, read func(Reader) error) error {
	tx, err := s.readers.BeginTxx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	return read(tx)
}

// Close finishes the writes under way and closes the database.
func (s *Store) Close() error {
	close(s.closing)
	<-s.closed
	return errors.Join(s.readers.Close(), s.writer.Close())
}
