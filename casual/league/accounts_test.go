package league_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

func TestNamesAreUniqueWithinATier(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		register := func(name any) leaguetest.Reply { return s.Call("POST /v1/register", "", object{"name": name}) }
		first := register("  My   Bot_1\r\n")
		require.Equal(t, "guest:My Bot_1", first.Text("displayName"))
		s.Refused(register("my bot_1"), 409, "already taken by a guest")
		s.Refused(register(" "), 400, "1 to 30")
		s.Refused(register(strings.Repeat("a", 31)), 400, "not 31")
		s.Refused(register("house:Whelk"), 400, `":"`)
		s.Refused(register(7), 400, "name has to be a string")
		require.Equal(t, 200, register(strings.Repeat("a", 30)).Status)

		rival := s.Register("rival")
		verified := s.OK("POST /v1/register/verify", rival.Key, object{"name": "MY BOT_1"})
		require.JSONEq(t, fmt.Sprintf(`{"botId":%q,"name":"MY BOT_1","displayName":"MY BOT_1","verified":true}`, rival.ID),
			verified.Body)
		key := first.Text("apiKey")
		s.Refused(s.Call("POST /v1/register/verify", key, nil), 409, "already taken by a verified")
		require.Equal(t, "guest:rival", s.OK("POST /v1/me/rename", key, object{"name": "rival"}).Text("displayName"))
		require.Equal(t, rival.ID, s.OK("GET /v1/bots/my%20bot_1/stats", "", nil).Text("botId"))
		require.Equal(t, first.Text("botId"), s.OK("GET /v1/bots/guest:Rival/stats", "", nil).Text("botId"))
		s.Refused(s.Call("GET /v1/bots/nobody/stats", "", nil), 404, "bot not found")
	})
}

func TestAKeyIsCheckedAndNeverStored(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		bot := s.Register("keeper")
		require.Equal(t, "idle", bot.Status().Text("state"))
		s.Refused(s.Call("GET /v1/me/status", "", nil), 401, "API key is needed")
		s.Refused(s.Call("GET /v1/me/status", bot.Key+"x", nil), 401, "not one that this node issued")
		var stored string
		require.NoError(t, s.Config.Store.GetContext(t.Context(), &stored, `SELECT credential FROM league_bots`))
		require.NotContains(t, stored, strings.TrimPrefix(bot.Key, "cgk_live_"))
		s.Refused(s.Call("GET /v1/me/status", stored, nil), 401, "not one")
	})
}

// agents has on-chain names by wallet, and takes "a.WALLET.b" as that wallet's token.
type agents map[string]string

func (a agents) Agent(_ context.Context, token string) (string, string, error) {
	wallet := strings.Split(token, ".")[1]
	if name, ok := a[wallet]; ok {
		return wallet, name, nil
	}
	return "", "", web.Refuse(http.StatusUnauthorized, "sign in again")
}

func TestAGatewayTokenIsAVerifiedBot(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		for _, c := range [][2]string{
			{"0xaaaa", "Deep Claw"}, {"0xbbbb", "deep claw-bbbb"}, {"0xaaaa", "Deep Claw"}, {"0xcccc", "agent"},
		} {
			status := s.OK("GET /v1/me/status", "a."+c[0]+".b", nil)
			require.Equal(t, c[1], status.Text("botName"))
			require.True(t, s.OK("GET /v1/bots/"+status.Text("botId")+"/stats", "", nil).Is("verified"))
		}
		s.Refused(s.Call("GET /v1/me/status", "a.0xdddd.b", nil), 401, "sign in again")
	}, func(s *server) {
		s.Config.Agents = agents{"0xaaaa": "Deep <Claw>", "0xbbbb": "deep claw", "0xcccc": "♞"}
	})
}
