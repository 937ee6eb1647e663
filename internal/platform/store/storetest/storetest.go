// Package storetest opens throwaway stores for tests.
package storetest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// Open returns an empty store that is closed when the test ends: on SQLite, unless testenv.Database says otherwise.
func Open(t testing.TB) *store.Store {
	t.Helper()
	return At(t, testenv.Database(t))
}

// At opens the PostgreSQL database at a URL or, given none, an empty SQLite one, until the test ends.
func At(t testing.TB, database string) *store.Store {
	t.Helper()
	db, err := store.Connect(t.Context(), t.TempDir(), database)
	require.NoError(t, err)
	// On a fake clock, a pause would put a write after the instant at which the test looks for it.
	db.NoCommitPause = true
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	return db
}
