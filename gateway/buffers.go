package gateway

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/zishang520/socket.io/parsers/engine/v3/packet"
	"github.com/zishang520/socket.io/servers/engine/v3"
	"github.com/zishang520/socket.io/servers/engine/v3/transports"
	"github.com/zishang520/socket.io/v3/pkg/types"
)

const (
	// maxBacklogBytes is how much may wait for a socket before it counts as unable to keep up.
	maxBacklogBytes = 512 << 10
	// The library gets a window of packets at a time, as it puts all that it has in one answer to a poll.
	// python-socketio takes at most 16 in one, and the library may add a ping and a close.
	windowPackets, windowBytes = 14, 16 << 10
	// These are the bytes of memory that a packet takes besides its text, that a place in a queue takes, and that
	// a write under way takes besides the library's two copies of the text.
	costOfPacket, costOfPlace, costOfWrite = 64, 8, 12 << 10
)

// sharedPacket is a packet that is encoded once for any number of sockets.
type sharedPacket struct {
	text []byte
	// holders counts the spectators' queues that it is in. It costs their budget the same in one as in all.
	holders atomic.Int32
}

func (p *sharedPacket) cost() int { return len(p.text) + costOfPacket }

// buffers is the queue of what a socket has yet to read, and the account of all the memory that its traffic holds.
type buffers struct {
	mu   sync.Mutex
	conn engine.Socket
	// queue has the packets that are not written yet. The library has the first handedOver of them,
	// and is writing the first writing of those.
	queue               []*sharedPacket
	handedOver, writing int
	backlogBytes        int
	flushing, closed    bool
	// input is the cost of what the socket has sent and the node has not handled yet.
	input int

	// budget is nil for an entrant. It has been charged since busySince for the socket's own part of the memory.
	budget    *budget
	charged   int
	busySince time.Time
}

// attach starts to follow how far a connection has got with its writes.
func (b *buffers) attach(conn engine.Socket, shared *budget) {
	shared.add(b)
	b.mu.Lock()
	b.conn, b.budget = conn, shared
	b.mu.Unlock()
	written := func(...any) { b.finishWrite() }
	_ = conn.On("flush", func(args ...any) { b.startWrite(args[0].([]*packet.Packet)) })
	_ = conn.Transport().On("drain", written)
	_ = conn.On("upgrade", func(args ...any) {
		_ = args[0].(transports.Transport).On("drain", written)
		// The new transport may have finished a write already.
		b.finishWrite()
	})
}

// send queues a packet and flushes the queue. It never waits for the client.
func (b *buffers) send(p *sharedPacket) {
	b.enqueue(p)
	b.flush()
}

// enqueue keeps a packet for the next flush, and reports whether it is the first that waits for one.
func (b *buffers) enqueue(p *sharedPacket) (first bool) {
	b.mu.Lock()
	if b.closed {
		b.mu.Unlock()
		return false
	}
	b.queue = append(b.queue, p)
	b.backlogBytes += p.cost()
	b.budget.hold(p)
	b.recharge()
	first = len(b.queue) == b.handedOver+1
	tooSlow, shared := b.backlogBytes > maxBacklogBytes, b.budget
	b.mu.Unlock()
	if tooSlow {
		b.close()
	}
	shared.enforce()
	return first
}

// flush hands the library as much of the queue as fits in the window. One goroutine at a time does, to keep the order.
func (b *buffers) flush() {
	b.mu.Lock()
	if b.flushing {
		b.mu.Unlock()
		return
	}
	b.flushing = true
	for b.handedOver < min(len(b.queue), windowPackets) && textBytes(b.queue[:b.handedOver]) < windowBytes {
		next := b.queue[b.handedOver]
		b.handedOver++
		// The library calls startWrite from within Write.
		b.mu.Unlock()
		b.conn.Write(types.NewStringBuffer(next.text), nil, nil)
		b.mu.Lock()
	}
	b.flushing = false
	shared := b.budget
	b.mu.Unlock()
	shared.enforce()
}

func textBytes(packets []*sharedPacket) (total int) {
	for _, p := range packets {
		total += len(p.text)
	}
	return total
}

func (b *buffers) startWrite(packets []*packet.Packet) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, p := range packets {
		if p.Type == packet.MESSAGE && !b.closed {
			b.writing++
		}
	}
	b.recharge()
}

func (b *buffers) finishWrite() {
	b.mu.Lock()
	b.dequeue(b.writing)
	b.handedOver -= b.writing
	b.writing = 0
	b.recharge()
	b.mu.Unlock()
	b.flush()
}

// dequeue forgets the first packets of the queue. The caller holds the lock.
func (b *buffers) dequeue(count int) {
	for _, p := range b.queue[:count] {
		b.backlogBytes -= p.cost()
		b.budget.release(p)
	}
	b.queue = slices.Delete(b.queue, 0, count)
	if len(b.queue) == 0 {
		b.queue = nil
	}
}

// addInput counts memory that is held by what the socket has sent. A negative cost gives it back.
func (b *buffers) addInput(cost int) {
	b.mu.Lock()
	b.input += cost
	b.recharge()
	shared := b.budget
	b.mu.Unlock()
	shared.enforce()
}

// recharge brings the budget up to date with the memory that is this socket's alone. The caller holds the lock.
func (b *buffers) recharge() {
	if b.budget == nil {
		return
	}
	cost := b.input + costOfPlace*cap(b.queue)
	if b.writing > 0 {
		cost += costOfWrite + 2*textBytes(b.queue[:b.writing])
	}
	if b.charged == 0 && cost > 0 {
		b.busySince = time.Now()
	}
	b.budget.used.Add(int64(cost - b.charged))
	b.charged = cost
}

// holding returns how much of the budget the socket holds, and since when it has held some without a break.
func (b *buffers) holding() (bytes int, since time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.charged + b.backlogBytes, b.busySince
}

// leaveBudget gives back all that the socket was charged, and charges it no more.
func (b *buffers) leaveBudget() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.budget == nil {
		return
	}
	for _, p := range b.queue {
		b.budget.release(p)
	}
	b.budget.used.Add(int64(-b.charged))
	b.budget.remove(b)
	b.budget, b.charged = nil, 0
}

// close empties the queue and closes the transport.
func (b *buffers) close() {
	b.leaveBudget()
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.closed {
		return
	}
	b.closed = true
	b.queue, b.handedOver, b.writing = nil, 0, 0
	// The caller may be one of the library's listeners, which closing would run again.
	go b.conn.Close(true)
}

func (b *buffers) isClosed() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.closed
}
