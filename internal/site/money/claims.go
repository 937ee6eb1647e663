package money

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/site/words"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// owner is the wallet whose page had the button.
func (p *planner) owner() common.Address { return common.HexToAddress(p.field("owner")) }

// claim takes what a contract says that it owes: ask is the view of the amount, and take the call that pays it.
func (p *planner) claim(ctx context.Context, what string, contract common.Address, ask, take []byte) error {
	p.plan.Title = "Claim " + what
	if p.Wallet == nil {
		return errUnanswered
	}
	if *p.Wallet != p.owner() {
		return fmt.Errorf("this is owed to %s, and your wallet is %s", words.Short(p.owner().Hex()), words.Short(p.Wallet.Hex()))
	}
	owed, err := p.read(ctx, contract, ask)
	if err != nil {
		return err
	}
	if owed.Sign() == 0 {
		return errors.New("there is nothing to claim: it may have been paid already")
	}
	p.say("The contract pays you %s. It costs only gas.", p.usdc.write(owed))
	p.plan.Done = "You have claimed " + p.usdc.write(owed) + "."
	return p.send(ctx, Step{Call{contract, take}, "Claim " + p.usdc.write(owed)})
}

func (p *planner) claimWinnings(ctx context.Context) error {
	game, err := tournament.ParseGameID(p.field("game"))
	if err != nil {
		return err
	}
	pool := big.NewInt(game.PoolID())
	return p.claim(ctx, "your bet on "+game.String(), p.at.Betting, p.betting.PackClaimable(pool, p.owner()), p.betting.PackClaimWinnings(pool))
}

func (p *planner) claimRefund(ctx context.Context) error {
	number, err := p.id("tournament")
	if err != nil {
		return err
	}
	id, t := big.NewInt(number), p.tournament
	return p.claim(ctx, fmt.Sprint("the refund of tournament ", id), p.at.Tournament, t.PackRefundOf(id, p.owner()), t.PackClaimRefund(id))
}

func (p *planner) claimReferrals(ctx context.Context) error {
	t := p.tournament
	return p.claim(ctx, "your referral earnings", p.at.Tournament, t.PackReferralEarnings(p.owner()), t.PackClaimReferralEarnings())
}

func (p *planner) claimCredit(ctx context.Context) error {
	contract := common.HexToAddress(p.field("contract"))
	if contract != p.at.Tournament && contract != p.at.Betting {
		return errors.New("only the tournament and betting contracts hold payments")
	}
	// Both have these two functions from one base contract.
	return p.claim(ctx, "a held payment", contract, p.tournament.PackCreditOf(p.owner()), p.tournament.PackWithdrawCredit(p.owner()))
}
