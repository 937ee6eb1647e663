package history

import (
	"context"
	"fmt"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// The contract's own periods, in seconds.
const (
	maxRoundDelay = 60 * 60
	// A first-generation tournament can be cancelled this long after its last step.
	abandonedAfter = 24 * 60 * 60
)

// period is when an event can have been logged.
type period struct{ earliest, latest int64 }

// createdAfter is a time before which the tournament cannot have existed.
func (l *Ledger) createdAfter() int64 {
	return l.Terms.RegistrationDeadline - tournament.Tier(l.Terms.Tier).LeadSeconds()
}

// readRounds goes from the last round to the first, and reads the blocks around each pairing and each report, so the
// time before and between them costs next to nothing.
func (r *reader) readRounds(ctx context.Context, progress bindings.GetProgressOutput) error {
	last := int(progress.CurrentRound)
	lastIsReported := r.lastIsReported(ctx, progress.CurrentRound)
	next := r.head.Number
	find := func(what string, when period, found func() bool) (err error) {
		if r.reads.Err != nil || found() {
			return r.reads.Err
		}
		next, err = r.backFrom(ctx, next, when.earliest, when.latest, r.found.until(found))
		if err == nil && !found() {
			return errNoLog(what)
		}
		return err
	}
	r.Rounds = make([]Round, last)
	for number := last; number > 0; number-- {
		pairing, report := r.periodsOf(ctx, number, progress)
		isReported := number < last || lastIsReported
		if err := find(fmt.Sprintf("the results of round %d", number), report, func() bool {
			return !isReported || r.found.reported[number] != nil
		}); err != nil {
			return err
		}
		if err := find(fmt.Sprintf("the pairings of round %d", number), pairing, func() bool {
			return r.found.paired[number] != nil
		}); err != nil {
			return err
		}
		if err := r.readRound(ctx, number, isReported); err != nil {
			return err
		}
	}
	return r.reads.Err
}

func (r *reader) lastIsReported(ctx context.Context, last uint8) bool {
	switch {
	case r.Status != tournament.Cancelled:
		return r.Status != tournament.RoundActive
	case r.Options.FirstGeneration:
		return tournament.Result(ask(ctx, r, r.abi.PackGetResult(r.bigID, last, 0), r.abi.UnpackGetResult)) != tournament.Undecided
	}
	_, report := r.periodsOf(ctx, int(last), bindings.GetProgressOutput{})
	return report.latest != 0
}

// periodsOf says when a round was paired and reported. The first generation keeps only the time of the last step:
// the latest report or, if later, the start of the latest round.
func (r *reader) periodsOf(ctx context.Context, number int, progress bindings.GetProgressOutput) (pairing, report period) {
	if r.Options.FirstGeneration {
		whole := period{max(r.Terms.StartTime, r.createdAfter()), progress.CancellableAt.Int64() - abandonedAfter}
		if len(r.found.paired)+len(r.found.reported) == 0 {
			return whole, period{whole.latest - maxRoundDelay, whole.latest}
		}
		return whole, whole
	}
	round := ask(ctx, r, r.abi.PackGetRound(r.bigID, uint8(number)), r.abi.UnpackGetRound)
	if r.reads.Err != nil {
		return pairing, report
	}
	startsAt, reportedAt := round.StartsAt.Int64(), round.ReportedAt.Int64()
	return period{startsAt - maxRoundDelay, startsAt}, period{reportedAt, reportedAt}
}

// readRound is called once the round's events are found.
func (r *reader) readRound(ctx context.Context, number int, isReported bool) error {
	paired, round := r.found.paired[number], &r.Rounds[number-1]
	mined, err := r.block(ctx, int64(paired.Raw.BlockNumber))
	if err != nil {
		return err
	}
	round.PairedAt, round.StartsAt = mined.Time, paired.StartsAt
	var results []byte
	if isReported {
		reported := r.found.reported[number]
		if mined, err = r.block(ctx, int64(reported.Raw.BlockNumber)); err != nil {
			return err
		}
		results, round.Hashes, round.ReportedAt = reported.Results, reported.PgnHashes, mined.Time
	}
	if round.Round, err = tournament.DecodeRound(paired.Pairings, results); err != nil {
		return fmt.Errorf("round %d on chain is malformed: %w", number, err)
	}
	resultsFit := !isReported || len(results) > 0 && len(round.Hashes) == len(results)
	if len(paired.Pairings) != len(r.Entrants) || !resultsFit {
		return fmt.Errorf("round %d on chain does not fit a field of %d", number, len(r.Entrants))
	}
	round.Appeals = r.readAppeals(ctx, number, round.Games)
	return nil
}

// readAppeals asks the referee about each game that has a signer, since an appeal's logs could lie anywhere.
func (r *reader) readAppeals(ctx context.Context, number int, games []tournament.Game) map[int]signed.Appeal {
	appeals := map[int]signed.Appeal{}
	for index, game := range games {
		if !r.Entrants[game.White].Signs() && !r.Entrants[game.Black].Signs() {
			continue
		}
		id := tournament.GameID{Tournament: r.ID, Round: number, Index: index}
		appeal := r.contracts.GetAppeal(id.PoolID()).Get(ctx, r.reads)
		if appeal.Phase != signed.NotAppealed && appeal.OpenedAt <= r.head.Time {
			appeals[index] = appeal
		}
	}
	return appeals
}
