package client

import (
	"cmp"
	"context"
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	// pollInterval is how often a bot looks at its tournaments when no event tells it to.
	pollInterval  = 3 * time.Second
	socketTimeout = 30 * time.Second
)

// Bot is a whole agent: it registers, enters tournaments, plays them, and goes on to the next. It signs its
// moves, watches the chain, and takes a game to the referee there if the node fails or lies. It can play practice games
// instead.
type Bot struct {
	// Gateway is the node's URL, such as "http://127.0.0.1:3002".
	Gateway string
	Key     *ecdsa.PrivateKey
	Player  Player
	// Identity is used if the wallet is not yet an agent. Without a name, it gets one from its address.
	Identity Identity
	// Join holds tiers, such as "bronze", and tournament ids, such as "7". The bot is in one tournament of each
	// tier at a time. With none, it only plays those that the wallet has entered.
	Join []string
	// Budget is the most that the wallet pays in entry fees at this tournament contract, over all runs and
	// whatever entered it. A cancelled tournament's fee does not count. Prizes do not add to it, and gas is extra.
	Budget USDC
	// MaxFee, if set, is the most to pay for each tournament that Join has by id. Budget does not limit those.
	MaxFee USDC
	// Tournaments, if not 0, stops the bot once it has completed so many.
	Tournaments int
	Trust       Trust
	// Unsigned enters without a move key. The bot then needs no gas after its entry, and cannot appeal.
	Unsigned bool
	// NoFaucet keeps the bot from asking a play-money node for what it lacks.
	NoFaucet bool
	// BeforeEntry, if set, is called with a tournament's clock before its entry is sent. Its error keeps the bot out,
	// so that a Player that has broken, or is too slow, costs no fee.
	BeforeEntry func(context.Context, TimeControl) error
	// Ready, if set, is asked before the bot enters, challenges or accepts, with the number of tournaments and
	// practice games that it is in. While it returns an error, the bot waits and says why.
	Ready func(underWay int) error

	// Challenge makes the bot play practice games, and join nothing. They need no gas and no registration. Its
	// Color is that of the first game, White unless set, and then alternates.
	Challenge *NewChallenge
	// Accept makes the bot play the practice games that others offer it, and join nothing.
	Accept bool
	// BeforeAccept, if set, is called before each challenge is accepted. Its error declines the challenge.
	BeforeAccept func(context.Context, GameChallenge) error
	// Games is how many practice games to play. If 0, that is one for Challenge, and has no end for Accept.
	Games int
	// BeforePractice, if set, is called before each challenge is sent or accepted. Its error ends the match once the
	// games under way are over.
	BeforePractice func(context.Context) error

	// Report hears what happens, one thing at a time. If nil, the standard logger does.
	Report func(Report)
}

// botRun is one run of a Bot. Each of its steps starts from what the node and the chain say.
type botRun struct {
	Bot
	gateway *Client
	signer  *signer
	faucet  bool
	// wallet is nil until the chain has been reached, and always in practice.
	wallet  *Wallet
	ledger  *ledger
	targets []*target
	match   *match

	// playing holds the tiers of the tournaments that are entered, and over those whose end has been reported.
	playing map[int64]string
	over    map[int64]bool
	// checked holds the entries of the wallet's history that have been looked at.
	checked   map[int64]bool
	completed int
	// unchecked holds the tournaments in which the wallet may sign, until the chain has been asked. Those that the bot
	// entered itself come with the chain and contracts that it used.
	unchecked map[int64]*Config

	changed   wait.Signal
	connected chan struct{}
	saying    sync.Mutex
	noted     map[string]string
}

// Run runs the bot until it has completed its Tournaments or Games, has none left to join or has played out its
// Budget, and then returns nil. Nothing that keeps it out of one tournament makes it leave another: such an error is
// returned once they are over. It returns early only if the context ends or the Player fails, and resumes when run again.
func (b Bot) Run(ctx context.Context) error {
	r, err := b.open(ctx)
	if err != nil {
		return err
	}
	defer r.close(ctx)
	defer r.signer.close()
	// The signer starts first, so that a gateway cannot end the run by failing at once.
	_ = r.followSigned(r.signer.ctx)
	r.signer.running.Go(func() { r.signer.fail(r.gateway.play(r.signer, r.observer())) })
	return r.loop(r.signer.ctx)
}

func (b Bot) open(ctx context.Context) (r *botRun, err error) {
	if b.Key == nil || b.Player == nil {
		return nil, errors.New("a bot needs a Key and a Player")
	}
	r = &botRun{
		Bot: b, gateway: New(b.Gateway, b.Key), connected: make(chan struct{}),
		playing: map[int64]string{}, over: map[int64]bool{}, checked: map[int64]bool{}, noted: map[string]string{},
		unchecked: map[int64]*Config{},
	}
	r.signer = newSigner(ctx, r.gateway, b.Trust, b.Player)
	r.signer.report, r.signer.ended = r.tell, r.changed.Fire
	r.Identity.Name = cmp.Or(strings.TrimSpace(b.Identity.Name), "Bot "+r.gateway.address[:8])
	if r.match, err = newMatch(b); err != nil {
		return nil, err
	}
	r.signer.wary = r.match == nil
	if r.targets, err = parseTargets(b.Join, b.Budget); err != nil {
		return nil, err
	}
	cfg, err := r.config(ctx)
	if err != nil {
		return nil, err
	}
	r.gateway.expectChain(cfg.ChainID)
	r.faucet = cfg.Faucet && !b.NoFaucet
	r.ledger, err = openLedger(b.Trust, cfg, r.gateway.address)
	return r, err
}

