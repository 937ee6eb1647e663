package cluster

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	maxKnownHolders = 16_384
	// handoverWithin is how long a call waits for a lease that is changing hands, or whose job is loading.
	handoverWithin = 3 * time.Second
	retryAfter     = 25 * time.Millisecond
)

// These errors say why a call did not get its answer.
var (
	ErrNoLease = errors.New("no node has this work")
	// ErrUnreachable leaves it open whether the call was served.
	ErrUnreachable = errors.New("the node that has this work does not answer")

	errMoved = errors.New("the lease has moved")
)

// holder is where a lease was last seen.
type holder struct{ Holder, Epoch int64 }

// route calls local if this node holds the lease, and otherwise remote. While the lease is moving it tries again,
// once and then for as long as its patience lasts.
func (c *Cluster) route(
	ctx context.Context, k key, patience time.Duration, local func(*Lease) error, remote func(p *peer, epoch int64) error,
) error {
	for tries, deadline := 1, time.Now().Add(patience); c.InTouch(); tries++ {
		heldChanged := c.heldChanged.Next()
		err := errMoved
		if l := c.lease(k); l != nil {
			if l.awaitReady(ctx) {
				return local(l)
			}
		} else {
			p, epoch, findErr := c.findHolder(ctx, k)
			if findErr != nil {
				return findErr
			}
			if p != nil {
				err = remote(p, epoch)
			}
		}
		if err != nil {
			c.holders.Remove(k)
		}
		if !errors.Is(err, errMoved) {
			return err
		}
		if tries > 1 && time.Now().After(deadline) || c.isLastToLeave() || !wait.Sleep(ctx, retryAfter, heldChanged) {
			break
		}
	}
	return fmt.Errorf("%s %s: %w", k.Kind, k.Name, ErrUnreachable)
}

func (c *Cluster) isLeaving() bool {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return c.leaving
}

// isLastToLeave reports whether this node is leaving with no other node to take its work.
func (c *Cluster) isLastToLeave() bool { return c.isLeaving() && c.Peers() == 0 }

// awaitReady reports whether the lease's job is ready for calls, waiting a little for that.
func (l *Lease) awaitReady(ctx context.Context) bool {
	select {
	case <-l.ready:
	default:
		select {
		case <-l.ready:
		case <-l.done:
		case <-ctx.Done():
			return false
		case <-time.After(handoverWithin):
			return false
		}
	}
	return !l.ended.Load() && l.membership.ctx.Err() == nil
}

// findHolder returns the other node that holds a lease, or nil if none does just now.
func (c *Cluster) findHolder(ctx context.Context, k key) (*peer, int64, error) {
	h, known := c.holders.Get(k)
	if !known {
		var err error
		h, err = c.lookUp(ctx, k)
		if err != nil || h.Holder == 0 || h.Holder == c.membership.Load().id {
			return nil, 0, err
		}
		c.holders.Add(k, h)
	}
	if c.roster.Load().peers[h.Holder] == nil {
		if _, err := c.refreshRoster(ctx); err != nil {
			return nil, 0, err
		}
	}
	return c.roster.Load().peers[h.Holder], h.Epoch, nil
}

// lookUp reads who holds a lease. When a node fails, every call for its leases asks at once, so they share the read.
func (c *Cluster) lookUp(ctx context.Context, k key) (holder, error) {
	read := c.lookups.DoChan(k.Kind+"/"+k.Name, func() (any, error) {
		ctx, cancel := context.WithTimeout(c.open, expelAfter)
		defer cancel()
		var h holder
		err := c.db.GetContext(ctx, &h, `SELECT holder, epoch FROM leases WHERE kind = $1 AND name = $2`, k.Kind, k.Name)
		if errors.Is(err, sql.ErrNoRows) {
			err = ErrNoLease
		}
		return h, err
	})
	select {
	case found := <-read:
		return found.Val.(holder), found.Err
	case <-ctx.Done():
		return holder{}, ctx.Err()
	}
}
