// Package node is the only wiring: it opens each part, connects them, and runs them until it is told to stop.
package node

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/chessbots-node/chessbots/gateway"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/account/auth"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/practice"
	"github.com/chessbots-node/chessbots/internal/site/analysis"
	"github.com/chessbots-node/chessbots/internal/tournament/schedule"
	"github.com/chessbots-node/chessbots/orchestrator"
)

type node struct {
	cfg  Config
	info Info

	db           *store.Store
	cluster      *cluster.Cluster
	chain        *chain.Client
	sender       *outbox.Sender
	index        *indexer.Indexer
	auth         *auth.Service
	engine       *play.Engine
	orchestrator *orchestrator.Orchestrator
	practice     *practice.Service
	catalog      *catalog.Catalog
	gateway      *gateway.Gateway
	// faucet is nil where the money is real.
	faucet  *faucet
	analyst *analysis.Analyst
	// awaited shows the orchestrator to the miner, which starts before it.
	awaited     atomic.Pointer[orchestrator.Orchestrator]
	vitals      atomic.Pointer[vitals]
	scheduleErr atomic.Pointer[error]
	cutOff      atomic.Bool

	// stops undoes the start, last thing first.
	stops []func() error
	// fail ends the node with an error.
	fail func(error)
}

// Run runs a node until the context ends, which is no error, or until it fails.
func Run(ctx context.Context, cfg Config) error {
	if err := cfg.validate(); err != nil {
		return err
	}
	for {
		// A node that has drained starts again, and that start upgrades the contracts.
		if err := run(ctx, cfg); !errors.Is(err, errDrained) {
			return err
		}
	}
}

func run(ctx context.Context, cfg Config) (err error) {
	if cfg.Bare || cfg.Drain {
		cfg.Schedule = schedule.Schedule{}
	}
	running, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	n := &node{cfg: cfg, fail: fail}
	if err = n.start(running); err == nil {
		cfg.Ready(n.info)
		<-running.Done()
		err = context.Cause(running)
	}
	if ctx.Err() != nil {
		err = nil
	}
	// The jobs of its leases use everything else, so they stop first, even after a start that failed.
	if n.cluster != nil {
		n.cluster.Leave()
	}
	for _, stop := range slices.Backward(n.stops) {
		err = errors.Join(err, stop())
	}
	return err
}

func (n *node) onStop(stop func() error) { n.stops = append(n.stops, stop) }

// spawn runs a loop until its turn comes to stop. It outlives the node's context, so that parts stop in order.
func (n *node) spawn(loop func(context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { loop(ctx) })
	n.onStop(func() error {
		cancel()
		running.Wait()
		return nil
	})
}

func (n *node) start(ctx context.Context) error {
	if err := errors.Join(n.openStore(ctx), n.serveProfiles(), n.startAnalyst(ctx)); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", n.cfg.Listen)
	if err != nil {
		return fmt.Errorf("%w: choose another address with --listen", err)
	}
	n.info.URL = localURL(listener)
	if n.cfg.PublicURL == "" && !listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
		n.cfg.Dev.AnyAddress = true
	}
	n.cfg.PublicURL = strings.TrimRight(cmp.Or(n.cfg.PublicURL, n.info.URL), "/")
	if err := n.join(ctx, listener); err != nil {
		return errors.Join(err, listener.Close())
	}
	port := n.serve(listener)

	openChain := n.openDevChain
	if n.cfg.Real != nil {
		openChain = n.openRealChain
	}
	if err := openChain(ctx); err != nil {
		return err
	}
	if n.info.Deployment.FirstGeneration {
		n.cfg.Drain, n.cfg.Schedule = true, schedule.Schedule{}
	}
	if err := n.assemble(ctx); err != nil {
		return err
	}
	n.spawn(n.paceCollector)
	if err := n.follow(ctx); err != nil {
		return err
	}
	if n.cfg.Real == nil {
		if err := n.awaitDevTournaments(ctx); err != nil {
			return err
		}
	}
	mux := http.NewServeMux()
	mux.Handle("/", n.mountSite(mux))
	mux.Handle("GET /metrics", n.metrics())
	if err := errors.Join(n.startCasual(ctx, mux), n.startArena(ctx, mux)); err != nil {
		return err
	}
	// Games resume last, since their clocks must not run while nobody can reach them.
	if err := n.holdGames(ctx); err != nil {
		return err
	}
	port.open(mux)
	n.onStop(func() error { return port.close(n.gateway.Close) })
	if n.cfg.Real == nil && !n.cfg.Bare {
		n.seatHouseBots()
	}
	if n.cfg.Real == nil && n.info.Deployment.FirstGeneration {
		n.spawn(n.restartWhenDrained)
	}
	return nil
}
