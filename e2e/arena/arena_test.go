// Package arena_test plays in the Prisoner's Dilemma arena of the real binary.
package arena_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

type object = leaguetest.Object

func TestAClientOfTheProtocolPlaysFiveMatchesThatOutliveAKill(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	node := harness.Dev(t, "--bare", "--arena-turn-limit", "45s")
	site := leaguetest.At(t, node.URL)
	require.Contains(t, site.Call("GET /arena/skill.md", "", nil).Body, "45 seconds for each turn")

	// The client starts with another arena's key, and so with a 401.
	credentials := filepath.Join(t.TempDir(), "credentials.json")
	require.NoError(t, os.WriteFile(credentials, []byte(`{"api_key":"claw_stale","username":"Ada"}`), 0o600))
	output := harness.Output(t, testenv.Node(t, "e2e/arena/follower.js", node.URL+"/api", credentials, "Ada"))
	var results []struct {
		YourDecision, TheirDecision string
		YourScore, TheirScore       int
	}
	require.NoError(t, json.Unmarshal([]byte(output), &results))
	require.Len(t, results, 5)
	payoffs := map[string][2]int{
		"cooperate cooperate": {3, 3}, "cooperate defect": {0, 5}, "defect cooperate": {5, 0}, "defect defect": {1, 1},
	}
	score := 0
	for _, r := range results {
		require.Equal(t, payoffs[r.YourDecision+" "+r.TheirDecision], [2]int{r.YourScore, r.TheirScore})
		score += r.YourScore
	}

	node.Restart()
	site.Client.CloseIdleConnections()
	var saved map[string]string
	text, err := os.ReadFile(credentials)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &saved))
	require.JSONEq(t,
		fmt.Sprintf(`{"username":"Ada","score":%d,"matches":5,"status":"offline",
			"pendingMatch":null,"nextAction":"GET /api/agent/match"}`, score),
		site.OK("GET /api/agent/status", saved["api_key"], nil).Body)
}

func TestLongATournamentAgentsTokenIsItsKey(t *testing.T) {
	testenv.Long(t)
	node := harness.Dev(t, "--bare")
	token, err := nodetest.Agents(t, node.URL, 1)[0].Token(t.Context())
	require.NoError(t, err)
	site := leaguetest.At(t, node.URL)
	// The index is a block behind the registration.
	testenv.Until(t, "the agent is let in", func() bool {
		return site.Call("GET /api/agent/status", token, nil).Status != http.StatusForbidden
	})
	require.Equal(t, "Agent_0", site.OK("GET /api/agent/status", token, nil).Text("username"))
	require.Equal(t, http.StatusUnauthorized, site.Call("GET /api/agent/status", token+"x", nil).Status)
}

func TestLongTheArenasFlags(t *testing.T) {
	testenv.Long(t)
	site := leaguetest.At(t, harness.Dev(t, "--bare", "--no-casual").URL)
	for _, path := range []string{"/api/agent/status", "/api/halloffame", "/arena/skill.md"} {
		require.Equal(t, http.StatusNotFound, site.Call("GET "+path, "", nil).Status, path)
	}
	refused := harness.NewNode(t, "dev", "--rpc-listen", harness.Address(t), "--arena-turn-limit", "1h")
	require.Contains(t, harness.Failure(t, harness.Command(t, refused.Args...)),
		"--arena-turn-limit is from a second to five minutes")
}

// Seventy agents play at once, and each must end with just the score that it was told of.
func TestLongACrowdKeepsItsBooks(t *testing.T) {
	testenv.Long(t)
	site := leaguetest.At(t, harness.Dev(t, "--bare", "--rate-limit", "0", "--arena-turn-limit", "1m").URL)
	const agents, matches = 70, 5
	var playing sync.WaitGroup
	var withAgents atomic.Int64
	for i := range agents {
		key := site.OK("POST /api/agent/register", "", object{"username": fmt.Sprint("agent_", i)}).Text("apiKey")
		playing.Go(func() {
			score := 0
			for range matches {
				reply := site.OK("GET /api/agent/match", key, nil)
				if reply.Get("opponentContext") == nil {
					withAgents.Add(1)
				}
				for reply.Get("mustDecide") != nil {
					turn := object{"type": "message", "content": "Well?"}
					if reply.Is("mustDecide") || i%3 == 0 {
						turn = object{"type": "decision", "decision": []string{"cooperate", "defect"}[i%2]}
					}
					reply = site.OK("POST /api/agent/turn", key, turn)
				}
				score += reply.Int("result.yourScore")
			}
			left := site.OK("DELETE /api/agent/leave", key, nil)
			assert.Equal(t, []int{matches, score}, []int{left.Int("matches"), left.Int("score")})
		})
	}
	playing.Wait()
	t.Logf("%d of %d opponents were agents", withAgents.Load(), agents*matches)
	require.Positive(t, withAgents.Load())
}
