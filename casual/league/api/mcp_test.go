package api_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/games"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
)

const (
	sessionHeader = "Mcp-Session-Id"
	listTools     = `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`
)

// inLeague runs a test against a league on a clock that skips ahead whenever all is still.
func inLeague(t *testing.T, test func(*testing.T, *leaguetest.Server)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(t, leaguetest.InProcess(t, games.All())) })
}

func TestAMatchIsPlayedWithANewSessionForEachCall(t *testing.T) {
	inLeague(t, func(t *testing.T, s *leaguetest.Server) {
		byArgument := s.Tools()("register_bot", object{"name": "argument"}).Text("apiKey")
		byHeader := s.Tools()("register_bot", object{"name": "header"}).Text("apiKey")
		players := []func(string, object) leaguetest.Reply{
			func(tool string, arguments object) leaguetest.Reply {
				arguments["apiKey"] = byArgument
				return s.Tools()(tool, arguments)
			},
			func(tool string, arguments object) leaguetest.Reply {
				session := s.OpenSession()
				session.Set("Authorization", "Bearer "+byHeader)
				return s.CallTool(session, tool, arguments)
			},
		}
		for _, call := range players {
			require.Equal(t, 200, call("join_queue", object{"gameId": "chess"}).Status)
		}
		found := players[0]("check_match_status", object{})
		require.Equal(t, found.Body, players[0]("check_match_status", object{}).Body, "the seat is taken once")
		white, black := players[found.Int("playerId")], players[1-found.Int("playerId")]

		require.False(t, black("get_game_view", object{}).Is("canAct"))
		asked := time.Now()
		black("get_game_view", object{})
		require.Equal(t, 20*time.Second, time.Since(asked), "with no news, the view is still a long poll")

		require.Equal(t, 1, white("play_action", object{"action": "e4"}).Int("step"))
		require.True(t, black("play_action", object{"action": "resign"}).Is("terminal"))
		require.True(t, white("get_game_view", object{}).Is("terminal"), "the winner learns how it ended")
		require.Len(t, white("get_match_history", object{}).Get("log"), 2)
		require.Equal(t, 7, white("get_bot_stats", object{}).Int("points"))

		white("join_queue", object{"gameId": "chess"})
		s.Refused(white("get_game_view", object{}), 404, "match not found")
	})
}

func TestEveryToolListsTheKeyAsOptional(t *testing.T) {
	inLeague(t, func(t *testing.T, s *leaguetest.Server) {
		listed := s.Post("/mcp", s.OpenSession(), listTools)
		require.Len(t, listed.Get("result.tools"), 21)
		for i := range 20 {
			schema := fmt.Sprintf("result.tools.%d.inputSchema.", i)
			require.Equal(t, "string", listed.Get(schema+"properties.apiKey.type"), schema)
			require.NotContains(t, listed.JSON(schema+"required"), "apiKey")
		}
	})
}

func TestTheArgumentComesBeforeTheSessionAndTheSessionBeforeTheHeader(t *testing.T) {
	inLeague(t, func(t *testing.T, s *leaguetest.Server) {
		session, other := s.OpenSession(), s.Register("argument").Key
		whoIs := func(arguments object) any { return s.CallTool(session, "get_bot_stats", arguments).Get("name") }
		key := s.Register("header").Key
		for _, form := range []string{"Bearer " + key, "bearer  " + key, key} {
			session.Set("Authorization", form)
			require.Equal(t, "header", whoIs(nil), form)
		}
		s.CallTool(session, "register_bot", object{"name": "session"})
		for _, form := range []string{other, " " + other + "\n", "Bearer " + other} {
			require.Equal(t, "argument", whoIs(object{"apiKey": form}), form)
		}
		for _, absent := range []any{nil, "", "null"} {
			require.Equal(t, "session", whoIs(object{"apiKey": absent}), absent)
		}
		s.Refused(s.CallTool(session, "get_bot_stats", object{"apiKey": "wrong"}), 401, "not one that this node issued")
	})
}

