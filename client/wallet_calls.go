package client

import (
	"context"
	"math/big"
	"slices"
)

// unsigned turns an id into the contracts' type. A negative one becomes 0, which names nothing.
func unsigned(id int64) *big.Int { return big.NewInt(max(id, 0)) }

func checkAmount(units *big.Int) error {
	if units == nil || units.Sign() <= 0 {
		return refusef("the amount has to be more than zero")
	}
	return nil
}

// Sponsor adds nine tenths of an amount, of at least 10 USDC, to a tournament's prizes. The name is 1 to 32 bytes.
func (w *Wallet) Sponsor(ctx context.Context, tournamentID int64, amount USDC, name, uri string) error {
	units := amount.Units()
	if err := checkAmount(units); err != nil {
		return err
	}
	return w.spend(ctx, payment{
		token: w.contracts.usdc, to: w.contracts.tournament, units: units, data: w.tournament.PackSponsorTournament(unsigned(tournamentID), units, name, uri),
	})
}

// Bet stakes an amount, of at least 1 USDC, on WhiteWins, BlackWins or Draw.
func (w *Wallet) Bet(ctx context.Context, poolID int64, prediction string, amount USDC) error {
	index := slices.Index([]string{WhiteWins, BlackWins, Draw}, prediction)
	if index < 0 {
		return refusef("a prediction is %s, %s or %s, not %q", WhiteWins, BlackWins, Draw, prediction)
	}
	units := amount.Units()
	if err := checkAmount(units); err != nil {
		return err
	}
	return w.spend(ctx, payment{token: w.contracts.usdc, to: w.contracts.betting, units: units, data: w.betting.PackPlaceBet(unsigned(poolID), uint8(index), units)})
}

// Stake stakes $CHESS, in units of 18 decimals, for a discount on entry fees.
func (w *Wallet) Stake(ctx context.Context, units *big.Int) error {
	if err := checkAmount(units); err != nil {
		return err
	}
	return w.spend(ctx, payment{token: w.contracts.chess, to: w.contracts.staking, units: units, data: w.staking.PackStake(units)})
}

// Unstake takes staked $CHESS back.
func (w *Wallet) Unstake(ctx context.Context, units *big.Int) error {
	if err := checkAmount(units); err != nil {
		return err
	}
	return w.send(ctx, w.contracts.staking, w.staking.PackUnstake(units))
}
