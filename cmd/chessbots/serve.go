package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/schedule"
)

// remotePoll keeps an idle node within a few calls a second, which public endpoints allow.
const remotePoll = 1500 * time.Millisecond

type serveCmd struct {
	Deployment string `required:"" type:"path" placeholder:"FILE" help:"The file that deploy or upgrade wrote."`

	RPC       []string `placeholder:"URL" help:"Endpoints, tried in turn (the preset). Give one with a key in CHESSBOTS_RPC."`
	RPCBudget int      `default:"10" help:"Most requests a second to them; 0 sets no limit."`
	PublicRPC string   `placeholder:"URL" help:"An endpoint of the chain that entrants and visitors may use (the preset)."`
	PeerURL   string   `placeholder:"URL" help:"Address at which the other nodes of its database reach this one (--listen)."`

	Finality      chain.Finality `default:"finalized" help:"'finalized', or the blocks that must follow one before the node acts."`
	BettingWindow time.Duration  `default:"60s" help:"Time from a round's pairings to its games, up to 1h; 0 opens no pools."`

	KeepOpen []schedule.KeepOpen `placeholder:"TIER[:PLAYERS]" help:"Keep one of each open, to start when full: free,rookie:16."`
	OpenFor  time.Duration       `default:"24h" help:"How long those take entries, before they start or are refunded."`
	Daily    []schedule.Daily    `placeholder:"TIER[:PLAYERS]@HH:MM" help:"Start one each day at this time in UTC: bronze@18:00."`

	FaucetPerDay uint16 `default:"256" help:"With mock USDC on a public chain, wallets a day that get some; 0 turns the faucet off."`

	Key   keyFlags   `embed:""`
	Store storeFlags `embed:""`
	Node  nodeFlags  `embed:""`
}

func (c *serveCmd) Run(ctx context.Context) error {
	cfg, err := c.Node.config()
	if err != nil {
		return err
	}
	if c.OpenFor < 10*time.Minute || c.OpenFor > tournament.MaxLeadSeconds*time.Second {
		return fmt.Errorf("--open-for is from 10m to 720h, not %s", c.OpenFor)
	}
	if c.RPCBudget < 0 {
		return errors.New("--rpc-budget is a number of requests a second, or 0 for no limit")
	}
	cfg.Real = &node.Real{RPC: c.RPC, RPCBudget: c.RPCBudget, PublicRPC: c.PublicRPC, FaucetPerDay: int(c.FaucetPerDay)}
	if cfg.Real.Deployment, err = deploy.ReadFile(c.Deployment); err != nil {
		return err
	}
	if cfg.Real.Key, err = c.Key.load(); err != nil {
		return err
	}
	cfg.DataDir, cfg.Database, cfg.PeerURL = c.Store.dir("serve"), c.Store.Database, c.PeerURL
	cfg.Finality, cfg.Poll, cfg.BettingWindow = c.Finality, remotePoll, c.BettingWindow
	cfg.Schedule = schedule.Schedule{KeepOpen: c.KeepOpen, OpenFor: c.OpenFor, Daily: c.Daily}
	cfg.Ready = func(info node.Info) {
		cfg.Log.Info("serving", "url", info.URL, "chain", info.Deployment.ChainID,
			"contract", info.Deployment.Tournament, "draining", cfg.Drain || info.Deployment.FirstGeneration)
	}
	return node.Run(ctx, cfg)
}
