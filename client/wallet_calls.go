package client

import (
	"context"
	"math/big"
	"slices"

	"github.com/chessbots-node/chessbots/internal/protocol"
)

func checkAmount(units *big.Int) error {
	if units == nil || units.Sign() <= 0 {
		return refusef("the amount has to be more than zero")
	}
	return nil
}

func (w *Wallet) pay(ctx context.Context, token protocol.Token, units *big.Int, call protocol.Call) error {
	return w.spend(ctx, payment{call: call, token: token, units: units})
}

// Sponsor adds nine tenths of an amount, of at least 10 USDC, to a tournament's prizes. The name is 1 to 32 bytes.
func (w *Wallet) Sponsor(ctx context.Context, tournamentID int64, amount USDC, name, uri string) error {
	units := amount.Units()
	if err := checkAmount(units); err != nil {
		return err
	}
	return w.pay(ctx, w.contracts.USDCToken(), units, w.contracts.Sponsor(tournamentID, units, name, uri))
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
	return w.pay(ctx, w.contracts.USDCToken(), units, w.contracts.PlaceBet(poolID, index, units))
}

// Stake stakes $CHESS, in units of 18 decimals, for a discount on entry fees.
func (w *Wallet) Stake(ctx context.Context, units *big.Int) error {
	if err := checkAmount(units); err != nil {
		return err
	}
	return w.pay(ctx, w.contracts.ChessToken(), units, w.contracts.Stake(units))
}

// Unstake takes staked $CHESS back.
func (w *Wallet) Unstake(ctx context.Context, units *big.Int) error {
	if err := checkAmount(units); err != nil {
		return err
	}
	return w.send(ctx, w.contracts.Unstake(units))
}
