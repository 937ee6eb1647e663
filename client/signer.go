package client

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/gofrs/flock"
	"golang.org/x/time/rate"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// The gateway's word can cause promptedRate requests to the chain a second, after a burst that is enough for an entry.
const promptedRate, promptedBurst = 5, 40

// signer plays the tournaments in which the wallet signs its moves. It learns of their games and their end from the
// chain, so nothing that the gateway says or leaves unsaid can stop it.
type signer struct {
	entryFiles
	player Player
	report func(Report)
	// ended is called when a tournament's watch is over.
	ended func()
	// wary holds other games back while a tournament is watched, since a gateway could invent them to keep the player busy.
	wary bool
	// unsigned holds when the chain last had the wallet in each other unfinished tournament, and thinking the context of
	// the one game there that may have the player.
	unsigned, thinking sync.Map
	signedCalls        signedCalls
	// ignored holds the directories of the saved entries that this run leaves alone.
	ignored sync.Map
	// promptedBudget keeps the gateway from using up the chain's endpoint, which the watches and appeals need.
	promptedBudget *rate.Limiter

	// ctx outlives the gateway's socket. Whatever ends it through fail ends the run.
	ctx     context.Context
	fail    context.CancelCauseFunc
	running sync.WaitGroup

	mu      sync.Mutex
	watches map[int64]*tournamentWatch
}

func newSigner(ctx context.Context, gateway *Client, trust Trust, player Player) *signer {
	s := &signer{
		entryFiles: entryFiles{gateway, trust}, player: player, report: logReport, ended: func() {},
		watches: map[int64]*tournamentWatch{}, wary: true, promptedBudget: rate.NewLimiter(promptedRate, promptedBurst),
	}
	s.ctx, s.fail = context.WithCancelCause(ctx)
	return s
}

func (s *signer) close() {
	s.fail(nil)
	s.running.Wait()
}

func (s *signer) say(report Report, format string, args ...any) {
	report.Message = fmt.Sprintf(format, args...)
	s.report(report)
}

// prompted returns the context for requests to the chain that the gateway's word can cause.
func (s *signer) prompted(ctx context.Context) context.Context {
	return chain.WithBudget(ctx, s.promptedBudget)
}

// follow starts to watch a tournament if the chain says that the wallet signs in it, and returns nil if it does not.
func (s *signer) follow(ctx context.Context, w *Wallet, id int64) (*tournamentWatch, error) {
	head, err := w.chain.Latest(ctx)
	if err != nil {
		return nil, err
	}
	block := max(head.Number, w.oldestBlock())
	moveKey, err := w.contracts.MoveKeyOf(id, w.address).Read(ctx, w.chain.At(block))
	switch {
	case err != nil && !chain.Reverted(err):
		return nil, err
	case moveKey == common.Address{}:
		s.dropIfSavedBefore(time.Now().Add(-minedWithin), w.config, id)
		return nil, nil
	case moveKey != w.address:
		return nil, refusef("the entry to tournament %d signs with the key of %s, and this program has only the wallet's", id, moveKey)
	}
	// An older block would show the entry as gone.
	w.readFrom(block)
	t, err := newTournamentWatch(ctx, s, w, id)
	if err != nil {
		return nil, err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if earlier := s.watches[id]; earlier != nil && earlier.end.Load() == nil {
		return earlier, nil
	}
	if err := s.saveEntry(w, id); err != nil {
		return nil, err
	}
	// Two programs would each sign a move for one ply, which loses the game.
	lock := flock.New(filepath.Join(t.dir, "lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, fmt.Errorf("another program on this machine is playing tournament %d as %s", id, w.address)
	}
	t.began, s.watches[id] = time.Now(), t
	s.running.Go(func() { t.run(lock) })
	return t, nil
}

// adopt follows a tournament that only the gateway has told of, and reports whether the wallet does sign in it.
func (s *signer) adopt(ctx context.Context, id int64) (signs bool, err error) {
	ctx = s.prompted(ctx)
	w, err := s.gateway.Wallet(ctx, s.trust)
	if err != nil {
		return false, err
	}
	t, err := s.followOrClose(ctx, w, id)
	return t != nil, err
}

// followOrClose is follow with a wallet that the caller has no other use for.
func (s *signer) followOrClose(ctx context.Context, w *Wallet, id int64) (*tournamentWatch, error) {
	t, err := s.follow(ctx, w, id)
	if t == nil || t.wallet != w {
		w.Close()
		return t, err
	}
	s.running.Go(func() {
		<-t.done
		w.Close()
	})
	return t, nil
}

// watch returns nil for a tournament that was never followed.
func (s *signer) watch(id int64) *tournamentWatch {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.watches[id]
}

// forget leaves alone a newer watch of the same tournament.
func (s *signer) forget(t *tournamentWatch) {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.watches, func(_ int64, watch *tournamentWatch) bool { return watch == t })
}

// watched returns the tournaments that are being watched.
func (s *signer) watched() (ids []int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for id, t := range s.watches {
		if t.end.Load() == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

func (s *signer) busy() bool { return len(s.watched()) > 0 }

// watching returns the watch of a tournament until that is over, and otherwise nil.
func (s *signer) watching(id int64) *tournamentWatch {
	if t := s.watch(id); t != nil && t.end.Load() == nil {
		return t
	}
	return nil
}

// claims reports whether either of the ids that the gateway gives a game puts it in a tournament that is being watched.
func (s *signer) claims(gameID string, tournamentID int64) bool {
	id, _ := tournament.ParseGameID(gameID)
	return s.watching(id.Tournament) != nil || s.watching(tournamentID) != nil
}

// take reports whether an event is of a tournament that the signer plays, and passes it on if it is well formed.
func (s *signer) take(event Event) bool {
	if !slices.Contains(gameEvents, event.Name) || !s.busy() {
		return false
	}
	var ids struct {
		GameID       string `json:"gameId"`
		TournamentID int64  `json:"tournamentId"`
	}
	_ = json.Unmarshal(event.Data, &ids) // One id is still read if the other is malformed.
	var news gameNews
	id, _ := tournament.ParseGameID(ids.GameID)
	if t := s.watching(id.Tournament); t != nil && json.Unmarshal(event.Data, &news) == nil {
		t.deliver(id, news, event.Name == "game:started")
	}
	return s.claims(ids.GameID, ids.TournamentID)
}
