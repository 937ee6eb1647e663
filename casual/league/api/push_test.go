package api_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/games"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
)

type object = leaguetest.Object

func TestEventsFollowAMatchToItsEnd(t *testing.T) {
	t.Parallel()
	s := leaguetest.Listen(t, games.All())
	bots := leaguetest.Seat(s.Queue("chess", 2)...)
	white, black := bots[0], bots[1]
	player, browser := s.Events(white.Path("events"), white.Token), s.Events(white.Path("events?playerId=1"), "")
	const connected = `connected {"canAct":%t,"gameId":"chess","matchId":%q,"playerId":%v,"step":%d,"terminal":%t}`
	require.Equal(t, fmt.Sprintf(connected, true, white.Match, 0, 0, false), player())
	require.Equal(t, fmt.Sprintf(connected, false, white.Match, 1, 0, false), browser())
	white.Act("e4")
	require.Equal(t, `turn_changed {"canAct":false,"playerId":0,"step":1}`, player())
	require.Equal(t, `turn_changed {"canAct":true,"playerId":1,"step":1}`, browser())
	black.Act("resign")
	const terminal = `match_terminal {"step":2,"winners":[0]}`
	require.Equal(t, terminal, player())
	require.Empty(t, player())

	late := s.Events(white.Path("events"), "")
	require.Equal(t, fmt.Sprintf(connected, false, white.Match, "null", 2, true), late())
	require.Equal(t, terminal, late())
	s.Refused(s.Call("GET "+white.Path("events"), "wrong", nil), 401, "not a playerToken")
}

func TestAStreamEndsWhenTheNodeStops(t *testing.T) {
	t.Parallel()
	s := leaguetest.Listen(t, games.All())
	bot := leaguetest.Seat(s.Queue("chess", 2)...)[0]
	next := s.Events(bot.Path("events"), bot.Token)
	require.NotEmpty(t, next())
	s.Stop()
	require.Empty(t, next())
}

func TestABotPlaysByWebhooks(t *testing.T) {
	t.Parallel()
	type delivery struct {
		path   string
		header http.Header
		body   []byte
	}
	deliveries := make(chan delivery, 10)
	hook := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		deliveries <- delivery{r.URL.Path, r.Header, body}
	}))
	defer hook.Close()
	s := leaguetest.Listen(t, games.All())
	bot := s.Register("hooked")
	join := object{"gameId": "tidal_arena", "webhookUrl": hook.URL + "/invite", "turnWebhookUrl": hook.URL + "/turn"}
	s.Refused(s.Call("POST /v1/queue/join", bot.Key, join), 400, "--allow-private-webhooks")
	s.Config.AllowPrivateWebhooks = true
	s.Restart()
	secret := s.OK("POST /v1/queue/join", bot.Key, join).Text("turnWebhookSecret")
	other := leaguetest.Seat(s.Queue("tidal_arena", 1)...)[0]

	invite := <-deliveries
	require.Equal(t, "/invite", invite.path)
	require.JSONEq(t, bot.Status().JSON("invite"), string(invite.body))
	require.Equal(t, s.URL, bot.Status().Text("invite.serverUrl"))
	bot.Match = other.Match
	pass := s.OK("POST "+bot.Path("redeem"), "", json.RawMessage(invite.body))
	bot.Token, bot.Player = pass.Text("playerToken"), pass.Int("playerId")

	for step := range 3 {
		turn := <-deliveries
		require.JSONEq(t, fmt.Sprintf(
			`{"event":"turn_changed","matchId":%q,"gameId":"tidal_arena","step":%d,"canAct":true,"playerId":%d}`,
			bot.Match, step, bot.Player), string(turn.body))
		mac := hmac.New(sha256.New, []byte(secret))
		mac.Write(append([]byte(turn.header.Get("X-Clawgames-Timestamp")+"."), turn.body...))
		require.Equal(t, fmt.Sprintf("sha256=%x", mac.Sum(nil)), turn.header.Get("X-Clawgames-Signature"))
		for _, player := range []*leaguetest.Bot{bot, other} {
			player.Act(player.Read("action-format").Get("examples.0"))
		}
	}
}
