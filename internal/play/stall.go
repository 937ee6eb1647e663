package play

import (
	"context"
	"math/rand/v2"
	"slices"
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

	stallLengthBits = 16
	maxStallMs      = 1<<stallLengthBits - 1
)

// stall is a time for which a node did not run. So that it fits a wake-up, it is one number: random high bits that
// tell it from other stalls, and its length in milliseconds. Zero is no stall.
type stall int64

func newStall(length time.Duration) stall {
	return stall(rand.Int64()<<stallLengthBits | min(length.Milliseconds(), maxStallMs))
}

func (s stall) length() time.Duration { return time.Duration(s&maxStallMs) * time.Millisecond }

// gameClock tells the time that players are charged in: the node's own, less every stall. Another node's stall
// counts too, since a player may be connected to it.
type gameClock struct {
	mu       sync.Mutex
	lookedAt time.Time
	excluded time.Duration
	counted  []stall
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
		c.addOwn(gap)
	}
	c.lookedAt = now
	return now.Add(-c.excluded)
}

// at converts a moment that is not long past.
func (c *gameClock) at(moment time.Time) time.Time {
	now := c.now()
	return now.Add(-time.Since(moment))
}

// noteDelay counts a wait that kept this node's players from hearing of a move, if it was long enough to be a stall.
func (c *gameClock) noteDelay(length time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if length > longestLag {
		c.addOwn(length)
	}
}

func (c *gameClock) addOwn(length time.Duration) {
	c.latest, c.latestAt = newStall(length), time.Now()
	c.excluded += length
	c.remember(c.latest)
}

// exclude counts a stall that a node has told of, unless it has been counted.
func (c *gameClock) exclude(s stall) {
	if s == 0 {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if !slices.Contains(c.counted, s) {
		c.excluded += s.length()
		c.remember(s)
	}
}

func (c *gameClock) remember(s stall) {
	c.counted = append(c.counted[max(0, len(c.counted)-keptStalls):], s)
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
