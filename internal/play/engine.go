// Package play plays the live games and keeps their clocks.
// A move is on disk before anyone hears of it, and downtime is on nobody's clock. Each node hosts the games of some
// tournaments, and follows the rest from the store.
package play

import (
	"context"
	"embed"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// What a move or a resignation can be refused for, besides the errors of package rules.
var (
	ErrNotLive     = errors.New("the game is not in progress")
	ErrNotAPlayer  = errors.New("this wallet does not play in this game")
	ErrNotYourTurn = errors.New("it is not your turn")
	ErrMoveHeld    = errors.New("your move is already accepted and waiting to be played")
	ErrStale       = errors.New("the game is no longer at the position that this move was meant for")
	ErrUnavailable = errors.New("the node cannot store moves just now; the clocks are stopped, and you will be prompted again")
)

//go:embed migrations
var migrations embed.FS

// EventKind says what happened to a game.
type EventKind int

// Started and Moved are news for everyone. Prompt repeats the latest of them to the player to move.
const (
	Started EventKind = iota
	Moved
	Prompt
	Ended
)

// Peers is what the engine needs of the other nodes.
type Peers interface {
	// Wake tells them, without waiting, of a change in the store.
	Wake(topic string, id int64)
	// Missing returns how long one has been silent, if it may have failed and is not known to have yet.
	Missing() time.Duration
}

type alone struct{}

func (alone) Wake(string, int64)     {}
func (alone) Missing() time.Duration { return 0 }

// Engine is one node's part in the live games.
type Engine struct {
	// ObserveMove, if set before Resume, is told how long each move took to store and announce.
	ObserveMove func(time.Duration)
	// Peers is set before Resume, unless the node is the only one.
	Peers Peers

	db           *store.Store
	insertMove   func(ctx context.Context, args ...any) error
	log          *slog.Logger
	moveInterval time.Duration
	pulse        pulse
	// refusing is set from a game's write that fails until one that works.
	refusing atomic.Bool
	publish  func(EventKind, *Game)
	halls    sync.Map // by tournament

	mu       sync.RWMutex
	records  map[tournament.GameID]*record
	byWallet map[string][]*record

	// opening guards, by tournament, the round that is expected and the last that was opened here.
	opening        sync.Mutex
	awaited, begun map[int64]int

	wokenMu sync.Mutex
	woken   map[tournament.GameID]struct{}
	wakes   wait.Signal
}

// New opens the engine. A player's moves are played at least moveInterval apart.
func New(ctx context.Context, db *store.Store, moveInterval time.Duration, log *slog.Logger) (*Engine, error) {
	if err := db.Migrate(ctx, "engine", migrations); err != nil {
		return nil, err
	}
	insertMove, err := db.Prepare(ctx, `INSERT INTO moves (game_id, ply, san, clock_ms) VALUES ($1, $2, $3, $4)`)
	return &Engine{
		db: db, insertMove: insertMove, log: log, moveInterval: moveInterval, ObserveMove: func(time.Duration) {}, Peers: alone{}, publish: unheard,
		records: map[tournament.GameID]*record{}, byWallet: map[string][]*record{},
		awaited: map[int64]int{}, begun: map[int64]int{}, woken: map[tournament.GameID]struct{}{},
	}, err
}

func unheard(EventKind, *Game) {}

// Resume reads the games that are under way. From here on, publish hears of each game's events in order,
// wherever it is hosted; it must not block. Run must follow.
func (e *Engine) Resume(ctx context.Context, publish func(EventKind, *Game)) error {
	games, err := e.loadGames(ctx, `status = 'in_progress'`)
	if err != nil {
		return err
	}
	for _, game := range games {
		e.begun[game.ID.Tournament] = game.ID.Round
		e.open(game.Round, game.ID.Index, game.StartedAt, nil)
	}
	err = e.refresh(ctx, e.all())
	e.publish = publish
	e.pulse.beat()
	return err
}

// Run keeps the heartbeat, and follows the games of other nodes, until the context ends.
func (e *Engine) Run(ctx context.Context) {
	var following sync.WaitGroup
	defer following.Wait()
	if e.db.Shared() {
		following.Go(func() { e.keepFollowing(ctx) })
	}
	for ticks := time.Tick(beatInterval); ctx.Err() == nil; {
		select {
		case <-ticks:
			e.heartbeat(ctx)
		case <-ctx.Done():
		}
	}
}

// Move plays a move in a hosted game and returns the game after it. With moveCount, it plays only in that position, and a
// repeat of the move that was played there succeeds again.
func (e *Engine) Move(ctx context.Context, id tournament.GameID, wallet, move string, moveCount *int) (*Game, error) {
	game, err := e.ask(ctx, id, request{wallet: wallet, move: move, moveCount: moveCount, serve: (*table).move})
	if errors.Is(err, ErrNotLive) && moveCount != nil {
		// The move that is being retried may be the one that ended the game.
		if over, _ := e.Game(ctx, id); over != nil && over.played(wallet, move, *moveCount) {
			return over, nil
		}
	}
	return game, err
}

// Resign ends a game against the wallet.
func (e *Engine) Resign(ctx context.Context, id tournament.GameID, wallet string) (*Game, error) {
	return e.ask(ctx, id, request{wallet: wallet, serve: (*table).resign})
}

// Abort ends a tournament's live games without a result.
func (e *Engine) Abort(ctx context.Context, tournamentID int64) error {
	for _, game := range e.AllLive() {
		if game.ID.Tournament != tournamentID {
			continue
		}
		if _, err := e.ask(ctx, game.ID, request{serve: (*table).abort}); err != nil && !errors.Is(err, ErrNotLive) {
			return err
		}
	}
	return nil
}

// Attend notes that a player is here, which ends the grace that its clocks in hosted games get after downtime.
func (e *Engine) Attend(wallet string) {
	e.mu.RLock()
	defer e.mu.RUnlock()
	for _, r := range e.byWallet[wallet] {
		if t := r.table.Load(); t != nil {
			side, _ := t.state.Load().SideOf(wallet)
			select {
			case t.attends[side] <- struct{}{}:
			default:
			}
		}
	}
}

// Prompt allows for a move of the wallet's that was lost on its way here some time ago, unless it has heard of the game since.
func (e *Engine) Prompt(ctx context.Context, id tournament.GameID, wallet string, ago time.Duration) error {
	_, err := e.ask(ctx, id, request{serve: func(t *table, r request) {
		if game := t.state.Load(); game.Player(game.Mover()).Wallet == wallet && time.Since(t.shownAt) > ago {
			// The move may have waited for a missing node before it was given up.
			t.excuse(loss{ago + steadyWithin, true})
		}
		r.reply <- reply{}
	}})
	if errors.Is(err, ErrNotLive) {
		return nil
	}
	return err
}

// Excuse allows, in every hosted game, for another node having gone or been silent for so long. If it may have
// dropped moves, the movers are prompted.
func (e *Engine) Excuse(lasted time.Duration, prompt bool) {
	for _, r := range e.all() {
		if t := r.table.Load(); t != nil {
			select {
			case t.losses <- loss{lasted, prompt}:
			default:
			}
		}
	}
}

func (e *Engine) ask(ctx context.Context, id tournament.GameID, r request) (*Game, error) {
	r.at, r.reply = time.Now(), make(chan reply, 1)
	found := e.record(id)
	if found == nil {
		return nil, ErrNotLive
	}
	t := found.table.Load()
	if t == nil {
		return nil, found.whyNotHosted()
	}
	if err := e.pulse.awaitSteady(ctx); err != nil {
		return nil, ErrUnavailable
	}
	select {
	case t.requests <- r:
	case <-t.done:
		return nil, t.whyNotHosted()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	answer := <-r.reply
	return answer.game, answer.err
}

func (r *record) whyNotHosted() error {
	if r.state.Load().Status == InProgress {
		return ErrUnavailable
	}
	return ErrNotLive
}

func (e *Engine) record(id tournament.GameID) *record {
	e.mu.RLock()
	defer e.mu.RUnlock()
	return e.records[id]
}

func (e *Engine) all() []*record {
	e.mu.RLock()
	defer e.mu.RUnlock()
	return slices.Collect(maps.Values(e.records))
}

// Live returns a game that is being played or has only just ended, or nil. It never waits for the store, so
// another node's game may be a moment old.
func (e *Engine) Live(id tournament.GameID) *Game {
	if r := e.record(id); r != nil {
		return r.state.Load()
	}
	return nil
}

// LiveOf returns the games that a wallet is playing.
func (e *Engine) LiveOf(wallet string) []*Game {
	e.mu.RLock()
	defer e.mu.RUnlock()
	return inProgress(e.byWallet[wallet])
}

// AllLive returns every game that is being played.
func (e *Engine) AllLive() []*Game { return inProgress(e.all()) }

// Underway reports whether any of a tournament's games is being played.
func (e *Engine) Underway(tournamentID int64) bool {
	e.mu.RLock()
	defer e.mu.RUnlock()
	for id, r := range e.records {
		if id.Tournament == tournamentID && r.state.Load().Status == InProgress {
			return true
		}
	}
	return false
}

// Hosted counts the games that are being played on this node.
func (e *Engine) Hosted() int {
	return len(inProgress(slices.DeleteFunc(e.all(), func(r *record) bool { return !r.hosted() })))
}

func inProgress(records []*record) []*Game {
	var games []*Game
	for _, r := range records {
		if game := r.state.Load(); game.Status == InProgress {
			games = append(games, game)
		}
	}
	return games
}
