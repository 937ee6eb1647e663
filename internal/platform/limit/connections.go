package limit

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// What the node holds for a request, by what has been read of it. A byte is buffered and then decoded, and each line
// may become an entry in the map of headers.
const byteCost, lineCost = 2, 128

// ordinaryBytes is more than a usual request and its answer cost. A connection that holds more counts as large.
const ordinaryBytes = 8 << 10

// Connections is a listener that bounds how many HTTP connections are open, and how much the large ones hold together
// in requests that are being read or served and in answers that are being written. Past either limit it closes the
// connection that has been still the longest. Refusing the newest instead would let slow clients keep players out.
//
// The server's ConnState has to be Track. A WebSocket stops counting once it is upgraded.
type Connections struct {
	*net.TCPListener
	maxOpen, maxLargeBytes int

	mu sync.Mutex
	// open has every connection, and large has those that hold more than ordinaryBytes, with how much.
	open, large *simplelru.LRU[*connection, int]
	largeBytes  int
}

// NewConnections wraps a listener.
func NewConnections(listener *net.TCPListener, maxOpen, maxLargeBytes int) *Connections {
	l := &Connections{TCPListener: listener, maxOpen: maxOpen, maxLargeBytes: maxLargeBytes}
	// These fail only for a size below 1.
	l.open, _ = simplelru.NewLRU[*connection, int](maxOpen+1, nil)
	l.large, _ = simplelru.NewLRU(maxOpen+1, func(_ *connection, held int) { l.largeBytes -= held })
	return l
}

type connection struct {
	*net.TCPConn
	listener *Connections
	upgraded atomic.Bool
	// The listener's lock guards these costs. The costliest read stands for what may be buffered of the next request.
	request, answer, costliestRead int
}

// Accept waits for a connection.
func (l *Connections) Accept() (net.Conn, error) {
	accepted, err := l.AcceptTCP()
	if err != nil {
		return nil, err
	}
	c := &connection{TCPConn: accepted, listener: l}
	var evicted *connection
	l.mu.Lock()
	l.open.Add(c, 0)
	if l.open.Len() > l.maxOpen {
		evicted = l.evictStillest(l.open)
	}
	l.mu.Unlock()
	if evicted != nil {
		_ = evicted.Close()
	}
	return c, nil
}

// Track follows a connection from one request to the next.
func (l *Connections) Track(conn net.Conn, state http.ConnState) {
	c := conn.(*connection)
	switch state {
	case http.StateIdle:
		c.update(func() { c.request = c.costliestRead })
	case http.StateHijacked, http.StateClosed:
		c.upgraded.Store(state == http.StateHijacked)
		l.mu.Lock()
		defer l.mu.Unlock()
		l.forget(c)
	}
}

func (c *connection) Read(p []byte) (int, error) {
	n, err := c.TCPConn.Read(p)
	if n == 0 || c.upgraded.Load() {
		return n, err
	}
	cost := n*byteCost + bytes.Count(p[:n], []byte("\n"))*lineCost
	isOpen := c.update(func() {
		c.request += cost
		c.costliestRead = max(c.costliestRead, cost)
	})
	if !isOpen {
		return 0, io.EOF
	}
	return n, err
}

func (c *connection) Write(p []byte) (int, error) {
	if c.upgraded.Load() {
		return c.TCPConn.Write(p)
	}
	// An answer is held twice, as values and as text.
	c.update(func() { c.answer = len(p) * byteCost })
	if len(p)*byteCost > ordinaryBytes {
		defer c.update(func() { c.answer = 0 })
	}
	return c.TCPConn.Write(p)
}

// update changes a connection's costs, counts it as the latest to stir, and makes room for it. It reports whether the
// connection is still open.
func (c *connection) update(change func()) bool {
	l := c.listener
	var evicted []*connection
	l.mu.Lock()
	_, isOpen := l.open.Get(c)
	if isOpen {
		change()
		evicted = l.recount(c)
	}
	l.mu.Unlock()
	// Close returns once the connection's reader and writer have let go, so the memory is freed before more is used.
	for _, other := range evicted {
		_ = other.Close()
	}
	return isOpen
}

// recount returns the large connections that have to close, now that this one's costs have changed.
func (l *Connections) recount(c *connection) (evicted []*connection) {
	l.large.Remove(c)
	if held := c.request + c.answer; held > ordinaryBytes {
		l.large.Add(c, held)
		l.largeBytes += held
	}
	// The last one is spared, so that an answer of any size can be sent.
	for l.largeBytes > l.maxLargeBytes && l.large.Len() > 1 {
		evicted = append(evicted, l.evictStillest(l.large))
	}
	return evicted
}

func (l *Connections) evictStillest(among *simplelru.LRU[*connection, int]) *connection {
	stillest, _, _ := among.GetOldest()
	l.forget(stillest)
	return stillest
}

func (l *Connections) forget(c *connection) {
	l.open.Remove(c)
	l.large.Remove(c)
}
