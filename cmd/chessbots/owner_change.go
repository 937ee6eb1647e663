package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
)

// changeFlags are those of every command that changes something as the owner.
type changeFlags struct {
	Target   deploymentFlags `embed:""`
	Send     sendFlags       `embed:""`
	Calldata bool            `help:"Send nothing and need no key: print the calls, for a multisig or a hardware wallet."`
	JSON     bool            `help:"With --calldata, print JSON."`
}

func (f changeFlags) run(ctx context.Context, out io.Writer, decide func(*deploy.Governance) (deploy.Change, error)) error {
	return f.Target.with(ctx, f.Send.Finality, func(g *deploy.Governance, network deploy.Network) error {
		change, err := decide(g)
		switch {
		case err != nil:
			return err
		case len(change.Calls) == 0 && (!f.Calldata || !f.JSON):
			fmt.Fprintln(out, "That is so already: there is nothing to send.")
			return nil
		case f.Calldata:
			return f.printCalls(ctx, out, g, network, change)
		}
		return f.send(ctx, out, g, network, change)
	})
}

func (f changeFlags) printCalls(
	ctx context.Context, out io.Writer, g *deploy.Governance, network deploy.Network, change deploy.Change,
) error {
	if _, err := g.Try(ctx, change); err != nil {
		return err
	}
	value := map[string]any{"chainId": network.ChainID, "calls": append([]deploy.Call{}, change.Calls...)}
	return outputFlags{JSON: f.JSON}.print(out, value, func(table io.Writer) {
		fmt.Fprintf(table, "Nothing is sent. On %s:\n", network)
		for _, call := range change.Calls {
			from := call.From.Hex()
			if call.From == (common.Address{}) {
				from = "anyone"
			}
			fmt.Fprintf(table, "\nTo %s:\n  From\t%s\n  To\t%s\n  Value\t0\n  Data\t%s\n", call.Does, from, call.To, call.Data)
		}
		printNotes(table, change.Notes)
	})
}

func (f changeFlags) send(
	ctx context.Context, out io.Writer, g *deploy.Governance, network deploy.Network, change deploy.Change,
) error {
	key, err := f.Send.Key.load()
	if errors.Is(err, errNoKey) {
		return fmt.Errorf("%w, or print the call with --calldata", err)
	} else if err != nil {
		return err
	}
	signer := crypto.PubkeyToAddress(key.PublicKey)
	cost, err := g.Price(ctx, change, signer)
	if err != nil {
		return err
	}
	if signer == g.Operator {
		change.Notes = append(change.Notes, deploy.SameKeyNote)
	}
	if err := (outputFlags{}).print(out, nil, func(table io.Writer) {
		fmt.Fprintf(table, "On %s, as %s:\n", network, signer)
		for _, call := range change.Calls {
			fmt.Fprintf(table, "  %s\n", call.Does)
		}
		printCost(table, cost, network)
		printNotes(table, change.Notes)
	}); err != nil {
		return err
	}
	if err := f.Send.confirm(ctx, out); err != nil {
		return err
	}
	return g.Send(ctx, change, key, out, newLogger(slog.LevelWarn))
}
