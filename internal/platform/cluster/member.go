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
)

// membership lasts from when this node joins until it leaves or is expelled.
type membership struct {
	id   int64
	ctx  context.Context
	end  context.CancelFunc
	jobs sync.WaitGroup
	// heartbeatAt is the start time of the last heartbeat that was stored.
	heartbeatAt atomic.Pointer[time.Time]
	// startedUpTo is the epoch up to which its leases have been started. Only startAssignedLeases uses it.
	startedUpTo int64
	// checked is the last transaction that found the member's row. Only the store's writer uses it.
	checked *store.Tx
}

// nowSQL is an expression for the database's clock in milliseconds. A lone node compares no times, so it gets 0.
func (c *Cluster) nowSQL() string {
	if c.db.Shared() {
		return `(extract(epoch FROM clock_timestamp()) * 1000)::bigint`
	}
	return `0`
}

// checkMembership finds the member's row, and keeps others from deleting it until the transaction ends.
func (c *Cluster) checkMembership(m *membership, tx *store.Tx) error {
	if !c.db.Shared() || m.checked == tx {
		return nil
	}
	err := tx.Stmt(c.lockMember).QueryRow(m.id).Scan(new(int64))
	if errors.Is(err, sql.ErrNoRows) {
		m.end()
		return ErrLost
	}
	if err == nil {
		m.checked = tx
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
	m, kinds := new(membership), c.kinds()
	m.heartbeatAt.Store(new(time.Now()))
	err := c.db.Write(ctx, func(tx *store.Tx) (err error) {
		m.id, err = nextEpoch(tx)
		if err != nil {
			return err
		}
		_, err = tx.Exec(`INSERT INTO members (id, name, url, kinds, seen_at_ms) VALUES ($1, $2, $3, $4, `+c.nowSQL()+`)`,
			m.id, c.cfg.Name, c.cfg.URL, kinds)
		if err == nil && starting {
			// A lone node holds its directory's lock, so any other member is an earlier run of it.
			err = c.removeMembers(tx, "failures", `id <> $1 AND (name = $2 OR $3)`, m.id, c.cfg.Name, !c.db.Shared())
		}
		if err != nil {
			return err
		}
		return c.assignUnheld(tx, m.id)
	})
	if err != nil {
		return err
	}
	m.ctx, m.end = context.WithCancel(context.Background())
	c.membership.Store(m)
	c.AnnounceLeases()
	_, err = c.refreshRoster(ctx)
	return err
}

// removeMembers deletes members, counts that in a column of the cluster's row, and gives their leases to others.
func (c *Cluster) removeMembers(tx *store.Tx, counter, where string, args ...any) error {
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
	return c.assignUnheld(tx, 0)
}
