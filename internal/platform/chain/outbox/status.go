package outbox

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// Stage is how far a step has come.
type Stage int

// A step that failed is Untaken again. One is OnItsWay until the caller has seen the block in which it succeeded.
const (
	Untaken Stage = iota
	OnItsWay
	Seen
)

// Stage returns that of a step, for a caller that has seen the chain up to a block.
func (s *Sender) Stage(ctx context.Context, label string, asOf int64) (Stage, error) {
	row, err := s.row(ctx, label)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return Untaken, nil
	case err != nil || row.failure() != nil || row.State == pending && row.Sender != s.from.Hex():
		return Untaken, err
	case row.MinedHash != "" && row.MinedBlock <= asOf:
		return Seen, nil
	}
	return OnItsWay, nil
}

// AwaitMined waits until a submitted step is in a block, which may not be final yet.
func (s *Sender) AwaitMined(ctx context.Context, label string) (Mined, error) {
	return s.await(ctx, label, func(row outgoing) bool { return row.MinedHash != "" })
}

// AwaitFinal waits until a submitted step is in a final block.
func (s *Sender) AwaitFinal(ctx context.Context, label string) (Mined, error) {
	return s.await(ctx, label, func(outgoing) bool { return false })
}

func (s *Sender) await(ctx context.Context, label string, enough func(outgoing) bool) (Mined, error) {
	for {
		changed := s.changed.Next()
		row, err := s.row(ctx, label)
		if err == nil && (row.State != pending || enough(row)) {
			return Mined{Hash: row.MinedHash, Block: row.MinedBlock}, row.failure()
		}
		if err != nil && ctx.Err() == nil {
			return Mined{}, err
		}
		// No signal comes from another node that runs the outbox.
		if !wait.Sleep(ctx, 250*time.Millisecond, changed) {
			return Mined{}, errors.Join(fmt.Errorf("wait for the transaction %s: %w", label, context.Cause(ctx)), s.Problem())
		}
	}
}

// Backlog counts the transactions that are not final, and those of them that were queued before a moment.
func (s *Sender) Backlog(ctx context.Context, overdue time.Time) (waiting, stuck int, err error) {
	var counts struct{ Waiting, Stuck int }
	err = s.db.GetContext(ctx, &counts, `SELECT COUNT(*) AS waiting, COUNT(CASE WHEN queued_at_ms < $2 THEN 1 END) AS stuck
		FROM outbox WHERE state = 'pending' AND sender = $1`, s.from.Hex(), overdue.UnixMilli())
	return counts.Waiting, counts.Stuck, err
}

// Problem returns why transactions are not getting through, or nil.
func (s *Sender) Problem() error {
	if problem := s.problem.Load(); problem != nil {
		return *problem
	}
	return nil
}
