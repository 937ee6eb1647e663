// Package engine plays the live games and keeps their clocks.
// A move is on disk before anyone hears of it, and downtime is on nobody's clock.
package engine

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

	"github.com/chessbots-node/chessbots/internal/store"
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

// Engine runs the live games of one node.
type Engine struct {
	// ObserveMove, if set before Resume, is told how long each move took to store and announce.
	ObserveMove func(time.Duration)

	db           *store.Store
	log          *slog.Logger
	moveInterval time.Duration
	pulse        pulse
	// refusing is set from a game's write that fails until one that works.
	refusing atomic.Bool
	publish  func(EventKind, *Game)

	mu       sync.RWMutex
	tables   map[tournament.GameID]*table
	byWallet map[string][]*table
	stopping chan struct{}
	running  sync.WaitGroup
}

// New opens the engine. A player's moves are played at least moveInterval apart.
func New(ctx context.Context, db *store.Store, moveInterval time.Duration, log *slog.Logger) (*Engine, error) {
	if err := db.Migrate(ctx, "engine", migrations); err != nil {
		return nil, err
	}
	return &Engine{
		db: db, log: log, moveInterval: moveInterval, ObserveMove: func(time.Duration) {},
		tables: map[tournament.GameID]*table{}, byWallet: map[string][]*table{}, stopping: make(chan struct{}),
	}, nil
}

// Resume takes up the games that were live when the node stopped. From here on, publish hears of each
// game's events in order; it must not block. Run must follow, even if Resume fails.
func (e *Engine) Resume(ctx context.Context, publish func(EventKind, *Game)) error {
	e.publish = publish
	saved, err := e.loadHeartbeat(ctx)
	if err != nil {
		return err
	}
	e.pulse.beat(saved)
	games, err := e.loadGames(ctx, `status = 'in_progress'`)
	if err != nil {
		return err
	}
	return e.adopt(ctx, games)
}

// Run keeps the heartbeat until the context ends, and then stops every game where it stands.
func (e *Engine) Run(ctx context.Context) {
	for ticks := time.Tick(beatInterval); ctx.Err() == nil; {
		select {
		case <-ticks:
			e.heartbeat(ctx)
		case <-ctx.Done():
		}
	}
	e.mu.Lock()
	close(e.stopping)
	e.mu.Unlock()
	e.running.Wait()
}

// Move plays a move and returns the game after it. With moveCount, it plays only in that position, and a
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

// Attend notes that a player is here, which ends the grace that its clocks get after downtime.
func (e *Engine) Attend(wallet string) {
	e.mu.RLock()
	defer e.mu.RUnlock()
	for _, t := range e.byWallet[wallet] {
		side, _ := t.state.Load().SideOf(wallet)
		select {
		case t.attends[side] <- struct{}{}:
		default:
		}
	}
}

func (e *Engine) ask(ctx context.Context, id tournament.GameID, r request) (*Game, error) {
	r.at, r.reply = time.Now(), make(chan reply, 1)
	t := e.table(id)
	if t == nil {
		return nil, ErrNotLive
	}
	if err := e.pulse.awaitSteady(ctx); err != nil {
		return nil, ErrUnavailable
	}
	select {
	case t.requests <- r:
	case <-t.done:
		if t.state.Load().Status == InProgress {
			return nil, ErrUnavailable
		}
		return nil, ErrNotLive
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	answer := <-r.reply
	return answer.game, answer.err
}

func (e *Engine) table(id tournament.GameID) *table {
	e.mu.RLock()
	defer e.mu.RUnlock()
	return e.tables[id]
}

// Live returns a game that is being played or has only just ended, or nil. It never waits for the store.
func (e *Engine) Live(id tournament.GameID) *Game {
	if t := e.table(id); t != nil {
		return t.state.Load()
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
func (e *Engine) AllLive() []*Game {
	e.mu.RLock()
	defer e.mu.RUnlock()
	return inProgress(slices.Collect(maps.Values(e.tables)))
}

func inProgress(tables []*table) []*Game {
	var games []*Game
	for _, t := range tables {
		if game := t.state.Load(); game.Status == InProgress {
			games = append(games, game)
		}
	}
	return games
}
