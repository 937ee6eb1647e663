package gateway

import (
	"runtime"
	"slices"
	"sync"

	"github.com/chessbots-node/chessbots/internal/play"
)

const (
	// The first frontRow sockets of a room get an event at once. The rest get it from the courier.
	frontRow = 64
	// maxDeferred is how many events may wait for a socket before the node counts as unable to keep up with it.
	maxDeferred = 1024
	// The courier lets other work run after so many sockets.
	courierRound = 16
)

// listener is one socket, as the hub knows it.
type listener struct {
	// transmit queues an event without waiting, and drop closes the transport.
	transmit func(event []byte)
	drop     func()
	// wallet is empty without a token. An entrant's sockets are kept apart from its address's.
	wallet, address string
	entrant         bool

	rooms map[room]struct{}
	// caughtUp holds each game's Seq as it was sent on connecting. It is not changed afterwards.
	caughtUp map[play.ID]uint64

	mu       sync.Mutex
	deferred [][]byte
}

func (l *listener) isIn(r room) bool {
	_, member := l.rooms[r]
	return member
}

// write sends events now, after any that were deferred.
func (l *listener) write(events ...[]byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, event := range l.deferred {
		l.transmit(event)
	}
	l.deferred = nil
	for _, event := range events {
		l.transmit(event)
	}
}

// postpone keeps an event for later, and reports whether it is the first that waits.
func (l *listener) postpone(event []byte) (first bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.deferred) >= maxDeferred {
		l.drop()
		return false
	}
	l.deferred = append(l.deferred, event)
	return len(l.deferred) == 1
}

// courier brings events to a large audience a few sockets at a time, so that the players never wait behind it.
type courier struct {
	mu      sync.Mutex
	due     []*listener
	running bool
}

func (c *courier) visit(listeners []*listener) {
	if len(listeners) == 0 {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.due = append(c.due, listeners...); !c.running {
		c.running = true
		go c.run()
	}
}

func (c *courier) run() {
	for {
		c.mu.Lock()
		due := c.due
		c.due, c.running = nil, len(due) > 0
		c.mu.Unlock()
		if len(due) == 0 {
			return
		}
		for some := range slices.Chunk(due, courierRound) {
			for _, l := range some {
				l.write()
			}
			runtime.Gosched()
		}
	}
}
