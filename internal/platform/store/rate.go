package store

import "time"

const (
	// busyRate is the writes a second from which commits are spaced out, since one costs as much as dozens of rows.
	// It is well above what practice games may write, so that they alone delay nobody.
	busyRate     = 1000
	busyInterval = 8 * time.Millisecond
	// maxSharingNodes bounds how many nodes share the rate and multiply the interval, as they commit to one database.
	maxSharingNodes = 3
	rateWindow      = 500 * time.Millisecond
)

// writeRate measures how busy the store is.
type writeRate struct {
	since     time.Time
	writes    int
	perSecond float64
}

func (r *writeRate) count(writes int, now time.Time) {
	r.writes += writes
	if elapsed := now.Sub(r.since); elapsed >= rateWindow {
		*r = writeRate{since: now, perSecond: float64(r.writes) / elapsed.Seconds()}
	}
}

// commitInterval is the least time from one commit to the next.
func (r *writeRate) commitInterval(peers int) time.Duration {
	nodes := min(1+peers, maxSharingNodes)
	if r.perSecond*float64(nodes) < busyRate {
		return 0
	}
	return busyInterval * time.Duration(nodes)
}
