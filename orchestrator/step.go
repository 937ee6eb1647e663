package orchestrator

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// maxPayments is how many refunds or settlements go in a transaction, so that it stays well within the gas limit.
// The next step takes the rest.
const maxPayments = 64

// ErrIndexBehind is no fault: the step was left for when the index has settled.
var ErrIndexBehind = errors.New("the index has not caught up")

// Next says what a tournament needs after a step.
type Next struct {
	// Awaits is the chain time at which the next step falls due, if it waits for one.
	Awaits int64
	// Appealed is set while an appeal is open, so that any block may call for a step.
	Appealed bool
	// Finished is set if it needs no more steps.
	Finished bool
}

// Step takes a tournament's next step, if one is due. All times are those of final blocks: the node's own clock
// decides nothing.
func (o *Orchestrator) Step(ctx context.Context, host *play.Host, id int64) (Next, error) {
	d, err := o.Index.Detail(ctx, id)
	// Old state would start old steps. State not yet announced would start games before their pairings are heard of.
	if status := o.Index.Status(); !status.CaughtUp || err == nil && d.AsOf != status.Cursor {
		return Next{}, ErrIndexBehind
	}
	if err != nil {
		// A chain that has lost a tournament leaves its games, if it has any, for the operator to see.
		return Next{Finished: errors.Is(err, indexer.ErrNotFound) && host.Playing() == 0}, err
	}
	// Rulings come first, since the games are reported as they are stored.
	err = o.followRulings(ctx, host, d)
	appealsDue, appealErr := o.attendAppeals(ctx, host, d)
	if err != nil {
		return Next{Awaits: appealsDue, Appealed: d.OpenAppeals > 0}, errors.Join(err, appealErr)
	}
	stepDue, err := o.advance(ctx, host, d)
	// A field has changed if someone has withdrawn in a block that is not final yet.
	if errors.Is(err, indexer.ErrRebuilding) || revert.Named(err, "FieldChanged") {
		return Next{}, ErrIndexBehind
	}
	unsettled := slices.ContainsFunc(d.Pools, func(p indexer.Pool) bool { return p.Bets > 0 && !p.Settled })
	finished := err == nil && d.Over() && d.Escrow == 0 && !unsettled
	poolsDue, settleErr := o.settle(ctx, d)
	next := Next{Awaits: earlier(appealsDue, earlier(stepDue, poolsDue)), Appealed: d.OpenAppeals > 0, Finished: finished}
	return next, errors.Join(appealErr, err, settleErr)
}

func (o *Orchestrator) advance(ctx context.Context, host *play.Host, d *indexer.Detail) (awaits int64, err error) {
	switch {
	case d.Status == tournament.Registration:
		return o.begin(ctx, d)
	case d.Over():
		return 0, errors.Join(host.Abort(ctx), o.refund(ctx, d))
	case d.Status != tournament.RoundActive && d.CurrentRound == d.TotalRounds:
		return o.complete(ctx, host, d)
	}
	doubtedUntil, err := o.checkReports(ctx, host, d)
	if err != nil {
		return doubtedUntil, err
	}
	if d.Status != tournament.RoundActive && d.OpenAppeals > 0 {
		return 0, nil
	}
	if d.Status != tournament.RoundActive {
		return o.pairNext(ctx, d)
	}
	// Once a final block has reached the start, no later block can take a bet.
	if startsAt := d.Rounds[d.CurrentRound-1].StartsAt; d.AsOf.Time < startsAt {
		return startsAt, o.openPools(ctx, d)
	}
	return 0, o.playRound(ctx, host, d)
}

func (o *Orchestrator) begin(ctx context.Context, d *indexer.Detail) (awaits int64, err error) {
	switch {
	case d.Registered < d.MaxPlayers && d.AsOf.Time < d.RegistrationDeadline:
		return d.RegistrationDeadline, nil
	case d.Registered < d.MinPlayers:
		if err := o.Index.CheckEntrants(ctx, d); err != nil {
			return 0, err
		}
		return 0, o.submit(ctx, d, "cancel", o.Deployment.CancelTournament(d.ID))
	case d.AsOf.Time < d.StartTime:
		return d.StartTime, nil
	}
	return 0, o.pairRound(ctx, d)
}

