package orchestrator

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
)

// ErrIndexBehind is no fault: the step was left for when the index has settled.
var ErrIndexBehind = errors.New("the index has not caught up")

// Step takes a tournament's next step, if one is due, and returns the chain time that it waits for, if any.
// All times are those of final blocks: the node's own clock decides nothing.
func (o *Orchestrator) Step(ctx context.Context, id int64) (awaits int64, err error) {
	awaits, _, err = o.step(ctx, id)
	return awaits, err
}

// step also reports whether the tournament needs no more steps.
func (o *Orchestrator) step(ctx context.Context, id int64) (awaits int64, finished bool, err error) {
	d, err := o.Index.Detail(ctx, id)
	// Old state would start old steps. State not yet announced would start games before their pairings are heard of.
	if status := o.Index.Status(); !status.CaughtUp || err == nil && d.AsOf != status.Cursor {
		return 0, false, ErrIndexBehind
	}
	if err != nil {
		// A chain that has lost a tournament leaves its games, if it has any, for the operator to see.
		return 0, errors.Is(err, indexer.ErrNotFound) && !o.Engine.Underway(id), err
	}
	switch {
	case d.Status == tournament.Registration:
		awaits, err = o.begin(ctx, d)
	case d.Status == tournament.RoundActive:
		awaits, err = o.play(ctx, d)
	case d.Over():
		err = errors.Join(o.Engine.Abort(ctx, id), o.refund(ctx, d))
	case d.CurrentRound < d.TotalRounds:
		err = o.pair(ctx, d)
	default:
		err = o.submit(ctx, d, "complete", o.Deployment.CompleteTournament(id))
	}
	if errors.Is(err, indexer.ErrRebuilding) {
		return 0, false, ErrIndexBehind
	}
	unsettled := slices.ContainsFunc(d.Pools, func(p indexer.Pool) bool { return p.Bets > 0 && !p.Settled })
	return awaits, err == nil && d.Over() && d.Escrow == 0 && !unsettled, errors.Join(err, o.settle(ctx, d))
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
	return 0, o.pair(ctx, d)
}

func (o *Orchestrator) pair(ctx context.Context, d *indexer.Detail) error {
	if err := o.Index.CheckEntrants(ctx, d); err != nil {
		return err
	}
	round, err := d.Field().Next()
	if err != nil {
		return err
	}
	number := d.CurrentRound + 1
	return o.submit(ctx, d, fmt.Sprintf("r%d/pair", number),
		o.Deployment.PairRound(d.ID, number, round.Pairings(), o.bettingSeconds(d)))
}

func (o *Orchestrator) bettingSeconds(d *indexer.Detail) uint32 {
	if d.Tier == tournament.Free && !o.BetOnFree {
		return 0
	}
	return uint32(o.BettingWindow.Seconds())
}

// play waits out the betting window, has the round played, and reports its results.
func (o *Orchestrator) play(ctx context.Context, d *indexer.Detail) (awaits int64, err error) {
	round := d.Rounds[d.CurrentRound-1]
	// Once a final block has reached the start, no later block can take a bet.
	if d.AsOf.Time < round.StartsAt {
		return round.StartsAt, o.openPools(ctx, d)
	}
	games, err := o.Engine.Conduct(ctx, d.Playable(o.Deployment, round.Number), round.PairedBlock > o.BornAtBlock)
	if err != nil || games == nil {
		return 0, err
	}
	results, hashes := make([]byte, len(games)), make([][32]byte, len(games))
	for i, game := range games {
		results[i], hashes[i] = byte(pairing.Result(game.Result, game.Termination)), common.HexToHash(game.PGNHash)
	}
	return 0, o.submit(ctx, d, fmt.Sprintf("r%d/results", round.Number),
		o.Deployment.SubmitResults(d.ID, round.Number, results, hashes))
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

// settle settles the pools that hold money and can be judged.
func (o *Orchestrator) settle(ctx context.Context, d *indexer.Detail) error {
	var due []int64
	for _, pool := range d.Pools {
		judged := d.Status == tournament.Cancelled || d.Rounds[tournament.GameOfPool(pool.ID).Round-1].ResultsTx != ""
		if judged && pool.Bets > 0 && !pool.Settled {
			due = append(due, pool.ID)
		}
	}
	if len(due) == 0 {
		return nil
	}
	return o.submit(ctx, d, "settle", o.Deployment.SettlePools(due))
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
	if d.Sponsored > 0 && !d.SponsorRefunded {
		owed = append(owed, common.HexToAddress(d.Sponsor))
	}
	return o.submit(ctx, d, "refund", o.Deployment.ClaimRefundsFor(d.ID, owed))
}
