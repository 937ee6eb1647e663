package league_test

import (
	"log/slog"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"
	"weak"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
)

func quietly(s *server) { s.Config.Log = slog.New(slog.DiscardHandler) }

func TestASilentBotPlaysTheDefaultAndThenForfeits(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		awake, silent := pair(s, clawArena)
		draft(awake)
		pass(119 * time.Second)
		require.Equal(t, 0, awake.Read("view").Int("step"))
		pass(time.Second)
		require.Equal(t, "timeout", awake.Read("log").Text("log.1.kind"))

		// Acting in between wipes the slate.
		awake.Act("strike")
		silent.Act("strike")
		awake.Act("strike")
		pass(120 * time.Second)
		require.Equal(t, `["strike","vent"]`, awake.Read("view").JSON("view.history.1"))
		require.Equal(t, "playing", silent.Status().Text("state"))

		awake.Act("strike")
		pass(120 * time.Second)
		view := silent.Read("view")
		require.True(t, view.Is("terminal") && view.Is("players.1.forfeited"))
		require.Equal(t, "[0]", view.JSON("winners"))
		require.Equal(t, 7, awake.Stats().Int("points"))
		require.Equal(t, 1, silent.Stats().Int("losses"))
	})
}

func TestInChessAnOpponentWhoHasGoneLosesAtTheFirstTimeout(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		white, black := pair(s, chess)
		white.Act("e4")
		black.Act("e5")
		white.Act("d4")
		start := time.Now()
		require.Equal(t, "timeout", white.PlayOut().Text("view.termination"))
		require.Equal(t, 120*time.Second, time.Since(start))
		require.Equal(t, "forfeit", black.Stats().Text("recentMatches.0.result"))
	})
}

func TestAForfeiterIsIdleAtOnceAndAnEmptyMatchEndsWithNoPoints(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		bots := leaguetest.Seat(s.Queue(waitingID, 3)...)
		for range 2 {
			bots[1].Act("wait")
			bots[2].Act("wait")
			pass(120 * time.Second)
		}
		s.Restart()
		s.Refused(bots[0].Try("wait"), 409, "forfeited")
		bots[0].Join(chess)
		bots[1].Act("wait")
		require.False(t, bots[2].Act("wait").Is("pending"), "the forfeiter is still waited for")

		pass(240 * time.Second)
		require.Equal(t, "abandoned", s.OK("GET /v1/matches/"+bots[0].Match, "", nil).Text("status"))
		for _, bot := range bots {
			require.Equal(t, "[]", bot.PlayOut().JSON("winners"))
			require.Equal(t, 0, bot.Stats().Int("points"))
		}
	}, withWaiting(nil))
}

func TestHouseBotsDoNotPlayOnAlone(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		bot := leaguetest.Seat(s.Queue(waitingID, 1)...)[0]
		pass(241 * time.Second)
		require.Equal(t, "abandoned", bot.Read("log").Text("status"))
	}, withWaiting(nil), withHouseBots)
}

func TestQueuesInvitesAndClocksOutliveARestart(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		white, _ := pair(s, chess)
		invited, queued := s.Queue(chess, 2)[0], s.Queue(chess, 1)[0]
		invite, status := invited.AwaitInvite(), queued.Status()
		pass(100 * time.Second)
		s.Stop()
		pass(time.Hour)
		s.Restart()
		pass(100 * time.Second)
		white.Act("e4")
		invited.Redeem(invite)
		require.Equal(t, status.Body, queued.Status().Body)
	})
}

func TestPointsAreAwardedOnceWhenTheResultCouldNotBeStored(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		white, black := pair(s, chess)
		exec := func(query string) { require.NoError(t, s.Config.Store.Exec(t.Context(), query)) }
		exec(`ALTER TABLE league_log RENAME TO away`)
		pass(100 * time.Second)
		s.Refused(white.Try("resign"), 503, "try again")
		exec(`ALTER TABLE away RENAME TO league_log`)
		pass(100 * time.Second)

		exec(`ALTER TABLE league_bots RENAME TO away`)
		require.False(t, white.Act("resign").Is("terminal"))
		pass(3 * time.Second)
		s.Stop()
		exec(`ALTER TABLE away RENAME TO league_bots`)
		for range 2 {
			s.Restart()
			require.Equal(t, "resignation", black.PlayOut().Text("view.termination"))
			require.Equal(t, 7, black.Stats().Int("points"))
		}
	}, quietly)
}

