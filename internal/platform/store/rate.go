package store

import (
	"context"
	"time"
)

const (
	// busyRate is the writes a second from which commits are spaced out, since one costs as much as dozens of rows.
	busyRate     = 500
	busyInterval = 8 * time.Millisecond
	// Other nodes, up to maxCountedPeers, share the rate and each lengthen the interval. Together they then commit less
	// often than one node would, which makes up for some of their upkeep.
	intervalPerPeer = 16 * time.Millisecond
	maxCountedPeers = 2
	// The rate is worked out anew after this time, or sooner after so many writes, so that a rise is soon noticed.
	rateWindow, rateWrites = 500 * time.Millisecond, 50
)

type mainLoadKey struct{}

// AsMainLoad returns a context whose writes make the store space its commits out, once there are many of them. That
// delays every write a little, so lesser work must not bring it about.
func AsMainLoad(ctx context.Context) context.Context {
	return context.WithValue(ctx, mainLoadKey{}, true)
}

// writeRate measures the main load.
type writeRate struct {
	since     time.Time
	writes    int
	perSecond float64
}

func (r *writeRate) count(batch []write, now time.Time) {
	for _, w := range batch {
		if w.ctx.Value(mainLoadKey{}) != nil {
			r.writes++
		}
	}
	if elapsed := now.Sub(r.since); elapsed >= rateWindow || r.writes >= rateWrites {
		*r = writeRate{since: now, perSecond: float64(r.writes) / elapsed.Seconds()}
	}
}

// commitInterval is the least time from one commit to the next.
func (r *writeRate) commitInterval(peers int) time.Duration {
	peers = min(peers, maxCountedPeers)
	if r.perSecond*float64(1+peers) < busyRate {
		return 0
	}
	return busyInterval + intervalPerPeer*time.Duration(peers)
}
