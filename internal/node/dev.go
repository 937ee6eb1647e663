package node

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/chessbots-node/chessbots/internal/bot/seats"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/schedule"
)

// The accounts of a play-money node, among anvil's.
const (
	DevOperator = 0
	DevTreasury = 1
)

// openDevChain connects to a play-money chain, starting the embedded one if none is named, and deploys what is missing.
func (n *node) openDevChain(ctx context.Context) (err error) {
	cfg := n.cfg
	n.info.RPCURL = cfg.RPC
	if cfg.RPC == "" {
		embedded := devchain.Config{Listen: cfg.Dev.RPCListen, ChainID: cfg.Dev.ChainID, BlockTime: cfg.Dev.BlockTime}
		if !cfg.Dev.InMemory {
			embedded.Dir = filepath.Join(cfg.DataDir, chainDirName)
		}
		var stop func() error
		if n.info.RPCURL, stop, err = devchain.Start(embedded); err != nil {
			return err
		}
		n.onStop(stop)
	}
	if n.chain, err = chain.Dial(ctx, n.info.RPCURL, cfg.Finality); err != nil {
		return err
	}
	n.onStop(func() error { n.chain.Close(); return nil })
	if cfg.RPC != "" && !deploy.NetworkOf(n.chain.ID).Local() {
		return fmt.Errorf("the chain at --rpc has id %d, and play money with public keys belongs only on a local chain, "+
			"31337 or 1337", n.chain.ID)
	}
	genesis, err := n.chain.BlockAt(ctx, 0)
	if err != nil {
		return err
	}
	identity := fmt.Sprintf("chain %d with genesis %s", n.chain.ID, genesis.Hash.Hex())
	if err := n.claim(ctx, "chain", identity, "start afresh with --reset, or choose another --data"); err != nil {
		return err
	}
	if n.sender, err = outbox.NewSender(ctx, n.chain, n.db, devchain.Key(DevOperator), cfg.Log); err != nil {
		return err
	}
	if err := n.holdSender(ctx); err != nil {
		return err
	}
	n.faucet = &faucet{node: n}
	if cfg.RPC != "" {
		n.spawn(n.mineWhenWaiting)
	}
	n.info.Deployment, err = deploy.Dev(ctx, n.chain, n.sender, devchain.Address(DevTreasury), cfg.Dev.AppealWindow)
	if err != nil || !n.info.Deployment.FirstGeneration {
		return err
	}
	return n.upgradeDev(ctx)
}

// DevSchedule keeps a Bronze and a Free tournament open, each for as long as the contract allows.
func DevSchedule() schedule.Schedule {
	return schedule.Schedule{OpenFor: tournament.MaxLeadSeconds * time.Second, KeepOpen: []schedule.KeepOpen{
		{Field: schedule.Field{Tier: tournament.Bronze, Players: 8}}, {Field: schedule.Field{Tier: tournament.Free, Players: 8}},
	}}
}

// awaitDevTournaments holds the start back until the tournaments that a newcomer's first script names exist.
func (n *node) awaitDevTournaments(ctx context.Context) error {
	if err := n.index.Await(ctx, n.info.Deployment.Block); err != nil {
		return err
	}
	return wait.Poll(ctx, n.cfg.Poll, func() (bool, error) { return n.openScheduled(ctx) })
}

func (n *node) seatHouseBots() {
	dir := filepath.Join(n.cfg.DataDir, houseDirName)
	n.spawn(func(ctx context.Context) { seats.Fill(ctx, n.info.URL, dir, n.gateway.Present, n.cfg.Log) })
}
