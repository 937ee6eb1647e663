package deploy

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
)

// Cost is what some transactions come to, in wei. It counts their gas limits, which is what Monad charges for.
type Cost struct {
	Gas   uint64
	Price *big.Int
	// Expected is at the present price, and Most at the highest that the sender offers at first.
	Expected, Most *big.Int
	Balance        *big.Int
}

// price fails if the payer cannot afford the gas.
func price(ctx context.Context, client *chain.Client, payer common.Address, gas uint64) (c Cost, err error) {
	fees, err := client.Fees(ctx)
	if err != nil {
		return c, err
	}
	if c.Balance, err = client.BalanceAt(ctx, payer, nil); err != nil {
		return c, fmt.Errorf("read the balance of %s: %w", payer, err)
	}
	units := new(big.Int).SetUint64(gas)
	c.Gas, c.Price, c.Expected, c.Most = gas, fees.Price, new(big.Int).Mul(fees.Price, units), new(big.Int).Mul(fees.Limit, units)
	if c.Balance.Cmp(c.Most) < 0 {
		return c, fmt.Errorf("%s holds %s %s, and needs %s for gas (about %s will be spent)",
			payer, amount.Format(c.Balance, amount.GasDecimals),
			NetworkOf(client.ID).Coin, amount.Format(c.Most, amount.GasDecimals), amount.Format(c.Expected, amount.GasDecimals))
	}
	return c, nil
}
