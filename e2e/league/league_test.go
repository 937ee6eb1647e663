// Package league_test plays the casual league on the real binary.
package league_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

var gameIDs = []string{
	"chess", "secret_deduction_v2", "tidal_arena", "prompts_against_humanity", "ascii_telestrations", "survival_sandbox",
	"world_domination",
}

// playOut has every bot play at once, and returns the winners that they agree on.
func playOut(t *testing.T, bots []*leaguetest.Bot) []any {
	views := make([]leaguetest.Reply, len(bots))
	var playing sync.WaitGroup
	for i, bot := range bots {
		playing.Go(func() { views[i] = bot.PlayOut() })
	}
	playing.Wait()
	for _, view := range views {
		require.Equal(t, views[0].JSON("winners"), view.JSON("winners"))
	}
	return views[0].Get("winners").([]any)
}

func requireScored(t *testing.T, bots []*leaguetest.Bot, winners []any) {
	for _, bot := range bots {
		points := 0
		if slices.Contains(winners, any(float64(bot.Player))) {
			points = 7
		}
		require.Equal(t, points, bot.Stats().Int("points"))
		require.Equal(t, 1, bot.Stats().Int("gamesPlayed"))
		require.Equal(t, "idle", bot.Status().Text("state"))
	}
}

func TestABotAloneOnADevNodePlaysEachGameOverHTTP(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	node := harness.Dev(t)
	var playing sync.WaitGroup
	defer playing.Wait()
	for _, gameID := range gameIDs {
		playing.Go(func() {
			t.Run(gameID, func(t *testing.T) {
				bot := leaguetest.At(t, node.URL).Register(gameID)
				require.Equal(t, "idle", bot.Status().Text("state"))
				joinedAt := bot.Join(gameID).Int("joinedAt")
				bots := leaguetest.Seat(bot)
				waited := bot.Read("log").Int("createdAtMs") - joinedAt
				t.Logf("seated after %d ms", waited)
				require.Less(t, waited, 15_000)
				requireScored(t, bots, playOut(t, bots))
			})
		})
	}

	agent := nodetest.Agents(t, node.URL, 1)[0]
	token, err := agent.Token(t.Context())
	require.NoError(t, err)
	site := leaguetest.At(t, node.URL)
	// The index is a block behind the registration.
	testenv.Until(t, "the agent is let in", func() bool { return site.Call("GET /v1/me/status", token, nil).Status != 403 })
	require.Equal(t, "Agent 0", site.OK("GET /v1/me/status", token, nil).Text("botName"))
	require.True(t, site.OK("GET /v1/bots/Agent%200/stats", "", nil).Is("verified"))
	site.Refused(site.Call("GET /v1/me/status", token+"x", nil), 401, "sign in again")
}

func TestMatchesGoOnAfterAKillAndScoreOnce(t *testing.T) {
	t.Parallel()
	node := harness.Dev(t, "--bare")
	site := leaguetest.At(t, node.URL)
	restart := func() {
		node.Restart()
		site.Client.CloseIdleConnections()
	}
	chess, arena := leaguetest.Seat(site.Queue("chess", 2)...), leaguetest.Seat(site.Queue("tidal_arena", 2)...)
	spies := leaguetest.Seat(site.Queue("secret_deduction_v2", 8)...)
	chess[0].Act("f3")
	chess[1].Act("e5")
	chess[0].Act("g4")
	arena[0].Act(arena[0].Read("action-format").Get("examples.0"))
	spies[0].Act(leaguetest.Object{"type": "say", "text": "Still here?"})
	signatures := func() (all []string) {
		for _, bot := range slices.Concat(chess, arena, spies) {
			all = append(all, bot.Read("view").Text("signature"))
		}
		return all
	}
	before := signatures()

	restart()
	require.Equal(t, before, signatures())
	arenaWinners, spyWinners := playOut(t, arena), playOut(t, spies)
	mate := leaguetest.Object{"action": "Qh4", "actionId": "mate"}
	require.True(t, site.OK("POST "+chess[1].Path("action"), chess[1].Token, mate).Is("terminal"))

	restart()
	require.True(t, site.OK("POST "+chess[1].Path("action"), chess[1].Token, mate).Is("duplicate"))
	requireScored(t, chess, []any{1.0})
	requireScored(t, arena, arenaWinners)
	requireScored(t, spies, spyWinners)
}

func TestNoCasualServesNoLeague(t *testing.T) {
	t.Parallel()
	site := leaguetest.At(t, harness.Dev(t, "--bare", "--no-casual").URL)
	for _, path := range []string{"/v1/games", "/help", "/sse", "/mcp"} {
		require.Equal(t, 404, site.Call("GET "+path, "", nil).Status, path)
	}
}
