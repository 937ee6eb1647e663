package gateway

import (
	"slices"
	"sync"
	"time"
)

// keptRoundTrips is how many of a socket's latest round trips its lag is the least of. A client that is busy answers
// late, and that is not the network's doing.
const keptRoundTrips = 3

// lagMeter times a socket's round trips: from its handshake to its request to join, and from each ping to its pong.
type lagMeter struct {
	mu      sync.Mutex
	askedAt time.Time
	latest  []time.Duration
}

func (m *lagMeter) asked() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.askedAt = time.Now()
}

func (m *lagMeter) answered() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.askedAt.IsZero() {
		m.latest = append(m.latest[max(0, len(m.latest)+1-keptRoundTrips):], time.Since(m.askedAt))
		m.askedAt = time.Time{}
	}
}

func (m *lagMeter) lag() time.Duration {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.latest) == 0 {
		return 0
	}
	return slices.Min(m.latest)
}

// lagOf returns the lag of a wallet's newest socket at this node, or 0 if it has none.
func (h *hub) lagOf(wallet string) time.Duration {
	h.mu.RLock()
	defer h.mu.RUnlock()
	if own := h.byWallet[wallet]; len(own) > 0 {
		return own[len(own)-1].meter.lag()
	}
	return 0
}
