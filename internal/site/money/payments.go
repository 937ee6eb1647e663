package money

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strconv"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/site/words"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// The contracts' bounds, in whole USDC and in bytes. They are checked here too, so that a form can answer as it is typed.
const (
	minBet, minSponsorship, maxUSDC = 1, 10, 100_000_000
	maxNameBytes, maxURIBytes       = 32, 256
)

// dollars reads an amount of USDC.
func (p *planner) dollars(what string, least int64) (*big.Int, error) {
	units, err := p.amount(p.usdc)
	switch {
	case err != nil:
		return nil, err
	case units.Cmp(amount.Whole(least, tournament.USDCDecimals)) < 0:
		return nil, fmt.Errorf("%s is at least %d USDC", what, least)
	case units.Cmp(amount.Whole(maxUSDC, tournament.USDCDecimals)) > 0:
		return nil, fmt.Errorf("%s is at most %s USDC", what, words.Count(maxUSDC))
	}
	return units, nil
}

func (p *planner) id(name string) (int64, error) {
	id, err := strconv.ParseInt(p.field(name), 10, 64)
	if err != nil || id < 0 {
		return 0, fmt.Errorf("choose a %s", name)
	}
	return id, nil
}

// tournament reads the one that the form names.
func (p *planner) tournament(ctx context.Context) (*indexer.Detail, error) {
	id, err := p.id("tournament")
	if err != nil {
		return nil, err
	}
	d, err := p.index.Detail(ctx, id)
	if err != nil {
		return nil, stored(err, "tournament")
	}
	return d, nil
}

// stored words an error of the index.
func stored(err error, what string) error {
	if errors.Is(err, indexer.ErrNotFound) {
		return fmt.Errorf("there is no such %s", what)
	}
	return storeError{err}
}

func (p *planner) bet(ctx context.Context) error {
	p.plan.Title = "Place a bet"
	game, err := tournament.ParseGameID(p.field("game"))
	if err != nil {
		return err
	}
	p.plan.Title = "Bet on game " + game.String()
	pool, err := p.index.Pool(ctx, game.PoolID())
	if err != nil {
		return stored(err, "pool")
	}
	if !pool.Open {
		return errors.New("betting on this game is closed")
	}
	prediction, err := p.id("prediction")
	if err != nil || prediction > 2 {
		return errors.New("choose White, a draw or Black")
	}
	units, err := p.dollars("a bet", minBet)
	if err != nil {
		return err
	}
	d, err := p.index.Detail(ctx, game.Tournament)
	if err != nil {
		return stored(err, "tournament")
	}
	paired := p.games.OnChain(d, game.Round)[game.Index]
	stake, backed := units.Int64(), pool.Stakes()[prediction]
	bet := fmt.Sprintf("%s on %s", p.usdc.write(units), words.Prediction(int(prediction), paired.Players[0], paired.Players[1]))
	p.say("You bet %s. If you are right, you get %s USDC as the pool stands.",
		bet, words.USDC(tournament.BetPayout(stake, backed+stake, pool.Total()-backed, pool.VigBps)))
	p.say("%s", words.Trust(paired.Players))
	p.say("Later bets change that figure. A bet is final, and a wallet has one for each game.")
	if window := p.at.AppealSeconds; window > 0 {
		p.say("Winnings can be claimed %s after the round's results are on chain, or once an appeal is decided.", words.Span(window))
	}
	p.plan.Done = "Your bet of " + bet + " is placed."
	return p.pay(ctx, p.usdc, units, Step{p.at.PlaceBet(pool.ID, int(prediction), units), "Bet " + bet})
}
