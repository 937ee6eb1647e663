package league_test

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/games/spyhunt"
	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
)

func TestAStaleStepIsRefusedAndARetryIsNotPlayedTwice(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		white, black := pair(s, chess)
		send := func(bot *leaguetest.Bot, move string, step int, id string) leaguetest.Reply {
			return s.Call("POST "+bot.Path("action"), bot.Token, object{"action": move, "expectedStep": step, "actionId": id})
		}
		const receipt = `{"ok":true,"terminal":%t,"pending":false,"duplicate":%t,"winners":%s,"step":%d}`
		require.JSONEq(t, fmt.Sprintf(receipt, false, false, "[]", 1), send(white, "e4", 0, "a").Body)
		require.Equal(t, 1, s.Refused(send(black, "e5", 0, "a"), 409, "stale step").Int("error.details.step"))
		require.False(t, send(black, "e5", 1, "a").Is("duplicate"))
		s.Restart()
		require.JSONEq(t, fmt.Sprintf(receipt, false, true, "[]", 2), send(white, "e4", 0, "a").Body)
		require.JSONEq(t, fmt.Sprintf(receipt, true, false, "[1]", 3), send(white, "resign", 2, "b").Body)
		require.JSONEq(t, fmt.Sprintf(receipt, true, true, "[1]", 3), send(white, "resign", 2, "b").Body)
		s.Refused(black.Try("d5"), 409, "the match is over")
	})
}

func TestARefusalSaysWhyAndWhatWouldDo(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		white, black := pair(s, chess)
		other, _ := pair(s, chess)
		before, action := white.Read("view").Body, "POST "+white.Path("action")
		refusal := s.Refused(white.Try("e5"), 400, `White cannot play "e5"`)
		s.Refused(black.Try("e5"), 409, "not your turn")
		s.Refused(s.Call(action, "", object{"action": "e4"}), 401, "playerToken is needed")
		s.Refused(s.Call(action, white.Key, object{"action": "e4"}), 401, "not a playerToken")
		s.Refused(s.Call(action, other.Token, object{"action": "e4"}), 401, "not a playerToken of this match")
		s.Refused(s.Call(action, strings.Replace(black.Token, "_1_", "_0_", 1), object{"action": "e4"}), 401, "not a playerToken")
		s.Refused(s.Call(action, black.Token, object{"action": "e4", "playerId": 0}), 403, "player 1's")
		s.Refused(s.Call("GET "+white.Path("view?playerId=0"), "", nil), 401, "playerToken is needed")
		s.Refused(s.Call("GET "+white.Path("view?wait=true&timeout=soon"), white.Token, nil), 400, "timeout has to be")
		s.Refused(s.Call(action, white.Token, `{"action":"e4","expectedStep":"0"}`), 400, "expectedStep has to be a whole number")
		s.Refused(s.Call(action, white.Token, `{"action":`), 400, "JSON cannot be read")
		s.Refused(s.Call(action, white.Token, nil), 400, "an action is a JSON object")
		s.Refused(white.Try(strings.Repeat("e", 20_000)), 413, "at most 16384 bytes")
		s.Refused(s.Call("GET "+white.Path("action"), "", nil), 405, "takes POST")
		s.Refused(s.Call("GET /v1/nothing", "", nil), 404, "/help")
		for _, id := range []string{"nonsense", "6f1c1f0e-0000-4000-8000-000000000000"} {
			s.Refused(s.Call("GET /v1/matches/"+id+"/view", white.Token, nil), 404, "match not found")
			s.Refused(s.Call("POST /v1/matches/"+id+"/action", white.Token, nil), 404, "match not found")
		}
		require.Equal(t, before, white.Read("view").Body)
		white.Act(refusal.Get("error.details.examples.0"))
	})
}

func TestASimultaneousStepWaitsForEveryoneThroughARestart(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		a, b := pair(s, clawArena)
		draft(a, b)
		require.True(t, a.Act("strike").Is("pending"))
		s.Restart()
		s.Refused(a.Try("vent"), 409, "already submitted")
		view := a.Read("view")
		require.Equal(t, `{"hasSubmitted":true,"pendingCount":1,"requiredCount":2}`, view.JSON("pending"))
		require.Equal(t, "simultaneous", view.Text("turnMode"))
		require.False(t, view.Is("canAct"))
		require.False(t, b.Act("vent").Is("pending"))
		require.Equal(t, `[["strike","vent"]]`, b.Read("view").JSON("view.history"))
		require.NotEqual(t, view.Text("signature"), a.Read("view").Text("signature"))
	})
}

func TestALongPollWaitsOnlyWhenThereIsNoNews(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		white, black := pair(s, chess)
		took := func(bot *leaguetest.Bot, timeout int) time.Duration {
			start := time.Now()
			bot.Read(fmt.Sprint("view?wait=true&timeout=", timeout))
			return time.Since(start)
		}
		require.Zero(t, took(black, 20), "it has seen no step yet")
		require.Equal(t, 20*time.Second, took(black, 20))
		require.Equal(t, 60*time.Second, took(black, 9999))
		require.Zero(t, took(white, 20)+took(white, 20), "it can act")

		time.AfterFunc(3*time.Second, func() { white.Act("e4") })
		require.Equal(t, 3*time.Second, took(black, 20))
		require.Zero(t, took(white, 20), "the step is not the one that it saw")
		time.AfterFunc(time.Second, func() { black.Act("resign") })
		require.Equal(t, time.Second, took(white, 20))
		require.Zero(t, took(white, 20), "the match is over")
	})
}

