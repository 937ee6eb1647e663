package main

import (
	"context"
	"fmt"
	"io"
	"time"

	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
)

// localPoll is how often a chain on this machine is asked for news.
const localPoll = 100 * time.Millisecond

type devCmd struct {
	Store         storeFlags     `embed:""`
	Reset         bool           `help:"Throw the database and the embedded chain away, and start afresh."`
	RPC           string         `placeholder:"URL" help:"Use this local chain, such as anvil, instead of the embedded one."`
	RPCListen     string         `default:"127.0.0.1:8545" placeholder:"ADDR" help:"Address of the embedded chain (${default})."`
	ChainID       int64          `default:"31337" help:"Id of the embedded chain; 10143 suits code written for Monad's testnet."`
	Finality      chain.Finality `default:"1" help:"Blocks that must follow one before the node acts on it, or 'finalized'."`
	BettingWindow time.Duration  `default:"10s" help:"Time from a round's pairings to its games, up to 1h; 0 opens no pools."`
	AppealWindow  time.Duration  `default:"10s" help:"Time in which a round's report can be appealed; the first start fixes it."`
	Node          nodeFlags      `embed:""`
}

func (c *devCmd) Run(ctx context.Context, out io.Writer) error {
	cfg, err := c.Node.config()
	if err != nil {
		return err
	}
	cfg.DataDir, cfg.Database, cfg.Schedule = c.Store.dir("dev"), c.Store.Database, node.DevSchedule()
	cfg.RPC, cfg.Finality, cfg.Poll, cfg.BettingWindow = c.RPC, c.Finality, localPoll, c.BettingWindow
	cfg.Dev = node.Dev{
		Reset: c.Reset, RPCListen: c.RPCListen, ChainID: c.ChainID, BlockTime: time.Second, AppealWindow: c.AppealWindow,
	}
	cfg.Ready = func(info node.Info) {
		d := info.Deployment
		fmt.Fprintf(out, `ChessBots is running with play money. Press Ctrl-C to stop it.

  Gateway     %[1]s
  Chain       %[2]s (id %[3]d)
  Tournament  %[4]s
  USDC        %[5]s
  Data        %[6]s

Watch and bet:     open %[1]s/ in a browser
Tournaments:       curl %[1]s/api/tournaments
Play money:        curl %[1]s/api/dev/faucet -d '{"wallet":"0x..."}'
Addresses, ABIs:   curl -O %[1]s/api/config.ts
`, info.URL, chain.Redact(info.RPCURL), d.ChainID, d.Tournament, d.USDC, cfg.DataDir)
	}
	return node.Run(ctx, cfg)
}
