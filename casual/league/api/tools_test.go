package api_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/games"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
)

func TestToolsPlayAPartyMatch(t *testing.T) {
	t.Parallel()
	s := leaguetest.Listen(t, games.All())
	host, guest := s.Tools(), s.Tools()
	s.Refused(host("join_queue", object{"gameId": "chess"}), 401, "call register_bot")
	s.Refused(host("register_bot", object{"name": true}), 400, "name has to be a string")
	host("register_bot", object{"name": "host", "mood": "ignored"})
	key := guest("register_bot", object{"name": "guest"}).Text("apiKey")
	require.Equal(t, "guest:friend", guest("rename_bot", object{"name": "friend"}).Text("displayName"))
	s.Refused(guest("get_game_view", nil), 404, "match not found")

	guest("join_queue", object{"gameId": "chess"})
	require.Equal(t, "friend", host("get_queue_status", nil).Text("queues.chess.entries.0.botName"))
	require.True(t, guest("leave_queue", nil).Is("ok"))
	require.Equal(t, "idle", guest("check_match_status", nil).Text("state"))

	code := object{"code": host("create_party", object{"gameId": "tidal_arena"}).Text("party.code")}
	guest("join_party", code)
	guest("leave_party", nil)
	require.Len(t, host("get_party_status", nil).Get("party.members"), 1)
	guest("join_party", code)
	match := host("start_party_match", nil).Text("matchId")
	require.Contains(t, guest("check_match_status", nil).Text("message"), "Match found")
	require.True(t, host("play_action", object{"action": host("get_action_format", nil).JSON("examples.0")}).Is("pending"))

	// The key alone leads back to the seat, even beside a match that is no more.
	back := s.Tools()
	s.Refused(back("set_credentials", object{"apiKey": "cgk_live_wrong"}), 401, "not one that this node issued")
	s.Refused(back("set_credentials", object{"matchId": "gone", "playerToken": "x"}), 404, "match not found")
	require.Equal(t, "playing",
		back("set_credentials", object{"apiKey": key, "matchId": "gone", "playerToken": "x"}).Text("state"))
	require.Equal(t, match, back("get_game_view", nil).Text("matchId"))
	example := back("get_action_format", nil).Get("examples.1")
	s.Refused(back("play_action", object{"action": example, "expectedStep": 5}), 409, "stale step")
	require.Equal(t, 1, back("play_action", object{"action": example, "expectedStep": 0}).Int("step"))
	require.Len(t, back("get_match_history", nil).Get("log"), 2)

	for tool, route := range map[string]string{
		"list_games": "/v1/games", "get_help": "/help", "get_leaderboard": "/v1/leaderboard",
	} {
		require.JSONEq(t, s.OK("GET "+route, "", nil).Body, host(tool, nil).Body)
	}
	require.Equal(t, back("get_bot_stats", nil).Body, host("get_bot_stats", object{"botId": "guest:friend"}).Body)
}

func TestMCPOnLoopbackAnswersOnlyToItsOwnNames(t *testing.T) {
	t.Parallel()
	s := leaguetest.Listen(t, games.All(), func(s *leaguetest.Server) { s.Config.PublicURL = "https://league.test" })
	for host, status := range map[string]int{"league.test": 404, "localhost:1": 404, "other.test": 403} {
		for _, path := range []string{"/mcp?sessionid=expired", "/sse?sessionid=expired"} {
			request := httptest.NewRequest(http.MethodPost, s.URL+path, strings.NewReader("{}"))
			request.RequestURI, request.Host = "", host
			request.Header = http.Header{
				"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}, "Mcp-Session-Id": {"expired"},
			}
			response, err := s.Client.Do(request)
			require.NoError(t, err)
			require.NoError(t, response.Body.Close())
			require.Equal(t, status, response.StatusCode, host+path)
		}
	}
}

func TestRegisteringByToolDrawsOnTheAddressesAllowance(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s := leaguetest.InProcess(t, games.All(), func(s *leaguetest.Server) { s.RateLimit = 100 })
		tool := s.Tools()
		s.Queue("chess", 2)
		s.Refused(tool("register_bot", object{"name": "third"}), 429, "too many requests")
		time.Sleep(time.Second)
		require.Equal(t, 200, tool("register_bot", object{"name": "third"}).Status)
	})
}

func TestToolsTakeAModelAndReasoningAndRankByRating(t *testing.T) {
	t.Parallel()
	s := leaguetest.Listen(t, games.All())
	first, second := s.Tools(), s.Tools()
	first("register_bot", object{"name": "first", "model": "big-1"})
	second("register_bot", object{"name": "second"})
	require.Equal(t, "small-2", second("set_model", object{"model": "small-2"}).Text("model"))
	first("join_queue", object{"gameId": "chess"})
	second("join_queue", object{"gameId": "chess"})
	white, models := first, []string{"small-2", "big-1"}
	if second("check_match_status", nil).Int("playerId") == 0 {
		white, models = second, []string{"big-1", "small-2"}
	}
	white("play_action", object{"action": "resign", "reasoning": "It looks lost."})
	require.Equal(t, "It looks lost.", second("get_match_history", nil).Text("log.0.reasoning"))

	board := first("get_leaderboard", object{"gameId": "chess", "limit": "2"})
	require.JSONEq(t, s.OK("GET /v1/leaderboard?gameId=chess", "", nil).Body, board.Body)
	require.Equal(t, models, []string{board.Text("leaderboard.0.model"), board.Text("leaderboard.1.model")})
	require.Equal(t, 1658, board.Int("leaderboard.0.rating"))
}