func TestASlowWatcherIsToldEveryStepOfAMatchThatHasEnded(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		white, black := pair(s, chess)
		var told []string
		require.NoError(t, s.League.Watch(t.Context(), league.Access{MatchID: black.Match, PlayerToken: black.Token},
			func(e league.Event) error {
				told = append(told, fmt.Sprint(e.Step, e.CanAct, e.Terminal))
				switch e.Step {
				case 0:
					white.Act("e4")
					black.Act("e5")
				case 1:
					white.Act("d4")
					black.Act("resign")
					pass(0)
				}
				return nil
			}))
		require.Equal(t, []string{"0 false false", "1 true false", "2 false false", "3 true false", "4 false true"}, told)
	})
}

func TestAFinishedLogIsWholeAndReplays(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		bots := leaguetest.Seat(s.Queue(spyHunt, 4)...)
		start := bots[0].Read("log")
		require.Nil(t, start.Get("secretSeed"))
		var playing sync.WaitGroup
		for _, bot := range bots {
			playing.Go(func() { bot.PlayOut() })
		}
		playing.Wait()

		var end struct {
			SecretSeed string
			Log        []game.Entry
		}
		require.NoError(t, json.Unmarshal([]byte(s.OK("GET "+bots[0].Path("log"), "", nil).Body), &end))
		seed, err := hex.DecodeString(end.SecretSeed)
		require.NoError(t, err)
		require.Equal(t, start.Text("seedHash"), fmt.Sprintf("%x", sha256.Sum256(seed)))
		table, err := game.Replay(spyhunt.Game(), 4, game.Seed(seed), end.Log)
		require.NoError(t, err)
		for _, bot := range bots {
			require.JSONEq(t, string(table.View(bot.Player)), bot.Read("view").JSON("view"))
			require.JSONEq(t, string(game.JSON(table.Winners())), bot.Read("view").JSON("winners"))
		}
	})
}

func TestTheLogIsPaged(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		white, black := pair(s, chess)
		white.Act("e2e4")
		black.Act("e7e5")
		white.Act("g1f3")
		page := white.Read("log?sinceStep=1&limit=1")
		require.Equal(t, `[{"action":{"move":"e5","type":"move"},"kind":"action","phase":"move","playerId":1,"step":1}]`,
			page.JSON("log"))
		require.True(t, page.Is("more"))
	})
}

func TestTheLeaderboardCountsWinsLossesDrawsAndStreaks(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		strong, weak := s.Register("strong"), s.Register("weak")
		s.Register("idle")
		for _, loser := range []*leaguetest.Bot{weak, weak, nil, weak, strong, weak} {
			strong.Join(chess)
			weak.Join(chess)
			bots := leaguetest.Seat(strong, weak)
			for ply := 0; !bots[0].Read("view").Is("terminal"); ply++ {
				if bot := bots[ply%2]; bot == loser {
					bot.Act("resign")
				} else {
					bot.Act([]string{"Nf3", "Nf6", "Ng1", "Ng8"}[ply%4])
				}
			}
			pass(time.Second)
		}
		require.JSONEq(t, fmt.Sprintf(`{"rank":1,"botId":%q,"name":"strong","displayName":"guest:strong","verified":false,
			"points":28,"wins":4,"losses":1,"draws":1,"gamesPlayed":6,"currentStreak":1,"bestStreak":2}`, strong.ID),
			s.OK("GET /v1/leaderboard?limit=1", "", nil).JSON("leaderboard.0"))
		rest := s.OK("GET /v1/leaderboard?offset=1&limit=500", "", nil)
		require.Len(t, rest.Get("leaderboard"), 1)
		require.Equal(t, 2, rest.Int("leaderboard.0.rank"))
		require.Equal(t, "win", weak.Stats().Text("recentMatches.1.result"))
		require.Len(t, s.OK("GET /v1/queue", "", nil).Get("recentMatches"), 6)
		require.Empty(t, s.OK("GET /v1/matches", "", nil).Get("matches"))
	})
}

func TestAFloodIsRefusedAndAPlayerStillMoves(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		white, _ := pair(s, chess)
		s.Refused(s.Call("POST /v1/register", "", object{"name": "third"}), 429, "too many requests")
		for range 20 {
			s.Call("GET /v1/games", "", nil)
		}
		require.Equal(t, "1", s.Refused(s.Call("GET /v1/games", "", nil), 429, "too many requests").Header.Get("Retry-After"))
		white.Act("e4")
		pass(time.Second)
		s.Register("third")
	}, func(s *server) { s.RateLimit = 10 })
}
