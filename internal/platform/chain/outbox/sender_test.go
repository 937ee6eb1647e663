package outbox_test

import (
	"log/slog"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"context"
	"sync/atomic"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/chaintest"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

var payee = common.HexToAddress("0xbeefbeef")

// rig is a sender that is stepped by hand, on an anvil that mines only when told to.
type rig struct {
	*outbox.Sender
	t      *testing.T
	chain  *chain.Client
	direct chaintest.Backend
	db     *store.Store
	now    time.Time
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	url := testenv.Anvil(t, "--no-mining")
	client, err := chain.Dial(t.Context(), url, 1)
	require.NoError(t, err)
	t.Cleanup(client.Close)
	r := &rig{t: t, chain: client, direct: chaintest.Direct(t, url), db: storetest.Open(t), now: time.Now()}
	r.restart()
	return r
}

// through puts a provider between the sender and the chain.
func (r *rig) through(provider chaintest.Backend) {
	client, err := chain.Dial(r.t.Context(), chaintest.Serve(r.t, provider), 1)
	require.NoError(r.t, err)
	r.t.Cleanup(client.Close)
	r.chain = client
	r.restart()
}

func (r *rig) restart() {
	var err error
	r.Sender, err = outbox.NewSender(r.t.Context(), r.chain, r.db, devchain.Key(0), slog.New(slog.DiscardHandler))
	require.NoError(r.t, err)
}

func (r *rig) anvil(method string, args ...any) {
	require.NoError(r.t, r.chain.Client.Client().Call(nil, method, args...))
}

func (r *rig) pay(label string, asOf int64) uint64 {
	nonce, err := r.Submit(r.t.Context(), outbox.Call{Label: label, AsOf: asOf, To: &payee, Value: big.NewInt(1)})
	require.NoError(r.t, err)
	return nonce
}

func (r *rig) step(later time.Duration) {
	r.now = r.now.Add(later)
	require.NoError(r.t, r.Step(r.t.Context(), r.now))
}

// finalize mines a block and its confirmation.
func (r *rig) finalize() {
	r.anvil("anvil_mine", 2)
	r.step(0)
}

func (r *rig) paid() int64 {
	balance, err := r.chain.BalanceAt(r.t.Context(), payee, nil)
	require.NoError(r.t, err)
	return balance.Int64()
}

func TestAStepIsSentOnceThroughRestarts(t *testing.T) {
	r := newRig(t)
	require.EqualValues(t, 0, r.pay("a", 0))
	r.restart()
	require.EqualValues(t, 0, r.pay("a", 0))
	require.EqualValues(t, 1, r.pay("b", 0), "the chain has seen neither, so the nonce is counted here")
	r.step(0)
	r.restart()
	r.step(0)
	require.NoError(t, r.Problem())
	r.finalize()

	mined, err := r.AwaitFinal(t.Context(), "a")
	require.NoError(t, err)
	require.EqualValues(t, 0, r.pay("a", mined.Block-1), "the caller had not seen it yet")
	require.EqualValues(t, 2, r.pay("a", mined.Block), "the caller has seen it, and wants it again")
	require.EqualValues(t, 2, r.paid())
}

func TestADroppedTransactionIsBroadcastAgain(t *testing.T) {
	r := newRig(t)
	r.pay("a", 0)
	r.step(0)
	r.anvil("anvil_dropAllTransactions")
	r.finalize()
	require.Zero(t, r.paid())
	r.step(4 * time.Second)
	r.finalize()
	require.EqualValues(t, 1, r.paid())
}

func TestATransactionIsRepricedAfterAFeeSpike(t *testing.T) {
	r := newRig(t)
	r.pay("a", 0)
	r.anvil("anvil_setNextBlockBaseFeePerGas", "0x174876e800")
	r.anvil("evm_mine")
	r.step(0)
	r.finalize()
	require.Zero(t, r.paid())
	r.step(time.Minute)
	r.finalize()
	_, err := r.AwaitFinal(t.Context(), "a")
	require.NoError(t, err)
	require.EqualValues(t, 1, r.paid())
}

func TestATransactionIsFollowedUntilItIsFinal(t *testing.T) {
	r := newRig(t)
	var snapshot string
	require.NoError(t, r.chain.Client.Client().Call(&snapshot, "evm_snapshot"))
	r.pay("a", 0)
	r.step(0)
	r.anvil("evm_mine")
	r.step(0)
	_, err := r.AwaitMined(t.Context(), "a")
	require.NoError(t, err)

	r.anvil("evm_revert", snapshot)
	require.Zero(t, r.paid())
	r.step(4 * time.Second)
	r.finalize()
	require.EqualValues(t, 1, r.paid())
}

func TestAStepThatLostItsNonceCanBeSentAgain(t *testing.T) {
	r := newRig(t)
	r.pay("a", 0)
	r.anvil("eth_sendTransaction", map[string]any{"from": r.Address(), "to": r.Address()})
	r.finalize()
	r.step(time.Minute)
	_, err := r.AwaitFinal(t.Context(), "a")
	require.ErrorContains(t, err, "lost its nonce")
	require.EqualValues(t, 1, r.pay("a", 0))
}

func TestARefusedCallCostsNothingAndARevertedOneIsNotRepeatedAtOnce(t *testing.T) {
	r := newRig(t)
	r.pay("a", 0)
	r.anvil("anvil_setCode", payee, "0x5f5ffd")
	_, err := r.Submit(t.Context(), outbox.Call{Label: "b", To: &payee})
	require.True(t, chain.Reverted(err), err)

	r.step(0)
	r.finalize()
	r.anvil("anvil_setCode", payee, "0x")
	_, err = r.Submit(t.Context(), outbox.Call{Label: "a", To: &payee})
	require.ErrorContains(t, err, "reverted")
	require.EqualValues(t, 1, r.pay("c", 0))
}

func TestAnOperatorWithoutGasIsReportedAndRecovers(t *testing.T) {
	r := newRig(t)
	r.pay("a", 0)
	r.anvil("anvil_setBalance", r.Address(), "0x1")
	r.step(0)
	require.ErrorContains(t, r.Problem(), "funds")
	r.anvil("anvil_setBalance", r.Address(), "0xde0b6b3a7640000")
	r.step(4 * time.Second)
	r.finalize()
	require.NoError(t, r.Problem())
	require.EqualValues(t, 1, r.paid())
}

func TestATransactionPricedBeyondItsMeansInASpikeComesBackDown(t *testing.T) {
	r := newRig(t)
	setFee := func(wei string) {
		r.anvil("anvil_setNextBlockBaseFeePerGas", wei)
		r.anvil("evm_mine")
	}
	r.anvil("anvil_setBalance", r.Address(), "0x16345785d8a0000")
	setFee("0x9184e72a000")
	r.pay("a", 0)
	r.step(0)
	require.ErrorContains(t, r.Problem(), "funds")
	setFee("0x3b9aca00")
	r.step(time.Minute)
	r.finalize()
	require.EqualValues(t, 1, r.paid())
}

func TestACallWhoseEffectWasMissedIsNotMadeAgainUnlessTheChainLostIt(t *testing.T) {
	r := newRig(t)
	var snapshot string
	require.NoError(t, r.chain.Client.Client().Call(&snapshot, "evm_snapshot"))
	submit := func() error {
		_, err := r.Submit(t.Context(), outbox.Call{Label: "a", AsOf: 100, To: &payee, Data: []byte{1}})
		return err
	}
	require.NoError(t, submit())
	r.step(0)
	r.finalize()
	require.ErrorIs(t, submit(), outbox.ErrUnseen)
	r.anvil("evm_revert", snapshot)
	require.NoError(t, submit())
}

func TestATransactionAtItsHighestPriceIsStillSentAsNewBytes(t *testing.T) {
	r := newRig(t)
	var refusing atomic.Bool
	refusing.Store(true)
	r.through(chaintest.Remembering(r.direct, refusing.Load))
	r.pay("a", 0)
	for range 20 {
		r.step(time.Minute)
	}
	require.ErrorContains(t, r.Problem(), "insufficient balance")
	refusing.Store(false)
	r.step(time.Minute)
	r.finalize()
	require.EqualValues(t, 1, r.paid())
	_, err := r.AwaitFinal(t.Context(), "a")
	require.NoError(t, err)
}

// lagging returns a provider whose next so many calls of a method go to a backend that is three blocks behind.
func (r *rig) lagging(method string, calls *atomic.Int64) chaintest.Backend {
	return func(ctx context.Context, called string, params ...any) (any, error) {
		if called == method && calls.Add(-1) >= 0 {
			return chaintest.Behind(r.direct, 3)(ctx, called, params...)
		}
		return r.direct(ctx, called, params...)
	}
}

func TestALaggingBackendDoesNotCauseANonceToBeUsedTwice(t *testing.T) {
	r := newRig(t)
	var stale atomic.Int64
	r.through(r.lagging("eth_getTransactionCount", &stale))
	r.pay("a", 0)
	r.step(0)
	r.finalize()
	stale.Store(2)
	require.EqualValues(t, 1, r.pay("b", 0))
}

func TestAReceiptThatALaggingBackendMissesTwiceIsNotTakenForALostNonce(t *testing.T) {
	r := newRig(t)
	var stale atomic.Int64
	r.through(r.lagging("eth_getTransactionReceipt", &stale))
	r.pay("a", 0)
	r.step(0)
	r.anvil("evm_mine")
	stale.Store(1)
	r.step(0)
	r.step(0)
	r.anvil("evm_mine")
	stale.Store(1)
	r.step(time.Minute)
	r.step(0)
	_, err := r.AwaitFinal(t.Context(), "a")
	require.NoError(t, err)
}
