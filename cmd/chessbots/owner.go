package main

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
)

const maxVigBps = 1000

type ownerCmd struct {
	Show           ownerShowCmd      `cmd:"" help:"Show the roles, the vig and the router."`
	SetOperator    setOperatorCmd    `cmd:"" help:"Replace the operator, in running tournaments too."`
	SetTreasury    setTreasuryCmd    `cmd:"" help:"Replace the treasury."`
	SetVig         setVigCmd         `cmd:"" help:"Set the vig of the bet pools that open from now on."`
	Transfer       transferCmd       `cmd:"" help:"Offer the ownership to another account. Naming the owner withdraws the offer."`
	Accept         acceptCmd         `cmd:"" help:"Accept the ownership, as the account that it is offered to."`
	ProposeRouter  proposeRouterCmd  `cmd:"" help:"Propose a Uniswap V2 router for the buyback, to apply in 7 days."`
	WithdrawRouter withdrawRouterCmd `cmd:"" help:"Withdraw the proposed router."`
	ApplyRouter    applyRouterCmd    `cmd:"" help:"Put the proposed router in place, which anyone may once it is due."`
}

// deploymentFlags say which deployment an owner's command is about.
type deploymentFlags struct {
	Deployment string     `required:"" type:"path" placeholder:"FILE" help:"The file that deploy wrote."`
	Chain      chainFlags `embed:""`
}

func (f deploymentFlags) with(
	ctx context.Context, finality chain.Finality, use func(*deploy.Governance, deploy.Network) error,
) error {
	d, err := deploy.ReadFile(f.Deployment)
	if err != nil {
		return err
	}
	network := deploy.NetworkOf(d.ChainID)
	client, err := f.Chain.connect(ctx, network, finality)
	if err != nil {
		return err
	}
	defer client.Close()
	g, err := deploy.ReadGovernance(ctx, client, d)
	if err != nil {
		return err
	}
	return use(g, network)
}

type ownerShowCmd struct {
	Target deploymentFlags `embed:""`
	Output outputFlags     `embed:""`
}

func (c *ownerShowCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Target.with(ctx, 0, func(g *deploy.Governance, _ deploy.Network) error {
		return c.Output.print(out, g.Roles, func(table io.Writer) { printRoles(table, g.Roles) })
	})
}

func printRoles(out io.Writer, r deploy.Roles) {
	var none common.Address
	owner := func(role string, holder, heir common.Address) {
		if heir == none {
			fmt.Fprintf(out, "%s\t%s\n", role, holder)
		} else {
			fmt.Fprintf(out, "%s\t%s, on offer to %s\n", role, holder, heir)
		}
	}
	owner("Owner", r.Owner, r.PendingOwner)
	owner("Buyback's owner", r.BuybackOwner, r.BuybackPendingOwner)
	router := r.Router.Hex()
	if r.Router == none {
		router = "none, so the buyback has no market"
	}
	fmt.Fprintf(out, "Operator\t%s\nTreasury\t%s\nVig\t%s\nRouter\t%s\n", r.Operator, r.Treasury, deploy.Percent(r.VigBps), router)
	if r.ProposedRouter != none {
		fmt.Fprintf(out, "Proposed router\t%s, which can be applied from %s\n",
			r.ProposedRouter, r.RouterEffectiveAt.Format(time.RFC3339))
	}
}

type setOperatorCmd struct {
	Address checkedAddress `arg:"" help:"The new operator."`
	Flags   changeFlags    `embed:""`
}

func (c *setOperatorCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Flags.run(ctx, out, func(g *deploy.Governance) (deploy.Change, error) { return g.SetOperator(ctx, c.Address.Address) })
}

type setTreasuryCmd struct {
	Address checkedAddress `arg:"" help:"The new treasury."`
	Flags   changeFlags    `embed:""`
}

func (c *setTreasuryCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Flags.run(ctx, out, func(g *deploy.Governance) (deploy.Change, error) { return g.SetTreasury(c.Address.Address) })
}

type setVigCmd struct {
	Percent string      `arg:"" help:"From 0% to 10%, as in 2.5%."`
	Flags   changeFlags `embed:""`
}

func (c *setVigCmd) Run(ctx context.Context, out io.Writer) error {
	// A bare 3 could be meant as percent or basis points, and 0.03 as percent or a fraction.
	number, marked := strings.CutSuffix(strings.TrimSpace(c.Percent), "%")
	bps, err := amount.Parse(number, 2)
	if err != nil || !marked && bps.Sign() != 0 || !bps.IsInt64() || bps.Int64() > maxVigBps {
		return fmt.Errorf("the vig is from 0%% to 10%%, with its %% sign and at most two decimals after a point, not %.40q", c.Percent)
	}
	return c.Flags.run(ctx, out, func(g *deploy.Governance) (deploy.Change, error) { return g.SetVig(uint16(bps.Int64())), nil })
}

type transferCmd struct {
	Address checkedAddress `arg:"" help:"The new owner."`
	Flags   changeFlags    `embed:""`
}

func (c *transferCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Flags.run(ctx, out, func(g *deploy.Governance) (deploy.Change, error) { return g.Transfer(c.Address.Address) })
}

type acceptCmd struct {
	Flags changeFlags `embed:""`
}

func (c *acceptCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Flags.run(ctx, out, (*deploy.Governance).Accept)
}

type proposeRouterCmd struct {
	Address checkedAddress `arg:"" help:"The router."`
	Flags   changeFlags    `embed:""`
}

func (c *proposeRouterCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Flags.run(ctx, out,
		func(g *deploy.Governance) (deploy.Change, error) { return g.ProposeRouter(ctx, c.Address.Address) })
}

type withdrawRouterCmd acceptCmd

func (c *withdrawRouterCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Flags.run(ctx, out, func(g *deploy.Governance) (deploy.Change, error) { return g.WithdrawRouter(), nil })
}

type applyRouterCmd acceptCmd

func (c *applyRouterCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Flags.run(ctx, out, (*deploy.Governance).ApplyRouter)
}
