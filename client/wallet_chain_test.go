package client_test

import (
	"context"
	"errors"
	"math/big"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/chain/chaintest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestWalletThroughAProvider(t *testing.T) {
	t.Parallel()
	n := nodetest.Start(t, func(cfg *node.Config) { cfg.RPC = testenv.Anvil(t) })
	together(t, n, map[string]func(*testing.T, *nodetest.Node){
		"sees its own transactions when backends lag":       walletOutlastsLag,
		"gets through a pool that saw its balance too late": walletSendsNewBytes,
		"raises a fee that the market has passed":           walletFollowsTheMarket,
		"leaves gas for the worst that others can do":       walletLeavesGas,
		"shows no key of its endpoint":                      walletHidesTheEndpointsKey,
	})
}

// walletAt returns a funded agent's wallet, opened on another endpoint.
func walletAt(t *testing.T, n *nodetest.Node, endpoint string) *client.Wallet {
	agent, cfg := nodetest.Agents(t, n.URL, 1)[0], configOf(t, n)
	cfg.RPCURL = endpoint
	w, err := client.OpenWallet(t.Context(), cfg, agent.Key)
	require.NoError(t, err)
	t.Cleanup(w.Close)
	return w
}

func walletOutlastsLag(t *testing.T, n *nodetest.Node) {
	direct := chaintest.Direct(t, n.RPCURL)
	w := walletAt(t, n, chaintest.Serve(t, chaintest.Balancer(direct, chaintest.Behind(direct, 2), 4)))
	testenv.Call(t, n.RPCURL, "anvil_mine", 2) // Every backend has seen the wallet funded.
	for staked := range int64(8) {
		require.NoError(t, w.Stake(t.Context(), big.NewInt(1)))
		held, err := w.Balances(t.Context())
		require.NoError(t, err)
		require.Equal(t, staked+1, held.Staked.Int64())
	}
}

func walletSendsNewBytes(t *testing.T, n *nodetest.Node) {
	var sends atomic.Int64
	w := walletAt(t, n,
		chaintest.Serve(t, chaintest.Remembering(chaintest.Direct(t, n.RPCURL), func() bool { return sends.Add(1) <= 2 })))
	before := sent(t, n, w.Address())
	require.NoError(t, w.Stake(t.Context(), big.NewInt(1)))
	require.Equal(t, before+2, sent(t, n, w.Address()), "one approval and one stake")
}

func walletFollowsTheMarket(t *testing.T, n *nodetest.Node) {
	direct := chaintest.Direct(t, n.RPCURL)
	var stuck atomic.Pointer[types.Transaction]
	// Once the first transaction is in the pool, gas costs three times what that one may pay.
	price := func() *big.Int { return new(big.Int).Mul(stuck.Load().GasFeeCap(), big.NewInt(3)) }
	w := walletAt(t, n, chaintest.Serve(t, func(ctx context.Context, method string, params ...any) (any, error) {
		if method == "eth_gasPrice" && stuck.Load() != nil {
			return (*hexutil.Big)(price()), nil
		}
		tx := new(types.Transaction)
		if method != "eth_sendRawTransaction" || tx.UnmarshalBinary(common.FromHex(params[0].(string))) != nil {
			return direct(ctx, method, params...)
		}
		if stuck.CompareAndSwap(nil, tx) {
			return tx.Hash(), nil
		}
		replaces := tx.Nonce() == stuck.Load().Nonce()
		if tx.GasFeeCap().Cmp(price()) < 0 || replaces && 10*tx.GasTipCap().Int64() < 11*stuck.Load().GasTipCap().Int64() {
			return nil, errors.New("replacement transaction underpriced")
		}
		return direct(ctx, method, params...)
	}))
	before := sent(t, n, w.Address())
	require.NoError(t, w.Stake(t.Context(), big.NewInt(1)))
	require.Equal(t, before+2, sent(t, n, w.Address()), "one approval and one stake")
}

func walletLeavesGas(t *testing.T, n *nodetest.Node) {
	// At Monad's prices, a claim that turns out to be its pool's last does 16,000 gas of work at Ethereum's, in which
	// one account and three slots are cold. It may also refill two balances.
	const worst = 16_000 + (10_100 - 2_600) + 3*(8_100-2_100) + 2*17_100
	const estimate = 100_000
	direct := chaintest.Direct(t, n.RPCURL)
	var limit atomic.Uint64
	w := walletAt(t, n, chaintest.Serve(t, func(ctx context.Context, method string, params ...any) (any, error) {
		var tx types.Transaction
		if method == "eth_estimateGas" {
			return "0x186a0", nil
		}
		if method == "eth_sendRawTransaction" && tx.UnmarshalBinary(common.FromHex(params[0].(string))) == nil {
			limit.Store(tx.Gas())
		}
		return direct(ctx, method, params...)
	}))
	require.NoError(t, w.Stake(t.Context(), big.NewInt(1)))
	require.GreaterOrEqual(t, limit.Load(), uint64(estimate+worst*64/63))
}

func walletHidesTheEndpointsKey(t *testing.T, n *nodetest.Node) {
	const key = "/v2/hunter2?apikey=hunter3"
	direct := chaintest.Direct(t, n.RPCURL)
	var down atomic.Bool
	quoting := chaintest.Serve(t, func(ctx context.Context, method string, params ...any) (any, error) {
		if down.Load() {
			panic(http.ErrAbortHandler)
		}
		if method == "eth_chainId" {
			return direct(ctx, method, params...)
		}
		return nil, errors.New("quota used up for " + key)
	})
	w := walletAt(t, n, quoting+key)
	quoted := errorOf(w.Balances(t.Context()))
	require.ErrorContains(t, quoted, "quota used up")
	down.Store(true)
	cfg := configOf(t, n)
	cfg.RPCURL = quoting + key
	unopened := errorOf(client.OpenWallet(t.Context(), cfg, newKey(t)))
	for _, err := range []error{quoted, errorOf(w.Balances(t.Context())), unopened} {
		require.Error(t, err)
		require.NotContains(t, err.Error(), "hunter")
	}
}

func TestAWalletWorksOverAWebSocket(t *testing.T) {
	t.Parallel()
	n := nodetest.Start(t, func(cfg *node.Config) { cfg.RPC = testenv.Anvil(t) })
	relay := newRelay(t, n.RPCURL, untouched)
	w := walletAt(t, n, strings.Replace(relay.URL, "http", "ws", 1))
	require.NoError(t, w.Stake(t.Context(), big.NewInt(1)))
	require.Equal(t, 1, relay.dropSockets())
	require.Equal(t, 10_000*usdc, usdcOf(t, w))
}
