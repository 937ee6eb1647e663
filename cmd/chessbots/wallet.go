package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

type walletCmd struct {
	Show    walletShowCmd    `cmd:"" default:"withargs" help:"Show what a wallet holds and is owed."`
	New     walletNewCmd     `cmd:"" help:"Make a wallet, under the password in CHESSBOTS_PASSWORD or --password-file if there is one."`
	Address walletAddressCmd `cmd:"" help:"Print a wallet's address."`
	List    walletListCmd    `cmd:"" help:"List the wallets in your data directory."`
	Faucet  walletFaucetCmd  `cmd:"" help:"Get play money from a dev node."`
}

type walletEntry struct {
	Name    string `json:"name,omitempty"`
	Address string `json:"address"`
	File    string `json:"file,omitempty"`
}

type walletNewCmd struct {
	Keys   walletFlags `embed:""`
	Output outputFlags `embed:""`
}

func (c *walletNewCmd) Run(out io.Writer) error {
	key, notice, err := c.Keys.create()
	if err != nil {
		return err
	}
	return c.Output.sentence(out, walletEntry{Address: key.address(), File: key.file}, "%s", notice)
}

type walletAddressCmd walletNewCmd

func (c *walletAddressCmd) Run(out io.Writer) error {
	key, err := c.Keys.load()
	if err != nil {
		return err
	}
	return c.Output.sentence(out, walletEntry{Address: key.address(), File: key.file}, "%s", key.address())
}

type walletListCmd struct {
	Output outputFlags `embed:""`
}

func (c *walletListCmd) Run(out io.Writer) error {
	files, err := os.ReadDir(walletDir())
	if err != nil && !os.IsNotExist(err) {
		return err
	}
	wallets := []walletEntry{}
	for _, file := range files {
		name, isJSON := strings.CutSuffix(file.Name(), ".json")
		path := filepath.Join(walletDir(), file.Name())
		data, _ := os.ReadFile(path) // What cannot be read is no wallet.
		if address, named := keystoreAddress(data); isJSON && named {
			wallets = append(wallets, walletEntry{Name: name, Address: address.Hex(), File: path})
		}
	}
	return c.Output.print(out, wallets, func(out io.Writer) {
		fmt.Fprintln(out, "Name\tAddress\tFile")
		for _, w := range wallets {
			fmt.Fprintf(out, "%s\t%s\t%s\n", w.Name, w.Address, w.File)
		}
	})
}

type walletFaucetCmd struct {
	Node   gatewayFlags `embed:""`
	Keys   walletFlags  `embed:""`
	Output outputFlags  `embed:""`
}

func (c *walletFaucetCmd) Run(ctx context.Context, out io.Writer) error {
	key, err := c.Keys.load()
	if err != nil {
		return err
	}
	drip, err := client.New(c.Node.Gateway, key.PrivateKey).Faucet(ctx)
	if err != nil {
		return err
	}
	return c.Output.sentence(out, drip, "The faucet sent %s USDC, %s CHESS and %s for gas to %s.", drip.USDC, drip.Chess, drip.Gas, key.address())
}

type walletShowCmd struct {
	Desk payerFlags `embed:""`
}

// holdings is a wallet as the chain has it. Its agent and what it is owed come from the gateway, if that answers.
type holdings struct {
	walletEntry
	USDC        client.USDC       `json:"usdc"`
	Gas         string            `json:"gas"`
	Chess       string            `json:"chess"`
	StakedChess string            `json:"stakedChess"`
	DiscountBps int               `json:"discountBps"`
	Agent       *client.Agent     `json:"agent,omitempty"`
	Claimable   *client.Claimable `json:"claimable,omitempty"`
}

func (p *payer) holdings(ctx context.Context) (holdings, error) {
	held, err := p.Balances(ctx)
	if err != nil {
		return holdings{}, err
	}
	return holdings{
		walletEntry: walletEntry{Address: p.Address(), File: p.key.file}, USDC: held.USDC, Gas: amount.Format(held.Gas, amount.GasDecimals),
		Chess: tournament.FormatChess(held.Chess), StakedChess: tournament.FormatChess(held.Staked), DiscountBps: tournament.DiscountBps(held.Staked),
	}, nil
}

func (c *walletShowCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Desk.with(ctx, func(p *payer) error {
		h, err := p.holdings(ctx)
		if err != nil {
			return err
		}
		profile, unanswered := p.gateway.Profile(ctx, p.Address())
		if unanswered == nil {
			h.Agent, h.Claimable = &profile.Agent, &profile.Claimable
		}
		return c.Desk.Output.print(out, h, func(out io.Writer) {
			fmt.Fprintf(out, "Wallet\t%s\nKey\t%s\nUSDC\t%s\nGas money\t%s\nCHESS\t%s\n", h.Address, p.key.place(), h.USDC, h.Gas, h.Chess)
			fmt.Fprintf(out, "Staked\t%s CHESS, for %d%% off entry fees\n", h.StakedChess, h.DiscountBps/100)
			if unanswered != nil {
				fmt.Fprintf(out, "To claim\tunknown: %v\n", unanswered)
				return
			}
			fmt.Fprintf(out, "To claim\t%s USDC\n", profile.Claimable.Total)
			if a := profile.Agent; a.Registered {
				fmt.Fprintf(out, "Agent\t%s, rated %d; won %d, drew %d, lost %d; prizes of %s USDC\n", printable(a.Name), a.EloRating, a.GamesWon, a.GamesDrawn, a.GamesLost, a.TotalEarnings)
			}
			for _, bet := range profile.OpenBets {
				fmt.Fprintf(out, "Open bet\t%s USDC on %s in %s\n", bet.Amount, prediction(bet.Prediction), printable(bet.GameID))
			}
		})
	})
}
