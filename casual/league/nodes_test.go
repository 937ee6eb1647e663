package league_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/games"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestSeveralNodes(t *testing.T) {
	t.Parallel()
	postgres := testenv.StartPostgres(t).URL
	for name, test := range map[string]func(t *testing.T, a, b *server){
		"every node gives the same answers":            everyNodeGivesTheSameAnswers,
		"a stream misses no step when its match moves": aStreamMissesNoStep,
		"the lobby moves with its queues and parties":  theLobbyMoves,
		"only one of two nodes wins a race":            onlyOneWins,
		"a player has its own allowance on any node":   aPlayerHasItsOwnAllowance,
		"matches that end together are rated once":     matchesThatEndTogetherAreEachRatedOnce,
		"an MCP session needs no sticky node":          anMCPSessionNeedsNoStickyNode,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			database := testenv.NewDatabase(t, postgres)
			node := func() *server {
				return leaguetest.Listen(t, games.All(), withHouseBots, func(s *server) {
					s.Config.Store, s.Config.PublicURL = storetest.At(t, database), "https://bots.example.org"
				})
			}
			// The first has the lobby, and gets the first match.
			a, b := node(), node()
			testenv.Until(t, "they know each other", func() bool {
				return a.Config.Cluster.Peers() == 1 && a.Config.Cluster.Missing() == 0
			})
			test(t, a, b)
		})
	}
}

func TestAnActionIsPlayedOnceWhenItsAnswerIsLostBetweenNodes(t *testing.T) {
	t.Parallel()
	database := testenv.StartPostgres(t).URL
	var cutting, cut atomic.Bool
	leaguetest.Listen(t, nil, withWaiting(nil), func(s *server) {
		s.Config.Store = storetest.At(t, database)
		s.Config.Store.InterceptWrite = func(_ context.Context, write func() error) error {
			err := write()
			if cutting.Load() && s.CutLinks() {
				cut.Store(true)
			}
			return err
		}
	})
	front := leaguetest.Listen(t, nil, withWaiting(nil), func(s *server) { s.Config.Store = storetest.At(t, database) })
	bots := leaguetest.Seat(front.Queue(waitingID, 3)...)
	bots[1].Act("wait")
	bots[2].Act("wait")
	cutting.Store(true)
	// The same action would be good in the next step too.
	require.JSONEq(t, `{"ok":true,"terminal":false,"pending":false,"duplicate":false,"winners":[],"step":1}`,
		bots[0].Act("wait").Body)
	require.True(t, cut.Load())
}

func via(s *server, bot *leaguetest.Bot) *leaguetest.Bot {
	moved := *bot
	moved.Site = s.Site
	return &moved
}

func matchesOn(s *server) int { return s.Config.Cluster.Held()["league-match"] }

func everyNodeGivesTheSameAnswers(t *testing.T, a, b *server) {
	white, black := pair(b, chess)
	spies := leaguetest.Seat(b.Queue(spyHunt, 8)...)
	require.Equal(t, []int{1, 1}, []int{matchesOn(a), matchesOn(b)})
	white.Act("e4")
	for _, bot := range slices.Concat(spies, []*leaguetest.Bot{white, black}) {
		for _, route := range []string{"view", "action-format", "log"} {
			require.Equal(t, bot.Read(route).Body, via(a, bot).Read(route).Body)
		}
		require.Equal(t, bot.Status().Body, via(a, bot).Status().Body)
		require.JSONEq(t, bot.Try("nonsense").Body, via(a, bot).Try("nonsense").Body)
	}
	a.Refused(a.Call("POST /v1/queue/join", spies[0].Key, object{"gameId": chess}), 409, "active match")
	testenv.Until(t, "the move is listed", func() bool {
		return strings.Contains(b.OK("GET /v1/matches", "", nil).Body, `"step":1`)
	})
	require.Equal(t, a.OK("GET /v1/matches", "", nil).Body, b.OK("GET /v1/matches", "", nil).Body)

	tool := b.Tools()
	tool("set_credentials", object{"apiKey": black.Key})
	require.True(t, tool("play_action", object{"action": "resign"}).Is("terminal"))
	require.Equal(t, "idle", white.Status().Text("state"))
	require.Equal(t, white.Read("view").Body, via(a, white).Read("view").Body)
	require.Equal(t, 1, b.OK("GET /v1/matches", "", nil).Int("total"))
}

