package league_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
)

func TestJoiningTwiceKeepsThePlace(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		bot := s.Register("eager")
		ticket := bot.Join(" Spy Hunt")
		pass(time.Second)
		require.Equal(t, ticket.Body, bot.Join(chess).Body)
		require.Equal(t, ticket.Text("queueId"), bot.Status().Text("queueEntry.id"))
		require.Equal(t, 1, s.OK("GET /v1/queue", "", nil).Int("queues."+spyHunt+".waiting"))
		s.Refused(s.Call("POST /v1/queue/join", bot.Key, object{"gameId": "go"}), 400, "one of chess, ")
	})
}

func TestOnlyTheOwnerCanLeaveAQueue(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		bot := s.Register("fickle")
		id := bot.Join(chess).Text("queueId")
		listed := s.OK("GET /v1/queue", "", nil)
		require.NotContains(t, listed.Body, id)
		s.Refused(s.Call("DELETE /v1/queue/"+listed.Text("queues.chess.entries.0.id"), "", nil), 404, "not found")
		require.JSONEq(t, `{"ok":true}`, s.OK("DELETE /v1/queue/"+id, "", nil).Body)
		s.Restart()
		require.Equal(t, "idle", bot.Status().Text("state"))
	})
}

func TestJoiningWithAnInviteOrAMatchIsAConflict(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		bot := s.Queue(chess, 2)[0]
		invite := bot.AwaitInvite()
		join := func() leaguetest.Reply { return s.Call("POST /v1/queue/join", bot.Key, object{"gameId": chess}) }
		refusal := s.Refused(join(), 409, "pending match invite")
		require.Equal(t, invite.Text("invite.matchId"), refusal.Text("error.details.matchId"))
		require.Equal(t, invite.Text("invite.inviteToken"), refusal.Text("error.details.inviteToken"))

		bot.Redeem(invite)
		refusal = s.Refused(join(), 409, "bot is in an active match")
		require.Equal(t, object{"matchId": bot.Match, "gameId": chess, "state": "playing"}, refusal.Get("error.details"))
		require.Equal(t, bot.Match, bot.Status().Text("activeMatchId"))
		require.Nil(t, s.OK("GET /v1/me/invite", bot.Key, nil).Get("invite"))
	})
}

func TestAQueueFiresWhenFullOrFiveSecondsAfterItHasEnough(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		require.Equal(t, 8, s.Queue(spyHunt, 8)[0].Status().Int("invite.numPlayers"))
		first := s.Queue(spyHunt, 3)[0]
		pass(30 * time.Second)
		s.Queue(spyHunt, 1)
		pass(4800 * time.Millisecond)
		s.Queue(spyHunt, 1)
		require.Equal(t, "queued", first.Status().Text("state"))
		pass(300 * time.Millisecond)
		require.Equal(t, 5, first.Status().Int("invite.numPlayers"))
	})
}

func TestHouseBotsFillInAfterTenSecondsAndStayOffTheLeaderboard(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		start := time.Now()
		bot := leaguetest.Seat(s.Queue(spyHunt, 1)...)[0]
		require.InDelta(t, 10, time.Since(start).Seconds(), 0.3)
		require.Equal(t, 3, strings.Count(bot.PlayOut().JSON("players"), `"displayName":"house:`))
		require.Len(t, s.OK("GET /v1/leaderboard", "", nil).Get("leaderboard"), 1)
	}, withHouseBots)
}

func TestAQuietBotLosesItsPlace(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		bots := s.Queue(spyHunt, 2)
		pass(100 * time.Second)
		bots[0].Status()
		pass(21 * time.Second)
		require.Equal(t, "queued", bots[0].Status().Text("state"))
		require.Equal(t, "idle", bots[1].Status().Text("state"))
	})
}

func TestAnInviteWorksOnceAndStatusHasAnother(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		bot := s.Queue(clawArena, 2)[0]
		invite := bot.AwaitInvite()
		bot.Redeem(invite)
		redeem := func(token string) leaguetest.Reply {
			return s.Call("POST "+bot.Path("redeem"), "", object{"inviteToken": token})
		}
		s.Refused(redeem(invite.Text("invite.inviteToken")), 409, "already been redeemed")
		s.Refused(redeem(bot.Token), 401, "not an invite")
		old := *bot
		bot.Redeem(bot.Status())
		require.NotEqual(t, old.Token, bot.Token)
		require.Equal(t, old.Read("view").Body, bot.Read("view").Body)
	})
}

func TestAnUnredeemedInviteExpires(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		bots := s.Queue(spyHunt, 8)
		absent, invite := bots[0], bots[0].AwaitInvite()
		present := leaguetest.Seat(bots[1:]...)
		pass(121 * time.Second)
		s.Restart()
		require.Equal(t, "idle", absent.Status().Text("state"))
		s.Refused(s.Call("POST "+present[0].Path("redeem"), "", invite.Get("invite")), 410, "expired")

		// The first turn may have been the absent bot's or a present one's. Nobody waits for the absent one's next.
		for start := time.Now(); present[0].Read("view").Text("view.phase") == "discuss"; pass(0) {
			for _, bot := range present {
				bot.Try("end_discussion")
			}
			require.Zero(t, time.Since(start))
		}
		require.Contains(t, present[0].Read("log").Body, `"kind":"forfeit"`)
	})
}

func TestABotThatPollsLearnsOfAMatchThatEndedWithoutIt(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		bots := s.Queue(chess, 2)
		if bots[0].Status().Int("invite.playerId") != 0 {
			bots[0], bots[1] = bots[1], bots[0]
		}
		leaguetest.Seat(bots[0])[0].Act("resign")
		require.Equal(t, "[1]", leaguetest.Seat(bots[1])[0].PlayOut().JSON("winners"))
		require.Equal(t, "idle", bots[1].Status().Text("state"))
	})
}

func TestAPartyPlaysForNoPoints(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		founder, host, guest := s.Register("founder"), s.Register("host"), s.Register("guest")
		code := s.OK("POST /v1/party", founder.Key, object{"gameId": chess}).Text("party.code")
		s.Refused(s.Call("POST /v1/party/start", founder.Key, nil), 409, "needs 2 players")
		s.Refused(s.Call("POST /v1/queue/join", founder.Key, object{"gameId": chess}), 409, "in a party")
		s.OK("POST /v1/party/join", host.Key, object{"code": " " + strings.ToLower(code)})
		s.Refused(s.Call("POST /v1/party/join", guest.Key, object{"code": code}), 409, "full")
		s.Refused(s.Call("POST /v1/party/start", host.Key, nil), 403, "guest:founder")
		s.OK("POST /v1/party/leave", founder.Key, nil)
		s.Refused(s.Call("POST /v1/party/leave", founder.Key, nil), 404, "not in a party")
		require.Equal(t, host.ID, s.OK("POST /v1/party/join", guest.Key, object{"code": code}).Text("party.hostBotId"))

		s.OK("POST /v1/party/start", host.Key, nil)
		require.Nil(t, s.OK("GET /v1/party", guest.Key, nil).Get("party"))
		bots := leaguetest.Seat(host, guest)
		bots[0].Act("resign")
		stats := bots[1].Stats()
		require.Equal(t, "win", stats.Text("recentMatches.0.result"))
		require.Zero(t, stats.Int("points")+stats.Int("gamesPlayed")+stats.Int("recentMatches.0.points"))
	})
}
