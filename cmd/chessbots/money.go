package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math/big"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

type betCmd struct {
	Game       *pooledGame `arg:"" optional:"" help:"Id of the game, such as t1-r2-g0, or of its pool. None lists the open pools."`
	Prediction prediction  `arg:"" optional:"" help:"white, black or draw."`
	Amount     *dollars    `arg:"" optional:"" help:"USDC, from 1."`
	Payer      payerFlags  `embed:""`
}

func (c *betCmd) Run(ctx context.Context, out io.Writer) error {
	if c.Game == nil {
		return c.list(ctx, out)
	}
	if c.Amount == nil {
		return fmt.Errorf("a bet needs a prediction and an amount, as in `chessbots bet %s white 10`", c.Game)
	}
	return c.Payer.with(ctx, func(p *payer) error {
		if err := p.Bet(ctx, c.Game.PoolID(), string(c.Prediction), c.Amount.USDC); err != nil {
			return err
		}
		placed := map[string]any{
			"gameId": c.Game.String(), "poolId": fmt.Sprint(c.Game.PoolID()),
			"prediction": string(c.Prediction), "amount": c.Amount.USDC,
		}
		return c.Payer.Output.sentence(out, placed,
			"Bet %s USDC on %s in game %s. After its round's appeal window, `chessbots claim` collects any winnings.",
			c.Amount, c.Prediction, c.Game)
	})
}

func (c *betCmd) list(ctx context.Context, out io.Writer) error {
	gateway := client.New(c.Payer.Node.Gateway, nil)
	pools, err := gateway.OpenPools(ctx)
	if err != nil {
		return err
	}
	return c.Payer.Output.print(out, pools, func(out io.Writer) {
		if len(pools) == 0 {
			fmt.Fprintln(out, "No pool is open. Pools open when a round is paired, and close when its games start.")
			return
		}
		fmt.Fprintln(out, "Game\tWhite\tBlack\tOn White\tOn Black\tOn a draw\tCloses")
		for _, p := range pools {
			game, _ := gateway.Game(ctx, p.GameID) // The names are only a courtesy.
			fmt.Fprintf(out, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", printable(p.GameID), printable(game.WhiteName), printable(game.BlackName),
				p.Stakes.WhiteWins, p.Stakes.BlackWins, p.Stakes.Draw, time.Unix(p.ClosesAt, 0).UTC().Format(time.RFC3339))
		}
	})
}

type sponsorCmd struct {
	ID     int64      `arg:"" help:"Id of the tournament."`
	Amount dollars    `arg:"" help:"USDC, from 10. Nine tenths go to the prizes."`
	Name   string     `required:"" help:"The sponsor's name, of 1 to 32 bytes."`
	URI    string     `help:"The sponsor's link, of up to 256 bytes."`
	Payer  payerFlags `embed:""`
}

func (c *sponsorCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Payer.with(ctx, func(p *payer) error {
		given := client.Sponsor{
			Wallet: p.Address(), Name: strings.TrimSpace(c.Name), URI: strings.TrimSpace(c.URI), Amount: c.Amount.USDC,
		}
		if err := p.Sponsor(ctx, c.ID, given.Amount, given.Name, given.URI); err != nil {
			return err
		}
		return c.Payer.Output.sentence(out, given, "%s sponsors tournament %d with %s USDC, of which %s goes to the prizes.",
			given.Name, c.ID, given.Amount, given.Amount-given.Amount/10)
	})
}

type stakeCmd struct {
	Amount chessAmount `arg:"" help:"CHESS, or all."`
	Payer  payerFlags  `embed:""`
}

func (c *stakeCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Payer.with(ctx, func(p *payer) error {
		held, err := p.Balances(ctx)
		if err != nil {
			return err
		}
		return c.move(ctx, out, p, "Staked", p.Stake, held.Chess)
	})
}

type unstakeCmd stakeCmd

