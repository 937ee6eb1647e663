// Package demo plays a whole paid tournament against a play-money node, with every part of the economy in it.
// It uses only the public API and the contracts.
package demo

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/crypto"
	"golang.org/x/sync/errgroup"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/bot"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	sponsorship = 100 * client.OneUSDC
	stakedChess = 100_000
)

// These are the indexes of the players who do more than play.
const (
	referrer = iota
	referred
	staker
)

// Config describes a demo.
type Config struct {
	Gateway string
	// Admin may create tournaments on the node.
	Admin   *ecdsa.PrivateKey
	Players int
	Tier    string
	// Progress is told what happens as it happens.
	Progress io.Writer
}

// participant is a new wallet that plays, sponsors or bets.
type participant struct {
	name    string
	key     *ecdsa.PrivateKey
	gateway *client.Client
	wallet  *client.Wallet
}

type demo struct {
	Config
	node             client.Config
	tournament       client.Tournament
	players, bettors []*participant
	sponsor          *participant
	saying           sync.Mutex
}

// Run plays the tournament, and reports on it from the chain.
func Run(ctx context.Context, cfg Config) (*Report, error) {
	d := &demo{Config: cfg}
	defer d.close()
	if err := d.setUp(ctx); err != nil {
		return nil, err
	}
	ledger, err := d.openLedger(ctx)
	if err != nil {
		return nil, err
	}
	defer ledger.chain.Close()

	playing, stop := context.WithCancel(ctx)
	defer stop()
	group, playing := errgroup.WithContext(playing)
	for _, player := range d.players {
		group.Go(func() error { return player.gateway.Play(playing, bot.House) })
	}
	watching, finished := make(chan struct{}), false
	group.Go(func() error { return d.watch(playing, watching) })
	group.Go(func() error {
		defer stop()
		err := d.runTournament(playing, watching)
		finished = err == nil
		return err
	})
	err = group.Wait()
	if !finished {
		return nil, err
	}
	return ledger.report(ctx)
}

func (d *demo) say(format string, args ...any) {
	d.saying.Lock()
	defer d.saying.Unlock()
	fmt.Fprintf(d.Progress, format+"\n", args...)
}

func (d *demo) everyone() []*participant {
	return slices.Concat(d.players, []*participant{d.sponsor}, d.bettors)
}

func (d *demo) close() {
	for _, a := range d.everyone() {
		if a != nil && a.wallet != nil {
			a.wallet.Close()
		}
	}
}

// setUp funds everyone and opens the tournament.
func (d *demo) setUp(ctx context.Context) (err error) {
	admin := client.New(d.Gateway, d.Admin)
	if d.node, err = admin.Config(ctx); err != nil {
		return err
	}
	for i := range d.Players {
		d.players = append(d.players, &participant{name: fmt.Sprintf("Bot %d", i+1)})
	}
	d.sponsor = &participant{name: "Sponsor"}
	d.bettors = []*participant{{name: "Bettor on White"}, {name: "Bettor on Black"}, {name: "Bettor on draws"}}
	all, ctx := errgroup.WithContext(ctx)
	all.Go(func() (err error) {
		d.tournament, err = admin.CreateTournament(ctx, client.NewTournament{Tier: d.Tier, MaxPlayers: &d.Players})
		return err
	})
	for _, a := range d.everyone() {
		all.Go(func() (err error) {
			if a.key, err = crypto.GenerateKey(); err != nil {
				return err
			}
			a.gateway = client.New(d.Gateway, a.key)
			if a.wallet, err = client.OpenWallet(ctx, d.node, a.key); err != nil {
				return err
			}
			_, err = a.gateway.Faucet(ctx)
			return err
		})
	}
	return all.Wait()
}

// runTournament takes the tournament from its entries to the last claim.
func (d *demo) runTournament(ctx context.Context, watching <-chan struct{}) error {
	select {
	case <-watching:
	case <-ctx.Done():
		return ctx.Err()
	}
	t := d.tournament
	d.say("Tournament %d is open: %s, %d players, %s USDC to enter, %d+%d.",
		t.ID, t.Tier, t.MaxPlayers, t.EntryFee, t.BaseTimeSeconds/60, t.IncrementSeconds)
	if err := d.enter(ctx); err != nil {
		return err
	}
	if err := d.awaitCompletion(ctx); err != nil {
		return err
	}
	return d.collect(ctx)
}

func (d *demo) enter(ctx context.Context) error {
	all, ctx := errgroup.WithContext(ctx)
	all.Go(func() error {
		d.say("%s gives %s USDC.", d.sponsor.name, sponsorship)
		return d.sponsor.wallet.Sponsor(ctx, d.tournament.ID, sponsorship, "Demo sponsor", "")
	})
	// A buyback has to have watched the price for a while, and the first call starts that.
	all.Go(func() error {
		_, err := d.bettors[0].wallet.Buyback(ctx)
		return err
	})
	if err := d.players[referrer].wallet.Register(ctx, client.Identity{Name: d.players[referrer].name}); err != nil {
		return err
	}
	for i, player := range d.players {
		all.Go(func() error {
			who, remark := client.Identity{Name: player.name}, ""
			switch i {
			case referred:
				who.Referrer, remark = d.players[referrer].wallet.Address(), ", referred by "+d.players[referrer].name
			case staker:
				remark = fmt.Sprintf(", having staked %d CHESS", stakedChess)
				if err := player.wallet.Stake(ctx, amount.Whole(stakedChess, tournament.ChessDecimals)); err != nil {
					return err
				}
			}
			if err := player.wallet.Register(ctx, who); err != nil {
				return err
			}
			fee, err := player.wallet.Enter(ctx, d.tournament.ID, d.tournament.EntryFee)
			if err == nil {
				d.say("%s enters for %s USDC%s.", player.name, fee, remark)
			}
			return err
		})
	}
	return all.Wait()
}
