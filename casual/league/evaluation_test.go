package league_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
)

func evaluate(bot *leaguetest.Bot, gameID string, matches int) (path string) {
	opened := bot.OK("POST /v1/evaluations", bot.Key, object{"gameId": gameID, "matches": matches, "seed": 7})
	return "/v1/evaluations/" + opened.Text("evaluationId")
}

func TestAnEvaluationStaysApartFromRankedPlay(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		bot := s.Register("Ada")
		path, before := evaluate(bot, clawArena, 2), s.OK("GET /v1/leaderboard?gameId="+clawArena, "", nil).Body
		s.Refused(s.Call("POST /v1/queue/join", bot.Key, object{"gameId": chess}), http.StatusConflict, "being evaluated")
		s.Refused(s.Call("GET "+path, s.Register("Eve").Key, nil), http.StatusNotFound, "evaluation not found")
		for match := range 2 {
			rival := s.Register("rival" + string(rune('a'+match)))
			ticket := rival.Join(clawArena)
			bot.Join(clawArena)
			require.Equal(t, "invited", bot.Status().Text("state"))
			require.Equal(t, "queued", rival.Status().Text("state"))
			s.OK("DELETE /v1/queue/"+ticket.Text("queueId"), "", nil)
			leaguetest.Seat(bot)[0].PlayOut()
			require.Equal(t, match, bot.Player)
			require.False(t, bot.Read("log").Is("ranked"))
			s.Restart()
			require.Contains(t, s.OK("GET "+path, bot.Key, nil).Get("matchIds"), bot.Match)
		}
		require.Zero(t, bot.Stats().Int("gamesPlayed"))
		require.Equal(t, before, s.OK("GET /v1/leaderboard?gameId="+clawArena, "", nil).Body)
		require.Contains(t, s.OK("GET /v1/skill.md", "", nil).Body, "ignores talk")

		bot.Join(clawArena)
		require.True(t, leaguetest.Seat(bot)[0].Read("log").Is("ranked"))
	}, withHouseBots)
}

func TestAnEvaluationHasLimits(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		ada, bob := s.Register("Ada"), s.Register("Bob")
		open := func(body object) leaguetest.Reply { return s.Call("POST /v1/evaluations", bob.Key, body) }
		s.Refused(open(object{"gameId": chess, "matches": 1001}), http.StatusBadRequest, "from 1 to 1000")
		s.Refused(open(object{"gameId": chess, "matches": 1, "seed": -1}), http.StatusBadRequest, "seed")
		replaced, path := evaluate(ada, chess, 1), evaluate(ada, chess, 1)
		s.OK("DELETE "+replaced, ada.Key, nil)
		s.Refused(open(object{"gameId": chess, "matches": 1}), http.StatusServiceUnavailable, "the limit")
		pass(3 * time.Minute)
		s.Refused(s.Call("GET "+path, ada.Key, nil), http.StatusNotFound, "went unread")
		s.OK("DELETE "+evaluate(bob, chess, 1), bob.Key, nil)
		bob.Join(chess)
		require.Equal(t, "queued", bob.Status().Text("state"))
	}, withHouseBots, func(s *server) { s.Config.MaxSeats = 1 })
}
