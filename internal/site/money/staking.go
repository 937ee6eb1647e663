package money

import (
	"context"
	"errors"
	"math/big"

	"github.com/chessbots-node/chessbots/internal/site/words"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func (p *planner) stake(ctx context.Context) error {
	p.plan.Title = "Stake $CHESS"
	units, err := p.amount(p.chess)
	if err != nil {
		return err
	}
	p.say("You stake %s, and can take it back at any time.", p.chess.write(units))
	p.plan.Done = "You have staked " + p.chess.write(units) + "."
	return errors.Join(
		p.sayDiscount(ctx, units),
		p.pay(ctx, p.chess, units, Step{p.at.Stake(units), "Stake " + p.chess.write(units)}),
	)
}

func (p *planner) unstake(ctx context.Context) error {
	p.plan.Title = "Unstake $CHESS"
	units, err := p.amount(p.chess)
	if err != nil {
		return err
	}
	return p.takeBack(ctx, units)
}

func (p *planner) unstakeAll(ctx context.Context) error {
	p.plan.Title = "Unstake $CHESS"
	if p.Wallet == nil {
		return errUnanswered
	}
	staked, err := p.at.StakedBalance(*p.Wallet).Read(ctx, &p.chain)
	if err != nil {
		return err
	}
	if staked.Sign() == 0 {
		return errors.New("nothing is staked")
	}
	return p.takeBack(ctx, staked)
}

func (p *planner) takeBack(ctx context.Context, units *big.Int) error {
	p.say("You take back %s of your stake.", p.chess.write(units))
	p.plan.Done = p.chess.write(units) + " is back in your wallet."
	return errors.Join(
		p.sayDiscount(ctx, new(big.Int).Neg(units)),
		p.send(ctx, Step{p.at.Unstake(units), "Unstake " + p.chess.write(units)}),
	)
}

func (p *planner) sayDiscount(ctx context.Context, change *big.Int) error {
	if p.Wallet == nil {
		return nil
	}
	staked, err := p.at.StakedBalance(*p.Wallet).Read(ctx, &p.chain)
	if err == nil && staked.Add(staked, change).Sign() >= 0 {
		p.say("Your stake will be %s, which takes %s off your entry fees.",
			p.chess.write(staked), words.Percent(tournament.DiscountBps(staked)))
	}
	return err
}
