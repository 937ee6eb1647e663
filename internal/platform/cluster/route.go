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

// Why a call did not get its answer.
var (
	ErrNoLease = errors.New("no node has this work")
	// ErrUnreachable leaves it open whether the call was served.
	ErrUnreachable = errors.New("the node that has this work does not answer")

	errMoved = errors.New("the lease has moved")
)

// holder is where a lease was last seen.
type holder struct{ Holder, Epoch int64 }

// route runs local if this node holds the lease, and otherwise remote, again for as long as that returns errMoved.
func (c *Cluster) route(ctx context.Context, k key, local func(*Lease) error, remote func(p *peer, epoch int64) error) error {
	for deadline := time.Now().Add(handoverWithin); c.InTouch(); {
		changed, err := c.changed.Next(), errMoved
		if l := c.lease(k); l != nil {
			if l.await(ctx) {
				return local(l)
			}
		} else if p, epoch, findErr := c.find(ctx, k); findErr != nil {
			return findErr
		} else if p != nil {
			err = remote(p, epoch)
		}
		if err != nil {
			c.holders.Remove(k)
		}
		if !errors.Is(err, errMoved) {
			return err
		}
		if time.Now().After(deadline) || c.isLeaving() && c.Peers() == 0 || !wait.Sleep(ctx, retryAfter, changed) {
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

// await reports whether the lease's job is ready for calls, waiting a little for that.
func (l *Lease) await(ctx context.Context) bool {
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
	return !l.over.Load() && l.term.ctx.Err() == nil
}

// find returns the other node that holds a lease, or nil if none does just now.
func (c *Cluster) find(ctx context.Context, k key) (*peer, int64, error) {
	h, known := c.holders.Get(k)
	if !known {
		err := c.db.GetContext(ctx, &h, `SELECT holder, epoch FROM leases WHERE kind = $1 AND name = $2`, k.Kind, k.Name)
		if errors.Is(err, sql.ErrNoRows) {
			err = ErrNoLease
		}
		if err != nil || h.Holder == 0 || h.Holder == c.term.Load().id {
			return nil, 0, err
		}
		c.holders.Add(k, h)
	}
	if c.roster.Load().peers[h.Holder] == nil {
		if _, err := c.callRoll(ctx); err != nil {
			return nil, 0, err
		}
	}
	return c.roster.Load().peers[h.Holder], h.Epoch, nil
}
