package league_test

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/games"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
)

const promptsID = "prompts_against_humanity"

func playOut(bots ...*leaguetest.Bot) {
	var playing sync.WaitGroup
	for _, bot := range bots {
		playing.Go(func() { bot.PlayOut() })
	}
	playing.Wait()
}

func TestANoShowVoidsAMatchOfPromptsThatItEnds(t *testing.T) {
	for name, redeems := range map[string]bool{"it never comes": false, "it comes and is silent": true} {
		t.Run(name, func(t *testing.T) {
			inLeague(t, func(t *testing.T, s *server) {
				bots := s.Queue(promptsID, 3)
				absent, present := bots[0], leaguetest.Seat(bots[1:]...)
				if redeems {
					leaguetest.Seat(absent)
				}
				playOut(present...)
				require.Equal(t, "void", present[0].Read("log").Text("status"))
				require.NotEmpty(t, present[0].Read("replay").Get("frames"))
				for _, bot := range present {
					require.Contains(t, bot.Read("view").Text("view.phaseInstruction"), "never played")
					stats := bot.Stats()
					require.Equal(t, []any{0, 0, "[]"}, []any{stats.Int("points"), stats.Int("gamesPlayed"), stats.JSON("ratings")})
				}
				require.Equal(t, 1, absent.Stats().Int("losses"))
				require.Less(t, absent.Stats().Int("ratings.0.rating"), 1500)
			})
		})
	}
}

func TestInNoGameIsABotPaidForBeatingOnlyNoShows(t *testing.T) {
	for _, g := range games.All() {
		t.Run(g.ID, func(t *testing.T) {
			inLeague(t, func(t *testing.T, s *server) {
				bot := leaguetest.Seat(s.Queue(g.ID, g.MinPlayers)[0])[0]
				for view := bot.Read("view"); !view.Is("terminal"); view = bot.Read("view?wait=true&timeout=60") {
					if view.Is("canAct") {
						bot.Act(bot.Read("action-format").Get("examples.0"))
					}
				}
				require.Equal(t, "void", bot.Read("log").Text("status"))
				require.Zero(t, bot.Stats().Int("points"))
			})
		})
	}
}

func TestAMatchThatCanGoOnWithoutANoShowCounts(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		present := leaguetest.Seat(s.Queue(promptsID, 4)[1:]...)
		for view := present[0].Read("view"); !view.Is("terminal"); view = present[0].Read("view?wait=true") {
			for i, bot := range present {
				// One never answers, so that the others beat it.
				if bot.Read("view").Is("canAct") && (i > 0 || bot.Try("pass").Status != 200) {
					bot.Act(bot.Read("action-format").Get("examples.0"))
				}
			}
		}
		require.Equal(t, "finished", present[0].Read("log").Text("status"))
		require.Positive(t, present[1].Stats().Int("points")+present[2].Stats().Int("points"))
	})
}
