package play

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"
)

const (
	// The node looks at the time at each lookInterval. A gap of over longestLag between two looks is a stall.
	lookInterval = 25 * time.Millisecond
	longestLag   = 100 * time.Millisecond
	// A stall is news to the other nodes for stallNewsFor, and they remember keptStalls so as to count each once.
	stallNewsFor = 5 * time.Second
	keptStalls   = 256

	// The other nodes make up for a longer silence by themselves, as that of a missing node.
	longestStallTold = unreachableWait

	stallLengthBits = 16
)

// stall is a time for which a node did not run. So that it fits a wake-up, it is one number: random high bits that
// tell it from other stalls, and its length in milliseconds. Zero is no stall.
type stall int64

func newStall(length time.Duration) stall {
	return stall(rand.Int64()<<stallLengthBits | min(length, longestStallTold).Milliseconds())
}

func (s stall) length() time.Duration {
	return time.Duration(s&(1<<stallLengthBits-1)) * time.Millisecond
}

// countedStall is how much time a stall took off the clocks, and when.
type countedStall struct {
	stall
	excluded time.Duration
	at       time.Time
}

// gameClock tells the time that players are charged in: the node's own, less every stall. Another node's stall
// counts too, since a player may be connected to it.
type gameClock struct {
	mu       sync.Mutex
	lookedAt time.Time
	excluded time.Duration
	counted  []countedStall
	// latest is this node's own, and ended at latestAt.
	latest   stall
	latestAt time.Time
}

// now finds a stall by itself, since whoever runs first after one must not see the time jump.
func (c *gameClock) now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	if gap := now.Sub(c.lookedAt); gap > longestLag && !c.lookedAt.IsZero() {
		c.latest, c.latestAt = newStall(gap), now
		c.count(c.latest, gap, now)
	}
	c.lookedAt = now
	return now.Add(-c.excluded)
}

// at converts a moment that is not long past.
func (c *gameClock) at(moment time.Time) time.Time {
	now := c.now()
	return now.Add(-time.Since(moment))
}

// exclude counts a stall that a node has told of, less whatever part of that time has been counted already. However
// many nodes stall together, the clocks so never run backwards for long.
func (c *gameClock) exclude(s stall) {
	if s == 0 {
		return
	}
	c.now()
	c.mu.Lock()
	defer c.mu.Unlock()
	now, uncounted := time.Now(), s.length()
	for _, earlier := range c.counted {
		if earlier.stall == s {
			return
		}
		uncounted -= max(0, min(earlier.excluded, s.length()-now.Sub(earlier.at)))
	}
	c.count(s, max(0, uncounted), now)
}

func (c *gameClock) count(s stall, excluded time.Duration, now time.Time) {
	c.excluded += excluded
	c.counted = append(c.counted[max(0, len(c.counted)-keptStalls):], countedStall{s, excluded, now})
}

// latestStall returns this node's latest stall, if that is still news.
func (c *gameClock) latestStall() stall {
	c.now()
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.latestAt) > stallNewsFor {
		return 0
	}
	return c.latest
}

// watchForStalls keeps looking at the time, and tells the other nodes of each stall.
func (e *Engine) watchForStalls(ctx context.Context) {
	var told stall
	for ticks := time.Tick(lookInterval); ; {
		if latest := e.clock.latestStall(); latest != 0 && latest != told {
			told = latest
			e.peers.Wake(stallsTopic, int64(latest))
		}
		select {
		case <-ticks:
		case <-ctx.Done():
			return
		}
	}
}
