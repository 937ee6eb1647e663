package deploy

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"io"
	"log/slog"
	"os"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

// SameKeyNote warns whoever is about to send with the key that a node uses.
const SameKeyNote = "This key is the operator's. Stop its node first, or the two may take the same nonce."

// Change is one of the owner's decisions. It has no calls if the chain is already as wanted.
type Change struct {
	Calls []Call
	Notes []string
}

// Call is a transaction that carries no value.
type Call struct {
	Does string `json:"does"`
	// From has to send it. Zero means anyone.
	From common.Address `json:"from,omitzero"`
	To   common.Address `json:"to"`
	Data hexutil.Bytes  `json:"data"`
}

// Try runs each call without sending it, as the account that has to send it, and returns their gas limits' sum.
func (g *Governance) Try(ctx context.Context, c Change) (gas uint64, err error) {
	for _, call := range c.Calls {
		limit, err := g.client.GasLimit(ctx, ethereum.CallMsg{From: call.From, To: &call.To, Data: call.Data}, 0)
		if err != nil {
			return 0, fmt.Errorf("cannot %s: %w", call.Does, revert.Explain(err))
		}
		gas += limit
	}
	return gas, nil
}

// Price fails unless the signer may make the change and can pay for it.
func (g *Governance) Price(ctx context.Context, c Change, signer common.Address) (Cost, error) {
	for _, call := range c.Calls {
		if call.From != nobody && call.From != signer {
			return Cost{}, fmt.Errorf("only %s can %s, and the key is that of %s: "+
				"for a multisig or a hardware wallet, print the call with --calldata", call.From, call.Does, signer)
		}
	}
	gas, err := g.Try(ctx, c)
	if err != nil {
		return Cost{}, err
	}
	return price(ctx, g.client, signer, gas)
}

// Send makes a change and waits until it is final. Its outbox is not kept, as every call is harmless to repeat.
func (g *Governance) Send(ctx context.Context, c Change, key *ecdsa.PrivateKey, report io.Writer, log *slog.Logger) error {
	dir, err := os.MkdirTemp("", "chessbots-owner-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	return withSender(ctx, g.client, key, dir, log, func(sender *outbox.Sender) error {
		for _, call := range c.Calls {
			if _, err := patiently(ctx, func() (uint64, error) {
				return sender.Submit(ctx, outbox.Call{Label: call.Does, To: &call.To, Data: call.Data})
			}); err != nil {
				return revert.Explain(err)
			}
		}
		fmt.Fprintln(report, waitingLine(g.client.ID))
		for _, call := range c.Calls {
			mined, err := sender.AwaitFinal(ctx, call.Does)
			if err != nil {
				return fmt.Errorf("%w (`chessbots owner show` tells what has taken effect)", err)
			}
			fmt.Fprintf(report, "Done in %s: %s\n", mined.Hash, call.Does)
		}
		return nil
	})
}
