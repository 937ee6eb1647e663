package client

import (
	"context"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

// gasMargin covers what others do between the estimate and the block. At worst they make a claim its pool's last,
// which costs about 42,000 at Monad's prices, and empty the two balances that it pays, at 17,100 each.
const gasMargin = 80_000

var errReverted = errors.New("reverted")

func (w *Wallet) message(call protocol.Call) ethereum.CallMsg {
	return ethereum.CallMsg{From: w.address, To: &call.To, Data: call.Data}
}

func (w *Wallet) gasLimit(ctx context.Context, call protocol.Call) (uint64, error) {
	gas, err := w.state().EstimateGas(ctx, w.message(call))
	return gas + gasMargin, revert.Explain(err)
}

func (w *Wallet) send(ctx context.Context, call protocol.Call) error {
	w.sending.Lock()
	defer w.sending.Unlock()
	if err := w.deployed(ctx, call.To); err != nil {
		return err
	}
	return w.transact(ctx, call)
}

// transact tries a second time if the chain changed under the first, such that its gas fell short.
// If the change was that someone else got there first, the second estimate says so, and nothing is sent.
func (w *Wallet) transact(ctx context.Context, call protocol.Call) error {
	if err := w.attempt(ctx, call); !errors.Is(err, errReverted) {
		return err
	}
	return w.attempt(ctx, call)
}

func (w *Wallet) attempt(ctx context.Context, call protocol.Call) error {
	gas, err := w.gasLimit(ctx, call)
	if err != nil {
		return err
	}
	fees, err := w.chain.Fees(ctx)
	if err != nil {
		return err
	}
	if err := w.holdsGasMoney(ctx, gas, fees.Limit); err != nil {
		return err
	}
	d := delivery{Wallet: w, followsMarket: true, unsigned: types.DynamicFeeTx{
		ChainID: big.NewInt(w.chain.ID), To: &call.To, Data: call.Data,
		Gas: gas, GasTipCap: fees.Tip, GasFeeCap: fees.Limit,
	}}
	receipt, err := d.deliver(ctx)
	if err != nil || receipt.Status == types.ReceiptStatusSuccessful {
		return err
	}
	return because(errReverted, "transaction %s reverted", receipt.TxHash)
}

func (w *Wallet) holdsGasMoney(ctx context.Context, gas uint64, price *big.Int) error {
	cost := new(big.Int).Mul(price, new(big.Int).SetUint64(gas))
	held, err := w.state().Balance(ctx, w.address)
	if err == nil && held.Cmp(cost) < 0 {
		return because(ErrFunds, "%s has too little gas money: it holds %s of the chain's coin, and this may cost %s",
			w.Address(), amount.Format(held, amount.GasDecimals), amount.Format(cost, amount.GasDecimals))
	}
	return err
}
