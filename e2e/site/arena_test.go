package site_test

import (
	"path/filepath"
	"testing"

	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite"

	"github.com/chessbots-node/chessbots/internal/store"
)

func TestLongTheArenaMovesTalksAndRanks(t *testing.T) {
	node, asked := casualNode(t)
	// The hall of fame takes 100 matches, which would be minutes of waiting.
	asked["age the players"] = func() any {
		db := sqlx.MustOpen("sqlite", filepath.Join(node.Data, store.FileName))
		defer db.Close()
		_, err := db.Exec(`UPDATE arena_players SET games = games + 100, score = score + 250, cooperations = cooperations + 50`)
		require.NoError(t, err)
		return nil
	}
	browse(t, "arena.js", node.URL, asked)
}
