package node

import (
	"cmp"
	"context"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/chessbots-node/chessbots/internal/cluster"
)

// join makes the node one of those that share its database.
func (n *node) join(ctx context.Context, listener net.Listener) error {
	host, err := os.Hostname()
	if err != nil {
		return err
	}
	dir, err := filepath.Abs(n.cfg.DataDir)
	if err != nil {
		return err
	}
	url := n.info.URL
	if address := listener.Addr().(*net.TCPAddr); address.IP.IsUnspecified() {
		url = "http://" + net.JoinHostPort(host, strconv.Itoa(address.Port))
	}
	n.cluster, err = cluster.Join(ctx, cluster.Config{
		Store: n.db, Name: host + ":" + dir, URL: strings.TrimRight(cmp.Or(n.cfg.PeerURL, url), "/"), Log: n.cfg.Log,
	})
	if err == nil {
		n.onStop(func() error { n.cluster.Close(); return nil })
	}
	return err
}

// hold runs a loop on whichever one node has its lease.
func (n *node) hold(ctx context.Context, kind string, loop func(context.Context)) error {
	return n.cluster.Hold(ctx, kind, func(ctx context.Context, _ *cluster.Lease) error {
		loop(ctx)
		return ctx.Err()
	}, "")
}
