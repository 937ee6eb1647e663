package league

import (
	"sync"
	"time"
)

// A node whose pulse has missed stallAfter was frozen, or too busy to hear its players.
const pulseEvery, stallAfter = 250 * time.Millisecond, time.Second

// pulse finds the breaks in service that cost no lease, so that they too are on nobody's clock.
type pulse struct {
	mu             sync.Mutex
	last, steadyAt time.Time
}

// steadySince takes the pulse, and returns when the last break ended. Another node's silence is a break too, since
// players may have been coming through it.
func (l *League) steadySince() time.Time {
	p := &l.pulse
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	if now.Sub(p.last) > stallAfter || !l.cfg.Cluster.InTouch() || l.cfg.Cluster.Missing() > 0 {
		p.steadyAt = now
	}
	p.last = now
	return p.steadyAt
}
