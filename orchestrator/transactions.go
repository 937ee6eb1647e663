package orchestrator

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/uuid"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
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
	return o.send(ctx, outbox.Call{Label: createLabel(label), AsOf: asOf}, o.Deployment.CreateTournament(terms))
}

// Invite lets more wallets enter a tournament, and returns once that is indexed.
func (o *Orchestrator) Invite(ctx context.Context, id int64, wallets []common.Address) error {
	label := stepLabel(id, "invite/"+uuid.NewString())
	if err := o.send(ctx, outbox.Call{Label: label}, o.Deployment.Invite(id, wallets)); err != nil {
		return err
	}
	_, err := o.awaitIndexed(ctx, label)
	return err
}

// Cancel cancels a tournament, and returns once that is indexed. The refunds follow by themselves.
func (o *Orchestrator) Cancel(ctx context.Context, id int64) error {
	d, err := o.Index.Detail(ctx, id)
	if err != nil || d.Status == tournament.Cancelled {
		return err
	}
	if err := o.submit(ctx, d, "cancel", o.Deployment.CancelTournament(id)); err != nil {
		return err
	}
	_, err = o.awaitIndexed(ctx, stepLabel(id, "cancel"))
	return err
}

// submit sends the transaction of one of a tournament's steps, unless it is on its way already.
func (o *Orchestrator) submit(ctx context.Context, d *indexer.Detail, step string, call protocol.Call) error {
	label := stepLabel(d.ID, step)
	// An appeal that lands first makes a step revert, and that step is due again after the ruling.
	if err := o.send(ctx, outbox.Call{Label: label, AsOf: d.AsOf.Number, Contested: len(d.Appeals) > 0}, call); err != nil {
		return fmt.Errorf("%s: %w", label, err)
	}
	return nil
}

func (o *Orchestrator) send(ctx context.Context, step outbox.Call, call protocol.Call) error {
	step.To, step.Data = &call.To, call.Data
	_, err := o.Sender.Submit(ctx, step)
	return revert.Explain(err)
}

func (o *Orchestrator) awaitIndexed(ctx context.Context, label string) (outbox.Mined, error) {
	mined, err := o.Sender.AwaitFinal(ctx, label)
	if err != nil {
		return mined, err
	}
	return mined, o.Index.Await(ctx, mined.Block)
}

func stepLabel(id int64, step string) string { return fmt.Sprintf("t%d/%s", id, step) }

func resultsStep(round int) string { return fmt.Sprintf("r%d/results", round) }

func createLabel(label string) string { return "create/" + label }
