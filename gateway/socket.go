package gateway

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/zishang520/socket.io/parsers/engine/v3/packet"
	"github.com/zishang520/socket.io/servers/engine/v3"
	"github.com/zishang520/socket.io/servers/socket/v3"
	"github.com/zishang520/socket.io/v3/pkg/types"

	"github.com/chessbots-node/chessbots/internal/account/auth"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	// maxBacklogBytes is how much may wait for a socket before it counts as unable to keep up.
	// Each packet takes about packetBytes besides its text.
	maxBacklogBytes = 512 << 10
	packetBytes     = 256
	// joinWithin closes a connection that is refused, or never asks to join.
	joinWithin = 10 * time.Second
	// pingEvery has a client give up on a frozen node after twice this, and go to another while its clocks still wait.
	pingEvery = 10 * time.Second
	// lookupTimeout bounds what a socket's message asks of the store.
	lookupTimeout = 10 * time.Second
)

// peer is one socket.
type peer struct {
	listener
	caller *caller
	// moves holds a place for each move that is waiting for its answer.
	moves chan struct{}
	// joined is closed once the socket's handlers are in place.
	joined chan struct{}
}

func (g *Gateway) socketHandler() http.Handler {
	options := socket.DefaultServerOptions()
	options.SetMaxHttpBufferSize(maxBodyBytes)
	options.SetConnectTimeout(joinWithin)
	if g.cfg.Shared {
		options.SetPingInterval(pingEvery)
		options.SetPingTimeout(pingEvery)
	}
	options.SetCors(&types.Cors{Origin: "*"})
	g.sockets = socket.NewServer(nil, options)
	g.sockets.Use(func(s *socket.Socket, next func(*socket.ExtendedError)) {
		if err := g.admit(s); err != nil {
			refusal := g.refusal(err)
			next(socket.NewExtendedError(refusal.Message, map[string]any{"code": refusal.Code}))
			return
		}
		next(nil)
	})
	_ = g.sockets.On("connection", func(args ...any) { g.connect(args[0].(*socket.Socket)) })
	handler := g.sockets.ServeHandler(options)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Get("sid") == "" && !g.handshakes.Allow(g.cfg.Proxies.Address(r)) {
			Refuse(w, g.refusal(errRateLimited))
			return
		}
		handler.ServeHTTP(w, r)
	})
}

// admit works out who a socket is. One without a token is a spectator.
func (g *Gateway) admit(s *socket.Socket) error {
	p := &peer{moves: make(chan struct{}, maxMovesInFlight), joined: make(chan struct{})}
	p.address = g.cfg.Proxies.Address(s.Request().Request())
	if given := s.Handshake().Auth["token"]; given != nil && given != "" {
		token, ok := given.(string)
		if !ok {
			return auth.ErrToken
		}
		var err error
		if p.caller, err = g.identify(strings.TrimPrefix(token, "Bearer ")); err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(context.Background(), lookupTimeout)
		defer cancel()
		p.wallet = p.caller.wallet
		// A client that is refused does not try again, so trouble with the store must not refuse it.
		entries, err := g.cfg.Index.OpenEntries(ctx, p.wallet)
		// This brings the wallet's games up to date, for the events that it gets on connecting.
		_, _ = g.cfg.Engine.Playing(ctx, p.wallet)
		p.entrant = len(entries) > 0 || g.inTournamentGame(p.wallet)
		if err == nil {
			if _, err := g.mayPlay(ctx, p.caller); err != nil {
				return err
			}
		}
	}
	if err := g.hub.admits(&p.listener); err != nil {
		return err
	}
	s.SetData(p)
	// The library tells the client that it is in a moment before it knows so itself, and would close the
	// connection on a packet that came in between.
	_ = s.Conn().Once("packet", func(...any) { wait.Sleep(context.Background(), joinWithin, p.joined) })
	return nil
}

func (g *Gateway) connect(s *socket.Socket) {
	p, conn := s.Data().(*peer), s.Conn()
	defer close(p.joined)
	// The transport is closed rather than the socket disconnected, since only then do clients reconnect.
	// Closing calls back into the hub, whose lock the caller may hold.
	p.drop = sync.OnceFunc(func() { go conn.Close(true) })
	p.transmit = func(event []byte) {
		conn.Write(types.NewStringBuffer(event), &packet.Options{Compress: new(false)}, nil)
	}
	g.police(conn, p.drop)
	g.serveMessages(s, p)
	g.hub.add(&p.listener)
	_ = s.On("disconnect", func(...any) { go g.hub.remove(&p.listener) })
	if !s.Connected() || conn.ReadyState() != "open" {
		g.hub.remove(&p.listener)
	}
	g.greet(&p.listener)
}

// police drops a connection that floods the node or cannot keep up with it, as the library's queues have no bound.
func (g *Gateway) police(conn engine.Socket, drop func()) {
	var backlog atomic.Int64
	_ = conn.On("flush", func(...any) { backlog.Store(0) })
	_ = conn.On("packetCreate", func(args ...any) {
		size := packetBytes
		if text, ok := args[0].(*packet.Packet).Data.(types.BufferInterface); ok {
			size += text.Len()
		}
		if backlog.Add(int64(size)) > maxBacklogBytes {
			drop()
		}
	})
	_ = conn.On("packet", func(...any) {
		if !g.requests.Allow(conn.Id()) {
			drop()
		}
	})
}
