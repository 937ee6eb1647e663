// Package league is the casual league: accounts, queues, parties, matches and points. It knows nothing of the
// chain. Its routes and tools are stable; this Go package is not.
//
// The lobby and each live match run on the node that holds their lease, and any node calls them there. They meet only
// in the store: the lobby writes a match with its seats, and reads there who is still seated.
package league

import (
	"cmp"
	"context"
	"crypto/rand"
	"embed"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/league/webhook"
	"github.com/chessbots-node/chessbots/casual/model"
	"github.com/chessbots-node/chessbots/internal/account"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

const (
	// DefaultTurnLimit is how long a player has to act, unless the node says otherwise.
	DefaultTurnLimit = 120 * time.Second
	// DefaultMaxSeats bounds the memory of live matches, which are free to start.
	DefaultMaxSeats = 500
	// maxReading is how many requests may each hold a finished match in memory.
	maxReading = 32
)

//go:embed migrations
var migrations embed.FS

// Config is what a league works with. A zero duration or limit takes its default.
type Config struct {
	Store   *store.Store
	Cluster *cluster.Cluster
	Games   []*game.Game
	// Agents lets tournament agents in with their gateway tokens. It may be nil.
	Agents    account.Agents
	PublicURL string
	Log       *slog.Logger

	HouseBots bool
	// HouseModel plays the house's seats in the games of words. It may be nil.
	HouseModel           *model.House
	AllowPrivateWebhooks bool
	// MaxSeats is how many seats the live matches may have in all, those of house bots included.
	MaxSeats int
	// TurnLimit is the time to act, and to redeem an invite.
	TurnLimit time.Duration
	// GatherFor is how long a queue that has the fewest players waits for more.
	GatherFor time.Duration
	// HouseAfter is how long a bot waits before house bots make up the numbers.
	HouseAfter time.Duration
}

// League is one node's part of a league.
type League struct {
	cfg      Config
	db       *store.Store
	secret   []byte
	keys     *account.Keys[Bot]
	webhooks *webhook.Sender
	calls    calls
	stalls   stalls

	// lobby is set while this node holds its lease, and matches has, by id, the live ones whose leases it holds.
	lobby   atomic.Pointer[lobby]
	matches sync.Map
	// elsewhere has, for matches whose tokens were shown here, until when each is taken to be live. Zero means over.
	elsewhere *lru.Cache[string, time.Time]
	// thinking lets one house bot think, or one match be resumed, at a time, so that casual play cannot take every
	// core from a tournament.
	thinking sync.Mutex
	// replaying does the same for the replays that spectators ask for.
	replaying *semaphore.Weighted
	// reading has a place for each request that has read a finished match.
	reading *semaphore.Weighted
}

// New opens the league, and has this node take its share of the lobby and the matches. Run must follow.
func New(ctx context.Context, cfg Config) (*League, error) {
	cfg.TurnLimit = cmp.Or(cfg.TurnLimit, DefaultTurnLimit)
	cfg.MaxSeats = cmp.Or(cfg.MaxSeats, DefaultMaxSeats)
	cfg.GatherFor = cmp.Or(cfg.GatherFor, 5*time.Second)
	cfg.HouseAfter = cmp.Or(cfg.HouseAfter, 10*time.Second)
	if err := cfg.Store.Migrate(ctx, "league", migrations); err != nil {
		return nil, err
	}
	secret, err := cfg.Store.GetOrSet(ctx, "league_secret", rand.Text()+rand.Text())
	if err != nil {
		return nil, fmt.Errorf("keep the league's token secret: %w", err)
	}
	l := &League{
		cfg: cfg, db: cfg.Store, secret: []byte(secret), keys: newKeys(cfg, ""),
		replaying: semaphore.NewWeighted(1), reading: semaphore.NewWeighted(maxReading),
		webhooks: webhook.New(cfg.AllowPrivateWebhooks, cfg.Cluster.InTouch, cfg.Log),
	}
	l.elsewhere, _ = lru.New[string, time.Time](2 * cfg.MaxSeats) // This fails only for a size below 1.
	if err := l.rateBacklog(ctx); err != nil {
		return nil, fmt.Errorf("rate the league's earlier matches: %w", err)
	}
	l.calls = l.expose()
	l.steadySince()
	if err := cfg.Cluster.Hold(ctx, matchKind, l.runMatch); err != nil {
		return nil, fmt.Errorf("take a share of the league's matches: %w", err)
	}
	if err := cfg.Cluster.Hold(ctx, lobbyKind, l.runLobby, ""); err != nil {
		return nil, fmt.Errorf("place the league's lobby: %w", err)
	}
	return l, nil
}

// Run watches for stalls until the context ends. The lobby and the matches stop when the node leaves its cluster.
func (l *League) Run(ctx context.Context) {
	defer l.webhooks.Close()
	for wait.Sleep(ctx, checkEvery, nil) {
		l.steadySince()
	}
}

// TurnLimit is how long a player has to act.
func (l *League) TurnLimit() time.Duration { return l.cfg.TurnLimit }

// MaxSeats is how many seats the live matches may have in all.
func (l *League) MaxSeats() int { return l.cfg.MaxSeats }

// GameInfo describes a game to players.
type GameInfo struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Version     int    `json:"version"`
	Description string `json:"description"`
	MinPlayers  int    `json:"minPlayers"`
	MaxPlayers  int    `json:"maxPlayers"`
}

// Games lists the games.
func (l *League) Games() []GameInfo {
	games := make([]GameInfo, len(l.cfg.Games))
	for i, g := range l.cfg.Games {
		games[i] = GameInfo{g.ID, g.Name, g.Version, g.Description, g.MinPlayers, g.MaxPlayers}
	}
	return games
}

// game returns the game with an id, or nil.
func (l *League) game(id string) *game.Game {
	if i := slices.IndexFunc(l.cfg.Games, func(g *game.Game) bool { return g.ID == id }); i >= 0 {
		return l.cfg.Games[i]
	}
	return nil
}

// findGame takes a game's id or its name.
func (l *League) findGame(name string) (*game.Game, error) {
	g, err := game.Find(l.cfg.Games, name)
	if err != nil {
		return nil, web.Invalid("gameId %v", err)
	}
	return g, nil
}
