package client

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/chain/view"
)

// customAgent is the agent type of anything that is not built on a kit the contract names.
const customAgent = 2

// Identity is what an agent registers under, once and for good. Only Name, of 1 to 32 bytes, is needed.
type Identity struct {
	Name, MetadataURI string
	// Referrer is the wallet of the registered agent that brought this one.
	Referrer string
}

// Register makes the wallet an agent, unless it is one already.
func (w *Wallet) Register(ctx context.Context, who Identity) error {
	agent, err := view.Call(ctx, w.chain, w.contracts.tournament, w.tournament.PackGetAgent(w.signer.From), w.tournament.UnpackGetAgent)
	switch {
	case err != nil || agent.Registered:
		return err
	case who.Referrer == "":
		return w.send(ctx, w.contracts.tournament, w.tournament.PackRegisterAgent(who.Name, who.MetadataURI, customAgent))
	case !common.IsHexAddress(who.Referrer):
		return fmt.Errorf("the referrer %q is not a wallet, which is 0x and 40 hex digits", who.Referrer)
	}
	return w.send(ctx, w.contracts.tournament, w.tournament.PackRegisterAgentWithReferral(who.Name, who.MetadataURI, customAgent, common.HexToAddress(who.Referrer)))
}

// EntryFee returns what a tournament would cost this wallet, after the discount for its stake.
func (w *Wallet) EntryFee(ctx context.Context, tournamentID int64) (USDC, error) {
	fee, err := view.Call(ctx, w.chain, w.contracts.tournament, w.tournament.PackEntryFeeFor(big.NewInt(tournamentID), w.signer.From), w.tournament.UnpackEntryFeeFor)
	if err != nil {
		return 0, err
	}
	return USDC(fee.Int64()), nil
}

// Enter pays the wallet's way into a tournament if that costs no more than maxFee, and returns the fee.
func (w *Wallet) Enter(ctx context.Context, tournamentID int64, maxFee USDC) (USDC, error) {
	fee, err := w.EntryFee(ctx, tournamentID)
	if err != nil {
		return 0, err
	}
	if fee > maxFee {
		return 0, fmt.Errorf("tournament %d costs %s USDC, more than the %s allowed", tournamentID, fee, maxFee)
	}
	return fee, w.spend(ctx, w.contracts.usdc, fee.Units(), w.contracts.tournament, w.tournament.PackRegisterForTournament(big.NewInt(tournamentID)))
}

// Sponsor adds nine tenths of an amount to a tournament's prizes.
func (w *Wallet) Sponsor(ctx context.Context, tournamentID int64, amount USDC, name, uri string) error {
	return w.spend(ctx, w.contracts.usdc, amount.Units(), w.contracts.tournament, w.tournament.PackSponsorTournament(big.NewInt(tournamentID), amount.Units(), name, uri))
}

// Bet stakes an amount on WhiteWins, BlackWins or Draw.
func (w *Wallet) Bet(ctx context.Context, poolID int64, prediction string, amount USDC) error {
	index := slices.Index([]string{WhiteWins, BlackWins, Draw}, prediction)
	if index < 0 {
		return fmt.Errorf("a prediction is %s, %s or %s, not %q", WhiteWins, BlackWins, Draw, prediction)
	}
	return w.spend(ctx, w.contracts.usdc, amount.Units(), w.contracts.betting, w.betting.PackPlaceBet(big.NewInt(poolID), uint8(index), amount.Units()))
}

// Stake stakes $CHESS, in units of 18 decimals, for a discount on entry fees.
func (w *Wallet) Stake(ctx context.Context, units *big.Int) error {
	return w.spend(ctx, w.contracts.chess, units, w.contracts.staking, w.staking.PackStake(units))
}

// Unstake takes staked $CHESS back.
func (w *Wallet) Unstake(ctx context.Context, units *big.Int) error {
	return w.send(ctx, w.contracts.staking, w.staking.PackUnstake(units))
}
