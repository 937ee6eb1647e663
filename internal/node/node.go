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
	"time"

	"github.com/chessbots-node/chessbots/gateway"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/auth"
	"github.com/chessbots-node/chessbots/internal/chain"
	"github.com/chessbots-node/chessbots/internal/cluster"
	"github.com/chessbots-node/chessbots/internal/engine"
	"github.com/chessbots-node/chessbots/internal/schedule"
	"github.com/chessbots-node/chessbots/internal/store"
	"github.com/chessbots-node/chessbots/orchestrator"
)

type node struct {
	cfg  Config
	info Info

	db           *store.Store
	cluster      *cluster.Cluster
	chain        *chain.Client
	sender       *chain.Sender
	index        *indexer.Indexer
	auth         *auth.Service
	engine       *engine.Engine
	orchestrator *orchestrator.Orchestrator
	gateway      *gateway.Gateway
	// awaited shows the orchestrator to the miner, which starts before it.
	awaited     atomic.Pointer[orchestrator.Orchestrator]
	vitals      atomic.Pointer[vitals]
	scheduleErr atomic.Pointer[error]

	// stops undoes the start, last thing first.
	stops []func() error
	// fail ends the node with an error.
	fail func(error)
}

// Run runs a node until the context ends, which is no error, or until it fails.
func Run(ctx context.Context, cfg Config) (err error) {
	if err := cfg.validate(); err != nil {
		return err
	}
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
	for _, stop := range slices.Backward(n.stops) {
		err = errors.Join(err, stop())
	}
	return err
}

func (n *node) onStop(stop func() error) { n.stops = append(n.stops, stop) }

// spawn runs a loop until its turn comes to stop. It outlives the node's context, so that parts stop in order.
// The function returned stops it ahead of its turn.
func (n *node) spawn(loop func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { loop(ctx) })
	stop = func() {
		cancel()
		running.Wait()
	}
	n.onStop(func() error { stop(); return nil })
	return stop
}

func (n *node) start(ctx context.Context) error {
	if err := n.openStore(ctx); err != nil {
		return err
	}
	listener, err := net.Listen("tcp", n.cfg.Listen)
	if err != nil {
		return fmt.Errorf("%w: choose another address with --listen", err)
	}
	n.info.URL = localURL(listener)
	n.cfg.PublicURL = strings.TrimRight(cmp.Or(n.cfg.PublicURL, n.info.URL), "/")
	if err := n.join(ctx, listener); err != nil {
		return errors.Join(err, listener.Close())
	}
	door := n.serve(listener)

	openChain := n.openDevChain
	if n.cfg.Real != nil {
		openChain = n.openRealChain
	}
	if err := openChain(ctx); err != nil {
		return err
	}
	if err := n.assemble(ctx); err != nil {
		return err
	}
	n.spawn(func(ctx context.Context) { n.index.Run(ctx, n.cfg.Poll) })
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
	stopClocks, err := n.play(ctx)
	if err != nil {
		return err
	}
	door.open(mux)
	// The clocks stop as the door shuts. Everything else that requests use waits for them to finish.
	n.onStop(func() error { return door.close(func() { n.cluster.Leave(); stopClocks() }, n.gateway.Close) })
	if n.cfg.Real == nil && !n.cfg.Bare {
		n.seatHouseBots()
	}
	return nil
}

func (n *node) assemble(ctx context.Context) (err error) {
	cfg, deployment := n.cfg, n.info.Deployment
	bornAt, err := n.bornAtBlock(ctx)
	if err != nil {
		return err
	}
	if n.index, err = indexer.New(ctx, n.chain, n.db, deployment, cfg.Log); err != nil {
		return err
	}
	if n.auth, err = auth.New(ctx, n.db, n.chain, time.Now); err != nil {
		return err
	}
	if n.engine, err = engine.New(ctx, n.db, cfg.MoveInterval, cfg.Log); err != nil {
		return err
	}
	n.orchestrator = orchestrator.New(orchestrator.Config{
		Deployment: deployment, Index: n.index, Engine: n.engine, Sender: n.sender, Log: cfg.Log,
		BettingWindow: cfg.BettingWindow, BetOnFree: cfg.BetOnFree, BornAtBlock: bornAt,
	})
	routes := gateway.Config{
		Deployment: deployment, Index: n.index, Auth: n.auth, Games: n.engine, Operator: n.orchestrator,
		Health: n.health, Log: cfg.Log, Draining: cfg.Drain, PublicURL: cfg.PublicURL, PublicRPCURL: n.info.RPCURL,
		Admins: cfg.Admins, RateLimit: cfg.RateLimit, Proxies: cfg.Proxies,
	}
	if cfg.Real == nil {
		routes.Faucet = n.faucet
	}
	n.gateway = gateway.New(routes)
	n.index.Listen(n.gateway.Announce)
	n.awaited.Store(n.orchestrator)
	n.vitals.Store(&vitals{advancedAt: time.Now()})
	return nil
}

func (n *node) play(ctx context.Context) (stopClocks func(), err error) {
	err = n.engine.Resume(ctx, func(kind engine.EventKind, game *engine.Game) {
		n.gateway.Publish(kind, game)
		if kind == engine.Ended {
			n.orchestrator.Wake()
		}
	})
	stopClocks = n.spawn(n.engine.Run)
	if err != nil {
		return nil, err
	}
	n.spawn(n.orchestrator.Run)
	n.spawn(n.keepSchedule)
	n.spawn(n.watch)
	return stopClocks, nil
}
