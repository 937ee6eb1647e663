package money

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// owner is the wallet whose page had the button.
func (p *planner) owner() common.Address { return common.HexToAddress(p.field("owner")) }

// claim takes what a contract says that it owes.
func (p *planner) claim(ctx context.Context, what string, claim protocol.Claim) error {
	p.plan.Title = "Claim " + what
	if p.Wallet == nil {
		return errUnanswered
	}
	owed, err := claim.Owed.Read(ctx, &p.chain)
	if err != nil {
		return err
	}
	if owed.Sign() == 0 {
		return errors.New("there is nothing to claim: it may have been paid already")
	}
	p.say("The contract pays you %s. It costs only gas.", p.usdc.write(owed))
	p.plan.Done = "You have claimed " + p.usdc.write(owed) + "."
	return p.send(ctx, Step{claim.Take, "Claim " + p.usdc.write(owed)})
}

func (p *planner) claimWinnings(ctx context.Context) error {
	game, err := tournament.ParseGameID(p.field("game"))
	if err != nil {
		return err
	}
	return p.claim(ctx, "your bet on "+game.String(), p.at.Winnings(game.PoolID(), p.owner()))
}

func (p *planner) claimRefund(ctx context.Context) error {
	id, err := p.id("tournament")
	if err != nil {
		return err
	}
	return p.claim(ctx, fmt.Sprint("the refund of tournament ", id), p.at.Refund(id, p.owner()))
}

// holder returns the form's contract, and the generation of contracts that it is one of.
func (p *planner) holder() (common.Address, protocol.Deployment, error) {
	contract := common.HexToAddress(p.field("contract"))
	for _, d := range p.at.Generations() {
		if contract == d.Tournament || contract == d.Betting {
			return contract, d, nil
		}
	}
	return contract, p.at, errors.New("only the tournament and betting contracts hold payments")
}

func (p *planner) claimReferrals(ctx context.Context) error {
	_, generation, err := p.holder()
	if err != nil {
		return err
	}
	return p.claim(ctx, "your referral earnings", generation.ReferralEarnings(p.owner()))
}

func (p *planner) claimCredit(ctx context.Context) error {
	contract, _, err := p.holder()
	if err != nil {
		return err
	}
	return p.claim(ctx, "a held payment", protocol.Credit(contract, p.owner()))
}
