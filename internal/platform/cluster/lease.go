package cluster

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// Job does the work of one lease. Its context ends when the lease is lost, and writes made with it are refused from
// then on. Returning nil before that ends the lease for good. After an error other than ErrHandOver, the job is
// started again.
type Job func(ctx context.Context, lease *Lease) error

// Lease is a piece of work that this node holds.
type Lease struct {
	// Name is unique among the leases of its kind.
	Name string

	cluster    *Cluster
	key        key
	membership *membership
	epoch      int64
	// ended is set once the job has returned. Writes under the lease are refused from then on.
	ended atomic.Bool
	// ready is closed by Ready, and done when the job has returned.
	ready, done chan struct{}
	readyOnce   sync.Once
}

// Ready admits calls for the lease. A job calls it once it has loaded what they need, and until then they wait.
func (l *Lease) Ready() { l.readyOnce.Do(func() { close(l.ready) }) }

// Bind returns a context whose writes are refused once the lease is lost, as those of the job's own are.
func (l *Lease) Bind(ctx context.Context) context.Context {
	return store.WithFence(ctx, func(tx *store.Tx) error {
		if l.ended.Load() {
			return ErrLost
		}
		return l.cluster.checkMembership(l.membership, tx)
	})
}

// Hold has this node take its share of a kind of lease, and places those that are named.
func (c *Cluster) Hold(ctx context.Context, kind string, job Job, names ...string) error {
	c.mu.Lock()
	c.jobs[kind] = job
	c.mu.Unlock()
	kinds := c.kinds()
	defer c.AnnounceLeases()
	return c.db.Write(ctx, func(tx *store.Tx) error {
		_, err := nextEpoch(tx)
		if err == nil {
			_, err = tx.Exec(`UPDATE members SET kinds = $2 WHERE id = $1`, c.membership.Load().id, kinds)
		}
		if err != nil {
			return err
		}
		return c.PlaceIn(tx, kind, names...)
	})
}

// Held counts this node's leases by kind.
func (c *Cluster) Held() map[string]int {
	c.mu.RLock()
	defer c.mu.RUnlock()
	counts := map[string]int{}
	for kind := range c.jobs {
		counts[kind] = 0
	}
	for k := range c.held {
		counts[k.Kind]++
	}
	return counts
}

func (c *Cluster) lease(k key) *Lease {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return c.held[k]
}

// startAssignedLeases starts a job for each lease that is assigned to this node, until the context ends.
func (c *Cluster) startAssignedLeases(ctx context.Context) {
	for ctx.Err() == nil {
		leasesAnnounced := c.leasesAnnounced.Next()
		m := c.membership.Load()
		var assigned []struct {
			Kind, Name string
			Epoch      int64
		}
		// Epochs are committed in order, so none is missed. Adding 0 makes the planner use the index of epochs.
		err := c.db.SelectContext(ctx, &assigned,
			`SELECT kind, name, epoch FROM leases WHERE epoch > $1 AND holder + 0 = $2`, m.startedUpTo, m.id)
		if err == nil {
			for _, row := range assigned {
				m.startedUpTo = max(m.startedUpTo, row.Epoch)
				c.start(&Lease{Name: row.Name, key: key{row.Kind, row.Name}, membership: m, epoch: row.Epoch})
			}
		}
		wait.Sleep(ctx, heartbeatInterval, leasesAnnounced)
	}
}

func (c *Cluster) start(l *Lease) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.leaving || l.membership.ctx.Err() != nil {
		return
	}
	l.cluster, l.ready, l.done = c, make(chan struct{}), make(chan struct{})
	c.held[l.key] = l
	c.heldChanged.Fire()
	job := c.jobs[l.key.Kind]
	l.membership.jobs.Go(func() {
		l.run(job)
		l.ended.Store(true)
		close(l.done)
		c.mu.Lock()
		defer c.mu.Unlock()
		if c.held[l.key] == l {
			delete(c.held, l.key)
		}
		c.heldChanged.Fire()
	})
}

func (l *Lease) run(job Job) {
	c, ctx := l.cluster, l.Bind(l.membership.ctx)
	for {
		err := job(ctx, l)
		if errors.Is(err, ErrHandOver) {
			// A write that seemed to fail may have moved the lease, so the job must not run again at this epoch.
			for l.handOver(ctx) != nil && wait.Sleep(ctx, heartbeatInterval, nil) {
				c.cfg.Log.Debug("a lease could not be handed over", "kind", l.key.Kind, "name", l.Name)
			}
			return
		}
		if err == nil && ctx.Err() == nil {
			err = c.db.Exec(ctx, `DELETE FROM leases WHERE kind = $1 AND name = $2 AND epoch = $3`,
				l.key.Kind, l.Name, l.epoch)
		}
		if err == nil || ctx.Err() != nil {
			return
		}
		c.cfg.Log.Error("a job failed, and is started again", "kind", l.key.Kind, "name", l.Name, "error", err)
		if !wait.Sleep(ctx, heartbeatInterval, nil) {
			return
		}
	}
}
