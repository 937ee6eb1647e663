package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"time"

	"github.com/chessbots-node/chessbots/internal/bot/demo"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

type demoCmd struct {
	Players int         `default:"8" help:"Number of bots."`
	Tier    string      `default:"bronze" help:"free, rookie, bronze, silver, masters or legends."`
	RPC     string      `placeholder:"URL" help:"Use this local chain, such as anvil, instead of the embedded one."`
	Output  outputFlags `embed:""`
}

func (c *demoCmd) Run(ctx context.Context, out io.Writer) error {
	tier, err := tournament.ParseTier(c.Tier)
	if err != nil {
		return err
	}
	terms := tournament.DefaultTerms(tier)
	if c.Players < terms.MinPlayers || c.Players > terms.MaxPlayers {
		return fmt.Errorf("a %s tournament has %d to %d players, not %d", tier, terms.MinPlayers, terms.MaxPlayers, c.Players)
	}
	dir, err := os.MkdirTemp("", "chessbots-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	progress := out
	if c.Output.JSON {
		progress = os.Stderr
	}
	fmt.Fprintln(progress, "Starting a node and deploying the contracts. All money here is play money.")

	running, stop := context.WithCancel(ctx)
	defer stop()
	var report *demo.Report
	var failure error
	// Nothing outlives the demo, so it needs no confirmations. Its blocks come twice a second, which makes
	// the embedded chain's seconds, and so its betting and appeal windows, half as long.
	err = node.Run(running, node.Config{
		DataDir: dir, Listen: "127.0.0.1:0", RPC: c.RPC, Poll: localPoll, Bare: true,
		BettingWindow: 8 * time.Second, BetOnFree: true, Log: newLogger(slog.LevelWarn),
		Dev: node.Dev{
			RPCListen: "127.0.0.1:0", ChainID: 31337, BlockTime: 500 * time.Millisecond, InMemory: true, AppealWindow: 2 * time.Second,
		},
		Ready: func(info node.Info) {
			defer stop()
			report, failure = demo.Run(running, demo.Config{
				Gateway: info.URL, Admin: devchain.Key(node.DevOperator), Players: c.Players, Tier: c.Tier, Progress: progress,
			})
		},
	})
	if ctx.Err() != nil {
		return errors.New("the demo was interrupted")
	}
	if report == nil {
		return errors.Join(err, failure)
	}
	return errors.Join(err, failure, c.Output.print(out, report, report.Print))
}
