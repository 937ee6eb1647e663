package tournament_test

import (
	"fmt"
	"os"
	"slices"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

const faucet = 10_000 * client.OneUSDC

func TestNinePlainBotsFinishATournamentOnAnvil(t *testing.T) {
	t.Parallel()
	t.Run("SQLite", func(t *testing.T) { t.Parallel(); ninePlainBots(t, "") })
	t.Run("PostgreSQL", func(t *testing.T) { t.Parallel(); ninePlainBots(t, testenv.StartPostgres(t).URL) })
}

func ninePlainBots(t *testing.T, database string) {
	n := harness.Dev(t, "--rpc", testenv.Anvil(t), "--bare", "--database", database,
		"--move-interval", "200ms", "--betting-window", "5s")
	gateway := client.New(n.URL, nil)
	cfg, err := gateway.Config(t.Context())
	require.NoError(t, err)
	id := nodetest.Create(t, n.URL, "bronze", 9).ID

	bots := harness.Start(t, testenv.Node(t, "e2e/tournament/js/field.js", n.URL, harness.SaveConfigModule(t, n.URL), "1", "9"))
	testenv.Until(t, "the tournament is completed", func() bool {
		require.True(t, bots.Running(), "the bots exited")
		tournament, err := gateway.Tournament(t.Context(), id)
		require.NoError(t, err)
		return tournament.Status == client.Completed
	})

	games, err := gateway.Games(t.Context(), id)
	require.NoError(t, err)
	require.Len(t, games, 4*4)
	for _, game := range games {
		require.Contains(t, []string{"resignation", "checkmate"}, game.Termination, game.GameID)
	}
	require.True(t, slices.ContainsFunc(games, func(game client.Game) bool { return game.PoolID != 0 }))
	standings, err := gateway.Standings(t.Context(), id)
	require.NoError(t, err)
	require.Len(t, standings, 9)
	// Of 450 USDC, 405 go to the winners, 40.5 to the buyback and 4.5 to the treasury.
	prizes := harness.SharedPrizes(standings, 283_500_000, 81_000_000, 40_500_000)
	for place, s := range standings {
		require.Equal(t, faucet-50*client.OneUSDC+prizes[place], harness.Balance(t, cfg, s.Wallet), "place %d", place+1)
		require.Equal(t, prizes[place], s.Prize)
	}
	require.EqualValues(t, 40_500_000, harness.Balance(t, cfg, cfg.Contracts.Buyback))
	require.EqualValues(t, 4_500_000, harness.Balance(t, cfg, devchain.Address(node.DevTreasury).Hex()))
	require.Zero(t, harness.Balance(t, cfg, cfg.Contracts.Vault))
}

// The bots' requests fail while the node is down, and they do nothing about it. Their sockets bring them back.
func TestLongPlainBotsCarryOnAfterAKillAndAnOrderlyStop(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := harness.Dev(t, "--bare", "--betting-window", "0")
	gateway, id := client.New(n.URL, nil), nodetest.Create(t, n.URL, "bronze", 8).ID
	field := testenv.Node(t, "e2e/tournament/js/field.js", n.URL, harness.SaveConfigModule(t, n.URL), "1", "8")
	field.Env = append(field.Environ(), "NODE_OPTIONS=--unhandled-rejections=none")
	harness.Start(t, field)
	for round, signal := range []os.Signal{syscall.SIGKILL, syscall.SIGTERM} {
		testenv.Until(t, "the round is under way", func() bool {
			game, _ := gateway.Game(t.Context(), fmt.Sprintf("t1-r%d-g0", round+1))
			return game.MoveCount >= 3
		})
		require.NoError(t, n.Signal(signal))
		<-n.Done
		n.Restart()
	}
	nodetest.AwaitStatus(t, n.URL, id, client.Completed)
}

func TestANewcomerGetsAGameOnADevNode(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	quickStart(t, "0")
}

// The pauses are longer than the house bots' patience.
func TestLongANewcomerMayPauseBetweenSteps(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	quickStart(t, "15000")
}

func quickStart(t *testing.T, pauseMs string) {
	n := harness.Dev(t, "--chain-id", "10143")
	bot := harness.Start(t, testenv.Node(t, "e2e/tournament/js/quickstart.js", harness.SaveConfigModule(t, n.URL), pauseMs))
	testenv.Until(t, "the bot has played", func() bool { return !bot.Running() })
	require.NoError(t, bot.Wait())
	require.Contains(t, bot.Log.String(), "played in t1-r1-g")

	open, err := client.New(n.URL, nil).Tournaments(t.Context(), client.TournamentQuery{Status: client.Registration})
	require.NoError(t, err)
	require.Len(t, open, 2)
	require.Equal(t, []any{int64(3), "Bronze", int64(2), "Free"}, []any{open[0].ID, open[0].Tier, open[1].ID, open[1].Tier})
	require.Greater(t, open[1].RegistrationDeadline-open[1].StartTime, int64(29*24*3600))
}
