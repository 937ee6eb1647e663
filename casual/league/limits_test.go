package league_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/games"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
)

func withSeats(seats int) func(*server) { return func(s *server) { s.Config.MaxSeats = seats } }

func TestAFullLeagueRefusesUntilAMatchEnds(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		late := s.Register("late")
		white, _ := pair(s, chess)
		s.Queue(clawArena, 2)
		s.Refused(s.Call("POST /v1/queue/join", late.Key, object{"gameId": chess}), 503, "the league is full")
		for i := range 4 {
			s.OK("POST /v1/party", s.Register(fmt.Sprint("host", i)).Key, object{"gameId": chess})
		}
		s.Refused(s.Call("POST /v1/party", late.Key, object{"gameId": chess}), 503, "4 parties open")

		white.Act("resign")
		require.Equal(t, 1, late.Join(chess).Int("position"))
	}, withSeats(4))
}

func TestWaitingPollsAndMCPCallsAreBounded(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		white, black := pair(s, chess)
		black.Read("view")
		view := leaguetest.ToolCall("get_game_view", object{"apiKey": black.Key})
		var waiting sync.WaitGroup
		for range 2 {
			waiting.Go(func() { require.Contains(t, s.Post("/mcp", nil, view).Body, `\"canAct\":true`) })
			waiting.Go(func() { require.True(t, black.Read("view?wait=true").Is("canAct")) })
		}
		synctest.Wait()
		s.Refused(s.Post("/mcp", nil, view), 503, "too many MCP calls")
		for _, route := range []string{black.Path("view?wait=true"), black.Path("events"), "/sse"} {
			s.Refused(s.Call("GET "+route, "", nil), 503, "too many long polls")
		}

		white.Act("e4")
		waiting.Wait()
		require.True(t, s.CallTool(nil, "get_game_view", object{"apiKey": black.Key}).Is("canAct"))
	}, withSeats(2))
}

func TestOneAddressHasHalfTheWaitsAndCallsOnSSEAreBoundedToo(t *testing.T) {
	t.Parallel()
	s := leaguetest.Listen(t, games.All(), withSeats(2), func(s *server) { s.RateLimit = 1_000_000 })
	white, black := pair(s, chess)
	black.Read("view")
	next := s.Events("/sse", black.Key)
	endpoint := strings.TrimPrefix(next(), "endpoint ")
	view := leaguetest.ToolCall("get_game_view", object{"timeout": 60})
	for range 2 {
		require.Equal(t, http.StatusAccepted, s.Post(endpoint, nil, view).Status)
	}
	require.Contains(t, next(), "too many MCP calls")
	white.Act("e4")
	require.Contains(t, next(), `\"canAct\":true`)

	require.Contains(t, s.Events(black.Path("events"), "")(), "connected")
	s.Refused(s.Call("GET "+black.Path("view?wait=true&timeout=0"), "", nil), 503, "from your address")
}
