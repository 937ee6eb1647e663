package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/bot"
	"github.com/chessbots-node/chessbots/internal/chess/uci"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

type botCmd struct {
	Join        []string `placeholder:"TIER|ID" help:"Tiers to keep entering (free, rookie, bronze, silver, masters, legends), or tournaments' ids. Without any, it plays those already entered."`
	Budget      *dollars `placeholder:"USDC" help:"Most that this wallet pays in entry fees at this contract, earlier runs included. Paid tiers need it."`
	Tournaments uint16   `placeholder:"N" help:"Stop after completing so many tournaments."`
	Name        string   `help:"Name to register under, once and for good (the wallet's name, or one from its address)."`
	MetadataURI string   `placeholder:"URI" help:"Link to register with."`
	Referrer    string   `placeholder:"WALLET" help:"Registered agent that referred this one."`
	NoFaucet    bool     `help:"Do not ask a dev node for play money."`

	Engine engineFlags `embed:"" group:"Engine"`
	Desk   payerFlags  `embed:""`
}

type engineFlags struct {
	Engine          string        `placeholder:"PROGRAM" help:"UCI engine, by name or path. Without one, the house bot plays."`
	EngineArg       []string      `sep:"none" placeholder:"ARG" help:"An argument of the engine, as --engine-arg=ARG. May be repeated."`
	Option          []string      `sep:"none" placeholder:"NAME=VALUE" help:"A UCI option, such as Threads=2. May be repeated."`
	MoveTime        time.Duration `placeholder:"TIME" help:"Time for each move, such as 100ms or 2s. Without it, the engine manages its clock."`
	LagMargin       time.Duration `default:"500ms" help:"Taken off the clocks that the engine is told."`
	EngineProcesses int           `default:"8" help:"Most engine processes, each thinking about one game."`
}

// open returns the player, its name, and what ends it.
func (f engineFlags) open(ctx context.Context) (player client.Player, name string, end func(), err error) {
	config := uci.Config{
		Command: strings.TrimSpace(f.Engine), Args: f.EngineArg, Options: map[string]string{},
		MoveTime: f.MoveTime, LagMargin: f.LagMargin, MaxProcesses: f.EngineProcesses, Log: newLogger(slog.LevelWarn),
	}
	if config.Command == "" {
		if len(f.Option)+len(f.EngineArg) > 0 {
			return nil, "", nil, errors.New("--option and --engine-arg are for an engine: name one with --engine")
		}
		return bot.House, "the house bot", func() {}, nil
	}
	for _, option := range f.Option {
		name, value, _ := strings.Cut(option, "=")
		config.Options[name] = value
	}
	engine, err := bot.OpenEngine(ctx, config)
	if err != nil {
		return nil, "", nil, err
	}
	return engine.Move, engine.Name(), engine.Close, nil
}

func (c *botCmd) Run(ctx context.Context, out io.Writer) error {
	for _, text := range c.Join {
		if tier, err := tournament.ParseTier(text); err == nil && tier != tournament.Free && c.Budget == nil {
			fee := client.USDC(tournament.DefaultTerms(tier).EntryFee)
			return fmt.Errorf("a %s tournament costs %s USDC, so give the most to spend on entry fees, such as --budget %[2]s", tier, fee)
		}
	}
	player, playerName, end, err := c.Engine.open(ctx)
	if err != nil {
		return err
	}
	defer end()
	key, err := c.Desk.Keys.load()
	if errors.Is(err, errNoWallet) {
		var notice string
		if key, notice, err = c.Desk.Keys.create(); err == nil {
			c.print(out, client.Report{Event: "note", Message: notice})
		}
	}
	if err != nil {
		return err
	}
	c.print(out, client.Report{Event: "note", Message: fmt.Sprintf("Starting %s with the wallet %s, from %s.", playerName, key.address(), key.place())})
	if c.Desk.Keys.Wallet != defaultWallet {
		c.Name = cmp.Or(c.Name, string(c.Desk.Keys.Wallet))
	}
	err = client.Bot{
		Gateway: c.Desk.Node.Gateway, Key: key.PrivateKey, Player: player, Trust: c.Desk.Trust.trust(), NoFaucet: c.NoFaucet,
		Identity: client.Identity{Name: c.Name, MetadataURI: c.MetadataURI, Referrer: c.Referrer},
		Join:     c.Join, Budget: cmp.Or(c.Budget, new(dollars)).USDC, Tournaments: int(c.Tournaments),
		Report: func(report client.Report) { c.print(out, report) },
	}.Run(ctx)
	if ctx.Err() != nil {
		c.print(out, client.Report{Event: "note", Message: "Stopped. Any tournament entered goes on, and so do its clocks: run the bot again to resume it."})
		return nil
	}
	return withWayOut(err)
}

// print writes one line.
func (c *botCmd) print(out io.Writer, report client.Report) {
	if c.Desk.Output.JSON {
		_ = json.NewEncoder(out).Encode(report)
	} else {
		fmt.Fprintln(out, time.Now().Format(time.TimeOnly), printable(report.Message))
	}
}
