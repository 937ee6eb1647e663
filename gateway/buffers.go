package gateway

import (
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	// maxBacklogBytes is how much may wait for a socket before it counts as unable to keep up.
	maxBacklogBytes = 512 << 10
	// One write has up to writePackets, which is all that python-socketio takes in the answer to a poll. It takes no
	// further packet once it has writeBytes.
	writePackets, writeBytes = 16, 16 << 10
	// These are the bytes of memory that a packet takes besides its text, that a place in a queue takes, and that
	// a write under way takes besides its copy of the text.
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
	// end tells the socket that its buffers have closed.
	end func()
	// flushed wakes a poll that waits.
	flushed wait.Signal

	mu sync.Mutex
	// webSocket is nil while the socket is on long polling.
	webSocket net.Conn
	// queue has the packets that are not written yet. The first writing of them are being written.
	queue        []*sharedPacket
	writing      int
	backlogBytes int
	// flushing is set while a goroutine writes to the WebSocket.
	flushing, closed bool
	// input is the cost of what the socket has sent and the node has not handled yet.
	input int

	// budget is nil for an entrant. It has been charged since busySince for the socket's own part of the memory.
	budget    *budget
	charged   int
	busySince time.Time
}

// open starts to charge a budget for the socket's memory.
func (b *buffers) open(shared *budget, end func()) {
	b.budget, b.end = shared, end
	shared.add(b)
}

// moveToWebSocket has every packet that no poll has taken go out on a connection.
func (b *buffers) moveToWebSocket(conn net.Conn) {
	b.mu.Lock()
	b.webSocket = conn
	b.mu.Unlock()
	b.flush()
}

func (b *buffers) isOnWebSocket() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.webSocket != nil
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
	first = len(b.queue) == b.writing+1
	tooSlow, shared := b.backlogBytes > maxBacklogBytes, b.budget
	b.mu.Unlock()
	if tooSlow {
		b.close()
	}
	shared.enforce()
	return first
}

// flush has the queue written, by the next poll or by a goroutine. There is one write at a time, to keep the order.
func (b *buffers) flush() {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case b.flushing || b.writing > 0 || len(b.queue) == 0:
	case b.webSocket == nil:
		b.flushed.Fire()
	default:
		b.flushing = true
		go b.writeFrames(b.webSocket)
	}
}

// writeFrames writes to a WebSocket until the queue is empty.
func (b *buffers) writeFrames(conn net.Conn) {
	frames := frameBuffers.Get().(*[]byte)
	defer frameBuffers.Put(frames)
	for {
		b.mu.Lock()
		packets, shared := b.startWrite(), b.budget
		b.flushing = len(packets) > 0
		b.mu.Unlock()
		if len(packets) == 0 {
			return
		}
		shared.enforce()
		*frames = (*frames)[:0]
		for _, p := range packets {
			*frames = appendFrame(*frames, p.text)
		}
		if _, err := conn.Write(*frames); err != nil {
			b.close()
		}
		b.finishWrite()
	}
}

// startPolledWrite returns the packets for a poll's answer, if there are any.
func (b *buffers) startPolledWrite() []*sharedPacket {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.webSocket != nil || b.writing > 0 {
		return nil
	}
	return b.startWrite()
}

// startWrite returns the next packets to write, which stay in the queue until finishWrite. The caller holds the lock.
func (b *buffers) startWrite() []*sharedPacket {
	for b.writing < min(len(b.queue), writePackets) && textBytes(b.queue[:b.writing]) < writeBytes {
		b.writing++
	}
	b.recharge()
	return b.queue[:b.writing]
}

func textBytes(packets []*sharedPacket) (total int) {
	for _, p := range packets {
		total += len(p.text)
	}
	return total
}

func (b *buffers) finishWrite() {
	b.mu.Lock()
	b.dequeue(b.writing)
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
	b.queue, b.writing = nil, 0
	b.end()
}

func (b *buffers) isClosed() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.closed
}
