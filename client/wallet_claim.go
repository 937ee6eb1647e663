package client

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Claimed is one thing that Claim collected.
type Claimed struct {
	What   string `json:"what"`
	Amount USDC   `json:"amount"`
	// Contract is the one that paid.
	Contract string `json:"contract"`
}

// Claim collects all that the wallet is owed. The profile only says which tournaments and pools to ask about:
// the amounts are the contracts' own. A claim that fails does not stop the others. A tournament among the
// refunds that its operator has abandoned is first ended, as anyone may: completed if its results are in, or cancelled.
func (w *Wallet) Claim(ctx context.Context, profile Profile) (claimed []Claimed, err error) {
	d := w.contracts
	collect := func(what string, claim protocol.Claim) {
		owed, failure := claim.Owed.Read(ctx, w.state())
		if failure == nil && owed.Sign() > 0 {
			failure = w.send(ctx, claim.Take)
		}
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", what, failure))
		} else if owed.Sign() > 0 {
			claimed = append(claimed, Claimed{What: what, Amount: USDC(owed.Int64()), Contract: claim.Take.To.Hex()})
		}
	}
	for _, held := range d.Generations() {
		var before string
		if held.Tournament != d.Tournament {
			before = " from before the upgrade"
		}
		collect("a payment held by the tournament contract"+before, protocol.Credit(held.Tournament, w.address))
		collect("a payment held by the betting contract"+before, protocol.Credit(held.Betting, w.address))
		collect("referral earnings"+before, held.ReferralEarnings(w.address))
	}
	for _, refund := range profile.Claimable.Refunds {
		id := refund.TournamentID
		prize, failure := w.endAbandoned(ctx, id)
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("end tournament %d: %w", id, failure))
		} else if prize > 0 {
			claimed = append(claimed, Claimed{fmt.Sprintf("the prize of tournament %d", id), prize, d.Of(id).Tournament.Hex()})
		}
		collect(fmt.Sprintf("the refund of tournament %d", id), d.Refund(id, w.address))
	}
	// An open bet may be decided although the operator has not settled its pool.
	for _, bet := range slices.Concat(profile.Claimable.Bets, profile.OpenBets) {
		collect("the bet on "+tournament.GameOfPool(bet.PoolID).String(), d.Winnings(bet.PoolID, w.address))
	}
	return claimed, err
}

// endAbandoned ends a tournament that is past the time from which anyone may, and returns the wallet's prize if that
// paid one. It goes by the time and not by whether the call would pass, since the operator's own always would.
func (w *Wallet) endAbandoned(ctx context.Context, id int64) (prize USDC, err error) {
	d := w.contracts.Of(id)
	info, err := d.GetTournament(id).Read(ctx, w.state())
	status := tournament.Status(info.Status)
	if err != nil || !info.Exists || status >= tournament.Completed {
		return 0, err
	}
	if status == tournament.RoundComplete && info.CurrentRound == info.TotalRounds {
		// Prizes wait for the appeal window and for open appeals. An appeal that is abandoned ends in a cancellation.
		prize, err = w.complete(ctx, id)
		if !revert.Named(err, "TooEarly") && !revert.Named(err, "AppealsOpen") {
			return prize, err
		}
	}
	progress, err := d.GetProgress(id).Read(ctx, w.state())
	if err != nil {
		return 0, err
	}
	head, err := w.chain.Latest(ctx)
	if err != nil || head.Time < progress.CancellableAt.Int64() {
		return 0, err
	}
	return 0, w.send(ctx, d.CancelTournament(id))
}

// complete pays a tournament's prizes, and returns the wallet's.
func (w *Wallet) complete(ctx context.Context, id int64) (prize USDC, err error) {
	d := w.contracts.Of(id)
	before, err := d.GetAgent(w.address).Read(ctx, w.state())
	if err == nil {
		err = w.send(ctx, d.CompleteTournament(id))
	}
	if err != nil {
		return 0, err
	}
	after, err := d.GetAgent(w.address).Read(ctx, w.state())
	return USDC(after.TotalEarnings - before.TotalEarnings), err
}
