package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

type walletCmd struct {
	Show     walletShowCmd     `cmd:"" default:"withargs" help:"Show what a wallet holds and is owed."`
	Send     walletSendCmd     `cmd:"" help:"Send USDC, CHESS or gas money to an address."`
	Rename   walletRenameCmd   `cmd:"" help:"Change the name that the wallet's agent plays under."`
	New      walletNewCmd      `cmd:"" help:"Make a wallet. It needs a password, unless the gateway is a dev node."`
	Import   walletImportCmd   `cmd:"" help:"Make a wallet of a key or a keystore file that you have."`
	Export   walletExportCmd   `cmd:"" help:"Write out a wallet's private key, for another program."`
	Password walletPasswordCmd `cmd:"" help:"Set or change a wallet's password."`
	Address  walletAddressCmd  `cmd:"" help:"Print a wallet's address. It needs no password."`
	List     walletListCmd     `cmd:"" help:"List the wallets in your data directory."`
	Faucet   walletFaucetCmd   `cmd:"" help:"Get play money from a node that has it."`
}

type walletEntry struct {
	Name    string `json:"name,omitempty"`
	Address string `json:"address"`
	File    string `json:"file,omitempty"`
}

// nodeTimeout bounds the question to a node of whether its money is play money.
const nodeTimeout = 5 * time.Second

type walletNewCmd struct {
	Node   gatewayFlags `embed:""`
	Keys   walletFlags  `embed:""`
	Output outputFlags  `embed:""`
}

// mayBeRealMoney is true unless the gateway answers that its money is play money.
func mayBeRealMoney(ctx context.Context, gateway string) bool {
	ctx, cancel := context.WithTimeout(ctx, nodeTimeout)
	defer cancel()
	node, err := client.New(gateway, nil).Config(ctx)
	return err != nil || !node.Faucet
}

func (c *walletNewCmd) Run(ctx context.Context, out io.Writer) error {
	key, err := c.Keys.create(func() bool { return mayBeRealMoney(ctx, c.Node.Gateway) })
	if err != nil {
		return err
	}
	return c.Output.sentence(out, walletEntry{Address: key.address(), File: key.file}, "%s", key.madeNotice())
}

type walletAddressCmd struct {
	Keys   walletFlags `embed:""`
	Output outputFlags `embed:""`
}

func (c *walletAddressCmd) Run(out io.Writer) error {
	path, err := c.Keys.locate()
	if err != nil {
		return err
	}
	address, named := addressInFile(path)
	if !named {
		// The key is in the environment, or in a keystore that leaves its address out.
		key, err := c.Keys.load()
		if err != nil {
			return err
		}
		address = key.address()
	}
	return c.Output.sentence(out, walletEntry{Address: address, File: path}, "%s", address)
}

// addressInFile returns the address that a keystore file gives in the clear.
func addressInFile(path string) (address string, named bool) {
	data, _ := readSecretFile(path) // What cannot be read names none.
	stored, named := keystoreAddress(decodeText(data))
	return stored.Hex(), named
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
		if address, named := addressInFile(path); isJSON && named {
			wallets = append(wallets, walletEntry{Name: name, Address: address, File: path})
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
	return c.Output.sentence(out, drip, "The faucet sent %s USDC, %s CHESS and %s for gas to %s.",
		drip.USDC, drip.Chess, drip.Gas, key.address())
}

type walletShowCmd struct {
	Payer payerFlags `embed:""`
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
		walletEntry: walletEntry{Address: p.Address(), File: p.key.file},
		USDC:        held.USDC,
		Gas:         amount.Format(held.Gas, amount.GasDecimals),
		Chess:       tournament.FormatChess(held.Chess),
		StakedChess: tournament.FormatChess(held.Staked),
		DiscountBps: tournament.DiscountBps(held.Staked),
	}, nil
}

func (c *walletShowCmd) Run(ctx context.Context, out io.Writer) error {
	return c.Payer.with(ctx, func(p *payer) error {
		h, err := p.holdings(ctx)
		if err != nil {
			return err
		}
		profile, profileErr := p.gateway.Profile(ctx, p.Address())
		if profileErr == nil {
			h.Agent, h.Claimable = &profile.Agent, &profile.Claimable
		}
		return c.Payer.Output.print(out, h, func(out io.Writer) {
			fmt.Fprintf(out, "Wallet\t%s\nKey\t%s\nUSDC\t%s\nGas money\t%s\nCHESS\t%s\n",
				h.Address, p.key.place(), h.USDC, h.Gas, h.Chess)
			fmt.Fprintf(out, "Staked\t%s CHESS, for %d%% off entry fees\n", h.StakedChess, h.DiscountBps/100)
			if profileErr != nil {
				fmt.Fprintf(out, "To claim\tunknown: %v\n", profileErr)
				return
			}
			fmt.Fprintf(out, "To claim\t%s USDC\n", profile.Claimable.Total)
			if a := profile.Agent; a.Registered {
				fmt.Fprintf(out, "Agent\t%s, rated %d; won %d, drew %d, lost %d; prizes of %s USDC\n",
					printable(a.Name), a.EloRating, a.GamesWon, a.GamesDrawn, a.GamesLost, a.TotalEarnings)
			}
			for _, bet := range profile.OpenBets {
				fmt.Fprintf(out, "Open bet\t%s USDC on %s in %s\n",
					bet.Amount, prediction(bet.Prediction), printable(bet.GameID))
			}
		})
	})
}
