package cluster

import (
	"context"
	"errors"
	"slices"

	"github.com/chessbots-node/chessbots/internal/platform/store"
)

// ErrHandOver is what a job returns to pass its lease to the member that has the fewest of its kind.
var ErrHandOver = errors.New("this work is to pass to another node")

// Surplus reports whether handing the lease over would make the members' shares of its kind more even.
func (l *Lease) Surplus(ctx context.Context) bool {
	c := l.cluster
	if c.Peers() == 0 {
		return false
	}
	candidates, err := c.candidates(ctx, c.db, l.key.Kind, l.membership.id)
	if err != nil || len(candidates) == 0 {
		return false
	}
	holder, least := candidates[0], slices.MinFunc(candidates, compareCandidates)
	return holder.ID == l.membership.id && holder.Load > least.Load+1
}

// handOver places the lease anew. If the shares have evened out meanwhile, it comes back here, at a new epoch.
func (l *Lease) handOver(ctx context.Context) error {
	defer l.cluster.AnnounceLeases()
	return l.cluster.db.Write(ctx, func(tx *store.Tx) error {
		if _, err := nextEpoch(tx); err != nil {
			return err
		}
		_, err := tx.Exec(`UPDATE leases SET holder = 0 WHERE kind = $1 AND name = $2 AND epoch = $3`, l.key.Kind, l.Name, l.epoch)
		if err != nil {
			return err
		}
		return l.cluster.assignUnheld(tx, l.membership.id)
	})
}
