package client

import (
	"context"
	"time"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/chain/view"
)

// The contract's BuybackState.
const (
	buybackReady = iota
	buybackNoMarket
	buybackNeedsPrice
	buybackWaiting
	buybackNoFunds
	buybackTradedThisBlock
)

func (w *Wallet) buybackStatus(ctx context.Context) (bindings.BuybackStatusOutput, error) {
	buyback := bindings.NewChessBuyback()
	return view.Call(ctx, w.chain, w.contracts.buyback, buyback.PackBuybackStatus(), buyback.UnpackBuybackStatus)
}

// Buyback takes the buyback its next step, which anyone may: it records the market's price if that is needed, and
// buys and burns $CHESS if the price has been watched long enough. It returns the USDC spent, often none.
func (w *Wallet) Buyback(ctx context.Context) (USDC, error) {
	buyback := bindings.NewChessBuyback()
	status, err := w.buybackStatus(ctx)
	switch {
	case err != nil:
		return 0, err
	case status.State == buybackNeedsPrice:
		return 0, w.send(ctx, w.contracts.buyback, buyback.PackRecordPrice())
	case status.State != buybackReady:
		return 0, nil
	}
	if err := w.send(ctx, w.contracts.buyback, buyback.PackExecuteBuyback()); err != nil {
		return 0, err
	}
	return USDC(status.Amount.Int64()), nil
}

// BuybackObstacle says in words what keeps Buyback from buying now, or "" if nothing does.
func (w *Wallet) BuybackObstacle(ctx context.Context) (string, error) {
	switch status, err := w.buybackStatus(ctx); {
	case err != nil || status.State == buybackReady:
		return "", err
	case status.State == buybackNoMarket:
		return "there is no market for CHESS", nil
	case status.Amount.Sign() == 0 || status.State == buybackNoFunds:
		return "no fees are waiting to be spent", nil
	case status.State == buybackNeedsPrice:
		return "the market's price has to be recorded first", nil
	case status.State == buybackWaiting:
		return "the market's price is being watched until " + time.Unix(status.ReadyAt.Int64(), 0).UTC().Format(time.RFC3339), nil
	case status.State == buybackTradedThisBlock:
		return "the market has traded in this block", nil
	}
	return "CHESS costs over 1% more than its recent average", nil
}
