package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"
)

const maxBatch = 512

// ErrClosed is returned for a write that comes after Close.
var ErrClosed = errors.New("the store is closed")

// Tx is the transaction that a write runs in.
type Tx = sqlx.Tx

// write is a change to apply, or else a row for an inserter.
type write struct {
	ctx      context.Context
	apply    func(*Tx) error
	inserter *Inserter
	row      []any
	done     chan error
}

// Write applies a change and returns once it is on disk. Writes that arrive together share a commit,
// so apply may run again and must touch nothing but its transaction. The context bounds only the
// wait in the queue: a write that has begun always finishes, and its caller learns the outcome.
func (s *Store) Write(ctx context.Context, apply func(*Tx) error) error {
	return s.submit(write{ctx: ctx, apply: apply})
}

func (s *Store) submit(w write) error {
	if s.InterceptWrite != nil {
		return s.InterceptWrite(w.ctx, func() error { return s.enqueue(w) })
	}
	return s.enqueue(w)
}

func (s *Store) enqueue(w write) error {
	w.done = make(chan error, 1)
	select {
	case s.writes <- w:
		return <-w.done
	case <-s.closing:
		return ErrClosed
	case <-w.ctx.Done():
		return w.ctx.Err()
	}
}

// Exec writes one statement.
func (s *Store) Exec(ctx context.Context, query string, args ...any) error {
	return s.Write(ctx, func(tx *Tx) error {
		_, err := tx.Exec(query, args...)
		return err
	})
}

// Prepare readies a statement for writes, which run it through Tx.Stmt.
func (s *Store) Prepare(ctx context.Context, query string) (*sql.Stmt, error) {
	return s.writer.PrepareContext(ctx, s.writer.Rebind(query))
}

func (s *Store) commitLoop() {
	defer close(s.closed)
	var rate writeRate
	for {
		select {
		case first := <-s.writes:
			begun := time.Now()
			batch := s.gatherBatch(first)
			rate.count(batch, begun)
			s.commitBatch(batch, true)
			if !s.NoCommitPause {
				time.Sleep(rate.commitInterval(int(s.peers.Load())) - time.Since(begun))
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

// commitBatch gives each write its outcome. With joinRows, each inserter's rows go in together, after the other writes.
func (s *Store) commitBatch(batch []write, joinRows bool) {
	tx, err := s.writer.Beginx()
	if err != nil {
		finish(batch, err)
		return
	}
	joined := map[*Inserter][][]any{}
	for i, w := range batch {
		err = CheckFence(w.ctx, tx)
		switch {
		case err != nil:
		case w.inserter == nil:
			err = w.apply(tx)
		case joinRows:
			joined[w.inserter] = append(joined[w.inserter], w.row)
		default:
			err = w.inserter.InsertIn(tx, w.row)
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
			s.commitBatch(batch, joinRows)
		}
		return
	}
	for inserter, rows := range joined {
		if inserter.InsertIn(tx, rows...) != nil {
			_ = tx.Rollback()
			// Only a statement for each row shows which of them is at fault.
			s.commitBatch(batch, false)
			return
		}
	}
	finish(batch, tx.Commit())
}

func finish(batch []write, err error) {
	for _, w := range batch {
		w.done <- err
	}
}
