package gateway

import (
	"context"
	"encoding/binary"
	"errors"
	"math"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

const (
	// sendBufferBytes keeps the kernel from holding megabytes for each WebSocket that is not read.
	sendBufferBytes = 32 << 10
	// upgradeWithin is how long a session has to move from long polling to a WebSocket that it has opened.
	upgradeWithin = 10 * time.Second
)

// Origins are left to the gateway's own CORS. The buffers are small, since each of thousands of sockets keeps them.
var upgrader = websocket.Upgrader{
	ReadBufferSize: 512, WriteBufferSize: 256, CheckOrigin: func(*http.Request) bool { return true },
}

func acceptWebSocket(w http.ResponseWriter, r *http.Request) (*websocket.Conn, error) {
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(maxBodyBytes)
	// The library's own pong would leave a deadline on the connection, which would fail a later write of packets.
	conn.SetPingHandler(func(data string) error { return conn.WriteControl(websocket.PongMessage, []byte(data), time.Time{}) })
	if tcp, ok := conn.NetConn().(interface{ SetWriteBuffer(bytes int) error }); ok {
		_ = tcp.SetWriteBuffer(sendBufferBytes) // The connection works with the default size too.
	}
	return conn, nil
}

// startOnWebSocket leaves the reading to a new goroutine, since the request's own holds on to all its headers.
func (g *Gateway) startOnWebSocket(w http.ResponseWriter, r *http.Request, address string) {
	conn, err := acceptWebSocket(w, r)
	if err != nil {
		return
	}
	s := g.openSocket(address)
	context.AfterFunc(s.open, func() { _ = conn.Close() })
	s.write(s.greeting())
	go g.serveWebSocket(s, conn)
}

// upgradeSession moves a session from long polling to a WebSocket. If that fails, it goes on polling.
func (g *Gateway) upgradeSession(w http.ResponseWriter, r *http.Request, s *socket) {
	if !s.upgrading.CompareAndSwap(false, true) {
		badRequest.write(w)
		return
	}
	conn, err := acceptWebSocket(w, r)
	if err != nil {
		s.upgrading.Store(false)
		return
	}
	if !g.hub.isEntrant(&s.listener) {
		g.hub.upgrading.add(&s.listener)
	}
	leaveOpen := context.AfterFunc(s.open, func() { _ = conn.Close() })
	go func() {
		err := s.awaitUpgrade(conn)
		g.hub.upgrading.remove(&s.listener)
		if err == nil {
			g.serveWebSocket(s, conn)
			return
		}
		leaveOpen()
		_ = conn.Close()
		s.upgrading.Store(false)
	}()
}

// awaitUpgrade answers the client's probe of a WebSocket, and waits for its word that it has stopped polling.
func (s *socket) awaitUpgrade(conn *websocket.Conn) error {
	_ = conn.SetReadDeadline(time.Now().Add(upgradeWithin))
	if err := s.expect(conn, string(pingType)+"probe"); err != nil {
		return err
	}
	if err := conn.WriteMessage(websocket.TextMessage, []byte(string(pongType)+"probe")); err != nil {
		return err
	}
	s.buffers.flushed.Fire()
	if err := s.expect(conn, string(upgradeType)); err != nil {
		return err
	}
	return conn.SetReadDeadline(time.Time{})
}

func (s *socket) expect(conn *websocket.Conn, packet string) error {
	_, message, err := conn.NextReader()
	if err != nil {
		return err
	}
	mismatch := errors.New("the upgrade has a packet out of turn")
	err = s.readInput(message, func(received []byte) {
		if string(received) == packet {
			mismatch = nil
		}
	})
	return errors.Join(err, mismatch)
}

// serveWebSocket has a socket's packets go out on a WebSocket, and handles those that come in until it closes.
func (g *Gateway) serveWebSocket(s *socket, conn *websocket.Conn) {
	defer s.drop()
	s.buffers.moveToWebSocket(conn.NetConn())
	for {
		kind, message, err := conn.NextReader()
		if err != nil {
			return
		}
		err = s.readInput(message, func(packet []byte) {
			if kind == websocket.BinaryMessage {
				packet = []byte{binaryType}
			}
			g.receive(s, packet)
		})
		if err != nil {
			return
		}
	}
}

// frameBuffers has room for one write's frames.
var frameBuffers = sync.Pool{New: func() any { return new([]byte) }}

// appendFrame adds a packet as a text frame. The library would make a system call for each, and most of a move's cost
// is in those calls.
func appendFrame(frames, packet []byte) []byte {
	const wholeText, shortestOf16Bits, lengthIn16Bits, lengthIn64Bits = 0x81, 126, 126, 127
	switch length := len(packet); {
	case length < shortestOf16Bits:
		frames = append(frames, wholeText, byte(length))
	case length <= math.MaxUint16:
		frames = binary.BigEndian.AppendUint16(append(frames, wholeText, lengthIn16Bits), uint16(length))
	default:
		frames = binary.BigEndian.AppendUint64(append(frames, wholeText, lengthIn64Bits), uint64(length))
	}
	return append(frames, packet...)
}
