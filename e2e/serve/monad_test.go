package serve_test

import (
	"context"
	"math/big"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

const (
	outage = time.Minute
	// spikeFee is 10,000 gwei. Anvil's base fee then falls by an eighth with each block.
	spikeFee = "0x9184e72a000"
)

func TestLongATournamentCompletesThroughAPoorEndpoint(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	// Two blocks a second, of which the last eight are not final.
	s := newSite(t, "--block-time", "0.5", "--slots-in-an-epoch", "4")
	direct, err := ethclient.Dial(s.anvil)
	require.NoError(t, err)
	defer direct.Close()
	testenv.Call(t, s.anvil, "anvil_mine", 120, 0)
	// Empty blocks are read by their headers, so it takes a log after them for the node to ask for a wide range.
	mint := s.deployment.MintUSDC(devchain.Address(deployer), common.Big1)
	testenv.Call(t, s.anvil, "eth_sendTransactionSync",
		map[string]any{"from": devchain.Address(deployer), "to": mint.To, "data": mint.Data})
	testenv.Call(t, s.anvil, "anvil_mine", 12, 0)
	endpoint := newPoorEndpoint(t, s.anvil)
	s.serve(endpoint.url, "--betting-window", "40s")
	require.Positive(t, endpoint.count("too wide"))

	testenv.Until(t, "the blocks mined during the start are read", func() bool {
		head, err := direct.BlockNumber(t.Context())
		return err == nil && float64(head)-s.metric("chessbots_index_block") <= 12
	})

	// An idle node's calls are few, and reads of the gateway add none.
	calls, reads, began := endpoint.count("calls"), 0, time.Now()
	for ; time.Since(began) < 15*time.Second; time.Sleep(50 * time.Millisecond) {
		for _, path := range []string{
			"/api/health", "/api/config", "/api/tournaments", "/api/agents/" + s.cfg.Contracts.USDC, "/api/pools", "/metrics",
		} {
			s.get(path)
			reads++
		}
	}
	perSecond := float64(endpoint.count("calls")-calls) / time.Since(began).Seconds()
	t.Logf("idle: %.2f RPC calls a second, during %d reads", perSecond, reads)
	require.Less(t, perSecond, 3.0)

	agents := s.players()
	var hurry atomic.Bool
	nodetest.Play(t, func(ctx context.Context, game client.Game) (string, error) {
		if hurry.Load() {
			return wander(4)(ctx, game)
		}
		return wander(600)(ctx, game)
	}, agents...)
	tournament := nodetest.Create(t, s.URL, "legends", 4)
	endpoint.with(func() { endpoint.faults = true })
	nodetest.Enter(t, tournament, agents...)
	s.awaitPlies("t1-r1-g0", 2)

	endpoint.with(func() { endpoint.down = true })
	began, moves := time.Now(), s.metric("chessbots_move_seconds_count")
	s.awaitTrouble("chain")
	time.Sleep(outage - time.Since(began))
	require.Greater(t, s.metric("chessbots_move_seconds_count")-moves, outage.Seconds()/2, "games go on")
	endpoint.with(func() { endpoint.down = false })

	// The first round's results are mined, and then their block is replaced before it is final.
	nonce := func() uint64 {
		n, err := direct.NonceAt(t.Context(), devchain.Address(operator), nil)
		require.NoError(t, err)
		return n
	}
	before := nonce()
	testenv.Call(t, s.anvil, "evm_setIntervalMining", 0)
	hurry.Store(true)
	testenv.Until(t, "the results are sent", func() bool {
		pending, _ := direct.PendingNonceAt(t.Context(), devchain.Address(operator))
		return pending > before
	})
	receipts := endpoint.count("eth_getTransactionReceipt")
	testenv.Call(t, s.anvil, "anvil_mine", 2)
	require.Greater(t, nonce(), before)
	testenv.Until(t, "the node has seen them mined", func() bool { return endpoint.count("eth_getTransactionReceipt") > receipts })
	testenv.Call(t, s.anvil, "anvil_reorg", 3, []any{})
	testenv.Call(t, s.anvil, "anvil_dropAllTransactions")
	require.Equal(t, before, nonce())
	testenv.Call(t, s.anvil, "evm_setIntervalMining", 1)

	// The fee leaps after the next transaction has been priced.
	endpoint.with(func() {
		endpoint.beforeBroadcast = func() { _ = direct.Client().Call(nil, "anvil_setNextBlockBaseFeePerGas", spikeFee) }
	})
	s.requirePaidOnce(tournament.ID)
	for _, fault := range []string{"outage", "dropped", "broadcast's reply lost", "reply lost"} {
		require.Positive(t, endpoint.count(fault), fault)
	}
	require.Zero(t, endpoint.count("throttled"))

	sent := operatorsTransactions(t, s, direct)
	require.EqualValues(t, len(sent), nonce(), "no transaction reverted or was sent in vain")
	var dearest int64
	for tx, receipt := range sent {
		t.Logf("nonce %d: a limit of %d, %d used, at %s wei", tx.Nonce(), tx.Gas(), receipt.GasUsed, receipt.EffectiveGasPrice)
		require.LessOrEqual(t, tx.Gas(), receipt.GasUsed*120/100)
		dearest = max(dearest, receipt.EffectiveGasPrice.Int64())
	}
	require.Greater(t, dearest, int64(10e9), "it paid its way through the spike")
}

// operatorsTransactions finds those that left a log, which one that reverted does not.
func operatorsTransactions(t *testing.T, s *site, direct *ethclient.Client) map[*types.Transaction]*types.Receipt {
	logs, err := direct.FilterLogs(t.Context(), ethereum.FilterQuery{
		FromBlock: big.NewInt(0), Addresses: []common.Address{s.deployment.Tournament, s.deployment.Betting},
	})
	require.NoError(t, err)
	found, seen := map[*types.Transaction]*types.Receipt{}, map[common.Hash]bool{}
	for _, log := range logs {
		tx, _, err := direct.TransactionByHash(t.Context(), log.TxHash)
		require.NoError(t, err)
		from, _ := types.Sender(types.LatestSignerForChainID(tx.ChainId()), tx)
		if from == devchain.Address(operator) && !seen[log.TxHash] {
			seen[log.TxHash] = true
			found[tx], err = direct.TransactionReceipt(t.Context(), log.TxHash)
			require.NoError(t, err)
		}
	}
	return found
}
