package node

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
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

func (n *node) holdSender(ctx context.Context) error {
	const kind = "sender"
	n.sender.OnQueued = func() { n.cluster.Wake(kind, 0) }
	n.cluster.OnWake(kind, func([]int64) { n.sender.Wake() })
	return n.hold(ctx, kind, func(ctx context.Context) { n.sender.Run(ctx, n.cfg.Poll) })
}

func (n *node) holdIndexer(ctx context.Context) error {
	const kind = "indexer"
	if n.db.Shared() {
		woken := new(wait.Signal)
		n.cluster.OnWake(kind, func([]int64) { woken.Fire() })
		n.spawn(func(ctx context.Context) { n.index.Follow(ctx, woken) })
	}
	n.index.OnCommit = func() { n.cluster.Wake(kind, 0) }
	return n.hold(ctx, kind, func(ctx context.Context) { n.index.Run(ctx, n.cfg.Poll) })
}

// watchPeers reports a node that lives but cannot be called. That is no matter for the health route, since the fault
// is likelier the other node's.
func (n *node) watchPeers(ctx context.Context) {
	// One that has failed is expelled long before the limit.
	var trouble string
	for since := time.Now(); wait.Sleep(ctx, silenceLimit/3, nil); {
		if err := n.cluster.CheckPeers(ctx); err == nil || err.Error() != trouble {
			since, trouble = time.Now(), fmt.Sprint(err)
			n.cutOff.Store(false)
		} else if time.Since(since) >= silenceLimit && !n.cutOff.Swap(true) {
			n.cfg.Log.Error(trouble)
		}
	}
}
