package orchestrator_test

import (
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
		created, err := nodetest.Admin(n.URL).CreateTournament(t.Context(), client.NewTournament{Tier: "legends", MaxPlayers: &maxPlayers, StartTime: start})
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
	require.Equal(t, 4, nodetest.AwaitStatus(t, n.URL, scheduled.ID, client.Registration).RegisteredCount, "full, but its hour has not come")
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
