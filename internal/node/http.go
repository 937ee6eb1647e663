package node

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/chessbots-node/chessbots/gateway"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
)

const (
	// closeWithin is how long requests under way get to finish when the node stops.
	closeWithin = 3 * time.Second
	// maxConnections counts HTTP connections. WebSockets have the gateway's own limits.
	maxConnections = 8192
)

// door is the node's one port. It answers 503 until it is opened, so that a client is told why it waits.
type door struct {
	server *http.Server
	// peers takes the calls of other nodes, whether or not the door is open.
	peers   http.Handler
	handler atomic.Pointer[http.ServeMux]

	mu          sync.Mutex
	connections *simplelru.LRU[net.Conn, struct{}]
}

func (n *node) serve(listener net.Listener) *door {
	d := &door{peers: n.cluster}
	d.connections, _ = simplelru.NewLRU[net.Conn, struct{}](maxConnections+1, nil) // Fails only for a size below 1.
	d.server = &http.Server{
		Handler: d, ConnState: d.track, ErrorLog: slog.NewLogLogger(n.cfg.Log.Handler(), slog.LevelWarn), MaxHeaderBytes: 16 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 20 * time.Second, WriteTimeout: 2 * time.Minute, IdleTimeout: 2 * time.Minute,
	}
	n.spawn(func(ctx context.Context) {
		defer context.AfterFunc(ctx, func() { _ = d.server.Close() })()
		if err := d.server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			n.fail(err)
		}
	})
	return d
}

// track closes the connection that has been still the longest once there are too many. Refusing the newest
// instead would let slow clients keep players out.
func (d *door) track(conn net.Conn, state http.ConnState) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if state == http.StateClosed || state == http.StateHijacked {
		d.connections.Remove(conn)
	} else if d.connections.Add(conn, struct{}{}); d.connections.Len() > maxConnections {
		stillest, _, _ := d.connections.RemoveOldest()
		_ = stillest.Close()
	}
}

func (d *door) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch handler := d.handler.Load(); {
	case strings.HasPrefix(r.URL.Path, cluster.Path):
		d.peers.ServeHTTP(w, r)
	case handler != nil:
		handler.ServeHTTP(w, r)
	default:
		gateway.Refuse(w, gateway.Unavailable("the node is starting"))
	}
}

func (d *door) open(handler *http.ServeMux) { d.handler.Store(handler) }

// close drops the sockets, and lets the requests under way finish, wherever the node's work has gone.
func (d *door) close(dropSockets func()) error {
	dropSockets()
	ctx, cancel := context.WithTimeout(context.Background(), closeWithin)
	defer cancel()
	if d.server.Shutdown(ctx) != nil {
		return d.server.Close()
	}
	return nil
}
