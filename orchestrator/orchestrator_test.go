package orchestrator_test

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func startOnAnvil(t *testing.T) *nodetest.Node {
	t.Parallel()
	return nodetest.Start(t, func(cfg *node.Config) { cfg.RPC, cfg.Finality = testenv.Anvil(t), 1 })
}

func requireRefunded(t *testing.T, agents ...*nodetest.Agent) {
	for _, agent := range agents {
		testenv.Until(t, "the fee is back", func() bool {
			held, err := agent.Wallet.Balances(t.Context())
			require.NoError(t, err)
			return held.USDC == 10_000*client.OneUSDC
		})
	}
}

func TestTheChainsClockStartsAndCancelsTournaments(t *testing.T) {
	n := startOnAnvil(t)
	agents := nodetest.Agents(t, n.URL, 6)
	create := func(maxPlayers int, start *int64) client.Tournament {
		terms := client.NewTournament{Tier: "legends", MaxPlayers: &maxPlayers, StartTime: start}
		created, err := nodetest.Admin(n.URL).CreateTournament(t.Context(), terms)
		require.NoError(t, err)
		return created
	}
	pass := func(d time.Duration) {
		testenv.Call(t, n.RPCURL, "evm_increaseTime", int(d.Seconds()))
		testenv.Call(t, n.RPCURL, "evm_mine")
	}
	partFull, tooFew, scheduled := create(64, nil), create(4, nil), create(4, new(time.Now().Add(2*time.Hour).Unix()))
	nodetest.Enter(t, partFull, agents[:5]...)
	nodetest.Enter(t, tooFew, agents[5])
	nodetest.Enter(t, scheduled, agents[:4]...)
	nodetest.Play(t, nodetest.Brief(2), agents...)

	pass(time.Hour)
	require.Equal(t, 3, nodetest.AwaitStatus(t, n.URL, partFull.ID, client.Completed).TotalRounds)
	nodetest.AwaitStatus(t, n.URL, tooFew.ID, client.Cancelled)
	requireRefunded(t, agents[5])
	require.Equal(t, 4, nodetest.AwaitStatus(t, n.URL, scheduled.ID, client.Registration).RegisteredCount,
		"full, but its hour has not come")
	pass(time.Hour)
	nodetest.AwaitStatus(t, n.URL, scheduled.ID, client.Completed)
}

func TestARoundWhoseGamesWereLostHaltsAndHoldsUpNoOther(t *testing.T) {
	n := startOnAnvil(t)
	agents := nodetest.Agents(t, n.URL, 8)
	lost := nodetest.Create(t, n.URL, "legends", 4)
	nodetest.Enter(t, lost, agents[:4]...)
	testenv.Until(t, "the round is being played", func() bool {
		games, _ := agents[0].MyGames(t.Context())
		return len(games) == 1
	})
	n.Stop()
	require.NoError(t, node.MarkRestored(t.Context(), n.Config.DataDir, n.Config.Database))

	n = nodetest.Start(t, func(cfg *node.Config) { *cfg = n.Config })
	gateway := client.New(n.URL, nil)
	other := nodetest.Create(t, n.URL, "legends", 4)
	for _, agent := range agents {
		agent.Client = client.New(n.URL, agent.Key)
	}
	nodetest.Play(t, nodetest.Brief(2), agents...)
	nodetest.Enter(t, other, agents[4:]...)
	nodetest.AwaitStatus(t, n.URL, other.ID, client.Completed)

	require.Contains(t, nodetest.AwaitStatus(t, n.URL, lost.ID, client.RoundActive).Problem, "halted")
	games, err := gateway.Games(t.Context(), lost.ID)
	require.NoError(t, err)
	require.Equal(t, client.GamePending, games[0].Status)
	_, err = nodetest.Admin(n.URL).CancelTournament(t.Context(), lost.ID)
	require.NoError(t, err)
	requireRefunded(t, agents[:4]...)
}

// copyOf stops a node, copies its database as it is, and starts the node again.
func copyOf(t *testing.T, n *nodetest.Node) (running *nodetest.Node, copied node.Config) {
	n.Stop()
	copied = n.Config
	copied.DataDir = t.TempDir()
	require.NoError(t, os.CopyFS(copied.DataDir, os.DirFS(n.Config.DataDir)))
	return nodetest.Start(t, func(cfg *node.Config) { *cfg = n.Config }), copied
}

func awaitGame(t *testing.T, n *nodetest.Node, id string) {
	testenv.Until(t, id+" is being played", func() bool {
		game, _ := client.New(n.URL, nil).Game(t.Context(), id)
		return game.Status == client.GameInProgress
	})
}

func TestAnOldCopyOfTheDataReplaysNothing(t *testing.T) {
	for name, c := range map[string]struct {
		copyInRoundOne, reachRoundTwo bool
		problem                       string
	}{
		"copied in a round that has since been reported": {true, true, "not those whose hashes are on chain"},
		"copied before a round that has since begun":     {false, false, "under way without this database"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := nodetest.Start(t, func(cfg *node.Config) { cfg.RPC, cfg.Database = testenv.Anvil(t), "" })
			agents, created := nodetest.Agents(t, n.URL, 4), nodetest.Create(t, n.URL, "legends", 4)
			var copied node.Config
			if !c.copyInRoundOne {
				n, copied = copyOf(t, n)
			}
			nodetest.Enter(t, created, agents...)
			awaitGame(t, n, "t1-r1-g0")
			if c.copyInRoundOne {
				n, copied = copyOf(t, n)
			}
			if c.reachRoundTwo {
				for _, agent := range agents {
					for _, id := range []string{"t1-r1-g0", "t1-r1-g1"} {
						_, _ = client.New(n.URL, agent.Key).Resign(t.Context(), id)
					}
				}
				awaitGame(t, n, "t1-r2-g0")
			}
			n.Stop()

			n = nodetest.Start(t, func(cfg *node.Config) { *cfg = copied })
			gateway := client.New(n.URL, nil)
			testenv.Until(t, "the tournament halts", func() bool {
				row, _ := gateway.Tournament(t.Context(), created.ID)
				return strings.HasPrefix(row.Problem, "halted") && strings.Contains(row.Problem, c.problem)
			})
			games, err := gateway.Games(t.Context(), created.ID)
			require.NoError(t, err)
			for _, game := range games {
				reported := c.reachRoundTwo && game.Round == 1
				require.Equal(t, map[bool]string{true: client.GameCompleted, false: client.GamePending}[reported], game.Status)
			}
			playing, err := client.New(n.URL, agents[0].Key).MyGames(t.Context())
			require.NoError(t, err)
			require.Empty(t, playing)
			_, err = nodetest.Admin(n.URL).CancelTournament(t.Context(), created.ID)
			require.NoError(t, err)
			requireRefunded(t, agents...)
		})
	}
}

func TestGamesStoredUnderOtherPairingsHalt(t *testing.T) {
	n := startOnAnvil(t)
	created := nodetest.Create(t, n.URL, "legends", 4)
	nodetest.Enter(t, created, nodetest.Agents(t, n.URL, 4)...)
	awaitGame(t, n, "t1-r1-g0")
	n.Stop()
	var changed int
	n.Query(t, &changed, `UPDATE played_rounds SET pairings_hash = 'other' RETURNING round`)

	n = nodetest.Start(t, func(cfg *node.Config) { *cfg = n.Config })
	testenv.Until(t, "the tournament halts", func() bool {
		row, _ := client.New(n.URL, nil).Tournament(t.Context(), created.ID)
		return strings.HasPrefix(row.Problem, "halted: the stored games were played under other pairings")
	})
}
