package money

import (
	"context"
	"fmt"
	"slices"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/site/words"
)

func (p *planner) withdraw(ctx context.Context) error {
	p.plan.Title = "Withdraw from the tournament"
	d, err := p.tournament(ctx)
	if err != nil {
		return err
	}
	p.say("You give up your seat in tournament %d. You can enter again while it has room and takes entries.", d.ID)
	p.plan.Done = fmt.Sprintf("You have withdrawn from tournament %d.", d.ID)
	own := slices.IndexFunc(d.Entries, func(e indexer.Entry) bool { return e.Wallet == p.owner().Hex() })
	if own >= 0 && d.Entries[own].FeePaid > 0 {
		p.say("You get your fee of %s USDC back.", words.USDC(d.Entries[own].FeePaid))
	}
	p.say("Stop your bot first, if it is set to join this tournament, or it may enter again.")
	return p.send(ctx, Step{p.at.Withdraw(d.ID), fmt.Sprint("Withdraw from tournament ", d.ID)})
}

func (p *planner) rename(ctx context.Context) error {
	p.plan.Title = "Rename your agent"
	p.say("Your agent keeps its rating and record. Games that are paired already keep the old name.")
	name, uri, err := p.labels()
	if err != nil {
		return err
	}
	p.plan.Done = fmt.Sprintf("Your agent is now called “%s”.", name)
	return p.send(ctx, Step{p.at.UpdateAgent(name, uri), fmt.Sprintf("Rename to “%s”", name)})
}
