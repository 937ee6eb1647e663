package simulation_test

import (
	"context"
	"log/slog"
	"math/big"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Among anvil's accounts, 0 is the operator and 1 the treasury. Then come five players, a sponsor and two bettors.
const (
	treasury, firstPlayer, players, sponsor, firstBettor = 1, 2, 5, 7, 8

	funds        = 10_000 * tournament.USDC
	blockSeconds = 5
)

// world is what outlasts the node: the chain, the store, and everyone else.
type world struct {
	process
	t          *testing.T
	anvil      string
	direct     *chain.Client
	chain      *chain.Client
	db         *store.Store
	deployment protocol.Deployment
	killSwitch killSwitch

	token    *bindings.MockUSDC
	contract *bindings.ChessBotsTournament
	betting  *bindings.ChessBettingPool
}

func newWorld(t *testing.T) *world {
	w := &world{
		t: t, anvil: testenv.Anvil(t, "--timestamp", "1800000000"), db: storetest.Open(t),
		token: bindings.NewMockUSDC(), contract: bindings.NewChessBotsTournament(), betting: bindings.NewChessBettingPool(),
	}
	var err error
	w.direct, err = chain.Dial(t.Context(), w.anvil, 0)
	require.NoError(t, err)
	t.Cleanup(w.direct.Close)
	w.deploy()
	w.call("evm_setAutomine", false)
	w.call("anvil_setBlockTimestampInterval", blockSeconds)
	// How many blocks the deployment took depends on timing, so the fee starts from a known one.
	w.call("anvil_setNextBlockBaseFeePerGas", "0x3b9aca00")
	for account := firstPlayer; account < devchain.Accounts; account++ {
		w.send(account, w.deployment.USDC, w.token.PackMint(devchain.Address(account), big.NewInt(funds)))
		w.send(account, w.deployment.USDC, w.token.PackApprove(w.deployment.Tournament, big.NewInt(funds)))
		w.send(account, w.deployment.USDC, w.token.PackApprove(w.deployment.Betting, big.NewInt(funds)))
		w.send(account, w.deployment.Tournament, w.contract.PackRegisterAgent("Agent", "", 2))
	}
	w.call("anvil_mine", 3)
	w.interceptEffects()
	w.startProcess()
	t.Cleanup(func() { w.stop() })
	return w
}

func (w *world) deploy() {
	log := slog.New(slog.DiscardHandler)
	sender, err := outbox.NewSender(w.t.Context(), w.direct, storetest.Open(w.t), devchain.Key(0), log)
	require.NoError(w.t, err)
	ctx, stop := context.WithCancel(w.t.Context())
	var running sync.WaitGroup
	running.Go(func() { sender.Run(ctx, 10*time.Millisecond) })
	defer running.Wait()
	defer stop()
	w.deployment, err = deploy.Dev(ctx, w.direct, sender, devchain.Address(treasury), time.Second)
	require.NoError(w.t, err)
	testenv.Until(w.t, "the deployment is over", func() bool {
		waiting, _, err := sender.Backlog(ctx, time.Now())
		return err == nil && waiting == 0
	})
}

func (w *world) call(method string, args ...any) {
	require.NoError(w.t, w.direct.Client.Client().Call(nil, method, args...))
}

// send queues someone's transaction for the next block.
func (w *world) send(account int, to common.Address, data []byte) {
	w.call("eth_sendTransaction", map[string]any{
		"from": devchain.Address(account), "to": to, "data": hexutil.Bytes(data), "gas": "0x80000",
	})
}

func (w *world) balance(holder common.Address) int64 {
	view := protocol.NewView(w.deployment.USDC, w.token.PackBalanceOf(holder), w.token.UnpackBalanceOf)
	units, err := view.Read(w.t.Context(), w.direct)
	require.NoError(w.t, err)
	return units.Int64()
}
