package client

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/chain/view"
	"github.com/chessbots-node/chessbots/internal/tournament"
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
		id := unsigned(refund.TournamentID)
		collect(fmt.Sprintf("the refund of tournament %d", id), w.contracts.tournament, t.PackRefundOf(id, me), t.PackClaimRefund(id))
	}
	// An open bet may be decided although the operator has not settled its pool.
	for _, bet := range slices.Concat(profile.Claimable.Bets, profile.OpenBets) {
		id := unsigned(bet.PoolID)
		collect("the bet on "+tournament.GameOfPool(bet.PoolID).String(), w.contracts.betting, b.PackClaimable(id, me), b.PackClaimWinnings(id))
	}
	return claimed, err
}
