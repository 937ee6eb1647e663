package cluster

import (
	"context"
	"database/sql"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// term is one unbroken membership of this node.
type term struct {
	id   int64
	ctx  context.Context
	end  context.CancelFunc
	jobs sync.WaitGroup
	// beatAt is when the last beat that was stored was begun.
	beatAt atomic.Pointer[time.Time]
	// takenUpTo is the epoch up to which its leases have been started. It belongs to takeLeases.
	takenUpTo int64
	// checked is the last transaction that found the member's row. It belongs to the store's writer.
	checked *store.Tx
}

// now is the database's clock in milliseconds. A lone node compares no times.
func (c *Cluster) now() string {
	if c.db.Shared() {
		return `(extract(epoch FROM clock_timestamp()) * 1000)::bigint`
	}
	return `0`
}

// check finds the member's row, and keeps others from deleting it until the transaction ends.
func (c *Cluster) check(t *term, tx *store.Tx) error {
	if !c.db.Shared() || t.checked == tx {
		return nil
	}
	err := tx.Get(new(int64), `SELECT id FROM members WHERE id = $1 FOR KEY SHARE`, t.id)
	if errors.Is(err, sql.ErrNoRows) {
		t.end()
		return ErrLost
	}
	if err == nil {
		t.checked = tx
	}
	return err
}

func nextEpoch(tx *store.Tx) (epoch int64, err error) {
	err = tx.Get(&epoch, `UPDATE cluster SET epoch = epoch + 1 RETURNING epoch`)
	return epoch, err
}

// kinds lists the jobs that this node takes, as the members table has them.
func (c *Cluster) kinds() string {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return " " + strings.Join(slices.Sorted(maps.Keys(c.jobs)), " ") + " "
}

func (c *Cluster) join(ctx context.Context, starting bool) error {
	t, kinds := new(term), c.kinds()
	t.beatAt.Store(new(time.Now()))
	err := c.db.Write(ctx, func(tx *store.Tx) (err error) {
		if t.id, err = nextEpoch(tx); err != nil {
			return err
		}
		_, err = tx.Exec(`INSERT INTO members (id, name, url, kinds, seen_at_ms) VALUES ($1, $2, $3, $4, `+c.now()+`)`, t.id, c.cfg.Name, c.cfg.URL, kinds)
		if err == nil && starting {
			// A lone node holds its directory's lock, so any other member is a run of the past.
			err = c.remove(tx, "failures", `id <> $1 AND (name = $2 OR $3)`, t.id, c.cfg.Name, !c.db.Shared())
		}
		if err != nil {
			return err
		}
		return c.placeOrphans(tx, t.id)
	})
	if err != nil {
		return err
	}
	t.ctx, t.end = context.WithCancel(context.Background())
	c.term.Store(t)
	c.AnnounceLeases()
	_, err = c.callRoll(ctx)
	return err
}

// remove deletes members, counts that in a column of the cluster's row, and gives their leases to others.
func (c *Cluster) remove(tx *store.Tx, counter, where string, args ...any) error {
	if _, err := nextEpoch(tx); err != nil {
		return err
	}
	var gone []int64
	if err := tx.Select(&gone, `DELETE FROM members WHERE `+where+` RETURNING id`, args...); err != nil {
		return err
	}
	for _, id := range gone {
		if _, err := tx.Exec(`UPDATE leases SET holder = 0 WHERE holder = $1`, id); err != nil {
			return err
		}
	}
	if _, err := tx.Exec(`UPDATE cluster SET `+counter+` = `+counter+` + $1`, len(gone)); err != nil {
		return err
	}
	return c.placeOrphans(tx, 0)
}

// keepBeating shows the others that this node lives, expels those that do not, and rejoins if it was expelled.
func (c *Cluster) keepBeating(ctx context.Context) {
	steadySince := time.Now()
	for wait.Sleep(ctx, beatInterval, nil) {
		t := c.term.Load()
		before := *t.beatAt.Load()
		err := c.beat(ctx, t)
		// After a break of its own, such as the database being down, a node gives the others time to be back too.
		if time.Since(before) > lateAfter {
			steadySince = time.Now()
		}
		silent, rollErr := c.callRoll(ctx)
		if errors.Is(err, ErrLost) {
			err = c.rejoin(ctx, t)
		} else if err == nil && len(silent) > 0 && time.Since(steadySince) > lateAfter {
			err = c.expel(ctx, silent)
		}
		if err = errors.Join(err, rollErr); err != nil && ctx.Err() == nil {
			c.cfg.Log.Debug("the node cannot keep in touch with the others", "error", err)
		}
	}
}

func (c *Cluster) beat(ctx context.Context, t *term) error {
	begun := time.Now()
	err := c.db.Write(ctx, func(tx *store.Tx) error {
		err := c.check(t, tx)
		if err == nil {
			_, err = tx.Exec(`UPDATE members SET seen_at_ms = `+c.now()+` WHERE id = $1`, t.id)
		}
		return err
	})
	if err == nil {
		t.beatAt.Store(&begun)
	}
	return err
}

func (c *Cluster) expel(ctx context.Context, silent []string) error {
	c.cfg.Log.Warn("a node has gone silent, and its work passes to the others", "nodes", silent)
	err := c.db.Write(ctx, func(tx *store.Tx) error {
		return c.remove(tx, "failures", `seen_at_ms < `+c.now()+` - $1`, expelAfter.Milliseconds())
	})
	c.AnnounceLeases()
	return err
}

func (c *Cluster) rejoin(ctx context.Context, t *term) error {
	if c.isLeaving() {
		return nil
	}
	c.cfg.Log.Warn("this node was silent for too long, and its work has passed to the others: it joins them again")
	t.jobs.Wait()
	if !wait.Sleep(ctx, rejoinAfter, nil) || c.isLeaving() {
		return nil
	}
	return c.join(ctx, false)
}

// InTouch reports whether the node has been heard from so lately that it cannot have been expelled.
// One that is not in touch must not answer from memory, since another may have gone on with its work.
func (c *Cluster) InTouch() bool {
	return !c.db.Shared() || c.cfg.Alone || time.Since(*c.term.Load().beatAt.Load()) < expelAfter
}
