package tournament

import "math/big"

// BuybackState is what the buyback can do next. The values are the contract's.
type BuybackState uint8

const (
	BuybackReady BuybackState = iota
	BuybackNoMarket
	BuybackNeedsPrice
	BuybackWaiting
	BuybackNoFunds
	BuybackTradedThisBlock
)

// Obstacle says in words what keeps the buyback from buying now, or "" if nothing does. The contract gives the
// amount to spend, and the end of the price's window, with the state.
func (s BuybackState) Obstacle(amount *big.Int, readyAt string) string {
	switch {
	case s == BuybackReady:
		return ""
	case s == BuybackNoMarket:
		return "there is no market for CHESS"
	case amount.Sign() == 0 || s == BuybackNoFunds:
		return "no fees are waiting to be spent"
	case s == BuybackNeedsPrice:
		return "the market's price has to be recorded first"
	case s == BuybackWaiting:
		return "the market's price is being watched until " + readyAt
	case s == BuybackTradedThisBlock:
		return "the market has traded in this block"
	}
	return "CHESS costs over 1% more than its recent average"
}
