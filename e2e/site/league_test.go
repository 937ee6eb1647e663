package site_test

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite"

	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// casualNode has no house bots, and limits that no slow browser can run into.
func casualNode(t *testing.T) (*harness.Node, steps) {
	testenv.Long(t)
	t.Parallel()
	node := harness.Dev(t, "--bare", "--league-turn-limit", "1h", "--arena-turn-limit", "5m", "--rate-limit", "0")
	return node, steps{
		"kill":    do(func() { node.Kill() }),
		"restart": do(node.Restart),
	}
}

// editStore is a step that changes the database of a node that is down.
func editStore(t *testing.T, node *harness.Node, statement string) func() any {
	return func() any {
		db := sqlx.MustOpen("sqlite", filepath.Join(node.Data, store.FileName))
		defer db.Close()
		_, err := db.Exec(statement)
		require.NoError(t, err)
		return nil
	}
}

func TestLongTheLobbyRegistersABotAndFollowsItsMatch(t *testing.T) {
	node, asked := casualNode(t)
	browse(t, "league-lobby.js", node.URL, asked)
}

func TestLongEveryGameShowsLiveWithNoSecretAndThenReplays(t *testing.T) {
	node, asked := casualNode(t)
	browse(t, "league-games.js", node.URL, asked)
}

func TestLongAMatchPageOutlivesARestartAndObeysTheKeyboard(t *testing.T) {
	node, asked := casualNode(t)
	browse(t, "league-replay.js", node.URL, asked)
}

func TestLongAMatchThatEndsBadlyStillHasAPage(t *testing.T) {
	node, asked := casualNode(t)
	asked["change the rules of chess"] = editStore(t, node,
		`UPDATE league_matches SET game_version = 0 WHERE game_id = 'chess'`)
	asked["lose patience"] = func() any {
		node.Args[slices.Index(node.Args, "1h")] = "1s"
		return nil
	}
	browse(t, "league-endings.js", node.URL, asked)
}
