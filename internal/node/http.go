package node

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/chessbots-node/chessbots/gateway"
)

// closeWithin is how long requests under way get to finish when the node stops.
const closeWithin = 3 * time.Second

// door is the node's one port. It answers 503 until it is opened, so that a client is told why it waits.
type door struct {
	server  *http.Server
	handler atomic.Pointer[http.ServeMux]
}

func (n *node) serve(listener net.Listener) *door {
	d := new(door)
	d.server = &http.Server{
		Handler: d, ErrorLog: slog.NewLogLogger(n.cfg.Log.Handler(), slog.LevelWarn), MaxHeaderBytes: 16 << 10,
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

func (d *door) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if handler := d.handler.Load(); handler != nil {
		handler.ServeHTTP(w, r)
		return
	}
	gateway.Refuse(w, gateway.Unavailable("the node is starting or stopping"))
}

func (d *door) open(handler *http.ServeMux) { d.handler.Store(handler) }

// close turns new requests away, drops the sockets, and lets the requests under way finish.
func (d *door) close(dropSockets func()) error {
	d.handler.Store(nil)
	dropSockets()
	ctx, cancel := context.WithTimeout(context.Background(), closeWithin)
	defer cancel()
	if d.server.Shutdown(ctx) != nil {
		return d.server.Close()
	}
	return nil
}