func anMCPSessionNeedsNoStickyNode(t *testing.T, a, b *server) {
	session := a.OpenSession()
	key := b.CallTool(session, "register_bot", object{"name": "roaming"}).Text("apiKey")
	a.CallTool(session, "create_party", object{"gameId": chess})
	match := b.CallTool(session, "start_party_match", nil).Text("matchId")
	require.Equal(t, match, a.CallTool(session, "get_game_view", nil).Text("matchId"))

	next := a.Events("/sse", "")
	endpoint := strings.TrimPrefix(next(), "endpoint ")
	resign := leaguetest.ToolCall("play_action", object{"apiKey": key, "action": "resign"})
	testenv.Until(t, "it is the bot's turn", func() bool { return b.CallTool(session, "get_game_view", nil).Is("canAct") })
	require.Equal(t, http.StatusAccepted, b.Post(endpoint, nil, resign).Status)
	require.Contains(t, next(), `\"terminal\":true`)

	a.Stop()
	require.True(t, b.CallTool(session, "get_game_view", nil).Is("terminal"))
	require.True(t, b.CallTool(nil, "get_game_view", object{"apiKey": key}).Is("terminal"))
	b.Refused(b.Post(endpoint, nil, resign), 404, "session not found")
}

func aStreamMissesNoStep(t *testing.T, a, b *server) {
	bots := leaguetest.Seat(b.Queue(chess, 2)...)
	next := b.Events(bots[0].Path("events"), bots[0].Token)
	require.Contains(t, next(), "connected")
	var polling sync.WaitGroup
	for ply, move := range []string{"e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7"} {
		if ply == 3 {
			bots[0].Read("view")
			polling.Go(func() { require.False(t, bots[0].Read("view?wait=true&timeout=60").Is("terminal")) })
			require.Equal(t, 1, matchesOn(a))
			a.Stop()
		}
		bots[ply%2].Act(move)
		polling.Wait()
	}
	for step := 1; step < 7; step++ {
		require.Equal(t, fmt.Sprintf(`turn_changed {"canAct":%t,"playerId":0,"step":%d}`, step%2 == 0, step), next())
	}
	require.Equal(t, `match_terminal {"step":7,"winners":[0]}`, next())
	require.Equal(t, 7, bots[0].Stats().Int("points"))
}

func theLobbyMoves(t *testing.T, a, b *server) {
	host, guest, tool := b.Register("host"), b.Register("guest"), b.Tools()
	code := b.OK("POST /v1/party", host.Key, object{"gameId": spyHunt}).Text("party.code")
	party := b.OK("POST /v1/party/join", guest.Key, object{"code": code})
	tool("register_bot", object{"name": "waiting"})
	tool("join_queue", object{"gameId": chess})
	var waiting sync.WaitGroup
	defer waiting.Wait()
	waiting.Go(func() { require.Equal(t, "playing", tool("check_match_status", nil).Text("state")) })
	a.Stop()
	require.Equal(t, party.Body, b.OK("GET /v1/party", host.Key, nil).Body)
	require.Equal(t, 2, b.Register("second").Join(chess).Int("position"))
	require.Equal(t, b.OK("POST /v1/party/start", host.Key, nil).Text("matchId"), guest.Status().Text("invite.matchId"))
}

func onlyOneWins(t *testing.T, a, b *server) {
	race := func(route string, keys [2]string, body any) {
		statuses := make([]int, 2)
		var racing sync.WaitGroup
		for i, s := range []*server{a, b} {
			racing.Go(func() { statuses[i] = s.Call(route, keys[i], body).Status })
		}
		racing.Wait()
		require.ElementsMatch(t, []int{http.StatusOK, http.StatusConflict}, statuses, route)
	}
	for round := range 5 {
		bots := a.Queue(chess, 2)
		race("POST /v1/me/rename", [2]string{bots[0].Key, bots[1].Key}, object{"name": fmt.Sprint("wanted ", round)})
		if bots[0].Status().Int("invite.playerId") != 0 {
			slices.Reverse(bots)
		}
		leaguetest.Seat(bots[0])[0].Act("resign")
		race("POST "+bots[0].Path("redeem"), [2]string{}, bots[1].AwaitInvite().Get("invite"))
	}
}

func aPlayerHasItsOwnAllowance(t *testing.T, a, b *server) {
	white, _ := pair(a, chess)
	b.RateLimit = 1
	b.Restart()
	testenv.Until(t, "the address has used up its allowance", func() bool {
		return b.Call("GET /v1/games", "", nil).Status == http.StatusTooManyRequests
	})
	require.Zero(t, matchesOn(b))
	via(b, white).Act("e4")
}
