package cluster

import (
	"context"
	"errors"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// heartbeatLoop shows the others that this node lives, expels those that do not, and rejoins if it was expelled.
func (c *Cluster) heartbeatLoop(ctx context.Context) {
	steadySince := time.Now()
	for wait.Sleep(ctx, heartbeatInterval, nil) {
		m := c.membership.Load()
		before := *m.heartbeatAt.Load()
		err := c.heartbeat(ctx, m)
		// After an outage of its own, such as the database being down, a node gives the others time to recover too.
		if time.Since(before) > lateAfter {
			steadySince = time.Now()
		}
		silent, rosterErr := c.refreshRoster(ctx)
		if errors.Is(err, ErrLost) {
			err = c.rejoin(ctx, m)
		} else if err == nil && len(silent) > 0 && time.Since(steadySince) > lateAfter {
			err = c.expel(ctx, silent)
		}
		err = errors.Join(err, rosterErr)
		if err != nil && ctx.Err() == nil {
			c.cfg.Log.Debug("the node cannot keep in touch with the others", "error", err)
		}
	}
}

func (c *Cluster) heartbeat(ctx context.Context, m *membership) error {
	begun := time.Now()
	err := c.db.Write(ctx, func(tx *store.Tx) error {
		err := c.checkMembership(m, tx)
		if err == nil {
			_, err = tx.Exec(`UPDATE members SET seen_at_ms = `+c.nowSQL()+` WHERE id = $1`, m.id)
		}
		return err
	})
	if err == nil {
		m.heartbeatAt.Store(&begun)
	}
	return err
}

func (c *Cluster) expel(ctx context.Context, silent []string) error {
	c.cfg.Log.Warn("a node has gone silent, and its work passes to the others", "nodes", silent)
	err := c.db.Write(ctx, func(tx *store.Tx) error {
		return c.removeMembers(tx, "failures", `seen_at_ms < `+c.nowSQL()+` - $1`, expelAfter.Milliseconds())
	})
	c.AnnounceLeases()
	return err
}

func (c *Cluster) rejoin(ctx context.Context, m *membership) error {
	if c.isLeaving() {
		return nil
	}
	c.cfg.Log.Warn("this node was silent for too long, and its work has passed to the others: it joins them again")
	m.jobs.Wait()
	if !wait.Sleep(ctx, rejoinAfter, nil) || c.isLeaving() {
		return nil
	}
	return c.join(ctx, false)
}

// InTouch reports whether this node's last heartbeat is so recent that it cannot have been expelled.
// A node that is not in touch must not answer from memory, since another may have taken over its work.
func (c *Cluster) InTouch() bool {
	return !c.db.Shared() || c.cfg.Alone || time.Since(*c.membership.Load().heartbeatAt.Load()) < expelAfter
}
