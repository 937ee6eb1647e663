package arena_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/casual/model/modeltest"
	"github.com/chessbots-node/chessbots/e2e/harness"
)

func TestTheNodesFlagsGiveTheArenaAndTheLeagueAModel(t *testing.T) {
	t.Parallel()
	standIn, _ := modeltest.Serve(t)
	node := harness.Dev(t, "--bare", "--arena-turn-limit", "45s", "--house-llm", standIn.URL, "--house-model", modeltest.Name)
	site := leaguetest.At(t, node.URL)
	require.True(t, site.OK("GET /help", "", nil).Is("houseListens"))

	key := site.OK("POST /api/agent/register", "", object{"username": "Ada"}).Text("apiKey")
	turn := site.OK("GET /api/agent/match", key, nil)
	if turn.Get("message") == nil {
		turn = site.OK("POST /api/agent/turn", key, object{"type": "message", "content": "Hello."})
	}
	require.Equal(t, modeltest.Words, turn.Text("message"))
	end := site.OK("POST /api/agent/turn", key, object{"type": "decision", "decision": "cooperate"})
	require.Equal(t, "defect", end.Text("result.theirDecision"))
	require.Len(t, standIn.Requests(), 2)
	require.Equal(t, 2000, standIn.Requests()[0].MaxTokens)
}
