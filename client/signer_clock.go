package client

import (
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
)

// chainClock tells the chain's time between blocks.
type chainClock struct {
	mu     sync.Mutex
	latest chain.Block
	// atMs is the chain's time as it was thought to be at seen.
	atMs int64
	seen time.Time
}

// see takes a new block's time, which is rounded down and a little old. The wall's clock may add up to that much.
// An older block may be from a backend that lags, so it turns the clock back only if no fresh one has come for maxLag.
func (c *chainClock) see(head chain.Block) {
	nowMs := c.nowMs()
	c.mu.Lock()
	defer c.mu.Unlock()
	if head.Hash == c.latest.Hash {
		return
	}
	mostMs := head.Time*1000 + 1500
	if nowMs <= mostMs || time.Since(c.seen) >= maxLag {
		c.latest, c.seen = head, time.Now()
		c.atMs = min(max(nowMs, head.Time*1000), mostMs)
	} else if head.Time >= c.latest.Time {
		c.latest = head
	}
}

func (c *chainClock) nowMs() int64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.seen.IsZero() {
		return 0
	}
	return c.atMs + time.Since(c.seen).Milliseconds()
}

func (c *chainClock) head() chain.Block {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.latest
}
