package client

import (
	"context"
	"fmt"

	"github.com/chessbots-node/chessbots/internal/protocol"
)

// ErrHandedOver is the ErrChanged of an upgrade: the chain confirms that the owner of the contracts that were trusted
// has handed over to those that the gateway names.
var ErrHandedOver = fmt.Errorf("%w in an upgrade", ErrChanged)

// allowsPrevious reports whether the contracts that a gateway says it has upgraded from are the trusted ones.
func (t Trust) allowsPrevious(now, seen Config) bool {
	before := now
	before.Contracts.Tournament, before.Contracts.Betting = now.Previous.Tournament, now.Previous.Betting
	return now.Previous.Tournament != "" && t.allows(before, seen) == nil
}

// followHandover lets a wallet that trusts the previous contracts use the new ones, where nothing is at stake. An owner
// may hand over to any code, so elsewhere that is the user's decision. Without proof on chain, the refusal stands.
func (w *Wallet) followHandover(ctx context.Context, trust Trust, cfg Config, refusal error) error {
	d := w.contracts
	successor, err := d.Previous.Successor(ctx, w.chain)
	switch {
	case err != nil:
		return err
	case successor != d.Tournament:
		return refusal
	case cfg.Faucet && protocol.IsLocal(d.ChainID) && trust.Tournament == "" && trust.Betting == "":
		return nil
	}
	return because(ErrHandedOver, "the owner of the tournament contract %s has handed over to %s, with the betting contract %s",
		d.Previous.Tournament, d.Tournament, d.Betting)
}
