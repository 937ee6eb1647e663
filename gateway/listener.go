package gateway

import (
	"runtime"
	"slices"
	"sync"

	"github.com/chessbots-node/chessbots/internal/play"
)

const (
	// The first directDeliveries sockets of a room get an event at once. The rest get it from the fan-out.
	directDeliveries = 64
	// The fan-out lets other work run after so many sockets.
	fanOutBatch = 16
)

// listener is one socket, as the hub knows it.
type listener struct {
	buffers buffers
	meter   lagMeter
	// wallet is empty without a token.
	wallet, address string

	// The hub's lock guards these fields once the listener is added. No limit on spectators applies to an entrant.
	added, entrant bool
	rooms          []room
	// caughtUp holds each game's Seq as it was sent on connecting. It is not changed afterwards.
	caughtUp map[play.ID]uint64
}

func (l *listener) isIn(r room) bool { return slices.Contains(l.rooms, r) }

// write sends packets to this socket alone, after any that wait for it.
func (l *listener) write(packets ...[]byte) {
	for _, text := range packets {
		l.buffers.send(&sharedPacket{text: text})
	}
}

// drop closes the transport rather than disconnecting the socket, since only then do clients reconnect.
func (l *listener) drop() { l.buffers.close() }

// fanOut flushes a large audience a few sockets at a time, so that the players never wait behind it.
type fanOut struct {
	mu      sync.Mutex
	due     []*listener
	running bool
}

func (f *fanOut) flushLater(listeners []*listener) {
	if len(listeners) == 0 {
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.due = append(f.due, listeners...)
	if !f.running {
		f.running = true
		go f.run()
	}
}

func (f *fanOut) run() {
	for due := f.takeDue(); len(due) > 0; due = f.takeDue() {
		for batch := range slices.Chunk(due, fanOutBatch) {
			for _, l := range batch {
				l.buffers.flush()
			}
			runtime.Gosched()
		}
	}
}

func (f *fanOut) takeDue() []*listener {
	f.mu.Lock()
	defer f.mu.Unlock()
	due := f.due
	f.due = nil
	f.running = len(due) > 0
	return due
}
