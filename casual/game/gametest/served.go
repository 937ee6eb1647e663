package gametest

import (
	"encoding/json"
	"fmt"
	"regexp"
	"testing"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
)

// incidental matches what differs between any two matches, and owes nothing to the state of either.
var incidental = regexp.MustCompile(
	`"(matchId|activeMatchId|botId|botName|name|displayName|inviteToken|serverUrl|seed|seedHash|\w+AtMs)":("[^"]*"|\d+),?`)

// served plays a world in a league, and returns everything that the league tells the readers.
func served(t *testing.T, g *game.Game, players int, w World, readers []int) (told []string) {
	server := leaguetest.Listen(t, []*game.Game{w.rig(g)})
	host := server.Register("host")
	code := host.OK("POST /v1/party", host.Key, leaguetest.Object{"gameId": g.ID}).Text("party.code")
	bots := []*leaguetest.Bot{host}
	for len(bots) < players {
		bot := server.Register(fmt.Sprint("guest ", len(bots)))
		bot.OK("POST /v1/party/join", bot.Key, leaguetest.Object{"code": code})
		bots = append(bots, bot)
	}
	host.OK("POST /v1/party/start", host.Key, nil)
	bots = leaguetest.Seat(bots...)
	spectator, tool := &leaguetest.Bot{Site: server.Site, Match: host.Match}, server.Tools()

	note := func(reply leaguetest.Reply) { told = append(told, reply.Body) }
	look := func() {
		for _, route := range []string{"/v1/matches", "/v1/matches/" + host.Match, "/v1/queue", "/v1/leaderboard"} {
			note(server.OK("GET "+route, "", nil))
		}
		for _, reader := range readers {
			bot := spectator
			if reader != game.Spectator {
				bot = bots[reader]
				note(bot.Status())
				note(bot.Stats())
				note(bot.Try("no_such_action"))
				tool("set_credentials", leaguetest.Object{"matchId": bot.Match, "playerToken": bot.Token})
				note(tool("get_game_view", leaguetest.Object{"timeout": 0}))
				note(tool("get_action_format", nil))
				note(tool("get_match_history", nil))
			}
			note(bot.Read("view"))
			note(bot.Read("action-format"))
			note(bot.Read("log"))
			told = append(told, bot.Events(bot.Path("events"), bot.Token)())
		}
	}
	for i, move := range w.Moves {
		if i == 0 || i == len(w.Moves)/2 {
			look()
		}
		bots[move.Player].Act(json.RawMessage(encode(move.Action)))
	}
	look()
	// A game's own view may have fields of those names too, but the signature beside it covers them.
	for i := range told {
		told[i] = incidental.ReplaceAllString(told[i], "")
	}
	return told
}
