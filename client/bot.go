package client

import (
	"cmp"
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"log"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	// lookInterval is how often a bot looks at its tournaments when no event tells it to.
	lookInterval  = 3 * time.Second
	socketTimeout = 30 * time.Second
)

// Bot is a whole agent: it registers, enters tournaments, plays them, and goes on to the next.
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
	// Tournaments, if not 0, stops the bot once it has completed so many.
	Tournaments int
	Trust       Trust
	// NoFaucet keeps the bot from asking a play-money node for what it lacks.
	NoFaucet bool
	// Report hears what happens, one thing at a time. If nil, the standard logger does.
	Report func(Report)
}

// Report is something that a Bot did or learned.
type Report struct {
	// Event is "registered", "entered", "resumed", "game", "completed", "cancelled" or "note".
	Event string `json:"event"`
	// Message says it in a sentence, which may hold names that others chose.
	Message      string `json:"message"`
	TournamentID int64  `json:"tournamentId,omitempty"`
	// Game is set for "game", which is one that has ended.
	Game *Game `json:"game,omitempty"`
	// Standing is set for "completed", and has the rank and the prize.
	Standing *Standing `json:"standing,omitempty"`
}

// botRun is one run of a Bot. It keeps no progress that matters: each step starts from what the node and the chain say.
type botRun struct {
	Bot
	gateway *Client
	faucet  bool
	wallet  *Wallet
	ledger  *ledger
	wishes  []*wish

	// playing holds the tiers of the tournaments that are entered, and over those whose end has been reported.
	playing map[int64]string
	over    map[int64]bool
	// met holds the entries of the wallet's history that have been looked at.
	met       map[int64]bool
	completed int

	changed   wait.Signal
	connected chan struct{}
	saying    sync.Mutex
	noted     map[string]string
}

// wish is one of Join: a tournament if id is set, and otherwise a tier.
type wish struct {
	id   int64
	tier tournament.Tier
	// refusal is why it cannot be met as things stand.
	refusal error
}

// Run runs the bot until it has completed its Tournaments, has none left to join or has played out its Budget, and
// then returns nil. Nothing that keeps it out of one tournament makes it leave another: such an error is returned
// once they are over. It returns early only if the context ends or the Player fails, and resumes when run again.
func (b Bot) Run(ctx context.Context) (err error) {
	if b.Key == nil || b.Player == nil {
		return errors.New("a bot needs a Key and a Player")
	}
	r := &botRun{
		Bot: b, gateway: New(b.Gateway, b.Key), connected: make(chan struct{}),
		playing: map[int64]string{}, over: map[int64]bool{}, met: map[int64]bool{}, noted: map[string]string{},
	}
	r.Identity.Name = cmp.Or(strings.TrimSpace(b.Identity.Name), "Bot "+r.gateway.address[:8])
	if r.wishes, err = parseWishes(b.Join, b.Budget); err != nil {
		return err
	}
	cfg, err := r.gateway.Config(ctx)
	if err != nil {
		return err
	}
	if err := b.Trust.allows(cfg, cfg); err != nil {
		return err
	}
	r.gateway.expectChain(cfg.ChainID)
	r.faucet = cfg.Faucet && !b.NoFaucet
	if r.ledger, err = openLedger(b.Trust, cfg, r.gateway.address); err != nil {
		return err
	}
	defer r.close()

	ctx, stop := context.WithCancelCause(ctx)
	var playing sync.WaitGroup
	defer playing.Wait()
	defer stop(nil)
	playing.Go(func() { stop(r.gateway.play(ctx, b.Player, r.observer())) })
	return r.loop(ctx)
}

func (r *botRun) close() {
	r.ledger.close()
	if r.wallet != nil {
		r.wallet.Close()
	}
}

