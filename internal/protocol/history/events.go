package history

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// The contract's own periods, in seconds.
const (
	maxRoundDelay  = 60 * 60
	abandonedAfter = 24 * 60 * 60
)

// events gathers a tournament's events by round, in whatever order they are found.
type events struct {
	abi *bindings.ChessBotsTournament
	id  common.Hash
	// The rounds up to these are wanted, and the completion if closed.
	lastPaired, lastReported uint8
	closed                   bool

	paired    map[uint8]*bindings.ChessBotsTournamentRoundPaired
	reported  map[uint8]*bindings.ChessBotsTournamentResultsSubmitted
	completed *bindings.ChessBotsTournamentTournamentCompleted
}

// add tells the events apart by unpacking, which fails for a log of another kind.
func (e *events) add(logs []types.Log) {
	for _, log := range logs {
		if len(log.Topics) < 2 || log.Topics[1] != e.id {
			continue
		}
		if event, err := e.abi.UnpackRoundPairedEvent(&log); err == nil {
			e.paired[event.Round] = event
		} else if event, err := e.abi.UnpackResultsSubmittedEvent(&log); err == nil {
			e.reported[event.Round] = event
		} else if event, err := e.abi.UnpackTournamentCompletedEvent(&log); err == nil {
			e.completed = event
		}
	}
}

const theCompletion = "the completion"

// missing names a wanted event that was not found, if any.
func (e *events) missing() string {
	for number := e.lastPaired; number > 0; number-- {
		if e.paired[number] == nil {
			return fmt.Sprintf("the pairings of round %d", number)
		}
		if number <= e.lastReported && e.reported[number] == nil {
			return fmt.Sprintf("the results of round %d", number)
		}
	}
	if e.closed && e.completed == nil {
		return theCompletion
	}
	return ""
}

func errNoLog(of string) error {
	return fmt.Errorf("the RPC endpoint has no log of %s, which the contract's state says there is: "+
		"try an endpoint that keeps old logs", of)
}

// createdAfter is a time before which the tournament cannot have existed.
func (l *Ledger) createdAfter() int64 {
	return l.Terms.RegistrationDeadline - tournament.MaxLeadSeconds
}

// findEvents searches outwards from the one time that the contract keeps, so that it reads the tournament's own
// blocks and few others. That is the time of the latest results or, if later, the start of the latest round.
func (r *reader) findEvents(ctx context.Context, head chain.Block, progress bindings.GetProgressOutput) (*events, error) {
	last, lastStepAt := progress.CurrentRound, progress.CancellableAt.Int64()-abandonedAfter
	found := &events{
		abi: r.abi, id: common.BigToHash(r.bigID), lastPaired: last, lastReported: last, closed: r.Status == tournament.Completed,
		paired:   map[uint8]*bindings.ChessBotsTournamentRoundPaired{},
		reported: map[uint8]*bindings.ChessBotsTournamentResultsSubmitted{},
	}
	if r.Status == tournament.RoundActive || r.Status == tournament.Cancelled &&
		tournament.Result(ask(ctx, r, r.abi.PackGetResult(r.bigID, last, 0), r.abi.UnpackGetResult)) == tournament.Undecided {
		found.lastReported--
	}
	if r.reads.Err != nil {
		return nil, r.reads.Err
	}
	near, err := r.blockNear(ctx, lastStepAt, head)
	if err != nil {
		return nil, err
	}
	// Only the completion can lie after this block.
	middle := min(head.Number, near+narrowestRange)

	earliest := func() int64 {
		if len(found.paired)+len(found.reported) == 0 {
			return lastStepAt - maxRoundDelay
		}
		return max(r.Terms.StartTime, r.createdAfter())
	}
	if err := r.back(ctx, middle, earliest, func(logs []types.Log) (bool, error) {
		found.add(logs)
		return found.paired[1] != nil, nil
	}); err != nil {
		return nil, err
	}
	if found.missing() == theCompletion {
		if err := r.forward(ctx, middle+1, head, func(logs []types.Log) (bool, error) {
			found.add(logs)
			return found.completed != nil, nil
		}); err != nil {
			return nil, err
		}
	}
	if missing := found.missing(); missing != "" {
		return nil, errNoLog(missing)
	}
	return found, nil
}

func (r *reader) readRounds(ctx context.Context, found *events) error {
	for number := uint8(1); number <= found.lastPaired && number != 0; number++ {
		paired, results := found.paired[number], []byte(nil)
		next := Round{StartsAt: paired.StartsAt}
		if number <= found.lastReported {
			reported := found.reported[number]
			mined, err := r.block(ctx, int64(reported.Raw.BlockNumber))
			if err != nil {
				return err
			}
			results, next.Hashes, next.ReportedAt = reported.Results, reported.PgnHashes, mined.Time
		}
		var err error
		if next.Round, err = tournament.DecodeRound(paired.Pairings, results); err != nil {
			return fmt.Errorf("round %d on chain is malformed: %w", number, err)
		}
		resultsFit := number > found.lastReported || len(results) > 0 && len(next.Hashes) == len(results)
		if len(paired.Pairings) != len(r.Entrants) || !resultsFit {
			return fmt.Errorf("round %d on chain does not fit a field of %d", number, len(r.Entrants))
		}
		r.Rounds = append(r.Rounds, next)
	}
	return nil
}
