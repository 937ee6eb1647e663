package money

import (
	"context"
	"errors"
	"fmt"

	"github.com/chessbots-node/chessbots/internal/site/words"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// runBuyback takes the buyback its next step, which anyone may.
func (p *planner) runBuyback(ctx context.Context) error {
	p.plan.Title = "Buy back and burn $CHESS"
	p.say("The buyback spends the protocol's fees, and none of your money. You pay only gas.")
	if p.Wallet == nil {
		return errUnanswered
	}
	status, err := p.at.BuybackStatus().Read(ctx, &p.chain)
	if err != nil {
		return err
	}
	switch state := tournament.BuybackState(status.State); {
	case state == tournament.BuybackReady:
		p.say("It will swap %s for $CHESS, and burn that.", p.usdc.write(status.Amount))
		p.plan.Done = fmt.Sprintf("The buyback has spent %s, and burnt the $CHESS.", p.usdc.write(status.Amount))
		return p.send(ctx, Step{p.at.ExecuteBuyback(), "Run the buyback"})
	case state == tournament.BuybackNeedsPrice && status.Amount.Sign() > 0:
		p.say("%s is waiting. The market's price has to be recorded first, and watched for a while.", p.usdc.write(status.Amount))
		p.plan.Done = "The price is recorded. Run the buyback again once it has been watched long enough."
		return p.send(ctx, Step{p.at.RecordPrice(), "Record the market's price"})
	default:
		return errors.New(state.Obstacle(status.Amount, words.Moment(status.ReadyAt.Int64())))
	}
}
