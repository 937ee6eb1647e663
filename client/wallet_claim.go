package client

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/chain/view"
)

// Claimed is one thing that Claim collected.
type Claimed struct {
	What   string `json:"what"`
	Amount USDC   `json:"amount"`
}

// Claim collects all that the wallet is owed. The profile only says which tournaments and pools to ask about:
// the amounts are the contracts' own. A claim that fails does not stop the others.
func (w *Wallet) Claim(ctx context.Context, profile Profile) (claimed []Claimed, err error) {
	me, t, b := w.signer.From, w.tournament, w.betting
	collect := func(what string, contract common.Address, ask, take []byte) {
		// Every one of these views returns one amount.
		owed, failure := view.Call(ctx, w.chain, contract, ask, t.UnpackCreditOf)
		if failure == nil && owed.Sign() > 0 {
			if failure = w.send(ctx, contract, take); failure == nil {
				claimed = append(claimed, Claimed{What: what, Amount: USDC(owed.Int64())})
			}
		}
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", what, failure))
		}
	}
	collect("a payment held by the tournament contract", w.contracts.tournament, t.PackCreditOf(me), t.PackWithdrawCredit(me))
	collect("a payment held by the betting contract", w.contracts.betting, b.PackCreditOf(me), b.PackWithdrawCredit(me))
	collect("referral earnings", w.contracts.tournament, t.PackReferralEarnings(me), t.PackClaimReferralEarnings())
	for _, refund := range profile.Claimable.Refunds {
		id := big.NewInt(refund.TournamentID)
		collect(fmt.Sprintf("the refund of tournament %d", id), w.contracts.tournament, t.PackRefundOf(id, me), t.PackClaimRefund(id))
	}
	// An open bet may be decided although the operator has not settled its pool.
	for _, bet := range slices.Concat(profile.Claimable.Bets, profile.OpenBets) {
		id := big.NewInt(bet.PoolID)
		collect("the bet on "+bet.GameID, w.contracts.betting, b.PackClaimable(id, me), b.PackClaimWinnings(id))
	}
	return claimed, err
}

// Buyback takes the buyback its next step, which anyone may: it records the market's price if that is needed, and
// buys and burns $CHESS if the price has been watched long enough. It returns the USDC spent, often none.
func (w *Wallet) Buyback(ctx context.Context) (USDC, error) {
	const ready, needsPrice = 0, 2 // Of the contract's BuybackState.
	buyback := bindings.NewChessBuyback()
	status, err := view.Call(ctx, w.chain, w.contracts.buyback, buyback.PackBuybackStatus(), buyback.UnpackBuybackStatus)
	switch {
	case err != nil:
		return 0, err
	case status.State == needsPrice:
		return 0, w.send(ctx, w.contracts.buyback, buyback.PackRecordPrice())
	case status.State != ready:
		return 0, nil
	}
	if err := w.send(ctx, w.contracts.buyback, buyback.PackExecuteBuyback()); err != nil {
		return 0, err
	}
	return USDC(status.Amount.Int64()), nil
}
