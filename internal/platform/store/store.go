// Package store holds the node's database: its connections, its migrations and its one writer.
// Each feature owns its tables and writes SQL that SQLite and PostgreSQL both accept.
package store

import (
	"context"
	"database/sql"
	"errors"
	"sync/atomic"

	"github.com/jmoiron/sqlx"
	"github.com/pressly/goose/v3"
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
	// InterceptWrite lets a test delay or fail each write. It must be set before the first one.
	InterceptWrite func(ctx context.Context, write func() error) error
	// NoCommitPause turns off the pause between busy commits. It must be set before writes can overlap.
	NoCommitPause bool

	// address is the URL of a PostgreSQL database. It is empty for SQLite.
	address string
	dialect goose.Dialect
	readers *sqlx.DB
	writer  *sqlx.DB
	writes  chan write
	peers   atomic.Int32
	closing chan struct{}
	closed  chan struct{}
}

// Connect opens the PostgreSQL database at a URL or, given none, the SQLite one in a locked data directory.
func Connect(ctx context.Context, dir, database string) (*Store, error) {
	if database != "" {
		return OpenPostgres(ctx, database)
	}
	return Open(ctx, dir)
}

func open(ctx context.Context, address string, dialect goose.Dialect, writer, readers *sqlx.DB) (*Store, error) {
	writer.SetMaxOpenConns(1)
	readers.SetMaxOpenConns(maxReaders)
	readers.SetMaxIdleConns(maxReaders)
	s := &Store{
		Reader: readers, address: address, dialect: dialect, readers: readers, writer: writer,
		writes: make(chan write), closing: make(chan struct{}), closed: make(chan struct{}),
	}
	go s.commitLoop()
	err := writer.PingContext(ctx)
	if err == nil {
		err = s.Migrate(ctx, "store", migrations)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Shared reports whether other nodes may be using the database too.
func (s *Store) Shared() bool { return s.address != "" }

// SetPeers says how many other nodes write to the database.
func (s *Store) SetPeers(count int) { s.peers.Store(int32(count)) }

// View runs read against one consistent state of the database.
func (s *Store) View(ctx context.Context, read func(Reader) error) error {
	tx, err := s.readers.BeginTxx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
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
