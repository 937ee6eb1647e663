package gateway

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chessbots-node/chessbots/internal/account/auth"
)

const (
	// joinWithin closes a connection that is refused, never asks to join, or has left.
	joinWithin = 10 * time.Second
	// lookupTimeout bounds what a socket's message asks of the store.
	lookupTimeout = 10 * time.Second
)

// socket is one client, from its Engine.IO handshake until its transport closes.
type socket struct {
	listener
	// sid is the key to the session, and open ends when its transport closes.
	sid   string
	open  context.Context
	pings pinger
	// polled is set while a poll waits, and upgrading from when a session on long polling opens a WebSocket.
	polled, upgrading atomic.Bool
	movesInFlight     atomic.Int32

	// handling is held while a packet is handled, and guards the fields below.
	handling     sync.Mutex
	caller       *caller
	joinDeadline *time.Timer
	joined       bool
	// finished is set once the client is refused or has left. It closes the transport next.
	finished bool
}

// openSocket starts a session, which has yet to join.
func (g *Gateway) openSocket(address string) *socket {
	open, end := context.WithCancel(context.Background())
	s := &socket{listener: listener{address: address}, sid: rand.Text(), open: open}
	s.buffers.open(&g.hub.budget, end)
	s.meter.asked()
	s.pings.start(&s.listener, g.cfg.Shared)
	s.joinDeadline = time.AfterFunc(joinWithin, s.drop)
	g.sockets.Store(s.sid, s)
	g.hub.joining.add(&s.listener)
	context.AfterFunc(open, func() { g.closeSocket(s) })
	return s
}

func (g *Gateway) closeSocket(s *socket) {
	g.sockets.Delete(s.sid)
	s.handling.Lock()
	defer s.handling.Unlock()
	s.pings.stop()
	s.joinDeadline.Stop()
	g.hub.joining.remove(&s.listener)
	g.hub.upgrading.remove(&s.listener)
	g.hub.remove(&s.listener)
}

// receive handles a packet on the goroutine that read it. The next is not read meanwhile, so none pile up.
func (g *Gateway) receive(s *socket, packet []byte) {
	s.handling.Lock()
	defer s.handling.Unlock()
	switch {
	case s.buffers.isClosed():
	case len(packet) == 0 || !g.requests.Allow(s.sid):
		s.drop()
	case packet[0] == messageType:
		g.handlePacket(s, packet[1:])
	case packet[0] == pongType:
		s.meter.answered()
		s.pings.ponged()
	case packet[0] == noopType, packet[0] == binaryType:
		// No event takes an attachment, so those are discarded.
	default:
		// The client has closed the session, or broken the protocol.
		s.drop()
	}
}

// handlePacket drops a client that breaks the protocol.
func (g *Gateway) handlePacket(s *socket, text []byte) {
	received, ok := parsePacket(text)
	switch {
	case !ok || s.finished:
		s.drop()
	case received.kind == connectPacket && received.namespace != "":
		s.write(encodePacket(connectErrorPacket, received.namespace+",", map[string]string{"message": "Invalid namespace"}))
	case received.kind == connectPacket && !s.joined:
		s.meter.answered()
		g.join(s, received.payload)
	case !s.joined || received.namespace != "":
		s.drop()
	case received.kind == eventPacket:
		g.handleEvent(s, received)
	case received.kind == disconnectPacket:
		s.finished = true
		s.joinDeadline.Reset(joinWithin)
	case received.kind != ackPacket:
		s.drop()
	}
}

// join answers a client's request to connect.
func (g *Gateway) join(s *socket, authObject []byte) {
	if err := g.admit(s, authObject); err != nil {
		refusal := g.refusal(err)
		body := map[string]any{"message": refusal.Message, "data": map[string]string{"code": refusal.Code}}
		s.write(encodePacket(connectErrorPacket, "", body))
		s.finished = true
		return
	}
	s.joined = true
	s.joinDeadline.Stop()
	g.hub.joining.remove(&s.listener)
	// The transport's own id is the key to its session, so the id that a client may show to others is another.
	s.write(encodePacket(connectPacket, "", map[string]string{"sid": rand.Text()}))
	g.hub.add(&s.listener)
	g.greet(&s.listener)
}

// admit works out who a socket is. One without a token is a spectator.
func (g *Gateway) admit(s *socket, authObject []byte) error {
	var given struct{ Token string }
	if len(authObject) > 0 && json.Unmarshal(authObject, &given) != nil {
		return auth.ErrToken
	}
	if given.Token != "" {
		var err error
		if s.caller, err = g.identify(strings.TrimPrefix(given.Token, "Bearer ")); err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(s.open, lookupTimeout)
		defer cancel()
		s.wallet = s.caller.wallet
		// A client that is refused does not try again, so trouble with the store must not refuse it.
		entries, err := g.cfg.Index.OpenEntries(ctx, s.wallet)
		// This brings the wallet's games up to date, for the events that it gets on connecting. A bot would answer an
		// old position, so without them the transport is closed, and it connects again.
		if _, err := g.cfg.Engine.Playing(ctx, s.wallet); err != nil {
			s.drop()
			return err
		}
		s.entrant = len(entries) > 0 || g.inTournamentGame(s.wallet)
		if err == nil {
			if _, err := g.mayPlay(ctx, s.caller); err != nil {
				return err
			}
		}
	}
	return g.hub.reserve(&s.listener)
}