// pairNext pairs a round after the first, once the contract will take it.
func (o *Orchestrator) pairNext(ctx context.Context, d *indexer.Detail) (awaits int64, err error) {
	hasSigner := slices.ContainsFunc(d.Entries, func(entry indexer.Entry) bool { return entry.MoveKey != "" })
	dueAt := d.Rounds[d.CurrentRound-1].StartsAt + min(o.Deployment.AppealSeconds, int64(signed.RoundGap.Seconds()))
	if hasSigner && d.AsOf.Time < dueAt {
		return dueAt, nil
	}
	return 0, o.pairRound(ctx, d)
}

// complete has the prizes paid, unless this database knows the results to be false.
func (o *Orchestrator) complete(ctx context.Context, host *play.Host, d *indexer.Detail) (awaits int64, err error) {
	// The first contracts have no window in which an alarm could help.
	if !d.Options.FirstGeneration {
		_, err = o.checkReports(ctx, host, d)
	}
	switch {
	case d.AsOf.Time < d.AppealsUntil:
		return d.AppealsUntil, err
	case d.OpenAppeals > 0:
		return 0, err
	case errors.Is(err, errOtherGames):
		return 0, errFalseFinish
	case err != nil:
		return 0, err
	}
	return 0, o.submit(ctx, d, "complete", o.Deployment.CompleteTournament(d.ID))
}

func (o *Orchestrator) bettingSeconds(d *indexer.Detail) uint32 {
	if d.EntryFee == 0 && !o.BetOnFree {
		return 0
	}
	return uint32(o.BettingWindow.Seconds())
}

func (o *Orchestrator) openPools(ctx context.Context, d *indexer.Detail) error {
	if o.bettingSeconds(d) == 0 || len(d.PooledBoards(d.CurrentRound)) > 0 {
		return nil
	}
	err := o.submit(ctx, d, fmt.Sprintf("r%d/pools", d.CurrentRound), o.Deployment.CreateRoundPools(d.ID, d.CurrentRound))
	if revert.Named(err, "BettingClosed") {
		return nil // The window has passed in blocks that are not final yet, and the round goes without.
	}
	return err
}

// settle settles the pools that hold money and can be judged, and returns when the next appeal window of one closes.
func (o *Orchestrator) settle(ctx context.Context, d *indexer.Detail) (awaits int64, err error) {
	var due []int64
	for _, pool := range d.Pools {
		switch closes := d.Rounds[tournament.GameOfPool(pool.ID).Round-1].AppealsUntil; {
		case pool.Bets == 0 || pool.Settled:
		case d.Judged(pool).Settled:
			due = append(due, pool.ID)
		case closes > d.AsOf.Time:
			awaits = earlier(awaits, closes)
		}
	}
	if len(due) == 0 {
		return awaits, nil
	}
	return awaits, o.submit(ctx, d, "settle", o.Deployment.SettlePools(due[:min(len(due), maxPayments)]))
}

func (o *Orchestrator) refund(ctx context.Context, d *indexer.Detail) error {
	// An entry that the index lacked would never be refunded.
	if err := o.Index.CheckEntrants(ctx, d); err != nil || d.Escrow == 0 {
		return err
	}
	var owed []common.Address
	for _, entry := range d.Entries {
		if !entry.Refunded && entry.FeePaid > 0 {
			owed = append(owed, common.HexToAddress(entry.Wallet))
		}
	}
	for _, sponsor := range d.Sponsors {
		if !sponsor.Refunded {
			owed = append(owed, common.HexToAddress(sponsor.Wallet))
		}
	}
	return o.submit(ctx, d, "refund", o.Deployment.ClaimRefundsFor(d.ID, owed[:min(len(owed), maxPayments)]))
}
