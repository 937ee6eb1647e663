package league_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
)

func TestAReplayHasEveryStepOnceTheMatchIsOver(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		white, black := pair(s, chess)
		white.Act("e4")
		s.Refused(s.Call("GET "+white.Path("replay"), white.Token, nil), 409, "under way")
		black.Act("resign")
		replay := white.Read("replay")
		require.Len(t, replay.Get("frames"), 3)
		require.Equal(t, "[]", replay.JSON("frames.0.log"))
		require.Equal(t, "e2e4", replay.Text("frames.1.view.lastMove"))
		require.Equal(t, `[{"action":{"move":"e4","type":"move"},"kind":"action","phase":"move","playerId":0,"step":0}]`,
			replay.JSON("frames.1.log"))
		require.Equal(t, "over", white.Read("replay?sinceStep=2").Text("frames.0.view.phase"))
		require.JSONEq(t, `{"frames":[],"more":false}`, white.Read("replay?sinceStep=3").Body)
		s.Refused(s.Call("GET "+white.Path("replay?sinceStep=last"), "", nil), 400, "sinceStep has to be")

		s.Config.Games[0].Version++
		s.Restart()
		s.Refused(s.Call("GET "+white.Path("replay"), "", nil), 410, "rules have changed")
	})
}

func TestAReplayLiftsTheFogAndComesInPages(t *testing.T) {
	for id, layer := range map[string]string{"survival_sandbox": "map", "world_domination": "map.owners"} {
		t.Run(id, func(t *testing.T) {
			inLeague(t, func(t *testing.T, s *server) {
				bot := leaguetest.Seat(s.Queue(id, 1)...)[0]
				require.Contains(t, s.OK("GET "+bot.Path("view"), "", nil).JSON("view."+layer), "?")
				last, step := bot.PlayOut().Int("step"), 0
				for more := true; more; {
					page := bot.Read(fmt.Sprint("replay?sinceStep=", step))
					require.Less(t, len(page.Body), 64<<10)
					for i := range page.Get("frames").([]any) {
						require.Equal(t, step, page.Int(fmt.Sprintf("frames.%d.step", i)))
						require.NotContains(t, string(game.JSON(page.Get(fmt.Sprintf("frames.%d.view.%s", i, layer)).([]any))), "?")
						step++
					}
					more = page.Is("more")
				}
				require.Equal(t, last+1, step)
			}, withHouseBots)
		})
	}
}
