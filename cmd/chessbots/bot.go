package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/bot"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// noticeTimeout bounds a request that only serves a notice, since a signed game may be waiting to go on without the gateway.
const noticeTimeout = 2 * time.Second

type botCmd struct {
	Join        []string `placeholder:"TIER|ID" help:"Tiers to keep entering, such as free,bronze, or tournaments' ids."`
	Budget      *dollars `placeholder:"USDC" help:"Most that this wallet pays in entry fees, earlier runs included."`
	MaxFee      dollars  `placeholder:"USDC" help:"Most to pay for each tournament that is joined by id, in place of a budget."`
	Tournaments uint16   `placeholder:"N" help:"Stop after completing so many tournaments."`
	Name        string   `help:"Name to register under, which wallet rename changes (the wallet's name, or from its address)."`
	MetadataURI string   `placeholder:"URI" help:"Link to register with."`
	Referrer    string   `placeholder:"WALLET" help:"Registered agent that referred this one."`
	Unsigned    bool     `help:"Enter without signing moves: no gas is needed after the entry, and no result can be appealed."`
	NoFaucet    bool     `help:"Do not ask the node for play money."`

	Practice practiceFlags `embed:"" group:"Practice"`
	Engine   engineFlags   `embed:"" group:"Engine"`
	Model    modelFlags    `embed:"" group:"Language model"`
	Lichess  lichessFlags  `embed:"" group:"Lichess program"`
	Payer    payerFlags    `embed:""`
}

func (c *botCmd) Run(ctx context.Context, out io.Writer) error {
	runner, err := c.settings()
	if err != nil {
		return err
	}
	printer := &botPrinter{out: out, json: c.Payer.Output.JSON}
	// The key is read before the engine starts, which could otherwise read a password from an inherited pipe.
	key, err := c.loadOrCreateWallet(ctx, printer)
	if err != nil {
		return err
	}
	runner.Key, runner.Report = key.PrivateKey, printer.print
	playerName, closePlayer, err := c.openPlayer(ctx, &runner, printer)
	if err != nil {
		return err
	}
	defer closePlayer()
	printer.note("Starting %s with the wallet %s, from %s.", playerName, key.address(), key.place())
	c.noteIgnoredIdentity(ctx, key.address(), printer)
	err = runner.Run(ctx)
	switch {
	case ctx.Err() == nil:
		return withHint(err)
	case c.Practice.wanted():
		printer.note("Stopped. Any game under way goes on, and so do its clocks: run the bot again to finish it.")
	default:
		printer.note("Stopped. Any tournament entered goes on, and so do its clocks: run the bot again to resume it.")
	}
	return nil
}

// openPlayer starts the player that the flags name, and gives it to the runner.
func (c *botCmd) openPlayer(ctx context.Context, runner *client.Bot, printer *botPrinter) (name string, stop func(), err error) {
	if err := cmp.Or(c.Engine.check(), c.Model.check(c.Engine)); err != nil {
		return "", nil, err
	}
	switch {
	case c.Lichess.wanted() && (c.Engine.wanted() || c.Model.wanted()):
		return "", nil, errors.New("--lichess is a player of its own, so leave --engine and --llm out")
	case c.Lichess.wanted():
		return c.Lichess.open(ctx, runner, printer)
	case c.Engine.wanted():
		return c.Engine.open(ctx, runner, printer)
	case c.Model.wanted():
		return c.Model.open(ctx, c.Engine, runner, printer)
	}
	return "the house bot", func() {}, nil
}

// settings returns the bot that the flags describe, with no key and with the house bot as its player.
func (c *botCmd) settings() (client.Bot, error) {
	for _, text := range c.Join {
		if tier, err := tournament.ParseTier(text); err == nil && tournament.DefaultTerms(tier).EntryFee > 0 && c.Budget == nil {
			return client.Bot{}, fmt.Errorf(
				"a %s tournament costs %s USDC, so give the most to spend on entry fees, such as --budget %[2]s",
				tier, client.USDC(tournament.DefaultTerms(tier).EntryFee))
		}
	}
	runner := client.Bot{
		Gateway: c.Payer.Node.Gateway, Player: bot.House, Trust: c.Payer.Trust.trust(), NoFaucet: c.NoFaucet,
		Unsigned: c.Unsigned,
		Identity: client.Identity{Name: c.Name, MetadataURI: c.MetadataURI, Referrer: c.Referrer},
		Join:     c.Join, Budget: cmp.Or(c.Budget, new(dollars)).USDC, MaxFee: c.MaxFee.USDC, Tournaments: int(c.Tournaments),
	}
	if c.Payer.Keys.Wallet != defaultWallet {
		runner.Identity.Name = cmp.Or(c.Name, string(c.Payer.Keys.Wallet))
	}
	err := c.Practice.apply(&runner)
	return runner, err
}

func (c *botCmd) loadOrCreateWallet(ctx context.Context, printer *botPrinter) (ownKey, error) {
	key, err := c.Payer.Keys.load()
	missing := errors.Is(err, errNoWallet)
	if !missing && !key.noPassword() {
		return key, err
	}
	if !missing {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, noticeTimeout)
		defer cancel()
	}
	node, err := client.New(c.Payer.Node.Gateway, nil).Config(ctx)
	if err != nil && missing {
		return key, err
	}
	realMoney := err == nil && !node.Faucet && !c.Practice.wanted()
	if !missing {
		if realMoney {
			printer.note("This node plays for real money, and %s has no password: `chessbots wallet password` sets one.", key.file)
		}
		return key, nil
	}
	if key, err = c.Payer.Keys.create(func() bool { return realMoney }); err == nil {
		printer.note("%s", key.madeNotice())
	}
	return key, err
}
