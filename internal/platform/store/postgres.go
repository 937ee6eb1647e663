package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
	"github.com/pressly/goose/v3"
)

const connectTimeout = 5 * time.Second

// These are the keys of advisory locks. Every node shares the first, so a command that takes it alone knows that no
// node is running.
const (
	inUseLock     = "7162247809164666735"
	migrationLock = "7162247809164666736"
)

// The server ends the transaction of a node that has frozen, which would otherwise keep its rows locked,
// and the keepalives make it notice a node whose machine has vanished.
const sessionSettings = `SET synchronous_commit = on; SET idle_in_transaction_session_timeout = '4s';
	SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;`

// OpenPostgres opens a PostgreSQL database, which any number of nodes may share.
func OpenPostgres(ctx context.Context, address string) (*Store, error) {
	return openPostgres(ctx, address, "pg_advisory_lock_shared")
}

// OpenPostgresAlone opens a PostgreSQL database that no node is using, and keeps nodes out until it is closed.
func OpenPostgresAlone(ctx context.Context, address string) (*Store, error) {
	return openPostgres(ctx, address, "pg_advisory_lock")
}

func openPostgres(ctx context.Context, address, lock string) (*Store, error) {
	cfg, err := pq.NewConfig(address)
	if err != nil {
		// The cause is left out, as it may quote the password.
		return nil, errors.New("the database's address cannot be read: " +
			"it looks like postgres://user@host/database")
	}
	// The driver would insist on TLS, where psql uses it if the server has it.
	if cfg.SSLMode == "" && cfg.SSLRootCert == "" {
		cfg.SSLMode = pq.SSLModePrefer
	}
	if cfg.ConnectTimeout == 0 {
		cfg.ConnectTimeout = connectTimeout
	}
	connector, err := pq.NewConnectorConfig(cfg)
	if err != nil {
		return nil, err
	}
	pool := func(setUp string) *sqlx.DB {
		return sqlx.NewDb(sql.OpenDB(setUpConnector{connector, setUp}), "postgres")
	}
	// The lock waits a little, since the server takes a moment to notice that a killed node's session is gone.
	takeLock := `SET lock_timeout = '3s'; SELECT ` + lock + `(` + inUseLock + `); RESET lock_timeout`
	s, err := open(ctx, address, goose.DialectPostgres, pool(sessionSettings+takeLock), pool(sessionSettings))
	if err != nil {
		return nil, fmt.Errorf("open the database %s at %s: %w", cfg.Database, cfg.Host, err)
	}
	return s, nil
}

// setUpConnector sets each connection up, so that settings and locks are renewed after the server restarts.
type setUpConnector struct {
	driver.Connector
	setUp string
}

func (p setUpConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := p.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	_, err = conn.(driver.ExecerContext).ExecContext(ctx, p.setUp, nil)
	if err == nil {
		return conn, nil
	}
	_ = conn.Close()
	if isPostgresError(err, "lock_not_available") {
		return nil, errors.New("it is in use: restore and reindex need every node stopped")
	}
	return nil, err
}

func isPostgresError(err error, condition string) bool {
	refusal, ok := errors.AsType[*pq.Error](err)
	return ok && refusal.Code.Name() == condition
}

// lockMigrations keeps nodes that start together from migrating together.
func (s *Store) lockMigrations(ctx context.Context) (unlock func(), err error) {
	if !s.Shared() {
		return func() {}, nil
	}
	conn, err := s.readers.Conn(ctx)
	if err != nil {
		return nil, err
	}
	// The connection is thrown away, which frees the lock whatever became of it.
	unlock = func() { _ = conn.Raw(func(any) error { return driver.ErrBadConn }) }
	_, err = conn.ExecContext(ctx, `SELECT pg_advisory_lock(`+migrationLock+`)`)
	if err != nil {
		unlock()
	}
	return unlock, err
}

// Notify sends a text of under 8,000 bytes to every node's Listen. It is not stored, and may be lost.
func (s *Store) Notify(ctx context.Context, text string) error {
	_, err := s.readers.ExecContext(ctx, `SELECT pg_notify('chessbots', $1)`, text)
	return err
}

// Listen passes on what Notify sends, until the context ends.
func (s *Store) Listen(ctx context.Context, receive func(text string)) {
	listener := pq.NewListener(s.address, 100*time.Millisecond, time.Second, nil)
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	_ = listener.Listen("chessbots") // It waits for a connection, and so fails only once closed.
	for notification := range listener.Notify {
		if notification != nil {
			receive(notification.Extra)
		}
	}
}
