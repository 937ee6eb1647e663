package gateway

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/zishang520/socket.io/parsers/engine/v3/packet"
	"github.com/zishang520/socket.io/servers/engine/v3"
	"github.com/zishang520/socket.io/servers/engine/v3/transports"
	"github.com/zishang520/socket.io/v3/pkg/types"

	"github.com/chessbots-node/chessbots/internal/account/auth"
)

const (
	// joinWithin closes a connection that is refused, never asks to join, or has left.
	joinWithin = 10 * time.Second
	// lookupTimeout bounds what a socket's message asks of the store.
	lookupTimeout = 10 * time.Second
	// maxUpgradeProbes bounds the answers that the library queues for a client's probes. A real client sends one.
	maxUpgradeProbes = 8
)

// socket is one client, from its Engine.IO handshake until its transport closes.
type socket struct {
	listener
	// open ends when the transport closes.
	open context.Context
	// websocketInput is the cost of what has come by WebSocket since the last packet was handled.
	websocketInput atomic.Int64
	movesInFlight  atomic.Int32

	// handling is held while a packet is handled, and guards the fields below.
	handling     sync.Mutex
	caller       *caller
	joinDeadline *time.Timer
	joined       bool
	// finished is set once the client is refused or has left. It closes the transport next.
	finished bool
}

// openSocket takes on a new Engine.IO connection, which has yet to join.
func (g *Gateway) openSocket(s *socket, conn engine.Socket) {
	s.handling.Lock()
	defer s.handling.Unlock()
	var markClosed context.CancelFunc
	s.open, markClosed = context.WithCancel(context.Background())
	s.buffers.attach(conn, &g.hub.budget)
	s.meter.asked()
	s.joinDeadline = time.AfterFunc(joinWithin, s.drop)
	g.hub.joining.add(&s.listener)
	context.AfterFunc(s.open, func() { g.closeSocket(s) })

	var probes atomic.Int32
	_ = conn.On("upgrading", func(...any) {
		if probes.Add(1) > maxUpgradeProbes {
			s.drop()
		}
	})
	_ = conn.On("upgrade", func(...any) { g.hub.upgrading.remove(&s.listener) })
	_ = conn.On("packet", func(args ...any) { g.receive(s, conn, args[0].(*packet.Packet)) })
	_ = conn.On("close", func(...any) { markClosed() })
	if conn.ReadyState() == "closed" {
		markClosed()
	}
}

func (g *Gateway) closeSocket(s *socket) {
	s.buffers.close()
	s.handling.Lock()
	defer s.handling.Unlock()
	s.joinDeadline.Stop()
	g.hub.joining.remove(&s.listener)
	g.hub.upgrading.remove(&s.listener)
	g.hub.remove(&s.listener)
}

// receive handles a packet on the goroutine that read it. The next is not read meanwhile, so none pile up.
func (g *Gateway) receive(s *socket, conn engine.Socket, received *packet.Packet) {
	s.handling.Lock()
	defer s.handling.Unlock()
	// Binary attachments come in another type of buffer, and are discarded.
	text, isText := received.Data.(*types.StringBuffer)
	switch {
	case s.buffers.isClosed():
	case !g.requests.Allow(conn.Id()):
		s.drop()
	case received.Type == packet.MESSAGE && isText:
		g.handlePacket(s, conn, text.Bytes())
	}
	if conn.Transport().Name() == transports.WEBSOCKET {
		s.buffers.addInput(-int(s.websocketInput.Swap(0)))
	}
}

// handlePacket drops a client that breaks the protocol.
func (g *Gateway) handlePacket(s *socket, conn engine.Socket, text []byte) {
	received, ok := parsePacket(text)
	switch {
	case !ok || s.finished:
		s.drop()
	case received.kind == connectPacket && received.namespace != "":
		s.write(encodePacket(connectErrorPacket, received.namespace+",", map[string]string{"message": "Invalid namespace"}))
	case received.kind == connectPacket && !s.joined:
		s.meter.answered()
		g.join(s, conn, received.payload)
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
func (g *Gateway) join(s *socket, conn engine.Socket, authObject []byte) {
	if err := g.admit(s, authObject); err != nil {
		refusal := g.refusal(err)
		body := map[string]any{"message": refusal.Message, "data": map[string]string{"code": refusal.Code}}
		s.write(encodePacket(connectErrorPacket, "", body))
		s.finished = true
		return
	}
	s.joined = true
	if s.wallet != "" {
		s.meter.timePings(conn)
	}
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