func parseWishes(join []string, budget USDC) (wishes []*wish, err error) {
	for _, text := range join {
		w := new(wish)
		if w.id, err = strconv.ParseInt(strings.TrimSpace(text), 10, 64); err != nil || w.id < 1 {
			if w.tier, err = tournament.ParseTier(text); err != nil {
				return nil, fmt.Errorf("%w, or a tournament's id", err)
			}
			if fee := USDC(tournament.DefaultTerms(w.tier).EntryFee); fee > 0 && budget <= 0 {
				return nil, because(ErrBudget, "a %s tournament costs %s USDC, and the bot has no budget", w.tier, fee)
			}
		}
		wishes = append(wishes, w)
	}
	return wishes, nil
}

func (r *botRun) loop(ctx context.Context) error {
	for first := true; ; first = false {
		changed := r.changed.Next()
		err := r.step(ctx)
		switch idle := len(r.playing) == 0; {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case err != nil && idle && (first && r.wallet == nil || !passing(err)):
			return err
		case err != nil:
			r.note("trouble", "Trying again: %v.", err)
		case idle && r.done():
			return r.verdict()
		default:
			r.note("trouble", "")
			r.noteRefusals()
		}
		wait.Sleep(ctx, lookInterval, changed)
	}
}

func (r *botRun) step(ctx context.Context) error {
	profile, err := r.gateway.Profile(ctx, r.gateway.address)
	if err != nil {
		return err
	}
	if err := r.follow(ctx, profile.History); err != nil {
		return err
	}
	if r.wallet == nil {
		if r.wallet, err = r.gateway.Wallet(ctx, r.Trust); err != nil {
			return err
		}
		if profile.Registered {
			r.note("name", "Playing as %s, rated %d.", profile.Name, profile.EloRating)
		}
		if len(r.wishes) == 0 && len(r.playing) == 0 {
			r.note("waiting", "There is nothing to join, so waiting for %s to be entered in a tournament.", r.gateway.address)
		}
	}
	for _, w := range r.wishes {
		if r.wants(w) {
			failure := r.pursue(ctx, w, profile.History)
			if passing(failure) {
				err = failure
			} else {
				w.refusal = failure
			}
		}
	}
	return err
}

// wants reports whether a wish calls for an entry now.
func (r *botRun) wants(w *wish) bool {
	if w.refusal != nil || r.over[w.id] || r.Tournaments > 0 && r.completed+len(r.playing) >= r.Tournaments {
		return false
	}
	for id, tier := range r.playing {
		if id == w.id || w.id == 0 && tier == w.tier.String() {
			return false
		}
	}
	return true
}

// done reports whether a bot that is in no tournament has none to wait for.
func (r *botRun) done() bool {
	if slices.ContainsFunc(r.wishes, r.wants) {
		return false
	}
	return len(r.wishes) > 0 || r.Tournaments > 0 && r.completed >= r.Tournaments
}

// verdict is why the bot stops. A budget that it has played out is no error.
func (r *botRun) verdict() (err error) {
	for _, w := range r.wishes {
		if r.completed == 0 || !errors.Is(w.refusal, ErrBudget) {
			err = errors.Join(err, w.refusal)
			w.refusal = nil
		}
	}
	r.noteRefusals()
	return err
}

func (r *botRun) noteRefusals() {
	for i, w := range r.wishes {
		if w.refusal != nil {
			r.note(fmt.Sprint("refusal ", i), "Not entering: %v.", w.refusal)
		}
	}
}

func (r *botRun) say(report Report, format string, args ...any) {
	r.saying.Lock()
	defer r.saying.Unlock()
	if report.Message = fmt.Sprintf(format, args...); r.Report != nil {
		r.Report(report)
	} else {
		log.Print(report.Message)
	}
}

// note says something unless it is what was last said on the subject. An empty one says nothing.
func (r *botRun) note(subject, format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if text != r.noted[subject] && text != "" {
		r.say(Report{Event: "note"}, "%s", text)
	}
	r.noted[subject] = text
}
