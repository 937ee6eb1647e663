package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"
)

const (
	maxBatch = 512
	// busyInterval separates commits while writes are queueing, since a commit costs as much as dozens of rows.
	busyInterval = 2 * time.Millisecond
)

// ErrClosed is returned for a write that comes after Close.
var ErrClosed = errors.New("the store is closed")

// Tx is the transaction that a write runs in.
type Tx = sqlx.Tx

type write struct {
	ctx   context.Context
	apply func(*Tx) error
	done  chan error
}

// Write applies a change and returns once it is on disk. Writes that arrive together share a commit,
// so apply may run again and must touch nothing but its transaction. The context bounds only the
// wait in the queue: a write that has begun always finishes, and its caller learns the outcome.
func (s *Store) Write(ctx context.Context, apply func(*Tx) error) error {
	if s.InterceptWrite != nil {
		return s.InterceptWrite(ctx, func() error { return s.enqueue(ctx, apply) })
	}
	return s.enqueue(ctx, apply)
}

func (s *Store) enqueue(ctx context.Context, apply func(*Tx) error) error {
	w := write{ctx: ctx, apply: apply, done: make(chan error, 1)}
	select {
	case s.writes <- w:
		return <-w.done
	case <-s.closing:
		return ErrClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Exec writes one statement.
func (s *Store) Exec(ctx context.Context, query string, args ...any) error {
	return s.Write(ctx, func(tx *Tx) error {
		_, err := tx.Exec(query, args...)
		return err
	})
}

// Prepare returns a function that writes one statement, which is parsed only once.
func (s *Store) Prepare(ctx context.Context, query string) (func(ctx context.Context, args ...any) error, error) {
	statement, err := s.writer.PrepareContext(ctx, query)
	return func(ctx context.Context, args ...any) error {
		return s.Write(ctx, func(tx *Tx) error {
			_, err := tx.Stmt(statement).Exec(args...)
			return err
		})
	}, err
}

func (s *Store) commitLoop() {
	defer close(s.closed)
	for {
		select {
		case first := <-s.writes:
			begun := time.Now()
			batch := s.gatherBatch(first)
			s.commitBatch(batch)
			if len(batch) > 1 && !s.NoCommitPause {
				time.Sleep(busyInterval - time.Since(begun))
			}
		case <-s.closing:
			return
		}
	}
}

// gatherBatch takes the writes that queued up during the previous commit.
func (s *Store) gatherBatch(first write) []write {
	batch := []write{first}
	for len(batch) < maxBatch {
		select {
		case w := <-s.writes:
			batch = append(batch, w)
		default:
			return batch
		}
	}
	return batch
}

func (s *Store) commitBatch(batch []write) {
	tx, err := s.writer.Beginx()
	if err != nil {
		finish(batch, err)
		return
	}
	for i, w := range batch {
		err = CheckFence(w.ctx, tx)
		if err == nil {
			err = w.apply(tx)
		}
		if err == nil {
			continue
		}
		_ = tx.Rollback()
		// The failed write gets its error, and the others run again without it. After a deadlock with another node,
		// all of them run again.
		if !isPostgresError(err, "deadlock_detected") {
			w.done <- err
			batch = slices.Delete(batch, i, i+1)
		}
		if len(batch) > 0 {
			s.commitBatch(batch)
		}
		return
	}
	finish(batch, tx.Commit())
}

func finish(batch []write, err error) {
	for _, w := range batch {
		w.done <- err
	}
}
