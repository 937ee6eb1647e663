package cluster

import (
	"cmp"
	"context"
	"slices"

	"github.com/chessbots-node/chessbots/internal/platform/store"
)

// key names a lease.
type key struct{ Kind, Name string }

// Place creates a lease for each name that has none, on the member that has the fewest of its kind.
func (c *Cluster) Place(ctx context.Context, kind string, names ...string) error {
	var placed []string
	if err := c.db.SelectContext(ctx, &placed, `SELECT name FROM leases WHERE kind = $1`, kind); err != nil {
		return err
	}
	names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(placed, name) })
	if len(names) == 0 {
		return nil
	}
	defer c.AnnounceLeases()
	return c.db.Write(ctx, func(tx *store.Tx) error { return c.PlaceIn(tx, kind, names...) })
}

// PlaceIn is Place within a write, so that the work and its lease are stored together.
// The caller should call AnnounceLeases after the commit.
func (c *Cluster) PlaceIn(tx *store.Tx, kind string, names ...string) error {
	if _, err := nextEpoch(tx); err != nil {
		return err
	}
	for _, name := range names {
		_, err := tx.Exec(`INSERT INTO leases (kind, name, holder, epoch) VALUES ($1, $2, 0, 0) ON CONFLICT DO NOTHING`,
			kind, name)
		if err != nil {
			return err
		}
	}
	return c.assignUnheld(tx, c.membership.Load().id)
}

// AnnounceLeases has every node look for new leases now, rather than within a second.
func (c *Cluster) AnnounceLeases() {
	c.leasesAnnounced.Fire()
	c.Wake(leasesTopic, 0)
}

// assignUnheld gives each lease that has no holder to a member. The favoured one wins a tie.
func (c *Cluster) assignUnheld(tx *store.Tx, favoured int64) error {
	var unheld []key
	err := tx.Select(&unheld, `SELECT kind, name FROM leases WHERE holder = 0 ORDER BY kind, name`)
	if err != nil || len(unheld) == 0 {
		return err
	}
	epoch, err := nextEpoch(tx)
	if err != nil {
		return err
	}
	var candidates []*candidate
	for i, lease := range unheld {
		if i == 0 || lease.Kind != unheld[i-1].Kind {
			candidates, err = c.candidates(context.Background(), tx, lease.Kind, favoured)
			if err != nil {
				return err
			}
		}
		if len(candidates) == 0 {
			continue
		}
		chosen := slices.MinFunc(candidates, compareCandidates)
		chosen.Load++
		_, err = tx.Exec(`UPDATE leases SET holder = $3, epoch = $4 WHERE kind = $1 AND name = $2`,
			lease.Kind, lease.Name, chosen.ID, epoch)
		if err != nil {
			return err
		}
	}
	return nil
}

// candidate is a member that takes a kind of lease. Load counts the leases of that kind that it holds.
type candidate struct {
	ID, Load int64
	Late     bool
}

// candidates lists the members that take a kind of lease, with the favoured one first.
func (c *Cluster) candidates(ctx context.Context, r store.Reader, kind string, favoured int64) (found []*candidate, err error) {
	err = r.SelectContext(ctx, &found, `SELECT id, (SELECT COUNT(*) FROM leases WHERE holder = id AND kind = $1) AS load,
		`+c.nowSQL()+` - seen_at_ms > $3 AS late FROM members WHERE kinds LIKE $2 ORDER BY id = $4 DESC, id`,
		kind, "% "+kind+" %", lateAfter.Milliseconds(), favoured)
	return found, err
}

// compareCandidates puts the least loaded first. A late member comes last, since it may soon be expelled.
func compareCandidates(a, b *candidate) int {
	switch {
	case a.Late == b.Late:
		return cmp.Compare(a.Load, b.Load)
	case a.Late:
		return 1
	}
	return -1
}
