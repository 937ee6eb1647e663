// Package seats fills a play-money node's tournaments with house bots, so that one agent is enough for a game.
// The bots use only the public API and the contracts.
package seats

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"golang.org/x/sync/errgroup"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/bot"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	// fillAfter leaves time for other outside entrants to come.
	fillAfter = 10 * time.Second
	// houseBots is enough to fill a fixed tier's largest field around one entrant.
	houseBots = 63
	// faucetDrip is the USDC of one visit to the faucet, and the highest fee that a house bot pays.
	faucetDrip = 10_000 * client.OneUSDC
)

type houseBot struct {
	name    string
	key     *ecdsa.PrivateKey
	gateway *client.Client
	playing bool
}

type filler struct {
	gateway *client.Client
	dir     string
	present func(wallet string) bool
	log     *slog.Logger
	bots    []*houseBot
	// waitingSince holds, by tournament, since when an outside entrant has been there to play.
	waitingSince map[int64]time.Time
	players      sync.WaitGroup
}

// Fill seats house bots until the context ends. Their keys are the same at every start, so they resume their games.
// They sign only where a tournament insists, and keep those games in dir.
func Fill(ctx context.Context, gateway, dir string, present func(wallet string) bool, log *slog.Logger) {
	f := &filler{gateway: client.New(gateway, nil), dir: dir, present: present, log: log, waitingSince: map[int64]time.Time{}}
	defer f.players.Wait()
	for i := range houseBots {
		name := fmt.Sprintf("House %d", i+1)
		key := crypto.ToECDSAUnsafe(crypto.Keccak256([]byte("ChessBots " + name)))
		f.bots = append(f.bots, &houseBot{name: name, key: key, gateway: client.New(gateway, key)})
	}
	for ok := true; ok; ok = wait.Sleep(ctx, 500*time.Millisecond, nil) {
		err := errors.Join(f.fillAll(ctx, "InProgress"), f.fillAll(ctx, client.Registration))
		if err != nil && ctx.Err() == nil {
			log.Warn("house bots could not take their seats", "error", err)
			wait.Sleep(ctx, fillAfter, nil)
		}
	}
}

func (f *filler) fillAll(ctx context.Context, status string) error {
	tournaments, err := f.gateway.Tournaments(ctx, client.TournamentQuery{Status: status, Limit: 200})
	for _, t := range tournaments {
		if t.RegisteredCount > 0 {
			err = errors.Join(err, f.fill(ctx, t))
		}
	}
	return err
}

// fill has the house bots in a tournament play, and adds more once an outside entrant has waited long enough.
func (f *filler) fill(ctx context.Context, t client.Tournament) error {
	entrants, err := f.gateway.Standings(ctx, t.ID)
	if err != nil {
		return err
	}
	free, awaited := slices.Clone(f.bots), false
	for _, entrant := range entrants {
		i := slices.IndexFunc(free, func(b *houseBot) bool { return b.gateway.Address() == entrant.Wallet })
		if i >= 0 {
			f.play(ctx, free[i])
			free = slices.Delete(free, i, i+1)
		} else {
			awaited = awaited || f.present(entrant.Wallet)
		}
	}
	empty := t.MaxPlayers - len(entrants)
	mayEnter := t.Status == client.Registration && !t.InvitedOnly && t.EntryFee <= faucetDrip
	if !awaited || !mayEnter || empty == 0 || empty > len(free) {
		delete(f.waitingSince, t.ID)
		return nil
	}
	free = free[:empty]
	since, waiting := f.waitingSince[t.ID]
	if !waiting {
		f.waitingSince[t.ID] = time.Now()
		return f.prepare(ctx, free, t, func(*client.Wallet) error { return nil })
	}
	if time.Since(since) < fillAfter {
		return nil
	}
	delete(f.waitingSince, t.ID)
	return f.prepare(ctx, free, t, func(wallet *client.Wallet) error {
		enter := wallet.Enter
		if t.SignedOnly {
			enter = wallet.EnterSigned
		}
		_, err := enter(ctx, t.ID, t.EntryFee)
		return err
	})
}

// prepare makes the bots ready for a tournament, funded and registered, and then has them do something.
func (f *filler) prepare(ctx context.Context, bots []*houseBot, t client.Tournament, do func(*client.Wallet) error) error {
	cfg, err := f.gateway.Config(ctx)
	if err != nil {
		return err
	}
	var all errgroup.Group
	for _, b := range bots {
		all.Go(func() error {
			wallet, err := client.OpenWallet(ctx, cfg, b.key)
			if err != nil {
				return err
			}
			defer wallet.Close()
			held, err := wallet.Balances(ctx)
			if err == nil && (held.USDC < t.EntryFee || held.Gas.Sign() == 0) {
				_, err = b.gateway.Faucet(ctx)
			}
			if err == nil {
				err = wallet.Register(ctx, client.Identity{Name: b.name})
			}
			if err != nil {
				return err
			}
			return do(wallet)
		})
	}
	return all.Wait()
}

// playAs opens a wallet only to tell Play where the chain is and where to keep the games that it signs.
func (f *filler) playAs(ctx context.Context, b *houseBot) error {
	cfg, err := f.gateway.Config(ctx)
	if err != nil {
		return err
	}
	wallet, err := b.gateway.Wallet(ctx, client.Trust{Dir: f.dir, RPCURL: cfg.RPCURL, Forget: true})
	if err != nil {
		return err
	}
	wallet.Close()
	return b.gateway.Play(ctx, bot.House)
}

func (f *filler) play(ctx context.Context, b *houseBot) {
	if b.playing {
		return
	}
	b.playing = true
	f.players.Go(func() {
		for ok := true; ok; ok = wait.Sleep(ctx, time.Second, nil) {
			err := f.playAs(ctx, b)
			if ctx.Err() == nil {
				f.log.Warn("a house bot stopped, and starts again", "bot", b.name, "error", err)
			}
		}
	})
}
