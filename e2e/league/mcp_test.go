package league_test

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

var tools = strings.Fields(`set_credentials list_games register_bot join_queue check_match_status get_game_view play_action
	get_action_format get_match_history get_queue_status get_leaderboard get_bot_stats get_help rename_bot set_model
	create_party join_party leave_party get_party_status start_party_match leave_queue`)

func TestEachGameIsPlayedOverMCPThroughAProxy(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	const public = "https://league.test/casual"
	node := harness.Dev(t, "--bare", "--public-url", public)
	target, err := url.Parse(node.URL)
	require.NoError(t, err)
	// As in production, the node sees the public name, and not the prefix.
	proxy := httptest.NewServer(http.StripPrefix("/casual", &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(target)
		r.Out.Host = "league.test"
		// Go's server closes a request's body once the reply starts, which can cut a streamed upstream call short.
		if r.Out.Body != nil {
			body, _ := io.ReadAll(r.Out.Body)
			r.Out.Body = io.NopCloser(bytes.NewReader(body))
		}
	}}))
	defer proxy.Close()
	site := leaguetest.At(t, proxy.URL+"/casual")
	skill := site.OK("GET /v1/skill.md", "", nil).Body
	require.Contains(t, skill, "`"+public+"/mcp`")
	require.Contains(t, skill, "curl "+public+"/v1/register")

	var playing sync.WaitGroup
	defer playing.Wait()
	for _, gameID := range gameIDs {
		playing.Go(func() {
			for _, transport := range []string{"/sse", "/mcp"} {
				t.Run(gameID+transport, func(t *testing.T) {
					var result struct {
						Tools []string
						Seats []struct{ MatchID string }
					}
					output := harness.Output(t, testenv.Node(t, "e2e/league/mcp.mjs", site.URL+transport, gameID))
					require.NoError(t, json.Unmarshal([]byte(output), &result))
					require.ElementsMatch(t, tools, result.Tools)
					match := leaguetest.At(t, site.URL).OK("GET /v1/matches/"+result.Seats[0].MatchID, "", nil)
					require.Equal(t, "finished", match.Text("status"))
					require.Len(t, match.Get("players"), len(result.Seats))
				})
			}
		})
	}
}
