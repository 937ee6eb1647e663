package league_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
)

func explain(bot *leaguetest.Bot, action, reasoning string) leaguetest.Reply {
	return bot.Call("POST "+bot.Path("action"), bot.Token, object{"action": action, "reasoning": reasoning})
}

func TestReasoningIsShownOnlyOnceTheMatchHasEnded(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		white, black := pair(s, chess)
		s.Refused(explain(white, "e4", strings.Repeat("x", 4001)), 400, "the limit is 4000")
		require.True(t, explain(white, "e4", " A trap\x00:\r\n\t<b>mate</b> soon ").Is("ok"))
		for range 2 {
			for _, route := range []string{"view", "log", "replay"} {
				for _, token := range []string{"", black.Token} {
					require.NotContains(t, s.Call("GET "+white.Path(route), token, nil).Body, "trap")
				}
			}
			s.Restart()
		}
		black.Act("resign")
		const want = "A trap:\n\t<b>mate</b> soon"
		require.Equal(t, want, s.OK("GET "+white.Path("replay"), "", nil).Text("frames.1.log.0.reasoning"))
		require.Equal(t, want, black.Read("log").Text("log.0.reasoning"))
		require.Nil(t, black.Read("log").Get("log.1.reasoning"))
	})
}

func TestMuchReasoningEndsAPageOfTheLogBetweenSteps(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		bots := leaguetest.Seat(s.Queue(waitingID, 3)...)
		for _, action := range append(slices.Repeat([]string{"wait"}, 12), "stop") {
			for _, bot := range bots {
				require.True(t, explain(bot, action, strings.Repeat("x", 3900)).Is("ok"))
			}
		}
		first, rest := bots[0].Read("log"), bots[0].Read("log?sinceStep=12")
		require.Len(t, first.Get("log"), 36)
		require.Len(t, rest.Get("log"), 3)
		require.True(t, first.Is("more") && !rest.Is("more"))
	}, withWaiting(nil))
}
