package main

import (
	"context"
	"fmt"
	"io"
	"math/big"
	"os"
	"strings"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
)

type walletSendCmd struct {
	Amount string         `arg:"" help:"An amount, such as 10.5, or all."`
	Asset  asset          `arg:"" name:"usdc|chess|gas" help:"What to send. Gas is the chain's own coin."`
	To     checkedAddress `arg:"" name:"address" help:"Who gets it. Its checksum has to be right, if it has one."`
	Yes    bool           `short:"y" env:"-" help:"Send without asking."`
	Payer  payerFlags     `embed:""`
}

type asset struct{ client.Asset }

func (a *asset) UnmarshalText(text []byte) error {
	clean := strings.TrimPrefix(strings.TrimSpace(string(text)), "$")
	for _, a.Asset = range []client.Asset{client.AssetUSDC, client.AssetChess, client.AssetGas} {
		if strings.EqualFold(clean, string(a.Asset)) {
			return nil
		}
	}
	return fmt.Errorf("what is sent is usdc, chess or gas, as in `wallet send 10 usdc ADDRESS`, not %.42q", clean)
}

// units returns nil for all.
func (c *walletSendCmd) units() (*big.Int, error) {
	text := strings.TrimSpace(c.Amount)
	if strings.EqualFold(text, "all") {
		return nil, nil
	}
	if c.Asset.Asset == client.AssetUSDC {
		text = strings.TrimPrefix(text, "$")
	}
	return amount.Parse(text, c.Asset.Decimals())
}

func (c *walletSendCmd) Run(ctx context.Context, out io.Writer) error {
	units, err := c.units()
	if err != nil {
		return err
	}
	screen := out
	if c.Payer.Output.JSON {
		screen = os.Stderr
	}
	return c.Payer.with(ctx, func(p *payer) error {
		transfer, err := p.PlanTransfer(ctx, c.Asset.Asset, c.To.Hex(), units)
		if err != nil {
			return err
		}
		held, err := p.Balances(ctx)
		if err != nil {
			return err
		}
		if err := (outputFlags{}).print(screen, nil, func(table io.Writer) { showTransfer(table, transfer, held) }); err != nil {
			return err
		}
		if err := (sendFlags{Yes: c.Yes}).confirm(ctx, screen); err != nil {
			return err
		}
		hash, err := transfer.Send(ctx)
		if err != nil {
			return err
		}
		sent := amount.Format(transfer.Units, transfer.Asset.Decimals())
		value := map[string]any{"amount": sent, "asset": transfer.Asset, "to": transfer.To, "transaction": hash}
		return c.Payer.Output.sentence(out, value, "Sent %s %s to %s, in transaction %s.", sent, transfer.Asset, transfer.To, hash)
	})
}

func showTransfer(table io.Writer, t client.Transfer, held client.Balances) {
	fmt.Fprintf(table, "Send\t%s %s\nFrom\t%s, which keeps %s %[2]s\nTo\t%[5]s\nChain\t%[6]d\nGas money\tat most %[7]s\n",
		amount.Format(t.Units, t.Asset.Decimals()), t.Asset, t.From, amount.Format(t.Left, t.Asset.Decimals()),
		t.To, t.ChainID, amount.Format(t.MaxCost, amount.GasDecimals))
	if t.ToContract {
		fmt.Fprintln(table, "Warning\tThat address is a contract. Unless it is a wallet, the money may be stuck there.")
	}
	hasTokens := held.USDC > 0 || held.Chess.Sign() > 0 || held.Staked.Sign() > 0
	if t.Asset == client.AssetGas && hasTokens && t.Left.Cmp(t.MaxCost) < 0 {
		fmt.Fprintln(table, "Warning\tThe wallet still has USDC or CHESS, which cannot be moved without gas money.")
	}
}
