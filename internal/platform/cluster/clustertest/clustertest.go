// Package clustertest makes members for tests.
package clustertest

import (
	"crypto/rand"
	"log/slog"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/store"
)

// Join returns a member on a store until the test ends. On PostgreSQL, other members can call it.
func Join(t testing.TB, db *store.Store) *cluster.Cluster {
	t.Helper()
	cfg := cluster.Config{Store: db, Name: rand.Text(), Log: slog.New(slog.DiscardHandler)}
	var server *httptest.Server
	if db.Shared() {
		server = httptest.NewUnstartedServer(nil)
		t.Cleanup(server.Close)
		cfg.URL = "http://" + server.Listener.Addr().String()
	}
	c, err := cluster.Join(t.Context(), cfg)
	require.NoError(t, err)
	t.Cleanup(c.Close)
	if server != nil {
		server.Config.Handler = c
		server.Start()
	}
	return c
}
