// Package league is the casual league: accounts, queues, parties, matches and points. It knows nothing of HTTP or of
// the chain. Its routes and tools are stable; this Go package is not.
package league

import (
	"cmp"
	"context"
	"crypto/rand"
	"embed"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/league/webhook"
	"github.com/chessbots-node/chessbots/internal/store"
	"github.com/chessbots-node/chessbots/internal/wait"
)

// DefaultTurnLimit is how long a player has to act, unless the node says otherwise.
const DefaultTurnLimit = 120 * time.Second

const (
	maxLiveMatches = 5000
	lobbyTick      = 100 * time.Millisecond
)

//go:embed migrations
var migrations embed.FS

// Config is what a league works with. A zero duration takes its default.
type Config struct {
	Store *store.Store
	Games []*game.Game
	// Agents lets tournament agents in with their gateway tokens. It may be nil.
	Agents    Agents
	PublicURL string
	Log       *slog.Logger

	HouseBots            bool
	AllowPrivateWebhooks bool
	// TurnLimit is the time to act, and to redeem an invite.
	TurnLimit time.Duration
	// GatherFor is how long a queue that has the fewest players waits for more.
	GatherFor time.Duration
	// HouseAfter is how long a bot waits before house bots make up the numbers.
	HouseAfter time.Duration
}

// League is a running league.
type League struct {
	cfg      Config
	db       *store.Store
	secret   []byte
	webhooks *webhook.Sender

	// lobby guards where each bot is. It is held through a write, so that the store and these maps never disagree.
	// It may be taken while a match's lock is held, and never the other way round.
	lobby   sync.Mutex
	queues  map[string]*queue // by game
	queued  map[string]*entry // by bot
	parties map[string]*party // by code
	members map[string]*party // by bot
	seated  map[string]*seat  // by bot
	live    int
	// missed has, by bot, the invites of matches that ended before it came. It may still be polling for one.
	missed map[string]*Invite
	// lobbyNews fires when a bot gets a seat or stops waiting for one.
	lobbyNews wait.Signal

	matches sync.Map // the live ones, by id
	// thinking lets one house bot think at a time, so that casual play cannot take every core from a tournament.
	thinking sync.Mutex
	// replaying does the same for the replays that spectators ask for.
	replaying *semaphore.Weighted
	// gate is held for reading by whatever a match's timer starts, and taken for good when the league stops.
	gate    sync.RWMutex
	stopped bool
}

// New opens the league, and resumes the queues and the matches that were under way. Run must follow.
func New(ctx context.Context, cfg Config) (*League, error) {
	cfg.TurnLimit = cmp.Or(cfg.TurnLimit, DefaultTurnLimit)
	cfg.GatherFor = cmp.Or(cfg.GatherFor, 5*time.Second)
	cfg.HouseAfter = cmp.Or(cfg.HouseAfter, 10*time.Second)
	if err := cfg.Store.Migrate(ctx, "league", migrations); err != nil {
		return nil, err
	}
	secret, err := cfg.Store.Settle(ctx, "league_secret", rand.Text()+rand.Text())
	if err != nil {
		return nil, fmt.Errorf("keep the league's token secret: %w", err)
	}
	l := &League{
		cfg: cfg, db: cfg.Store, secret: []byte(secret), webhooks: webhook.New(cfg.AllowPrivateWebhooks, cfg.Log),
		replaying: semaphore.NewWeighted(1),
		queues:    map[string]*queue{}, queued: map[string]*entry{},
		parties: map[string]*party{}, members: map[string]*party{}, seated: map[string]*seat{}, missed: map[string]*Invite{},
	}
	for _, g := range cfg.Games {
		l.queues[g.ID] = &queue{game: g}
	}
	if err := l.resumeQueues(ctx); err != nil {
		return nil, fmt.Errorf("resume the league's queues: %w", err)
	}
	if err := l.resumeMatches(ctx); err != nil {
		l.stop()
		return nil, fmt.Errorf("resume the league's matches: %w", err)
	}
	return l, nil
}

// Run makes matches until the context ends, and then stops every match where it stands.
func (l *League) Run(ctx context.Context) {
	defer l.stop()
	for pause := lobbyTick; wait.Sleep(ctx, pause, nil); {
		pause = lobbyTick
		if err := l.tendLobby(ctx); err != nil && ctx.Err() == nil {
			l.cfg.Log.Error("the league cannot make matches", "error", err)
			pause = retryAfter
		}
	}
}

func (l *League) tendLobby(ctx context.Context) error {
	l.lobby.Lock()
	defer l.lobby.Unlock()
	l.expireParties()
	now := time.Now().UnixMilli()
	maps.DeleteFunc(l.missed, func(_ string, invite *Invite) bool { return invite.ExpiresAtMs < now })
	for _, q := range l.queues {
		if err := l.expireEntries(ctx, q); err != nil {
			return err
		}
		if err := l.fire(ctx, q); err != nil {
			return err
		}
	}
	return nil
}

func (l *League) stop() {
	l.gate.Lock()
	l.stopped = true
	l.gate.Unlock()
	l.webhooks.Close()
}

// TurnLimit is how long a player has to act.
func (l *League) TurnLimit() time.Duration { return l.cfg.TurnLimit }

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

// findGame takes a game's id or its name.
func (l *League) findGame(name string) (*game.Game, error) {
	key := game.Key(name)
	if i := slices.IndexFunc(l.cfg.Games, func(g *game.Game) bool { return key == g.ID || key == game.Key(g.Name) }); i >= 0 {
		return l.cfg.Games[i], nil
	}
	var ids []string
	for _, g := range l.cfg.Games {
		ids = append(ids, g.ID)
	}
	return nil, Invalid("gameId has to be one of %s, not %.40q", strings.Join(ids, ", "), name)
}
