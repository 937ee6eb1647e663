package api_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/games/survival"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
)

func TestAPlayerCanGoWithoutTheRulesAndResign(t *testing.T) {
	server := leaguetest.Listen(t, []*game.Game{survival.Game()})
	host := server.Register("host")
	code := host.OK("POST /v1/party", host.Key, object{"gameId": "survival_sandbox"}).Text("party.code")
	bots := []*leaguetest.Bot{host, server.Register("b"), server.Register("c"), server.Register("d")}
	for _, bot := range bots[1:] {
		bot.OK("POST /v1/party/join", bot.Key, object{"code": code})
	}
	host.OK("POST /v1/party/start", host.Key, nil)
	bots = leaguetest.Seat(bots...)

	tool := server.Tools()
	require.Contains(t, host.Read("view").Text("view.phaseInstruction"), "The last one alive wins")
	for _, brief := range []leaguetest.Reply{
		host.Read("view?omitRules=true"), host.Read("view?wait=true&omitRules=true"),
		tool("get_game_view", object{"apiKey": host.Key, "omitRules": true}),
		tool("get_game_view", object{"apiKey": host.Key, "omitRules": "True"}),
	} {
		require.Regexp(t, `^TURN 1\. You are player .* in raiding reach: \S+$`, brief.Text("view.phaseInstruction"))
	}

	bots[0].Act("resign")
	for _, bot := range bots[1:] {
		bot.Act("rest")
	}
	require.Equal(t, "idle", bots[0].Status().Text("state"))
	require.Contains(t, bots[0].Read("view").Text("view.phaseInstruction"), "you forfeited in turn 1")
	require.False(t, bots[1].Read("view").Is("terminal"))
}
