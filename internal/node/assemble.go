package node

import (
	"context"
	"errors"
	"time"

	"github.com/chessbots-node/chessbots/casual/arena"
	"github.com/chessbots-node/chessbots/casual/league/api"
	"github.com/chessbots-node/chessbots/gateway"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/account/auth"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/practice"
	"github.com/chessbots-node/chessbots/orchestrator"
)

// assemble opens the parts that tournaments and practice need, and connects them. None of them runs yet.
func (n *node) assemble(ctx context.Context) (err error) {
	cfg, deployment := n.cfg, n.info.Deployment
	n.index, err = indexer.New(ctx, n.chain, n.db, deployment, cfg.Log)
	if err != nil {
		return err
	}
	if err := n.index.ReadHead(ctx); err != nil {
		return err
	}
	n.auth, err = auth.New(ctx, n.db, n.chain, time.Now)
	if err != nil {
		return err
	}
	n.engine, err = play.New(ctx, n.db, cfg.Log)
	if err != nil {
		return err
	}
	n.engine.NodeName = cfg.NodeName
	n.engine.Join(n.cluster, orchestrator.LeaseKind, practice.LeaseKind)
	n.catalog = &catalog.Catalog{Deployment: deployment, Index: n.index, Engine: n.engine}
	n.orchestrator, err = orchestrator.New(ctx, orchestrator.Config{
		Deployment: deployment, Store: n.db, Cluster: n.cluster, Index: n.index, Engine: n.engine, Sender: n.sender,
		Log: cfg.Log, BettingWindow: cfg.BettingWindow, BetOnFree: cfg.BetOnFree, MoveInterval: cfg.MoveInterval,
	})
	if err != nil {
		return err
	}
	n.practice, err = practice.New(ctx, practice.Config{
		Store: n.db, Cluster: n.cluster, Engine: n.engine, Index: n.index, Log: cfg.Log, Off: cfg.NoPractice,
	})
	if err != nil {
		return err
	}
	n.gateway = gateway.New(n.gatewayConfig())
	n.index.Listen(n.announce)
	n.awaited.Store(n.orchestrator)
	n.vitals.Store(&vitals{advancedAt: time.Now()})
	return nil
}

func (n *node) gatewayConfig() gateway.Config {
	cfg := n.cfg
	routes := gateway.Config{
		Deployment: n.info.Deployment, Index: n.index, Auth: n.auth, Engine: n.engine, Catalog: n.catalog,
		Operator: n.orchestrator, Practice: n.practice, Shared: n.db.Shared(),
		Health: n.health, Log: cfg.Log, Draining: cfg.Drain, PublicURL: cfg.PublicURL, PublicRPCURL: n.info.RPCURL,
		Admins: cfg.Admins, RateLimit: cfg.RateLimit, Proxies: cfg.Proxies, OpenAppeals: n.openAppeals,
	}
	if !cfg.Casual.Off {
		routes.Casual = [][]byte{api.OpenAPI, arena.OpenAPI}
	}
	if n.faucet != nil {
		routes.Faucet = n.faucet.drip
	}
	routes.AnyAddress = cfg.Real == nil && cfg.Dev.AnyAddress
	return routes
}

// announce passes on what the indexer has found, after the starts and endings of other nodes' games up to then.
func (n *node) announce(ctx context.Context, changes indexer.Changes) {
	if n.db.Shared() {
		if err := n.engine.CatchUp(ctx); err != nil {
			n.cfg.Log.Warn("the games of other nodes could not be read", "error", err)
		}
	}
	n.gateway.Announce(ctx, changes)
	for _, change := range changes {
		n.orchestrator.Wake(change.Tournament)
	}
}

// follow starts hearing of games, challenges and the chain, on whichever node they are handled.
func (n *node) follow(ctx context.Context) error {
	if err := n.engine.Resume(ctx); err != nil {
		return err
	}
	n.spawn(n.engine.Run)
	n.spawn(func(ctx context.Context) { n.practice.Follow(ctx, n.gateway.AnnounceChallenge) })
	return n.holdIndexer(ctx)
}

// holdGames has the node take its share of the tournaments and of practice.
func (n *node) holdGames(ctx context.Context) error {
	n.spawn(n.orchestrator.Run)
	n.spawn(n.watch)
	n.spawn(n.watchPeers)
	// A node with no schedule, such as one that drains, leaves that to one that has.
	if s := n.cfg.Schedule; len(s.KeepOpen)+len(s.Daily) > 0 {
		if err := n.hold(ctx, "schedule", n.keepSchedule); err != nil {
			return err
		}
	}
	return errors.Join(
		n.cluster.Hold(ctx, orchestrator.LeaseKind, n.orchestrator.Hold),
		n.cluster.Hold(ctx, practice.LeaseKind, n.practice.Hold, ""),
	)
}
