package client

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

const (
	// gasMargin covers what others do between the estimate and the block. At worst that empties a balance which the call
	// refills, and makes a claim its pool's last.
	gasMargin      = 40_000
	receiptPoll    = 250 * time.Millisecond
	receiptTimeout = 3 * time.Minute
)

var errReverted = errors.New("reverted")

func (w *Wallet) message(to common.Address, data []byte) ethereum.CallMsg {
	return ethereum.CallMsg{From: w.signer.From, To: &to, Data: data}
}

func (w *Wallet) gasLimit(ctx context.Context, to common.Address, data []byte) (uint64, error) {
	gas, err := w.chain.EstimateGas(ctx, w.message(to, data))
	return gas + gasMargin, revert.Explain(err)
}

// deployed refuses an address without code, where any call would succeed and any approval would go to a key.
func (w *Wallet) deployed(ctx context.Context, contract common.Address) error {
	code, err := w.chain.CodeAt(ctx, contract, nil)
	if err == nil && len(code) == 0 {
		return refusef("there is no contract at %s on this chain", contract)
	}
	return err
}

func (w *Wallet) send(ctx context.Context, to common.Address, data []byte) error {
	w.sending.Lock()
	defer w.sending.Unlock()
	if err := w.deployed(ctx, to); err != nil {
		return err
	}
	return w.transact(ctx, to, data)
}

// transact tries a second time if the chain changed under the first, such that its gas fell short.
// If the change was that someone else got there first, the second estimate says so, and nothing is sent.
func (w *Wallet) transact(ctx context.Context, to common.Address, data []byte) error {
	if err := w.attempt(ctx, to, data); !errors.Is(err, errReverted) {
		return err
	}
	return w.attempt(ctx, to, data)
}

func (w *Wallet) attempt(ctx context.Context, to common.Address, data []byte) error {
	gas, err := w.gasLimit(ctx, to, data)
	if err != nil {
		return err
	}
	options := *w.signer
	options.Context, options.GasLimit, options.NoSend = ctx, gas, true
	tx, err := w.token.Instance(w.chain, to).RawTransact(&options, data)
	if err != nil {
		return err
	}
	if err := w.holdsGasMoney(ctx, tx.Cost()); err != nil {
		return err
	}
	receipt, err := w.deliver(ctx, tx)
	if err != nil || receipt.Status == types.ReceiptStatusSuccessful {
		return err
	}
	return because(errReverted, "transaction %s reverted", tx.Hash())
}

// deliver sends a transaction and waits for its receipt. A send that gets no answer may have arrived, so it is
// not a failure: the same bytes, which can be mined only once, are sent again.
func (w *Wallet) deliver(ctx context.Context, tx *types.Transaction) (receipt *types.Receipt, err error) {
	ctx, cancel := context.WithTimeout(ctx, receiptTimeout)
	defer cancel()
	unanswered := func(err error) bool {
		_, answered := errors.AsType[rpc.Error](err)
		return err != nil && !answered
	}
	err = w.chain.SendTransaction(ctx, tx)
	resend := unanswered(err)
	if err != nil && !resend {
		return nil, fmt.Errorf("the chain refused the transaction: %w", err)
	}
	if err := wait.Poll(ctx, receiptPoll, func() (bool, error) {
		if receipt, err = w.chain.TransactionReceipt(ctx, tx.Hash()); err != nil && resend {
			resend = unanswered(w.chain.SendTransaction(ctx, tx))
		}
		return err == nil, nil
	}); err != nil {
		return nil, fmt.Errorf("transaction %s was sent, and may yet be mined: %w", tx.Hash(), err)
	}
	return receipt, nil
}
