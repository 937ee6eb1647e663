package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"cmp"

	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// ownerCommands put the contracts on a chain and name their roles.
type ownerCommands struct {
	Deploy  deployCmd  `cmd:"" help:"Put the contracts on a chain, and write the deployment file."`
	Upgrade upgradeCmd `cmd:"" help:"Hand a deployment over to this release's contracts, as its owner."`
	Owner   ownerCmd   `cmd:"" help:"Show and change the roles, the vig and the buyback's router."`
}

type deployCmd struct {
	Network deploy.Network `placeholder:"NAME" help:"monad or monad-testnet: insists on that chain, and makes --rpc optional."`
	Out     string         `required:"" type:"path" placeholder:"FILE" help:"The deployment file to write, which must not exist."`

	Owner          checkedAddress `required:"" placeholder:"ADDR" help:"Names the other roles. Best a multisig or an offline key."`
	Operator       checkedAddress `required:"" placeholder:"ADDR" help:"The node's key, which runs the tournaments."`
	Treasury       checkedAddress `required:"" placeholder:"ADDR" help:"Receives the protocol's share of the fees."`
	TokenRecipient checkedAddress `required:"" placeholder:"ADDR" help:"Receives the LP tokens and all other CHESS."`

	USDC          checkedAddress `placeholder:"ADDR" help:"The chain's USDC. On Monad's mainnet, Circle's is the default."`
	MockUSDC      bool           `help:"Deploy play money that anyone can mint instead. Refused on Monad's mainnet."`
	Router        checkedAddress `placeholder:"ADDR" help:"A Uniswap V2 router. Without one, the buyback has no market yet."`
	SeedUSDC      *dollars       `placeholder:"AMOUNT" help:"The deployer's USDC to open the pair with, from 1."`
	SeedChess     *chessAmount   `placeholder:"AMOUNT" help:"The CHESS to open the pair with, from 1 to all 1000000000."`
	BuybackWindow time.Duration  `default:"30m" help:"Time over which the buyback averages the price, from 1s to 24h."`
	Appeals       appealFlags    `embed:""`
	Chain         chainFlags     `embed:""`
	Send          sendFlags      `embed:""`
}

func (c *deployCmd) settings() deploy.Settings {
	s := deploy.Settings{
		Owner: c.Owner.Address, Operator: c.Operator.Address, Treasury: c.Treasury.Address, TokenRecipient: c.TokenRecipient.Address,
		USDC: c.USDC.Address, MockUSDC: c.MockUSDC, Router: c.Router.Address, Window: c.BuybackWindow,
		AppealWindow: c.Appeals.AppealWindow,
	}
	if c.SeedUSDC != nil {
		s.SeedUSDC = big.NewInt(int64(c.SeedUSDC.USDC))
	}
	if c.SeedChess != nil {
		s.SeedChess = cmp.Or(c.SeedChess.units, amount.Whole(deploy.ChessSupply, tournament.ChessDecimals))
	}
	return s
}

func (c *deployCmd) Run(ctx context.Context, out io.Writer) error {
	key, err := c.Send.Key.load()
	if err != nil {
		return err
	}
	client, err := c.Chain.connect(ctx, c.Network, c.Send.Finality)
	if err != nil {
		return err
	}
	defer client.Close()
	plan, err := deploy.Prepare(ctx, client, key, c.settings(), c.Out)
	if err != nil {
		return err
	}
	if err := (outputFlags{}).print(out, nil, func(table io.Writer) { printPlan(table, plan) }); err != nil {
		return err
	}
	if err := c.Send.confirm(ctx, out); err != nil {
		return err
	}
	record, err := plan.Run(ctx, out, newLogger(slog.LevelWarn))
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "\nWrote %s, and %s beside it for explorers.\n", c.Out, record.Sources)
	c.printServeHint(out, plan)
	return nil
}

func printPlan(out io.Writer, p *deploy.Plan) {
	verb, usdc, router := "Deploy to", "a new MockUSDC, which anyone can mint", "none"
	if p.Resumes {
		verb = "Resume on"
	}
	if !p.MockUSDC {
		usdc = fmt.Sprintf("%s (%.40s)", p.USDC, printable(p.TokenName))
	}
	if p.Router != (common.Address{}) {
		router = p.Router.Hex()
	}
	fmt.Fprintf(out, "%s\t%s\nDeployer\t%s\nOwner\t%s\nOperator\t%s\n", verb, p.Network, p.Deployer, p.Owner, p.Operator)
	fmt.Fprintf(out, "Treasury\t%s\nToken recipient\t%s\n", p.Treasury, p.TokenRecipient)
	fmt.Fprintf(out, "USDC\t%s\nRouter\t%s\nBuyback window\t%s\nAppeal window\t%s\n", usdc, router, p.Window, p.AppealWindow)
	if p.SeedUSDC != nil {
		const priceDecimals = 18
		price := new(big.Int).Mul(p.SeedUSDC, amount.Whole(1, priceDecimals+tournament.ChessDecimals-tournament.USDCDecimals))
		fmt.Fprintf(out, "Pair\t%s USDC and %s CHESS, at %s USDC a CHESS\n",
			tournament.FormatUSDC(p.SeedUSDC), tournament.FormatChess(p.SeedChess),
			amount.Format(price.Quo(price, p.SeedChess), priceDecimals))
	}
	printJob(out, p.Job)
}

func printJob(out io.Writer, job deploy.Job) {
	fmt.Fprintln(out, "\nTransaction\tGas limit")
	for _, step := range job.Steps {
		if step.Begun {
			fmt.Fprintf(out, "%s\tbegun earlier\n", step.Name)
		} else {
			fmt.Fprintf(out, "%s\t%d\n", step.Name, step.Gas)
		}
	}
	printCost(out, job.Cost, job.Network)
	printNotes(out, job.Notes)
}
