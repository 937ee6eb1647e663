package indexer

import (
	"context"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// keptChanges is how far a node may fall behind and still announce everything.
const keptChanges = 10_000

// Cursor is the last block that the tables reflect.
type Cursor struct {
	Number int64
	Hash   string
	Time   int64
}

// Status is how the index stands, as far as this node has announced it.
type Status struct {
	Cursor Cursor
	// CaughtUp is set if the cursor was the chain's final block when the indexer last got an answer.
	CaughtUp bool `db:"caught_up"`
	// Err is why this node's last step failed, and FailingSince when such steps began.
	Err          error
	FailingSince time.Time
	// LastChange numbers the last change that was logged.
	LastChange int64 `db:"last_change"`
}

func readStatus(ctx context.Context, r store.Reader) (status Status, err error) {
	err = r.GetContext(ctx, &status, `SELECT number AS "cursor.number", hash AS "cursor.hash", time AS "cursor.time",
		caught_up, last_change FROM index_cursor`)
	return status, err
}

// Listen names who hears of changes, after their commit and before Status shows them. Call it before Run and Follow.
func (x *Indexer) Listen(listener func(context.Context, Changes)) { x.listener = listener }

// Status returns how the index stands.
func (x *Indexer) Status() Status { return *x.status.Load() }

// Advanced returns a channel that is closed when the cursor next moves.
func (x *Indexer) Advanced() <-chan struct{} { return x.advanced.Next() }

// Await waits until the tables reflect a block, and have caught up with the chain.
func (x *Indexer) Await(ctx context.Context, block int64) error {
	return x.advanced.Until(ctx, func() bool {
		status := x.Status()
		return status.CaughtUp && status.Cursor.Number >= block
	})
}

// Follow keeps up with what another node indexes, until the context ends. It looks when woken, and each second.
func (x *Indexer) Follow(ctx context.Context, woken *wait.Signal) {
	for ctx.Err() == nil {
		next := woken.Next()
		if x.leading.TryLock() {
			if status, err := x.announce(ctx); err == nil {
				x.show(status)
			}
			x.leading.Unlock()
		}
		wait.Sleep(ctx, time.Second, next)
	}
}

// announce tells the listener of the changes that were logged since the status was shown, and returns the next one.
func (x *Indexer) announce(ctx context.Context) (Status, error) {
	before := x.Status()
	after, err := readStatus(ctx, x.db)
	if err != nil || after.LastChange <= before.LastChange {
		return after, err
	}
	var changes Changes
	if err := x.db.SelectContext(ctx, &changes, `SELECT kind, tournament, round, pool FROM index_changes
		WHERE seq > $1 AND seq <= $2 ORDER BY seq`, before.LastChange, after.LastChange); err != nil {
		return after, err
	}
	// An announcement is seen through, since it is not made again.
	x.listener(context.WithoutCancel(ctx), changes)
	return after, nil
}

func (x *Indexer) show(status Status) {
	x.finalClock.observe(status.Cursor.Time)
	before := x.status.Swap(&status)
	if status.Cursor != before.Cursor || status.CaughtUp != before.CaughtUp {
		x.advanced.Fire()
	}
}

// log stores the batch's changes after the last one, for every node to announce.
func (b *batch) log(last int64) error {
	for i, c := range b.changes {
		if err := b.exec(`INSERT INTO index_changes (seq, kind, tournament, round, pool) VALUES ($1, $2, $3, $4, $5)`,
			last+int64(i)+1, c.Kind, c.Tournament, c.Round, c.Pool); err != nil {
			return err
		}
	}
	return b.exec(`DELETE FROM index_changes WHERE seq <= $1`, last-keptChanges)
}

func readCursor(ctx context.Context, r store.Reader) (cursor Cursor, err error) {
	err = r.GetContext(ctx, &cursor, `SELECT number, hash, time FROM index_cursor`)
	return cursor, err
}
