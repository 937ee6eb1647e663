package league_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func listed(s *server, path, field string) (ids []string) {
	for _, match := range s.OK("GET "+path, "", nil).Get(field).([]any) {
		ids = append(ids, match.(object)["matchId"].(string))
	}
	return ids
}

func TestEndedMatchesAreListedByTheirEnds(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		long, _ := pair(s, chess)
		winner, loser := s.Register("winner"), s.Register("loser")
		var played []string
		for range 21 {
			pass(time.Second)
			beat(winner, loser)
			played = append([]string{winner.Match}, played...)
		}
		pass(time.Second)
		long.Act("resign")
		nearlyBeat(winner, loser)

		ended := append([]string{long.Match}, played...)
		require.Equal(t, ended[:20], listed(s, "/v1/queue", "recentMatches"))
		require.Equal(t, ended[:20], listed(s, "/v1/matches?status=ended", "matches"))
		require.Equal(t, ended[20:], listed(s, "/v1/matches?status=Ended&offset=20", "matches"))
		require.Equal(t, 22, s.OK("GET /v1/matches?status=ended&limit=0", "", nil).Int("total"))
		s.Refused(s.Call("GET /v1/matches?status=soon", "", nil), 400, "live or ended")

		own := append([]string{winner.Match}, played...)
		require.Equal(t, own[:20], listed(s, "/v1/bots/guest:winner/matches", "matches"))
		require.Equal(t, own[19:21], listed(s, "/v1/bots/"+winner.ID+"/matches?offset=19&limit=2", "matches"))
		require.Equal(t, 22, s.OK("GET /v1/bots/guest:winner/matches", "", nil).Int("total"))
		require.JSONEq(t, `{"matches":[],"total":0}`, s.OK("GET /v1/bots/"+s.Register("idle").ID+"/matches", "", nil).Body)
		s.Refused(s.Call("GET /v1/bots/nobody/matches", "", nil), 404, "bot not found")
	})
}

func TestTheListOfLiveMatchesIsPaged(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		oldest, _ := pair(s, chess)
		pass(time.Second)
		newest, _ := pair(s, clawArena)
		require.Equal(t, []string{newest.Match, oldest.Match}, listed(s, "/v1/matches", "matches"))
		require.Equal(t, []string{newest.Match}, listed(s, "/v1/matches?limit=1", "matches"))
		require.Equal(t, []string{oldest.Match}, listed(s, "/v1/matches?limit=1&offset=1", "matches"))
		require.Equal(t, 2, s.OK("GET /v1/matches?limit=1", "", nil).Int("total"))
	})
}
