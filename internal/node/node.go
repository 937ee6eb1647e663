// Package node is the only wiring: it opens each part, connects them, and runs them until it is told to stop.
package node

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chessbots-node/chessbots/gateway"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/account/auth"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/schedule"
	"github.com/chessbots-node/chessbots/orchestrator"
)

// ballastBytes is allocated and never touched. It takes no memory, and keeps the collector from running many times
// a second on a small heap, at the price of as much garbage.
const ballastBytes = 48 << 20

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
	gateway      *gateway.Gateway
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
func Run(ctx context.Context, cfg Config) (err error) {
	if err := cfg.validate(); err != nil {
		return err
	}
	if cfg.Bare || cfg.Drain {
		cfg.Schedule = schedule.Schedule{}
	}
	defer runtime.KeepAlive(make([]byte, ballastBytes))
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
	if err := errors.Join(n.openStore(ctx), n.serveProfiles()); err != nil {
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
	if err := n.play(ctx); err != nil {
		return err
	}
	door.open(mux)
	n.onStop(func() error { return door.close(n.gateway.Close) })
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
	if n.engine, err = play.New(ctx, n.db, cfg.MoveInterval, cfg.Log); err != nil {
		return err
	}
	n.engine.Peers = n.cluster
	n.orchestrator, err = orchestrator.New(ctx, orchestrator.Config{
		Deployment: deployment, Store: n.db, Cluster: n.cluster, Index: n.index, Engine: n.engine, Sender: n.sender, Log: cfg.Log,
		BettingWindow: cfg.BettingWindow, BetOnFree: cfg.BetOnFree, BornAtBlock: bornAt,
	})
	if err != nil {
		return err
	}
	routes := gateway.Config{
		Deployment: deployment, Index: n.index, Auth: n.auth, Games: n.engine, Operator: n.orchestrator,
		Cluster: n.cluster, TournamentLease: orchestrator.LeaseKind, Shared: n.db.Shared(),
		Health: n.health, Log: cfg.Log, Draining: cfg.Drain, PublicURL: cfg.PublicURL, PublicRPCURL: n.info.RPCURL,
		Admins: cfg.Admins, RateLimit: cfg.RateLimit, Proxies: cfg.Proxies,
	}
	if cfg.Real == nil {
		routes.Faucet, routes.AnyAddress = n.faucet, cfg.Dev.AnyAddress
	}
	n.gateway = gateway.New(routes)
	n.index.Listen(func(ctx context.Context, changes indexer.Changes) {
		n.gateway.Announce(ctx, changes)
		for _, change := range changes {
			n.orchestrator.Wake(change.Tournament)
		}
	})
	n.awaited.Store(n.orchestrator)
	n.vitals.Store(&vitals{advancedAt: time.Now()})
	return nil
}

// follow starts hearing of games and of the chain, wherever they are played and indexed.
func (n *node) follow(ctx context.Context) error {
	if err := n.engine.Resume(ctx, func(kind play.EventKind, game *play.Game) {
		n.gateway.Publish(kind, game)
		if kind == play.Ended && !n.engine.Underway(game.ID.Tournament) {
			n.orchestrator.Wake(game.ID.Tournament)
		}
	}); err != nil {
		return err
	}
	paired, err := n.index.Tournaments(ctx, maxOpenTournaments, math.MaxInt64, tournament.RoundActive)
	if err != nil {
		return err
	}
	for _, t := range paired {
		n.engine.Expect(t.ID, t.CurrentRound)
	}
	n.cluster.OnWake(play.WakeTopic, n.engine.Wake)
	n.cluster.OnLoss(func(loss cluster.Loss) { n.engine.Excuse(loss.Lasted, loss.Failed) })
	n.spawn(n.engine.Run)
	return n.holdIndexer(ctx)
}

func (n *node) play(ctx context.Context) error {
	n.spawn(n.orchestrator.Run)
	n.spawn(n.watch)
	n.spawn(n.watchPeers)
	// A node with no schedule, such as one that drains, leaves that to one that has.
	if s := n.cfg.Schedule; len(s.KeepOpen)+len(s.Daily) > 0 {
		if err := n.hold(ctx, "schedule", n.keepSchedule); err != nil {
			return err
		}
	}
	return n.cluster.Hold(ctx, orchestrator.LeaseKind, n.orchestrator.Tend)
}
