package league_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/chessbots-node/chessbots/casual/games"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
)

const (
	chess     = "chess"
	spyHunt   = "secret_deduction_v2"
	clawArena = "tidal_arena"
)

type (
	object = leaguetest.Object
	server = leaguetest.Server
)

// inLeague runs a test against a league with its real limits, on a clock that skips ahead whenever all is still.
func inLeague(t *testing.T, test func(*testing.T, *server), adjust ...func(*server)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(t, leaguetest.InProcess(t, games.All(), adjust...)) })
}

func withHouseBots(s *server) { s.Config.HouseBots = true }

// pass lets time pass, and whatever falls due happen.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func pair(s *server, gameID string) (first, second *leaguetest.Bot) {
	bots := leaguetest.Seat(s.Queue(gameID, 2)...)
	return bots[0], bots[1]
}

func draft(bots ...*leaguetest.Bot) {
	for _, bot := range bots {
		bot.Act(bot.Read("action-format").Get("examples.0"))
	}
}
