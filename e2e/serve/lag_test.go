package serve_test

import (
	"errors"
	"log/slog"
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/chaintest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func TestLongAPaidTournamentCompletesBehindALaggingBalancer(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	s := newSite(t, "--block-time", "0.5")
	direct := chaintest.Direct(t, s.anvil)
	balancer := chaintest.Serve(t, chaintest.Balancer(direct, chaintest.Behind(direct, 2), 5))
	testenv.Call(t, s.anvil, "anvil_mine", 2, 0) // Every backend has the contracts.
	// The node, the entrants' wallets and the audit all go through the balancer.
	s.serve(balancer, "--public-rpc", balancer, "--finality", "0", "--betting-window", "15s", "--move-interval", "0")
	agents := s.players()
	testenv.Call(t, s.anvil, "anvil_mine", 2, 0)
	nodetest.Play(t, nodetest.Brief(2), agents...)
	created := nodetest.Create(t, s.URL, "legends", 4)
	testenv.Call(t, s.anvil, "anvil_mine", 2, 0)

	bettor, err := client.OpenWallet(t.Context(), s.cfg, devchain.Key(deployer))
	require.NoError(t, err)
	defer bettor.Close()
	mint := s.deployment.MintUSDC(devchain.Address(deployer), funds.Units())
	testenv.Call(t, s.anvil, "eth_sendTransactionSync",
		map[string]any{"from": devchain.Address(deployer), "to": mint.To, "data": mint.Data})
	nodetest.Enter(t, created, agents...)
	game := tournament.GameID{Tournament: created.ID, Round: 1}
	testenv.Until(t, "the pool is open", func() bool { _, err := s.public.Pool(t.Context(), game.String()); return err == nil })
	testenv.Call(t, s.anvil, "anvil_mine", 2, 0)
	require.NoError(t, bettor.Bet(t.Context(), game.PoolID(), client.Draw, 100*client.OneUSDC))

	s.requirePaidOnce(created.ID)
	harness.Output(t, harness.Command(t, "verify", "1", "--rpc", balancer,
		"--contract", s.cfg.Contracts.Tournament, "--gateway", s.URL))
	pool, err := s.public.Pool(t.Context(), game.String())
	require.NoError(t, err)
	require.Equal(t, []any{client.PoolSettled, 100 * client.OneUSDC}, []any{pool.Status, pool.Total})
	require.NotContains(t, s.Log.String(), "rebuilding", "nothing was missed, so nothing had to be repaired")

	// The node's tables are those of an indexer that reads the chain itself.
	s.Kill()
	db, err := store.Open(t.Context(), s.Data)
	require.NoError(t, err)
	defer db.Close()
	require.Equal(t, s.tables(storetest.Open(t)), s.tables(db))
}

// tables brings an index up to date straight from the chain, and returns what it says of the first tournament and its wallets.
func (s *site) tables(db *store.Store) (tables []any) {
	ctx := s.t.Context()
	connection, err := chain.Dial(ctx, s.anvil, 0)
	require.NoError(s.t, err)
	defer connection.Close()
	index, err := indexer.New(ctx, connection, db, s.deployment, slog.New(slog.DiscardHandler))
	require.NoError(s.t, err)
	require.NoError(s.t, index.Step(ctx))
	detail, err := index.Detail(ctx, 1)
	require.NoError(s.t, err)
	detail.AsOf = indexer.Cursor{}
	agents, agentsErr := index.Agents(ctx, math.MaxInt32, 0)
	bettor, bettorErr := index.Account(ctx, devchain.Address(deployer).Hex())
	require.NoError(s.t, errors.Join(agentsErr, bettorErr))
	return []any{detail, agents, bettor}
}
