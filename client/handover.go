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
	if seen == now { // Nothing was seen before, so only what is stated counts.
		seen = before
	}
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

// dropOutdatedWallet closes the wallet if the node was upgraded while the bot ran. The next step opens it again, and so
// follows the handover or tells of it.
func (r *botRun) dropOutdatedWallet(ctx context.Context) (dropped bool) {
	if !r.wallet.contracts.FirstGeneration {
		return false
	}
	cfg, err := r.gateway.Config(ctx)
	if err != nil || cfg.Previous.Tournament == "" {
		return false
	}
	r.wallet.Close()
	r.wallet = nil
	r.Trust.Forget = false // It was meant for the contracts that the gateway named at the start.
	r.changed.Fire()
	return true
}
