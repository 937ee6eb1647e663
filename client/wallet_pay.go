package client

import (
	"context"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/protocol/view"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// A call cannot be estimated before its approval is mined. These bound its gas, storing all its data included,
// for the check of the wallet's gas money alone: the limit that is sent comes from an estimate.
const (
	paymentGas        = 300_000
	paymentGasPerByte = 1_000
)

// payment is a call that takes tokens from the wallet.
type payment struct {
	token, to common.Address
	units     *big.Int
	data      []byte
	// registration, if any, is the call that must first make the wallet an agent.
	registration []byte
}

// spend makes a payment, once it is known to be acceptable and affordable.
func (w *Wallet) spend(ctx context.Context, p payment) error {
	w.sending.Lock()
	defer w.sending.Unlock()
	if err := w.acceptable(ctx, p); err != nil {
		return err
	}
	if err := w.affordable(ctx, p); err != nil {
		return err
	}
	if p.registration != nil {
		if err := w.transact(ctx, p.to, p.registration); err != nil {
			return err
		}
	}
	approval, err := w.approval(ctx, p)
	if err == nil && approval != nil {
		err = w.transact(ctx, p.token, approval)
	}
	if err != nil {
		return err
	}
	return w.transact(ctx, p.to, p.data)
}

// acceptable returns the contract's refusal, if it has one. The contracts check the agent and take payment
// last, so any other refusal is known before there is a registration or an approval.
func (w *Wallet) acceptable(ctx context.Context, p payment) error {
	if err := w.deployed(ctx, p.to); err != nil {
		return err
	}
	_, err := w.chain.CallContract(ctx, w.message(p.to, p.data), nil)
	if p.registration != nil && revert.Named(err, "AgentNotRegistered") {
		_, err = w.chain.CallContract(ctx, w.message(p.to, p.registration), nil)
	} else if refusal, refused := errors.AsType[*revert.Error](revert.Explain(err)); refused && refusal.ByToken() {
		return nil
	}
	return revert.Explain(err)
}

// affordable checks the tokens, and the gas money for every transaction of the payment.
func (w *Wallet) affordable(ctx context.Context, p payment) error {
	held, err := w.balance(ctx, p.token)
	if err != nil {
		return err
	}
	if held.Cmp(p.units) < 0 {
		symbol, decimals := "USDC", tournament.USDCDecimals
		if p.token == w.contracts.chess {
			symbol, decimals = "CHESS", tournament.ChessDecimals
		}
		return because(ErrFunds, "%s has too little %s: it holds %s, and this takes %s", w.Address(), symbol, amount.Format(held, decimals), amount.Format(p.units, decimals))
	}
	gas, err := w.gasFor(ctx, p)
	if err != nil {
		return err
	}
	price, err := w.gasPrice(ctx)
	if err != nil {
		return err
	}
	return w.holdsGasMoney(ctx, price.Mul(price, new(big.Int).SetUint64(gas)))
}

func (w *Wallet) gasFor(ctx context.Context, p payment) (total uint64, err error) {
	approval, err := w.approval(ctx, p)
	if err != nil {
		return 0, err
	}
	if approval == nil && p.registration == nil {
		return w.gasLimit(ctx, p.to, p.data)
	}
	total = paymentGas + paymentGasPerByte*uint64(len(p.data))
	for to, data := range map[common.Address][]byte{p.token: approval, p.to: p.registration} {
		if data == nil {
			continue
		}
		gas, err := w.gasLimit(ctx, to, data)
		if err != nil {
			return 0, err
		}
		total += gas
	}
	return total, nil
}

// approval returns the call that makes the allowance exact, or nil if none is needed. A larger allowance is
// lowered too, since it is all that limits a fee that rises between the quote and the block.
func (w *Wallet) approval(ctx context.Context, p payment) ([]byte, error) {
	if p.units.Sign() == 0 {
		return nil, nil
	}
	allowed, err := view.Call(ctx, w.chain, p.token, w.token.PackAllowance(w.signer.From, p.to), w.token.UnpackAllowance)
	if err != nil || allowed.Cmp(p.units) == 0 {
		return nil, err
	}
	return w.token.PackApprove(p.to, p.units), nil
}

// gasPrice is the most that a transaction signed now would offer: the tip and twice the base fee.
func (w *Wallet) gasPrice(ctx context.Context) (*big.Int, error) {
	head, err := w.chain.HeaderByNumber(ctx, nil)
	if err != nil {
		return nil, err
	}
	if head.BaseFee == nil {
		return w.chain.SuggestGasPrice(ctx)
	}
	tip, err := w.chain.SuggestGasTipCap(ctx)
	if err != nil {
		return nil, err
	}
	return tip.Add(tip, new(big.Int).Lsh(head.BaseFee, 1)), nil
}

func (w *Wallet) holdsGasMoney(ctx context.Context, cost *big.Int) error {
	held, err := w.chain.BalanceAt(ctx, w.signer.From, nil)
	if err == nil && held.Cmp(cost) < 0 {
		return because(ErrFunds, "%s has too little gas money: it holds %s of the chain's coin, and this may cost %s",
			w.Address(), amount.Format(held, amount.GasDecimals), amount.Format(cost, amount.GasDecimals))
	}
	return err
}