func TestNewRulesVoidLiveMatchesAndLeaveFinishedOnes(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		done, _ := pair(s, chess)
		done.Act("resign")
		white, _ := pair(s, chess)
		white.Act("e4")
		before := done.Read("view").Body
		s.Stop()
		s.Config.Games[0].Version++
		s.Restart()
		pass(0)
		require.Equal(t, before, done.Read("view").Body)
		require.Contains(t, white.PlayOut().Text("view.phaseInstruction"), "counts for nobody")
		require.Equal(t, "e4", white.Read("log").Text("log.0.action.move"))
		require.Zero(t, white.Stats().Int("gamesPlayed"))
	}, quietly)
}

func TestACrashInAGameCostsOnlyItsMatch(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		white, black := pair(s, chess)
		white.Act("e4")
		black.Act("e5")
		bots := leaguetest.Seat(s.Queue(waitingID, 3)...)
		bots[0].Act("crash")
		bots[1].Act("wait")
		pass(120 * time.Second)
		require.Equal(t, "void", bots[1].Read("log").Text("status"))
		require.Equal(t, "idle", bots[1].Status().Text("state"))
		require.Equal(t, "finished", white.Read("log").Text("status"))
	}, withWaiting(nil), quietly)
}

func TestAFinishedMatchLeavesMemory(t *testing.T) {
	var state weak.Pointer[waiting]
	inLeague(t, func(t *testing.T, s *server) {
		bots := leaguetest.Seat(s.Queue(waitingID, 3)...)
		runtime.GC()
		require.NotNil(t, state.Value())
		for _, bot := range bots {
			bot.Act("stop")
		}
		pass(121 * time.Second)
		runtime.GC()
		require.Nil(t, state.Value())
		require.True(t, bots[0].Read("view").Is("terminal"))
	}, withWaiting(&state))
}

const waitingID = "waiting"

// waiting is a game of three that goes on until someone says stop, and panics if someone says crash.
type waiting struct{ Stopped bool }

func withWaiting(dealt *weak.Pointer[waiting]) func(*server) {
	return func(s *server) {
		s.Config.Games = append(s.Config.Games, &game.Game{
			ID: waitingID, MinPlayers: 3, MaxPlayers: 3, MaxSteps: 100,
			House: func(any, *rand.Rand) game.Action { return "wait" },
			New: func(int, *rand.Rand) game.State {
				// A lone small value may share its block of memory, and so outlive its last use.
				state := &new([32]waiting)[0]
				if dealt != nil {
					*dealt = weak.Make(state)
				}
				return state
			},
		})
	}
}

func (w *waiting) Turn() game.Turn {
	if w.Stopped {
		return game.Turn{}
	}
	return game.Turn{Players: []int{0, 1, 2}, Simultaneous: true}
}

func (w *waiting) Apply(moves []game.Move) {
	for _, move := range moves {
		if move.Action == "crash" {
			panic("crash")
		}
		w.Stopped = w.Stopped || move.Action == "stop"
	}
}

func (*waiting) Legal(int) []game.Action                         { return []game.Action{"wait"} }
func (*waiting) Examples(int) []game.Action                      { return []game.Action{"wait"} }
func (*waiting) Check(_ int, in game.Input) (game.Action, error) { return in.Type, nil }
func (*waiting) Default(int) game.Action                         { return "wait" }
func (*waiting) Forfeit(int)                                     {}
func (*waiting) Winners() []int                                  { return nil }
func (w *waiting) View(int) any                                  { return *w }
func (*waiting) Instruction(int) string                          { return "Wait." }
func (*waiting) Witness(_ int, move game.Move) game.Action       { return move.Action }
