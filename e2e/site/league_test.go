package site_test

import (
	"testing"

	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/testenv"
)

// casualNode has no house bots, and limits that no slow browser can run into.
func casualNode(t *testing.T) (*harness.Node, steps) {
	testenv.Long(t)
	node := harness.Dev(t, "--bare", "--league-turn-limit", "1h", "--arena-turn-limit", "5m", "--rate-limit", "0")
	return node, steps{
		"kill":    func() any { node.Kill(); return nil },
		"restart": func() any { node.Restart(); return nil },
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
