package cluster

import (
	"context"
	"time"
)

// roster lists the members as this node last saw them. It is replaced whole, and never changed.
type roster struct {
	peers map[int64]*peer
	// missingSince is the last heartbeat of the member that is most overdue. It is zero if none is overdue.
	missingSince         time.Time
	departures, failures int64
}

// refreshRoster reads who the members are, and returns the names of those that are due to be expelled.
func (c *Cluster) refreshRoster(ctx context.Context) (silent []string, err error) {
	c.rosterMu.Lock()
	defer c.rosterMu.Unlock()
	var rows []struct {
		ID, Silence, Departures, Failures int64
		Name, URL                         string
	}
	err = c.db.SelectContext(ctx, &rows,
		`SELECT id, name, url, `+c.nowSQL()+` - seen_at_ms AS silence, departures, failures FROM members, cluster`)
	if err != nil {
		return nil, err
	}
	old, self := c.roster.Load(), c.membership.Load().id
	next := &roster{peers: map[int64]*peer{}, departures: old.departures, failures: old.failures}
	var silence time.Duration
	for _, row := range rows {
		next.departures, next.failures = row.Departures, row.Failures
		if row.ID == self {
			continue
		}
		p := old.peers[row.ID]
		if p == nil {
			p = &peer{name: row.Name, url: row.URL, secret: c.secret}
			p.ctx, p.end = context.WithCancel(c.open)
		}
		next.peers[row.ID] = p
		silence = max(silence, time.Duration(row.Silence)*time.Millisecond)
		if row.Silence > expelAfter.Milliseconds() {
			silent = append(silent, row.Name)
		}
	}
	c.mu.RLock()
	onLoss := c.onLoss
	c.mu.RUnlock()
	if silence > lateAfter {
		next.missingSince = time.Now().Add(-silence)
	}
	switch {
	case next.failures > old.failures:
		onLoss(max(c.Missing(), lateAfter))
	case next.departures > old.departures, next.missingSince.IsZero() && !old.missingSince.IsZero():
		onLoss(c.Missing())
	}
	c.roster.Store(next)
	c.db.SetPeers(len(next.peers))
	for id, p := range old.peers {
		if next.peers[id] == nil {
			// A node that left in good order is given time to send the answers that it has.
			time.AfterFunc(heartbeatInterval, p.end)
		}
	}
	return silent, nil
}

// Peers counts the other nodes.
func (c *Cluster) Peers() int { return len(c.roster.Load().peers) }

// Missing returns how long another node has been silent, if one is overdue and has not been expelled yet.
func (c *Cluster) Missing() time.Duration {
	if since := c.roster.Load().missingSince; !since.IsZero() {
		return time.Since(since)
	}
	return 0
}
