package cluster

import (
	"bytes"
	"encoding/gob"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

const (
	// batchInterval separates a link's writes while messages are queueing, since a write costs as much as ten messages.
	batchInterval = 4 * time.Millisecond
	// A link that has carried nothing for silentWithin is given up, since TCP can take minutes to recover from an outage
	// of the network. An idle one carries an empty batch at each heartbeatInterval.
	silentWithin = expelAfter
)

// message is a call, the end of the caller's wait for one, or an answer. They are told apart by who sends them.
type message struct {
	// ID is the call's, and is chosen by the caller.
	ID uint64
	// Operation is empty in the message that cancels a call.
	Operation string
	// Lease and Epoch are set in a call for a lease's holder.
	Lease string
	Epoch int64
	// Body is the question or the answer, in JSON.
	Body []byte
	// Moved and Fault say why an answer has no body.
	Moved bool
	Fault string
}

// link is a WebSocket that carries all of one node's calls to another, and their answers. Messages that are sent
// together share a write.
type link struct {
	conn *websocket.Conn

	mu     sync.Mutex
	queue  []message
	closed bool
	// queued wakes the writer.
	queued chan struct{}
}

func newLink(conn *websocket.Conn) *link {
	l := &link{conn: conn, queued: make(chan struct{}, 1)}
	go l.keepWriting()
	return l
}

// send does not wait. If the message cannot be written, receive returns.
func (l *link) send(m message) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return
	}
	l.queue = append(l.queue, m)
	if len(l.queue) > 1 {
		return
	}
	select {
	case l.queued <- struct{}{}:
	default:
	}
}

// close ends the link once what has been sent is written.
func (l *link) close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.closed {
		l.closed = true
		close(l.queued)
	}
}

func (l *link) keepWriting() {
	defer l.conn.Close()
	var encoded bytes.Buffer
	encoder, beats := gob.NewEncoder(&encoded), time.Tick(heartbeatInterval)
	for open := true; open; {
		select {
		case _, open = <-l.queued:
		case <-beats:
		}
		begun := time.Now()
		l.mu.Lock()
		batch := l.queue
		l.queue = nil
		l.mu.Unlock()
		encoded.Reset()
		_ = encoder.Encode(batch) // A message has only numbers, bytes and text.
		_ = l.conn.SetWriteDeadline(begun.Add(silentWithin))
		if l.conn.WriteMessage(websocket.BinaryMessage, encoded.Bytes()) != nil {
			return
		}
		if len(batch) > 1 {
			time.Sleep(batchInterval - time.Since(begun))
		}
	}
}

// receive passes on each message until the link ends.
func (l *link) receive(handle func(message)) {
	defer l.close()
	decoder := gob.NewDecoder(websocket.JoinMessages(l.conn, ""))
	for {
		var batch []message
		_ = l.conn.SetReadDeadline(time.Now().Add(silentWithin))
		if decoder.Decode(&batch) != nil {
			return
		}
		for _, m := range batch {
			handle(m)
		}
	}
}
