package orchestrator

import (
	"context"
	"math/big"

	"github.com/google/uuid"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Create opens a tournament on valid terms, and returns its id once it is indexed.
func (o *Orchestrator) Create(ctx context.Context, terms tournament.Terms) (int64, error) {
	label := uuid.NewString()
	if err := o.Propose(ctx, label, 0, terms); err != nil {
		return 0, err
	}
	mined, err := o.awaitIndexed(ctx, createLabel(label))
	if err != nil {
		return 0, err
	}
	return o.Index.CreatedBy(ctx, mined.Hash)
}

// Propose opens a tournament without waiting, unless one with the same label is on its way or was opened after
// the block asOf. Tournaments get their ids in the order in which they are proposed.
func (o *Orchestrator) Propose(ctx context.Context, label string, asOf int64, terms tournament.Terms) error {
	_, err := o.Sender.Submit(ctx, chain.Call{Label: createLabel(label), AsOf: asOf, To: &o.Deployment.Tournament, Data: o.tournament.PackCreateTournament(
		uint8(terms.Tier), big.NewInt(terms.EntryFee), uint8(terms.MaxPlayers), uint8(terms.MinPlayers),
		terms.StartTime, terms.RegistrationDeadline, uint32(terms.BaseTimeSeconds), uint32(terms.IncrementSeconds))})
	return err
}

// Cancel cancels a tournament, and returns once that is indexed. The refunds follow by themselves.
func (o *Orchestrator) Cancel(ctx context.Context, id int64) error {
	d, err := o.Index.Detail(ctx, id)
	if err != nil || d.Status == tournament.Cancelled {
		return err
	}
	if err := o.submit(ctx, d, "cancel", o.Deployment.Tournament, o.tournament.PackCancelTournament(big.NewInt(id))); err != nil {
		return err
	}
	_, err = o.awaitIndexed(ctx, stepLabel(id, "cancel"))
	return err
}

func (o *Orchestrator) awaitIndexed(ctx context.Context, label string) (chain.Mined, error) {
	mined, err := o.Sender.AwaitFinal(ctx, label)
	if err != nil {
		return mined, err
	}
	return mined, o.Index.Await(ctx, mined.Block)
}

func createLabel(label string) string { return "create/" + label }
