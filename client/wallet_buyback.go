package client

import (
	"context"
	"time"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Buyback takes the buyback its next step, which anyone may: it records the market's price if that is needed, and
// buys and burns $CHESS if the price has been watched long enough. It returns the USDC spent, often none.
func (w *Wallet) Buyback(ctx context.Context) (USDC, error) {
	status, err := w.contracts.BuybackStatus().Read(ctx, w.state())
	switch {
	case err != nil:
		return 0, err
	case tournament.BuybackState(status.State) == tournament.BuybackNeedsPrice:
		return 0, w.send(ctx, w.contracts.RecordPrice())
	case tournament.BuybackState(status.State) != tournament.BuybackReady:
		return 0, nil
	}
	if err := w.send(ctx, w.contracts.ExecuteBuyback()); err != nil {
		return 0, err
	}
	return USDC(status.Amount.Int64()), nil
}

// BuybackObstacle says in words what keeps Buyback from buying now, or "" if nothing does.
func (w *Wallet) BuybackObstacle(ctx context.Context) (string, error) {
	status, err := w.contracts.BuybackStatus().Read(ctx, w.state())
	if err != nil {
		return "", err
	}
	readyAt := time.Unix(status.ReadyAt.Int64(), 0).UTC().Format(time.RFC3339)
	return tournament.BuybackState(status.State).Obstacle(status.Amount, readyAt), nil
}
