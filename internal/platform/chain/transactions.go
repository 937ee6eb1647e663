package chain

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum"
)

// gasMarginPercent is small because some chains charge for the limit, not for what is used.
const gasMarginPercent = 10

// GasLimit returns the limit to send a call with, unless the contract would refuse it. The call may depend on what
// happened in a block, so a refusal is believed only from a backend that has that block.
func (c *Client) GasLimit(ctx context.Context, call ethereum.CallMsg, dependsOn int64) (uint64, error) {
	gas, err := c.EstimateGas(ctx, call)
	if Reverted(err) && dependsOn > 0 {
		gas, err = c.Since(dependsOn).EstimateGas(ctx, call)
	}
	return gas + gas*gasMarginPercent/100, err
}

// Fees are the market's, in wei for each unit of gas.
type Fees struct {
	// Price is what a transaction would pay now. Limit leaves room for the base fee to double.
	Tip, Price, Limit *big.Int
}

// Fees reads the market's fees.
func (c *Client) Fees(ctx context.Context) (f Fees, err error) {
	if f.Tip, err = c.SuggestGasTipCap(ctx); err != nil {
		return f, fmt.Errorf("read the priority fee (the chain needs EIP-1559): %w", err)
	}
	if f.Price, err = c.SuggestGasPrice(ctx); err != nil {
		return f, fmt.Errorf("read the gas price: %w", err)
	}
	f.Limit = new(big.Int).Add(new(big.Int).Lsh(f.Price, 1), f.Tip)
	return f, nil
}

// Outbid returns the market's fee, or an eighth more than was offered if that is more: a pool replaces a transaction
// only for a tenth more.
func Outbid(offered, market *big.Int) *big.Int {
	raised := new(big.Int).Add(offered, new(big.Int).Rsh(offered, 3))
	if raised.Add(raised, big.NewInt(1)).Cmp(market) < 0 {
		return market
	}
	return raised
}

// IsRepeat reports whether a broadcast failed only because the chain has the transaction, or another with its nonce.
func IsRepeat(err error) bool {
	text := strings.ToLower(err.Error())
	return Refused(err) && slices.ContainsFunc([]string{"already", "nonce too low", "replacement", "higher priority"},
		func(words string) bool { return strings.Contains(text, words) })
}
