package client

import (
	"context"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gofrs/flock"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	// maxAnswerSeconds is the referee's: an appeal waits this long for answers, or for the window if that is shorter.
	maxAnswerSeconds = 60
	// lookRequests is how many requests most looks at a tournament make.
	lookRequests = 2
	// minPause is the shortest wait in a loop.
	minPause = 250 * time.Millisecond
)

// tournamentWatch follows one tournament on chain, and starts each of the wallet's games.
type tournamentWatch struct {
	*signer
	wallet *Wallet
	id     int64
	tier   tournament.Tier
	dir    string
	// deadline is when entries closed at the latest, which tells this tournament from one of the same id on a reset chain.
	deadline int64
	// windowSeconds is the appeal window, and interval a tenth of the time that there is to answer an appeal in.
	windowSeconds int64
	interval      time.Duration
	clock         chainClock
	wake          wait.Signal
	began         time.Time
	end           atomic.Pointer[ending]
	done          chan struct{}

	// games holds the *signedGame of each tournament.GameID that is not yet beyond appeal.
	games   sync.Map
	playing sync.WaitGroup

	// Only run's goroutine uses the rest. paired has each round that has been looked at.
	entrants []bindings.Entrant
	paired   map[int]pairing
	// unfinishedAt is the latest block known to be from before the end of the tournament or the entry, or 0.
	unfinishedAt int64
	// windowEnds is when the last round can no longer be appealed, once that is known.
	windowEnds int64
	dueSince   time.Time
	// paidRefusals counts the conclusions of others' appeals that were mined and reverted.
	paidRefusals int
	trouble      string
}

func newTournamentWatch(ctx context.Context, s *signer, w *Wallet, id int64) (*tournamentWatch, error) {
	reads := &protocol.Reads{Chain: w.state()}
	window := int64(w.contracts.AppealWindow().Get(ctx, reads))
	info := w.contracts.GetTournament(id).Get(ctx, reads)
	if reads.Err == nil && !info.Exists {
		return nil, chain.ErrLagging
	}
	return &tournamentWatch{
		signer: s, wallet: w, id: id, tier: tournament.Tier(info.Tier), dir: s.dir(w.config, id),
		deadline: info.RegistrationDeadline, paired: map[int]pairing{}, done: make(chan struct{}),
		windowSeconds: window, interval: max(minPause, time.Duration(min(window, maxAnswerSeconds))*time.Second/10),
	}, reads.Err
}

// run watches until the tournament is over or the signer stops.
func (t *tournamentWatch) run(lock *flock.Flock) {
	defer close(t.done)
	ctx, stop := context.WithCancel(t.ctx)
	var end *ending
	for end == nil && ctx.Err() == nil {
		woken := t.wake.Next()
		var err error
		end, err = t.look(ctx)
		t.noteTrouble(ctx, err)
		if end == nil && wait.Sleep(ctx, minPause, nil) {
			t.pause(ctx, woken)
		}
	}
	if end != nil && end.status == tournament.Completed {
		t.playing.Wait() // The games still have their results to report.
	}
	stop()
	t.playing.Wait()
	_ = lock.Unlock()
	if end == nil {
		return
	}
	if end.status == tournament.Registration {
		_ = os.Remove(lock.Path())
	} else {
		_ = os.RemoveAll(t.dir)
	}
	t.end.Store(end)
	t.ended()
}

// pause waits for the next look. The gateway's events bring that forward only as far as their budget allows.
func (t *tournamentWatch) pause(ctx context.Context, woken <-chan struct{}) {
	ctx, cancel := context.WithTimeout(ctx, t.interval-minPause)
	defer cancel()
	if wait.Sleep(ctx, t.interval, woken) && t.promptedBudget.WaitN(ctx, lookRequests) != nil {
		<-ctx.Done()
	}
}

func (t *tournamentWatch) noteTrouble(ctx context.Context, err error) {
	switch {
	case err == nil:
		t.trouble = ""
	case t.trouble == "" && ctx.Err() == nil:
		t.trouble = err.Error()
		t.say(Report{Event: "note", TournamentID: t.id}, "Tournament %d, on chain: %v. Trying again.", t.id, err)
	}
}

// look reads the tournament once, and returns its ending if it has one.
func (t *tournamentWatch) look(ctx context.Context) (*ending, error) {
	reading, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	w := t.wallet
	head, err := w.chain.Latest(reading)
	if err != nil {
		return nil, err
	}
	t.clock.see(head)
	// What follows from the status is read from this block or a later one, whichever backend answers.
	block := max(head.Number, w.oldestBlock())
	progress, err := w.contracts.GetProgress(t.id).Read(reading, w.chain.At(block))
	status := tournament.Status(progress.Status)
	if status == tournament.Registration && (err == nil || chain.Reverted(err)) {
		// The entry is gone if it was withdrawn, or the chain was reset.
		moveKey, err := w.contracts.MoveKeyOf(t.id, w.address).Read(reading, w.chain.At(block))
		if err != nil {
			return nil, err
		}
		if moveKey == (common.Address{}) {
			w.readFrom(block)
			return t.loseEntry(reading), nil
		}
	}
	if err != nil {
		return nil, err
	}
	if status == tournament.Cancelled {
		t.stopGames()
	}
	if status == tournament.Completed && t.hasGames() {
		return nil, nil // They need a later look's block to see that their windows have closed.
	}
	if status >= tournament.Completed {
		w.readFrom(block)
		return t.finish(ctx, status)
	}
	t.unfinishedAt = block
	if err := t.openRounds(ctx, reading, int(progress.CurrentRound)); err != nil {
		return nil, err
	}
	return nil, t.endIfAbandoned(ctx, progress)
}

// deliver never waits. A game that misses some news asks for a fresh receipt.
func (t *tournamentWatch) deliver(id tournament.GameID, news gameNews, started bool) {
	g, open := t.games.Load(id)
	if open {
		select {
		case g.(*signedGame).news <- news:
		default:
		}
	}
	if !open || started {
		t.wake.Fire()
	}
}
