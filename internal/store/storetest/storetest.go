// Package storetest opens throwaway stores for tests.
package storetest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/store"
)

// Open returns an empty store that is closed when the test ends.
func Open(t testing.TB) *store.Store {
	t.Helper()
	db, err := store.Open(t.Context(), t.TempDir())
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	return db
}
