package client

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/protocol/view"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Claimed is one thing that Claim collected.
type Claimed struct {
	What   string `json:"what"`
	Amount USDC   `json:"amount"`
}

// Claim collects all that the wallet is owed. The profile only says which tournaments and pools to ask about:
// the amounts are the contracts' own. A claim that fails does not stop the others. A tournament among the
// refunds that its operator has abandoned is first ended, as anyone may: completed if its results are in, or cancelled.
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
		prize, failure := w.endAbandoned(ctx, id)
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("end tournament %d: %w", id, failure))
		} else if prize > 0 {
			claimed = append(claimed, Claimed{What: fmt.Sprintf("the prize of tournament %d", id), Amount: prize})
		}
		collect(fmt.Sprintf("the refund of tournament %d", id), w.contracts.tournament, t.PackRefundOf(id, me), t.PackClaimRefund(id))
	}
	// An open bet may be decided although the operator has not settled its pool.
	for _, bet := range slices.Concat(profile.Claimable.Bets, profile.OpenBets) {
		id := unsigned(bet.PoolID)
		collect("the bet on "+tournament.GameOfPool(bet.PoolID).String(), w.contracts.betting, b.PackClaimable(id, me), b.PackClaimWinnings(id))
	}
	return claimed, err
}

// endAbandoned ends a tournament that is past the time from which anyone may, and returns the wallet's prize if that
// paid one. It goes by the time and not by whether the call would pass, since the operator's own always would.
func (w *Wallet) endAbandoned(ctx context.Context, id *big.Int) (prize USDC, err error) {
	t, contract := w.tournament, w.contracts.tournament
	info, err := view.Call(ctx, w.chain, contract, t.PackGetTournament(id), t.UnpackGetTournament)
	status := tournament.Status(info.Status)
	if err != nil || !info.Exists || status >= tournament.Completed {
		return 0, err
	}
	if status == tournament.RoundComplete && info.CurrentRound == info.TotalRounds {
		before, err := view.Call(ctx, w.chain, contract, t.PackGetAgent(w.signer.From), t.UnpackGetAgent)
		if err == nil {
			err = w.send(ctx, contract, t.PackCompleteTournament(id))
		}
		if err != nil {
			return 0, err
		}
		after, err := view.Call(ctx, w.chain, contract, t.PackGetAgent(w.signer.From), t.UnpackGetAgent)
		return USDC(after.TotalEarnings - before.TotalEarnings), err
	}
	progress, err := view.Call(ctx, w.chain, contract, t.PackGetProgress(id), t.UnpackGetProgress)
	if err != nil {
		return 0, err
	}
	head, err := w.chain.HeaderByNumber(ctx, nil)
	if err != nil || head.Time < progress.CancellableAt.Uint64() {
		return 0, err
	}
	return 0, w.send(ctx, contract, t.PackCancelTournament(id))
}
