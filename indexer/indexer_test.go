package indexer_test

import (
	"bytes"
	"encoding/json"
	"io"
	"log/slog"
	"math"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"errors"
	"fmt"

	"context"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/chaintest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

func startOnAnvil(t *testing.T) *nodetest.Node {
	t.Parallel()
	return nodetest.Start(t, func(cfg *node.Config) { cfg.RPC = testenv.Anvil(t) })
}

// open returns an indexer of its own, to be stepped by hand.
func open(t *testing.T, finality chain.Finality, deployment protocol.Deployment, rpc ...string) *indexer.Indexer {
	connection, err := chain.Connect(t.Context(), chain.Options{URLs: rpc, Finality: finality})
	require.NoError(t, err)
	t.Cleanup(connection.Close)
	index, err := indexer.New(t.Context(), connection, storetest.Open(t), deployment, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	return index
}

func catchUp(t *testing.T, index *indexer.Indexer) {
	for done := false; !done; done = index.Status().CaughtUp {
		require.NoError(t, index.Step(t.Context()))
	}
}

// narrow is an endpoint that serves logs of at most four blocks at a time, and fails every fourth request.
func narrow(t *testing.T, upstream string) string {
	var requests atomic.Int64
	target, err := url.Parse(upstream)
	require.NoError(t, err)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1)%4 == 0 {
			http.Error(w, "down", http.StatusBadGateway)
			return
		}
		body, _ := io.ReadAll(r.Body)
		var call struct {
			Params []struct{ FromBlock, ToBlock hexutil.Uint64 }
		}
		if json.Unmarshal(body, &call) == nil && len(call.Params) == 1 && call.Params[0].ToBlock-call.Params[0].FromBlock >= 4 {
			http.Error(w, "range too wide", http.StatusRequestEntityTooLarge)
			return
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		httputil.NewSingleHostReverseProxy(target).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestNarrowAndFailingEndpointsGiveTheSameTables(t *testing.T) {
	n := startOnAnvil(t)
	agents := nodetest.Agents(t, n.URL, 5)
	nodetest.Play(t, nodetest.Brief(2), agents...)
	nodetest.Enter(t, nodetest.Create(t, n.URL, "legends", 5), agents...)
	nodetest.AwaitStatus(t, n.URL, 1, client.Completed)
	n.Stop()

	wide, piecemeal := open(t, 0, n.Deployment, n.RPCURL), open(t, 0, n.Deployment, narrow(t, n.RPCURL), narrow(t, n.RPCURL))
	catchUp(t, wide)
	catchUp(t, piecemeal)
	require.Greater(t, wide.Status().Cursor.Number, int64(8))
	want, err := wide.Detail(t.Context(), 1)
	require.NoError(t, err)
	got, err := piecemeal.Detail(t.Context(), 1)
	require.NoError(t, err)
	require.Equal(t, want, got)
	require.Len(t, got.Rounds, 3)
}

func TestOnlyFinalBlocksCountAndAChangedOneRebuildsTheTables(t *testing.T) {
	n := startOnAnvil(t)
	n.Stop()
	index := open(t, 1, n.Deployment, n.RPCURL)
	register := func(name string) {
		testenv.Call(t, n.RPCURL, "eth_sendTransaction", map[string]any{
			"from": devchain.Address(5), "to": n.Deployment.Tournament,
			"data": hexutil.Bytes(bindings.NewChessBotsTournament().PackRegisterAgent(name, "", 2)),
		})
		testenv.Until(t, "it is mined", func() bool {
			return testenv.Call(t, n.RPCURL, "eth_getTransactionCount", devchain.Address(5), "latest") == "0x1"
		})
	}
	names := func() (names []string) {
		catchUp(t, index)
		agents, err := index.Agents(t.Context(), math.MaxInt32, 0)
		require.NoError(t, err)
		for _, agent := range agents {
			names = append(names, agent.Name)
		}
		return names
	}

	snapshot := testenv.Call(t, n.RPCURL, "evm_snapshot")
	register("First")
	require.Empty(t, names())
	testenv.Call(t, n.RPCURL, "evm_mine")
	require.Equal(t, []string{"First"}, names())

	testenv.Call(t, n.RPCURL, "evm_revert", snapshot)
	require.ErrorContains(t, index.Step(t.Context()), "behind")
	register("Second")
	testenv.Call(t, n.RPCURL, "anvil_mine", 5)
	require.Equal(t, []string{"Second"}, names())
}

func TestARefundIsListedUntilItIsPaidEvenIfTheTokenRefusesIt(t *testing.T) {
	n := startOnAnvil(t)
	agent := nodetest.Agents(t, n.URL, 1)[0]
	nodetest.Enter(t, nodetest.Create(t, n.URL, "rookie", 8), agent)
	require.NoError(t, agent.Wallet.Sponsor(t.Context(), 1, 20*client.OneUSDC, "Me", ""))
	n.Stop()
	index, contract := open(t, 0, n.Deployment, n.RPCURL), bindings.NewChessBotsTournament()
	after := func(data []byte) (indexer.Account, []int64) {
		hash := testenv.Call(t, n.RPCURL, "eth_sendTransaction",
			map[string]any{"from": devchain.Address(node.DevOperator), "to": n.Deployment.Tournament, "data": hexutil.Bytes(data)})
		testenv.Until(t, "it is mined", func() bool { return testenv.Call(t, n.RPCURL, "eth_getTransactionReceipt", hash) != nil })
		catchUp(t, index)
		account, err := index.Account(t.Context(), agent.Address())
		require.NoError(t, err)
		unfinished, err := index.Unfinished(t.Context())
		require.NoError(t, err)
		return account, unfinished
	}

	wallet := common.HexToAddress(agent.Address())
	account, unfinished := after(contract.PackCancelTournament(common.Big1))
	require.Equal(t, []indexer.Refund{{TournamentID: 1, Amount: 25_000_000}}, account.Refunds)
	require.Equal(t, []int64{1}, unfinished)

	token := testenv.Call(t, n.RPCURL, "eth_getCode", n.Deployment.USDC, "latest")
	testenv.Call(t, n.RPCURL, "anvil_setCode", n.Deployment.USDC, "0x5f5ffd") // It reverts, as if paused.
	account, unfinished = after(contract.PackClaimRefundsFor(common.Big1, []common.Address{wallet}))
	require.Empty(t, account.Refunds)
	require.Empty(t, unfinished)
	require.Equal(t, []indexer.Credit{{Contract: n.Deployment.Tournament.Hex(), Amount: 25_000_000}}, account.Credits)

	testenv.Call(t, n.RPCURL, "anvil_setCode", n.Deployment.USDC, token)
	account, _ = after(contract.PackWithdrawCredit(wallet))
	require.Empty(t, account.Credits)
}

func TestALaggingBackendLosesNoEvent(t *testing.T) {
	n := startOnAnvil(t)
	n.Stop()
	direct := chaintest.Direct(t, n.RPCURL)
	index := open(t, 0, n.Deployment, chaintest.Serve(t, chaintest.Balancer(direct, chaintest.Behind(direct, 2), 3)))
	const agents = 20
	for i := range agents {
		wallet, call := common.Address{0xa0, byte(i)}, n.Deployment.RegisterAgent("Agent", "", nil)
		testenv.Call(t, n.RPCURL, "anvil_impersonateAccount", wallet)
		testenv.Call(t, n.RPCURL, "anvil_setBalance", wallet, "0xffffffffffffffff")
		testenv.Call(t, n.RPCURL, "eth_sendTransactionSync", map[string]any{"from": wallet, "to": call.To, "data": call.Data})
		testenv.Call(t, n.RPCURL, "anvil_mine", i%3)
		_ = index.Step(t.Context()) // A step may fail, so long as it skips nothing.
	}
	head := int64(hexutil.MustDecodeUint64(testenv.Call(t, n.RPCURL, "eth_blockNumber").(string)))
	testenv.Until(t, "the index is at the head", func() bool {
		return index.Step(t.Context()) == nil && index.Status().Cursor.Number == head
	})
	indexed, err := index.Agents(t.Context(), math.MaxInt32, 0)
	require.NoError(t, err)
	require.Equal(t, agents, len(indexed))
}

// damage changes a stopped node's tables, and starts it again.
func damage(t *testing.T, n *nodetest.Node, statements string) *nodetest.Node {
	db, err := store.Connect(t.Context(), n.Config.DataDir, n.Config.Database)
	require.NoError(t, err)
	require.NoError(t, errors.Join(db.Exec(t.Context(), statements), db.Close()))
	return nodetest.Start(t, func(cfg *node.Config) { *cfg = n.Config })
}

// loseEntry leaves the tables as they would be had the fourth entry's log never been read.
const loseEntry = `DELETE FROM entries WHERE entrant = 3;
	UPDATE tournaments SET registered = 3, fees_paid = fees_paid - entry_fee, escrow = escrow - entry_fee`

func enterFour(t *testing.T, n *nodetest.Node, seats int) []*nodetest.Agent {
	agents := nodetest.Agents(t, n.URL, 4)
	nodetest.Enter(t, nodetest.Create(t, n.URL, "legends", seats), agents...)
	testenv.Until(t, "the entries are indexed", func() bool {
		return nodetest.AwaitStatus(t, n.URL, 1, client.Registration).RegisteredCount == 4
	})
	return agents
}

func TestATournamentIsNotCancelledForAnEntryThatTheIndexLacks(t *testing.T) {
	n := startOnAnvil(t)
	enterFour(t, n, 8)
	db, err := store.Connect(t.Context(), n.Config.DataDir, n.Config.Database)
	require.NoError(t, err)
	require.NoError(t, errors.Join(db.Exec(t.Context(), loseEntry), db.Close()))
	testenv.Call(t, n.RPCURL, "evm_increaseTime", 3600)
	testenv.Call(t, n.RPCURL, "evm_mine")
	require.Equal(t, 4, nodetest.AwaitStatus(t, n.URL, 1, client.RoundActive).RegisteredCount)
}

func TestARefundThatAnEarlierReleaseMissedIsPaidAfterAnUpgrade(t *testing.T) {
	n := startOnAnvil(t)
	agents := enterFour(t, n, 8)
	n.Stop()
	// That release cancelled the tournament, refunded the three entrants that it knew of, and took it for finished.
	var known []common.Address
	detail := func() *indexer.Detail {
		index := open(t, 0, n.Deployment, n.RPCURL)
		catchUp(t, index)
		d, err := index.Detail(t.Context(), 1)
		require.NoError(t, err)
		return d
	}
	for _, entry := range detail().Entries[:3] {
		known = append(known, common.HexToAddress(entry.Wallet))
	}
	for _, call := range []protocol.Call{n.Deployment.CancelTournament(1), n.Deployment.ClaimRefundsFor(1, known)} {
		testenv.Call(t, n.RPCURL, "eth_sendTransactionSync",
			map[string]any{"from": devchain.Address(node.DevOperator), "to": call.To, "data": call.Data})
	}
	cursor := detail().AsOf
	damage(t, n, fmt.Sprintf(`%s; UPDATE tournaments SET status = 5, escrow = 0; UPDATE entries SET refunded = TRUE;
		DELETE FROM leases; 		UPDATE index_cursor SET number = %d, hash = '%s'`, loseEntry, cursor.Number, cursor.Hash))
	for _, agent := range agents {
		testenv.Until(t, "the fee is back", func() bool {
			held, err := agent.Wallet.Balances(t.Context())
			return err == nil && held.USDC == 10_000*client.OneUSDC
		})
	}
}

func TestARepairIsTriedOnceAndOnlyIfTheOldLogsAreThere(t *testing.T) {
	testenv.Slow(t)
	n := startOnAnvil(t)
	enterFour(t, n, 8)
	n.Stop()
	direct := chaintest.Direct(t, n.RPCURL)
	var pruned atomic.Bool
	index := open(t, 0, n.Deployment, chaintest.Serve(t, func(ctx context.Context, method string, params ...any) (any, error) {
		if pruned.Load() && method == "eth_getBlockReceipts" {
			return nil, nil
		}
		return direct(ctx, method, params...)
	}))
	check := func() error {
		catchUp(t, index)
		d, err := index.Detail(t.Context(), 1)
		require.NoError(t, err)
		d.Entries = d.Entries[:3]
		return index.CheckEntrants(t.Context(), d)
	}
	catchUp(t, index)
	pruned.Store(true)
	require.ErrorContains(t, check(), "an RPC endpoint that keeps old logs")
	require.True(t, index.Status().CaughtUp, "the tables are kept")
	pruned.Store(false)
	require.ErrorIs(t, check(), indexer.ErrRebuilding)
	require.ErrorContains(t, check(), "the index has 3 entrants, and the contract has 4, even after a rebuild")
}
