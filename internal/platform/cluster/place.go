package cluster

import (
	"cmp"
	"context"
	"slices"

	"github.com/chessbots-node/chessbots/internal/platform/store"
)

// key names a lease.
type key struct{ Kind, Name string }

// Place sees that each name has a lease, on the member that has the fewest of its kind.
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

// PlaceIn is Place within a write, so that the work and its lease are stored together. AnnounceLeases should follow.
func (c *Cluster) PlaceIn(tx *store.Tx, kind string, names ...string) error {
	if _, err := nextEpoch(tx); err != nil {
		return err
	}
	for _, name := range names {
		if _, err := tx.Exec(`INSERT INTO leases (kind, name, holder, epoch) VALUES ($1, $2, 0, 0) ON CONFLICT DO NOTHING`, kind, name); err != nil {
			return err
		}
	}
	return c.placeOrphans(tx, c.term.Load().id)
}

// AnnounceLeases has every node look for new leases now, rather than within a second.
func (c *Cluster) AnnounceLeases() {
	c.nudged.Fire()
	c.Wake(leasesTopic, 0)
}

// placeOrphans gives each lease that has no holder to a member. The favoured one wins a tie.
func (c *Cluster) placeOrphans(tx *store.Tx, favoured int64) error {
	var orphans []key
	if err := tx.Select(&orphans, `SELECT kind, name FROM leases WHERE holder = 0 ORDER BY kind, name`); err != nil || len(orphans) == 0 {
		return err
	}
	epoch, err := nextEpoch(tx)
	if err != nil {
		return err
	}
	type taker struct {
		ID, Load int64
		Late     bool
	}
	// A late member is chosen only if there is no other, and then loses the lease with the rest if it is expelled.
	burden := func(t *taker) int64 { return map[bool]int64{true: 1 << 32}[t.Late] + t.Load }
	var takers []*taker
	for i, orphan := range orphans {
		if i == 0 || orphan.Kind != orphans[i-1].Kind {
			takers = nil
			if err := tx.Select(&takers, `SELECT id, (SELECT COUNT(*) FROM leases WHERE holder = id AND kind = $1) AS load,
					`+c.now()+` - seen_at_ms > $3 AS late FROM members WHERE kinds LIKE $2 ORDER BY id = $4 DESC, id`,
				orphan.Kind, "% "+orphan.Kind+" %", lateAfter.Milliseconds(), favoured); err != nil {
				return err
			}
		}
		if len(takers) == 0 {
			continue
		}
		chosen := slices.MinFunc(takers, func(a, b *taker) int { return cmp.Compare(burden(a), burden(b)) })
		chosen.Load++
		if _, err := tx.Exec(`UPDATE leases SET holder = $3, epoch = $4 WHERE kind = $1 AND name = $2`, orphan.Kind, orphan.Name, chosen.ID, epoch); err != nil {
			return err
		}
	}
	return nil
}
