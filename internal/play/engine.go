// Package play plays games of chess and keeps their clocks. A move is on disk before anyone hears of it, and downtime
// is on nobody's clock. Each node hosts the games of its own leases. It lists the rest, and follows those that its own
// clients play or watch.
package play

import (
	"context"
	"embed"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

//go:embed migrations
var migrations embed.FS

// EventKind says what happened to a game.
type EventKind int

// Started, Moved and Ended are news for everyone. Prompt repeats the position to the player to move, after a fault.
const (
	Started EventKind = iota
	Moved
	Prompt
	Ended
)

// Subscriber hears each game's events once and in order. Of another node's game that is not watched here, it hears
// only the start and the ending. It must not block.
type Subscriber func(EventKind, *Game)

// Engine is one node's part in the games.
type Engine struct {
	// ObserveMove, if set before any game is hosted, is told how long each move took to store and announce.
	ObserveMove func(time.Duration)
	// NodeName, if set before Join, is given to players whose actions come here through another node.
	NodeName string

	db          *store.Store
	moves       *store.Inserter
	log         *slog.Logger
	peers       peers
	referee     Referee
	subscribers []Subscriber

	clock  gameClock
	uptime uptime
	// writesFailing is set from a game's write that fails until one that works.
	writesFailing atomic.Bool

	sightings *sightings
	watchers  watchers
	live      liveGames
	hosts     sync.Map // of *Host, by Lease
	// opening keeps a game that is being started here from being discovered in the store as another node's.
	opening   sync.RWMutex
	resumedAt time.Time
	// lostMoves has the time of each move that its host has yet to be told of.
	lostMoves sync.Map

	wokenMu sync.Mutex
	woken   map[ID]struct{}
	wakes   wait.Signal
	// following has a goroutine for each game that is followed.
	following sync.WaitGroup
}

// Migrate brings the tables of games up to date. Their name is stored in every database, so it cannot change.
func Migrate(ctx context.Context, db *store.Store) error {
	return db.Migrate(ctx, "engine", migrations)
}

// New opens the engine of a node that is alone, until it joins a cluster.
func New(ctx context.Context, db *store.Store, log *slog.Logger) (*Engine, error) {
	if err := Migrate(ctx, db); err != nil {
		return nil, err
	}
	moves, err := db.NewInserter(ctx, "moves", "game_id", "ply", "san", "clock_ms", "comment", "proof")
	e := &Engine{
		ObserveMove: func(time.Duration) {}, db: db, moves: moves, log: log,
		live: newLiveGames(), sightings: newSightings(), watchers: watchers{counts: map[ID]int{}}, woken: map[ID]struct{}{},
	}
	e.peers = alone{e}
	return e, err
}

// Subscribe adds a subscriber. Call it before Resume.
func (e *Engine) Subscribe(subscriber Subscriber) { e.subscribers = append(e.subscribers, subscriber) }

func (e *Engine) publish(kind EventKind, game *Game) {
	for _, subscriber := range e.subscribers {
		subscriber(kind, game)
	}
}

func publishNothing(EventKind, *Game) {}

// Resume lists the games that are under way, without announcing them. Run must follow.
func (e *Engine) Resume(ctx context.Context) error {
	e.resumedAt = time.Now()
	games, err := e.loadGames(ctx, `status = 'in_progress'`)
	if err != nil {
		return err
	}
	for _, game := range games {
		e.live.add(e.newLiveGame(game))
	}
	e.uptime.beat()
	return nil
}

// Run keeps the clocks, and follows the games of other nodes, until the context ends.
func (e *Engine) Run(ctx context.Context) {
	var loops sync.WaitGroup
	defer loops.Wait()
	loops.Go(func() { e.watchForStalls(ctx) })
	loops.Go(func() { e.keepReportingLostMoves(ctx) })
	loops.Go(func() { e.keepSharingSightings(ctx) })
	if e.db.Shared() {
		loops.Go(func() { e.keepDiscovering(ctx) })
		loops.Go(func() { e.keepCheckingPeers(ctx) })
	}
	for ticks := time.Tick(beatInterval); ctx.Err() == nil; {
		select {
		case <-ticks:
			e.heartbeat(ctx)
			e.live.forgetEnded()
		case <-ctx.Done():
		}
	}
}

// Live returns a game that is being played or has only just ended, or nil. Like LiveOf and AllLive it never waits, so
// another node's game is as it was last read or followed. Current brings such games up to date.
func (e *Engine) Live(id ID) *Game {
	if g := e.live.get(id); g != nil {
		return g.state.Load()
	}
	return nil
}

// LiveOf returns the games that a wallet is playing.
func (e *Engine) LiveOf(wallet string) []*Game { return inProgress(e.live.of(wallet)) }

// AllLive returns every game that is being played.
func (e *Engine) AllLive() []*Game { return inProgress(e.live.all()) }

// Hosted counts the games that are being played on this node.
func (e *Engine) Hosted() (count int) {
	for _, h := range e.hosts.Range {
		count += h.(*Host).Playing()
	}
	return count
}

func inProgress(live []*liveGame) []*Game {
	var games []*Game
	for _, g := range live {
		if game := g.state.Load(); game.Status == InProgress {
			games = append(games, game)
		}
	}
	return games
}
