package league

import (
	"sync"
	"time"
)

// A node that has made no check for stallAfter was frozen, or too busy to hear its players.
const checkEvery, stallAfter = 250 * time.Millisecond, time.Second

// stalls finds the breaks in service that cost no lease, so that they too are on nobody's clock.
type stalls struct {
	mu             sync.Mutex
	last, steadyAt time.Time
}

// steadySince checks for a stall, and returns when the last break ended. Another node's silence is a break too, since
// players may have been coming through it.
func (l *League) steadySince() time.Time {
	s := &l.stalls
	s.mu.Lock()
	defer s.mu.Unlock()
	now := time.Now()
	if now.Sub(s.last) > stallAfter || !l.cfg.Cluster.InTouch() || l.cfg.Cluster.Missing() > 0 {
		s.steadyAt = now
	}
	s.last = now
	return s.steadyAt
}