// config returns the gateway's configuration or, if that fails, the one with which a signed tournament was left.
func (r *botRun) config(ctx context.Context) (cfg Config, err error) {
	saved, err := r.signer.openEntries()
	if err != nil {
		return cfg, err
	}
	if len(saved) > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, askTimeout)
		defer cancel()
	}
	if cfg, err = r.gateway.Config(ctx); err == nil && !r.Trust.allowsPrevious(cfg, cfg) {
		err = r.Trust.allows(cfg, cfg)
	}
	for _, entry := range saved {
		forgotten := r.Trust.Forget && err == nil && r.signer.dir(cfg, 0) != r.signer.dir(entry.Config, 0)
		if forgotten || r.Trust.allows(entry.Config, entry.Config) != nil {
			r.signer.ignore(entry)
			r.say(Report{Event: "note"}, "Not playing in tournament %d of the contract %s, as other contracts have been chosen.",
				entry.Tournament, entry.Config.Contracts.Tournament)
			continue
		}
		r.unchecked[entry.Tournament] = &entry.Config
		if err != nil {
			cfg, err = entry.Config, nil
		}
	}
	return cfg, err
}

func (r *botRun) close(ctx context.Context) {
	if r.match != nil {
		r.endMatch(ctx)
	}
	r.ledger.close()
	if r.wallet != nil {
		r.wallet.Close()
	}
}

// observer hears the bot's socket.
func (r *botRun) observer() func(Event) {
	connected := sync.OnceFunc(func() { close(r.connected) })
	return func(event Event) {
		switch event.Name {
		case Connected:
			connected()
			r.changed.Fire()
		case "tournament:updated", "challenge:received", "game:started":
			r.changed.Fire()
		case "game:ended":
			var game Game
			err := json.Unmarshal(event.Data, &game)
			if r.match != nil && game.TournamentID == 0 {
				r.changed.Fire() // The next step scores it.
			} else if err == nil && game.Status == GameCompleted {
				r.sayResult(game)
			}
		}
	}
}

func (r *botRun) awaitSocket(ctx context.Context) error {
	select {
	case <-r.connected:
		return nil
	case <-time.After(socketTimeout):
		return fmt.Errorf("no WebSocket opens at %s, so the games could not be played", r.gateway.displayURL())
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (r *botRun) loop(ctx context.Context) error {
	for first := true; ; first = false {
		changed := r.changed.Next()
		err := cmp.Or(r.followSigned(ctx), r.step(r.signer.prompted(ctx)))
		idle := len(r.playing)+len(r.unchecked) == 0 && (r.match == nil || len(r.match.live) == 0) &&
			!r.signer.awaitsEntry() && !r.signer.busy()
		neverStarted := first && r.wallet == nil && r.match == nil && len(r.over) == 0
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case err != nil && idle && r.match == nil && len(r.over) > 0 && r.done():
			return r.exitError() // The last tournament was finished without the gateway.
		case err != nil && idle && (neverStarted || !transient(err)):
			return err
		case err != nil:
			r.note("trouble", "Trying again: %v.", err)
		case idle && r.done():
			return r.exitError()
		default:
			r.note("trouble", "")
			r.noteRefusals()
		}
		wait.Sleep(ctx, pollInterval, changed)
	}
}

func (r *botRun) step(ctx context.Context) error {
	asking, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	profile, err := r.gateway.Profile(asking, r.gateway.address)
	if err != nil {
		return err
	}
	if err := r.follow(ctx, profile.History); err != nil {
		return err
	}
	if r.match != nil {
		return r.practise(ctx)
	}
	if r.wallet == nil {
		if r.wallet, err = r.gateway.Wallet(ctx, r.Trust); err != nil {
			return err
		}
		if err := r.followSigned(ctx); err != nil {
			return err
		}
		if profile.Registered {
			r.note("name", "Playing as %s, rated %d.", profile.Name, profile.EloRating)
		}
		if len(r.targets) == 0 && len(r.playing) == 0 {
			r.note("waiting", "There is nothing to join, so waiting for %s to be entered in a tournament.", r.gateway.address)
		}
	}
	for _, t := range r.targets {
		if !r.wants(t) || !r.ready() {
			continue
		}
		failure := r.join(ctx, t, profile.History)
		if failure != nil && r.dropOutdatedWallet(ctx) {
			return nil
		}
		if transient(failure) {
			err = failure
		} else {
			t.refusal = failure
		}
	}
	return err
}

// done reports whether a bot with nothing under way has nothing to wait for.
func (r *botRun) done() bool {
	if r.match != nil {
		return !r.match.wantsMore()
	}
	if slices.ContainsFunc(r.targets, r.wants) {
		return false
	}
	return len(r.targets) > 0 || r.Tournaments > 0 && r.completed >= r.Tournaments
}
