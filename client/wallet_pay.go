package client

import (
	"context"
	"errors"
	"math/big"

	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

// A call cannot be estimated before its approval is mined. These bound its gas, storing all its data included,
// for the check of the wallet's gas money alone: the limit that is sent comes from an estimate.
const (
	paymentGas        = 260_000 + gasMargin
	paymentGasPerByte = 1_000
)

// payment is a call that takes tokens from the wallet.
type payment struct {
	call  protocol.Call
	token protocol.Token
	units *big.Int
	// registration, if any, is the call that must first make the wallet an agent.
	registration *protocol.Call
	// gasAfter is gas that the wallet must still be able to pay for afterwards.
	gasAfter uint64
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
	calls, err := w.prerequisites(ctx, p)
	if err != nil {
		return err
	}
	for _, call := range append(calls, p.call) {
		if err := w.transact(ctx, call); err != nil {
			return err
		}
	}
	return nil
}

// prerequisites returns the calls that come before a payment: the registration, and an approval of the exact amount.
// A larger allowance is lowered too, since it is all that limits a fee that rises between the quote and the block.
func (w *Wallet) prerequisites(ctx context.Context, p payment) (calls []protocol.Call, err error) {
	if p.registration != nil {
		calls = append(calls, *p.registration)
	}
	if p.units.Sign() == 0 {
		return calls, nil
	}
	allowed, err := p.token.Allowance(w.address, p.call.To).Read(ctx, w.state())
	if err == nil && allowed.Cmp(p.units) != 0 {
		calls = append(calls, p.token.Approve(p.call.To, p.units))
	}
	return calls, err
}

// acceptable returns the contract's refusal, if it has one. The contracts check the agent and take payment
// last, so any other refusal is known before there is a registration or an approval.
func (w *Wallet) acceptable(ctx context.Context, p payment) error {
	if err := w.deployed(ctx, p.call.To); err != nil {
		return err
	}
	_, err := w.state().CallContract(ctx, w.message(p.call), nil)
	if p.registration != nil && revert.Named(err, "AgentNotRegistered") {
		_, err = w.state().CallContract(ctx, w.message(*p.registration), nil)
	} else if refusal, refused := errors.AsType[*revert.Error](revert.Explain(err)); refused && refusal.ByToken() {
		return nil
	}
	return revert.Explain(err)
}

// affordable checks the tokens, and the gas money for every transaction of the payment.
func (w *Wallet) affordable(ctx context.Context, p payment) error {
	held, err := p.token.BalanceOf(w.address).Read(ctx, w.state())
	if err != nil {
		return err
	}
	if held.Cmp(p.units) < 0 {
		return because(ErrFunds, "%s has too little %s: it holds %s, and this takes %s",
			w.Address(), p.token.Symbol, amount.Format(held, p.token.Decimals), amount.Format(p.units, p.token.Decimals))
	}
	gas, err := w.gasFor(ctx, p)
	if err != nil {
		return err
	}
	fees, err := w.chain.Fees(ctx)
	if err != nil {
		return err
	}
	if err := w.holdsGasMoney(ctx, gas, fees.Limit); err != nil || p.gasAfter == 0 {
		return err
	}
	err = w.holdsGasMoney(ctx, gas+p.gasAfter, fees.Price)
	if errors.Is(err, ErrFunds) {
		return because(errors.Join(err, ErrCannotSign), "%v, with a game that has to be played on chain", err)
	}
	return err
}

func (w *Wallet) gasFor(ctx context.Context, p payment) (total uint64, err error) {
	calls, err := w.prerequisites(ctx, p)
	if err != nil {
		return 0, err
	}
	if len(calls) == 0 {
		return w.gasLimit(ctx, p.call)
	}
	total = paymentGas + paymentGasPerByte*uint64(len(p.call.Data))
	for _, call := range calls {
		gas, err := w.gasLimit(ctx, call)
		if err != nil {
			return 0, err
		}
		total += gas
	}
	return total, nil
}