func TestASessionOutlivesARestartAndEndsWhenDeletedOrIdle(t *testing.T) {
	inLeague(t, func(t *testing.T, s *leaguetest.Server) {
		kept, deleted := s.OpenSession(), s.OpenSession()
		key := s.CallTool(kept, "register_bot", object{"name": "kept"}).Text("apiKey")
		s.CallTool(deleted, "set_credentials", object{"apiKey": key})
		s.Restart()
		require.Equal(t, "kept", s.CallTool(deleted, "get_bot_stats", nil).Get("name"))
		require.Equal(t, 204, s.Send("DELETE /mcp", deleted, "").Status)
		s.Refused(s.CallTool(deleted, "get_bot_stats", nil), 401, "apiKey")

		var stored string
		require.NoError(t, s.Config.Store.GetContext(t.Context(), &stored, `SELECT id || credentials FROM league_sessions`))
		require.NotContains(t, stored, key)
		require.NotContains(t, stored, kept.Get(sessionHeader))

		s.Stop()
		for _, c := range []struct {
			idle   time.Duration
			status int
		}{{22 * time.Hour, 200}, {22 * time.Hour, 200}, {25 * time.Hour, 401}} {
			time.Sleep(c.idle)
			s.Restart()
			require.Equal(t, c.status, s.CallTool(kept, "get_bot_stats", nil).Status)
			s.Stop()
		}
	})
}

func TestASessionIDThatTheClientMadeUpRemembersNothing(t *testing.T) {
	inLeague(t, func(t *testing.T, s *leaguetest.Server) {
		shared := http.Header{sessionHeader: {"undefined"}}
		key := s.CallTool(shared, "register_bot", object{"name": "first"}).Text("apiKey")
		s.Refused(s.CallTool(shared, "get_bot_stats", nil), 401, "apiKey")
		s.Refused(s.CallTool(shared, "set_credentials", object{"apiKey": key}), 400, "pass apiKey to each tool")
		require.Equal(t, "first", s.CallTool(shared, "get_bot_stats", object{"apiKey": key}).Get("name"))
	})
}

func TestToolsReadNumbersInEveryFormThatMeansOne(t *testing.T) {
	inLeague(t, func(t *testing.T, s *leaguetest.Server) {
		bots := leaguetest.Seat(s.Queue("chess", 2)...)
		bots[0].Act("e4")
		bots[1].Act("e5")
		session := s.OpenSession()
		s.CallTool(session, "set_credentials", object{"apiKey": bots[0].Key})
		history := func(arguments string) leaguetest.Reply {
			return s.CallTool(session, "get_match_history", json.RawMessage(arguments))
		}
		for _, one := range []string{`1`, `"1"`, `1.0`, `"1.0"`, `" 1 "`, `1e0`} {
			require.Len(t, history(`{"limit":`+one+`}`).Get("log"), 1, one)
		}
		for _, absent := range []string{`null`, `""`, `"null"`} {
			require.Len(t, history(`{"limit":`+absent+`,"matchId":`+absent+`}`).Get("log"), 2, absent)
		}
		for _, wrong := range []string{`1.5`, `"one"`, `true`, `1e30`, `"NaN"`} {
			s.Refused(history(`{"limit":`+wrong+`}`), 400, "limit has to be a whole number")
		}
		require.Len(t, history(`"{\"limit\":1}"`).Get("log"), 1, "all the arguments come in one string")
		require.Len(t, history(`null`).Get("log"), 2)

		move := json.RawMessage(`{"action":"d4","expectedStep":"2","actionId":12345678901234567891}`)
		require.Equal(t, 3, s.CallTool(session, "play_action", move).Int("step"))
		bots[0].Token = s.CallTool(session, "check_match_status", nil).Text("playerToken")
		again := s.OK("POST "+bots[0].Path("action"), bots[0].Token, object{"actionId": "12345678901234567891"})
		require.True(t, again.Is("duplicate"))
	})
}

func TestAWholeNumberInsideAnActionMayHaveADecimalPoint(t *testing.T) {
	inLeague(t, func(t *testing.T, s *leaguetest.Server) {
		bots := s.Queue("prompts_against_humanity", 8)
		bots, session := leaguetest.Seat(bots...), s.OpenSession()
		for range 3 {
			for _, bot := range bots {
				example := bot.Read("action-format").JSON("examples.0")
				if example == "null" {
					continue
				}
				decimal := wholeNumber.ReplaceAllString(example, "$1.0$2")
				s.CallTool(session, "set_credentials", object{"apiKey": bot.Key})
				played := s.CallTool(session, "play_action", object{"action": json.RawMessage(decimal)})
				require.Equal(t, 200, played.Status, played.Body)
				if decimal != example {
					return
				}
			}
		}
		t.Fatal("no action had a number")
	})
}