func (c *unstakeCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Payer.with(ctx, func(p *payer) error {
		held, err := p.Balances(ctx)
		if err != nil {
			return err
		}
		return (*stakeCmd)(c).move(ctx, out, p, "Unstaked", p.Unstake, held.Staked)
	})
}

func (c *stakeCmd) move(
	ctx context.Context, out io.Writer, p *payer, verb string, send func(context.Context, *big.Int) error, all *big.Int,
) error {
	if c.Amount.units == nil && all.Sign() == 0 {
		return fmt.Errorf("%s has no CHESS to be %s", p.Address(), strings.ToLower(verb))
	}
	units := cmp.Or(c.Amount.units, all)
	if err := send(ctx, units); err != nil {
		return err
	}
	done := fmt.Sprintf("%s %s CHESS", verb, tournament.FormatChess(units))
	h, err := p.holdings(ctx)
	if err != nil {
		return fmt.Errorf("%s, and then could not read the stake: %w", strings.ToLower(done), err)
	}
	return c.Payer.Output.sentence(out, h, "%s. The stake is now %s CHESS, for %d%% off entry fees.",
		done, h.StakedChess, h.DiscountBps/100)
}

type claimCmd struct {
	Tournament []int64      `placeholder:"ID" help:"Also ask for this tournament's refund, ending it if abandoned. Needs no node."`
	Game       []pooledGame `placeholder:"ID" help:"Also ask for the bet on this game, for when the gateway is down."`
	Payer      payerFlags   `embed:""`
}

func (c *claimCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Payer.with(ctx, func(p *payer) error {
		profile, unanswered := p.gateway.Profile(ctx, p.Address())
		if unanswered != nil && len(c.Tournament)+len(c.Game) == 0 {
			unanswered = fmt.Errorf("refunds and bets were not looked for, so name them with --tournament and --game: %w", unanswered)
		} else {
			unanswered = nil
		}
		for _, id := range c.Tournament {
			profile.Claimable.Refunds = append(profile.Claimable.Refunds, client.Refund{TournamentID: id})
		}
		for _, game := range c.Game {
			profile.OpenBets = append(profile.OpenBets, client.Bet{PoolID: game.PoolID()})
		}
		claimed, err := p.Claim(ctx, profile)
		err = errors.Join(err, unanswered)
		if err != nil && len(claimed) == 0 {
			return err
		}
		return errors.Join(err, c.print(out, claimed))
	})
}

func (c *claimCmd) print(out io.Writer, claimed []client.Claimed) error {
	var total client.USDC
	for _, claim := range claimed {
		total += claim.Amount
	}
	value := map[string]any{"claimed": append([]client.Claimed{}, claimed...), "total": total}
	return c.Payer.Output.print(out, value, func(out io.Writer) {
		for _, claim := range claimed {
			fmt.Fprintf(out, "Collected %s: %s USDC.\n", claim.What, claim.Amount)
		}
		if len(claimed) == 0 {
			fmt.Fprintln(out, "Nothing is owed to this wallet. Prizes need no claim: they are paid when a tournament ends.")
		} else if len(claimed) > 1 {
			fmt.Fprintf(out, "That is %s USDC in all.\n", total)
		}
	})
}

type buybackCmd struct {
	Payer payerFlags `embed:""`
}

func (c *buybackCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Payer.with(ctx, func(p *payer) error {
		spent, err := p.Buyback(ctx)
		if err != nil {
			return err
		}
		if spent > 0 {
			return c.Payer.Output.sentence(out, map[string]any{"spent": spent},
				"Spent %s USDC of the protocol's fees on CHESS, and burned it.", spent)
		}
		obstacle, err := p.BuybackObstacle(ctx)
		if err != nil {
			return err
		}
		obstacle = cmp.Or(obstacle, "the buyback has only just become ready")
		return c.Payer.Output.sentence(out, map[string]any{"spent": spent, "obstacle": obstacle},
			"Nothing was bought, as %s. Run this again later.", obstacle)
	})
}
