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

// claim makes the writer's session the only one of any node on this database, for as long as it lasts.
// It waits a little, since the server takes a moment to notice that a killed node's session is gone,
// and the keepalives make it notice a node whose machine has vanished.
const claim = `SET synchronous_commit = on; SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3;
	SET lock_timeout = '3s'; SELECT pg_advisory_lock(7162247809164666735); RESET lock_timeout`

// OpenPostgres opens a PostgreSQL database, which belongs to one node at a time.
func OpenPostgres(ctx context.Context, address string) (*Store, error) {
	cfg, err := pq.NewConfig(address)
	if err != nil {
		// The cause is left out, as it may quote the password.
		return nil, errors.New("the database's address cannot be read: it looks like postgres://user@host/database?sslmode=disable")
	}
	if cfg.ConnectTimeout == 0 {
		cfg.ConnectTimeout = connectTimeout
	}
	connector, err := pq.NewConnectorConfig(cfg)
	if err != nil {
		return nil, err
	}
	s, err := open(ctx, goose.DialectPostgres, sqlx.NewDb(sql.OpenDB(claiming{connector}), "postgres"), sqlx.NewDb(sql.OpenDB(connector), "postgres"))
	if err != nil {
		return nil, fmt.Errorf("open the database %s at %s: %w", cfg.Database, cfg.Host, err)
	}
	return s, nil
}

// claiming claims the database on each connection, so that the claim is renewed after the server restarts.
type claiming struct{ driver.Connector }

func (c claiming) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	if _, err = conn.(driver.ExecerContext).ExecContext(ctx, claim, nil); err == nil {
		return conn, nil
	}
	_ = conn.Close()
	if refusal, ok := errors.AsType[*pq.Error](err); ok && refusal.Code.Name() == "lock_not_available" {
		return nil, errors.New("it is in use by another node")
	}
	return nil, err
}