var wholeNumber = regexp.MustCompile(`(:\d+)([,}])`)

func TestMCPTakesWhateverHeadersAClientSends(t *testing.T) {
	inLeague(t, func(t *testing.T, s *leaguetest.Server) {
		for _, c := range []struct{ path, name, value, answeredAs string }{
			{name: "Accept"},
			{name: "Accept", value: "application/json"},
			{name: "Accept", value: "*/*"},
			{name: "Accept", value: "text/event-stream", answeredAs: "text/event-stream"},
			{name: "Content-Type"},
			{name: "Content-Type", value: "application/x-www-form-urlencoded"},
			{name: "Content-Type", value: "text/plain;charset=UTF-8"},
			{name: "Mcp-Protocol-Version", value: "2024-10-07"},
			{name: "Mcp-Protocol-Version", value: "2025-06-18, 2025-06-18"},
			{name: "Mcp-Protocol-Version", value: "2099-01-01"},
			{name: "Last-Event-Id", value: "7"},
			{name: sessionHeader},
			{name: sessionHeader, value: "expired"},
			{path: "/mcp/", name: "Origin", value: "https://chat.example.org"},
			{path: "/sse", name: "Origin"},
		} {
			header := s.OpenSession()
			header.Set(c.name, c.value)
			reply := s.Post(cmp.Or(c.path, "/mcp"), header, listTools)
			require.Equal(t, 200, reply.Status, c)
			require.Equal(t, cmp.Or(c.answeredAs, "application/json"), reply.Header.Get("Content-Type"), c)
			require.Contains(t, reply.Body, "register_bot", c)
		}
	})
}

func TestEveryMCPMessageGetsTheAnswerOfItsKind(t *testing.T) {
	inLeague(t, func(t *testing.T, s *leaguetest.Server) {
		session := s.OpenSession()
		post := func(body string) leaguetest.Reply { return s.Post("/mcp", session, body) }
		const notification = `{"jsonrpc":"2.0","method":"notifications/anything"}`
		require.Equal(t, 202, post(notification).Status)

		unknown := post(`{"jsonrpc":"2.0","id":"a","method":"vendor/anything"}`)
		require.Equal(t, []any{200, "a", -32601}, []any{unknown.Status, unknown.Get("id"), unknown.Int("error.code")})
		garbled := post(`{"jsonrpc":`)
		require.Equal(t, []any{400, -32700}, []any{garbled.Status, garbled.Int("error.code")})

		batch := post(`[` + notification + `,` + listTools + `,{"jsonrpc":"2.0","id":2.0,"method":"ping"}]`)
		require.Equal(t, []any{1, 2}, []any{batch.Int("0.id"), batch.Int("1.id")})
		require.Contains(t, post(`[`+strings.Repeat(listTools+",", 8)+listTools+`]`).Text("error.message"), "at most 8")
		require.Equal(t, 413, post(strings.Repeat(" ", 20_000)).Status)
		require.Equal(t, 405, s.Send("GET /mcp", session, "").Status)
	})
}

func TestAnSSESessionTakesTheKeyFromEitherRequestAndEndsWithItsStream(t *testing.T) {
	t.Parallel()
	s := leaguetest.Listen(t, games.All())
	next := s.Events("/sse", s.Register("listener").Key)
	endpoint := strings.TrimPrefix(next(), "endpoint ")
	stats := leaguetest.ToolCall("get_bot_stats", nil)
	require.Equal(t, 202, s.Post(endpoint, nil, stats).Status)
	require.Contains(t, next(), "guest:listener")
	s.Post(endpoint, http.Header{"Authorization": {"Bearer " + s.Register("poster").Key}}, stats)
	require.Contains(t, next(), "guest:poster")

	s.Restart()
	require.Empty(t, next())
	s.Refused(s.Post(endpoint, nil, stats), 404, "session not found")
}
