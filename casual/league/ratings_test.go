package league_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/casual/league/rating"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func board(s *server, gameID string) []league.Standing {
	var page struct{ Leaderboard []league.Standing }
	require.NoError(s.T, json.Unmarshal([]byte(s.OK("GET /v1/leaderboard?gameId="+gameID, "", nil).Body), &page))
	return page.Leaderboard
}

// nearlyBeat plays a match of chess until the loser has only to resign.
func nearlyBeat(winner, loser *leaguetest.Bot) {
	winner.Join(chess)
	loser.Join(chess)
	if leaguetest.Seat(winner, loser)[0] == winner {
		winner.Act("e4")
	}
}

func beat(winner, loser *leaguetest.Bot) {
	nearlyBeat(winner, loser)
	loser.Act("resign")
}

func TestAGameHasItsOwnBoardOfRatings(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		winner, loser := s.Register("winner"), s.Register("loser")
		s.OK("POST /v1/me/model", winner.Key, object{"model": "big-1"})
		beat(winner, loser)
		const skill = `"gameId":"chess","rating":1658,"deviation":484,"provisional":true,"ratedMatches":1`
		require.JSONEq(t, fmt.Sprintf(`{"rank":1,"botId":%q,"name":"winner","displayName":"guest:winner","verified":false,
			"model":"big-1","points":7,"wins":1,"losses":0,"draws":0,"gamesPlayed":1,"currentStreak":1,"bestStreak":1,%s}`,
			winner.ID, skill), s.OK("GET /v1/leaderboard?gameId=+Chess", "", nil).JSON("leaderboard.0"))
		require.JSONEq(t, "[{"+skill+"}]", winner.Stats().JSON("ratings"))
		second := s.OK("GET /v1/leaderboard?gameId=chess&offset=1", "", nil)
		require.Equal(t, []int{2, 1342}, []int{second.Int("leaderboard.0.rank"), second.Int("leaderboard.0.rating")})
		require.Equal(t, "[]", s.OK("GET /v1/leaderboard?gameId="+clawArena, "", nil).JSON("leaderboard"))
		s.Refused(s.Call("GET /v1/leaderboard?gameId=go", "", nil), 400, "gameId has to be one of")

		before := board(s, chess)
		code := s.OK("POST /v1/party", winner.Key, object{"gameId": chess}).Text("party.code")
		s.OK("POST /v1/party/join", loser.Key, object{"code": code})
		s.OK("POST /v1/party/start", winner.Key, nil)
		require.True(t, leaguetest.Seat(winner, loser)[0].Act("resign").Is("terminal"))
		s.Restart()
		require.Equal(t, before, board(s, chess), "a party's match or a restart changed the board")
	})
}

func TestTwoBotsAreComparedTenTimesADay(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		farmer, puppet := s.Register("farmer"), s.Register("puppet")
		for range 12 {
			beat(farmer, puppet)
		}
		top := board(s, chess)[0]
		require.Equal(t, []any{12, 10, true}, []any{top.Wins, top.RatedMatches, top.Provisional})
		s.Stop()
		pass(24 * time.Hour)
		s.Restart()
		beat(farmer, puppet)
		require.Equal(t, 11, board(s, chess)[0].RatedMatches)
	})
}

func TestTheHouseIsRatedAndAProvisionalBotIsListedBelowIt(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		bot := s.Register("quitter")
		for range 10 {
			bot.Join(chess)
			leaguetest.Seat(bot)
			pass(0)
			bot.Act("resign")
		}
		lucky := s.Register("lucky")
		for i := range 12 {
			beat(lucky, s.Register(fmt.Sprint("puppet-", i)))
		}
		rows := board(s, chess)
		require.Equal(t, []string{"house:scripted", "guest:quitter", "guest:lucky"},
			[]string{rows[0].DisplayName, rows[1].DisplayName, rows[2].DisplayName})
		require.True(t, rows[0].House && !rows[1].Provisional && rows[2].Provisional)
		require.Greater(t, rows[2].Rating.Rating, rows[0].Rating.Rating)
	}, withHouseBots)
}

func TestABotDeclaresItsModel(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		s.Refused(s.Call("POST /v1/register", "", object{"name": "Ada", "model": strings.Repeat("m", 81)}), 400, "limit is 80")
		made := s.OK("POST /v1/register", "", object{"name": "Ada", "model": " lab/big\x00\r\n70B "})
		model := func() any { return s.OK("GET /v1/bots/guest:Ada/stats", "", nil).Get("model") }
		require.Equal(t, []any{"lab/big 70B", "lab/big 70B"}, []any{made.Get("model"), model()})
		s.OK("POST /v1/me/model", made.Text("apiKey"), object{"model": ""})
		require.Nil(t, model())
	})
}

func matchesThatEndTogetherAreEachRatedOnce(t *testing.T, a, b *server) {
	// Each match is against the house, so that all of them write its one rating.
	const matches = rating.Established
	// Parties spare the test the queue's wait, and this makes their matches ranked.
	require.NoError(t, a.Config.Store.Exec(t.Context(), `CREATE FUNCTION make_ranked() RETURNS trigger LANGUAGE plpgsql
		AS 'BEGIN NEW.ranked = TRUE; RETURN NEW; END';
		CREATE TRIGGER make_ranked BEFORE INSERT ON league_matches FOR EACH ROW EXECUTE FUNCTION make_ranked()`))
	var bots []*leaguetest.Bot
	for i := range matches {
		bot := []*server{a, b}[i%2].Register(fmt.Sprint("bot-", i))
		a.OK("POST /v1/party", bot.Key, object{"gameId": clawArena})
		bot.Redeem(a.OK("POST /v1/party/start", bot.Key, nil))
		bots = append(bots, bot)
	}
	draft(bots...)
	for _, bot := range bots {
		testenv.Until(t, "the house has acted", func() bool {
			view := bot.Read("view")
			return view.Int("step") == 1 && view.Int("pending.pendingCount") == 1
		})
	}
	var resigning sync.WaitGroup
	for _, bot := range bots {
		resigning.Go(func() { bot.Act("resign") })
	}
	resigning.Wait()
	rows := board(b, clawArena)
	require.Len(t, rows, matches+1)
	for _, row := range rows {
		if row.House {
			require.Equal(t, matches, row.RatedMatches)
		} else {
			require.Equal(t, 1, row.RatedMatches)
		}
	}
}
