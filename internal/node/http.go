package node

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/chessbots-node/chessbots/gateway"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/limit"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	// closeWithin is how long requests under way get to finish when the node stops.
	closeWithin = 3 * time.Second
	// outageInterval is the least time between two reports of an outage, as each reloads every game.
	outageInterval = 500 * time.Millisecond
	// These bound the memory of HTTP connections. WebSockets have the gateway's own limits.
	maxConnections = 4096
	maxLargeBytes  = 24 << 20
)

// port is the node's one HTTP server. It answers 503 until it is opened, so that a client is told why it waits.
type port struct {
	server *http.Server
	// peers takes the calls of other nodes, whether or not the port is open.
	peers   http.Handler
	handler atomic.Pointer[http.ServeMux]
	// outage says that a move may have been swallowed, by this node or by a balancer that could not reach it.
	outage chan struct{}
}

func (n *node) serve(listener net.Listener) *port {
	p := &port{peers: n.cluster, outage: make(chan struct{}, 1)}
	n.spawn(func(ctx context.Context) { n.reportOutages(ctx, p.outage) })
	connections := limit.NewConnections(listener.(*net.TCPListener), maxConnections, maxLargeBytes)
	p.server = &http.Server{
		Handler: p, ConnState: connections.Track, MaxHeaderBytes: 16 << 10,
		ErrorLog:          slog.NewLogLogger(n.cfg.Log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 20 * time.Second,
		WriteTimeout: 2 * time.Minute, IdleTimeout: 2 * time.Minute,
	}
	n.spawn(func(ctx context.Context) {
		defer context.AfterFunc(ctx, func() { _ = p.server.Close() })()
		if err := p.server.Serve(connections); !errors.Is(err, http.ErrServerClosed) {
			n.fail(err)
		}
	})
	return p
}

func (p *port) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch handler := p.handler.Load(); {
	case strings.HasPrefix(r.URL.Path, cluster.Path):
		p.peers.ServeHTTP(w, r)
	case handler != nil:
		handler.ServeHTTP(w, r)
	default:
		if partOfAMove(r) {
			p.noteOutage()
		}
		gateway.Refuse(w, gateway.Unavailable("the node is starting"))
	}
}

// partOfAMove reports whether a simple bot would stop playing if this request were refused.
func partOfAMove(r *http.Request) bool {
	path := r.URL.Path
	return strings.HasPrefix(path, "/api/game/") && (r.Method == http.MethodPost || strings.HasSuffix(path, "/legal-moves"))
}

func (p *port) open(handler *http.ServeMux) {
	p.handler.Store(handler)
	p.noteOutage()
}

func (p *port) noteOutage() {
	select {
	case p.outage <- struct{}{}:
	default:
	}
}

// reportOutages has the other nodes stop their clocks and prompt their players after each outage. The last is when
// the port has closed.
func (n *node) reportOutages(ctx context.Context, outages <-chan struct{}) {
	for {
		select {
		case <-outages:
		case <-ctx.Done():
		}
		closed := ctx.Err() != nil
		if err := n.cluster.ReportOutage(context.WithoutCancel(ctx)); err != nil {
			n.cfg.Log.Warn("the other nodes could not be told that this one was out of service", "error", err)
		}
		if closed {
			return
		}
		wait.Sleep(ctx, outageInterval, nil)
	}
}

// close drops the sockets, and lets the requests under way finish, wherever the node's work has gone.
func (p *port) close(dropSockets func()) error {
	dropSockets()
	ctx, cancel := context.WithTimeout(context.Background(), closeWithin)
	defer cancel()
	if p.server.Shutdown(ctx) != nil {
		return p.server.Close()
	}
	return nil
}
