package client

import (
	"context"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Withdraw gives up the wallet's seat in a tournament whose first round is not paired yet, and returns the fee that
// came back. One that is about to start may refuse.
func (w *Wallet) Withdraw(ctx context.Context, tournamentID int64) (USDC, error) {
	s, err := w.seat(ctx, tournamentID)
	switch {
	case err != nil:
		return 0, err
	case !s.Exists:
		return 0, refusef("there is no tournament %d", tournamentID)
	case !s.taken:
		return 0, refusef("%s has not entered tournament %d", w.address, tournamentID)
	case s.is(tournament.Cancelled):
		return 0, refusef("tournament %d was cancelled, which refunds its entrants", tournamentID)
	case w.contracts.Of(tournamentID).FirstGeneration:
		return 0, refusef("tournament %d is on the first generation of the contracts, which has no withdrawals", tournamentID)
	case !s.is(tournament.Registration):
		return 0, refusef("tournament %d has started, and nobody can withdraw once its first round is paired", tournamentID)
	}
	if err := w.send(ctx, w.contracts.Withdraw(tournamentID)); err != nil {
		return 0, w.explainEntry(ctx, tournamentID, err)
	}
	return s.feePaid, nil
}
