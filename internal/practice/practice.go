// Package practice runs free games off chain: challenges between wallets, and games against the house. One node holds
// all of it under one lease, so its limits bound what it can take from paid games.
package practice

import (
	"context"
	"embed"
	"errors"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/play"
)

// LeaseKind is that of practice's one lease.
const LeaseKind = "practice"

const (
	// movesPerSecond is shared by all practice games, so that each is slower the more there are.
	movesPerSecond = 400
	// The store keeps this many of the latest games, and as many challenges that led to none.
	kept          = 100_000
	pruneInterval = time.Minute
)

var lease = play.NewLease(LeaseKind, "")

//go:embed migrations
var migrations embed.FS

// Config is what practice works with.
type Config struct {
	Store   *store.Store
	Cluster *cluster.Cluster
	Engine  *play.Engine
	// Index has the names of registered wallets.
	Index *indexer.Indexer
	Log   *slog.Logger
	// Off refuses challenges. Games that are under way are still played out.
	Off bool
}

// Service is one node's part in practice.
type Service struct {
	cfg      Config
	atHolder cluster.Call[command, answer]
	house    house
	// offered fires when the store may have a new open challenge.
	offered wait.Signal

	// mu lets the lease's holder carry out one command at a time. host is nil on the other nodes.
	mu       sync.Mutex
	host     *play.Host
	sendRate *rate.Limiter
	// startUncertain is set after a start that failed, and so may or may not be in the store.
	startUncertain bool
}

// New opens practice. Call it before the engine resumes.
func New(ctx context.Context, cfg Config) (*Service, error) {
	s := &Service{cfg: cfg, house: house{engine: cfg.Engine, log: cfg.Log}, sendRate: rate.NewLimiter(sendsPerSecond, maxGames)}
	s.atHolder = cluster.Expose(cfg.Cluster, LeaseKind, "command", s.serve)
	cfg.Cluster.OnWake(offersTopic, func([]int64) { s.offered.Fire() })
	cfg.Engine.Subscribe(s.house.hear)
	return s, cfg.Store.Migrate(ctx, "practice", migrations)
}

// Hold is the job of the lease. It hosts the games and plays the house's side, until the context ends.
func (s *Service) Hold(ctx context.Context, held *cluster.Lease) error {
	stopHouse := s.house.start(ctx)
	defer stopHouse()
	host, err := s.cfg.Engine.Host(ctx, lease, pace)
	if err != nil {
		return err
	}
	defer host.Close()
	s.setHost(host)
	defer s.setHost(nil)
	held.Ready()
	for prunedAt := time.Now(); wait.Sleep(ctx, time.Second, nil); {
		err := s.adoptUnstarted(ctx)
		if time.Since(prunedAt) >= pruneInterval {
			prunedAt = time.Now()
			err = errors.Join(err, s.prune(ctx))
		}
		if err != nil && ctx.Err() == nil {
			s.cfg.Log.Warn("the practice games could not be looked after", "error", err)
		}
	}
	return ctx.Err()
}

func pace(playing int) time.Duration { return time.Duration(2*playing) * time.Second / movesPerSecond }

func (s *Service) setHost(host *play.Host) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.host = host
}

// adoptUnstarted takes up any game whose start seemed to fail, and was stored nonetheless.
func (s *Service) adoptUnstarted(ctx context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.startUncertain {
		return nil
	}
	err := s.host.Adopt(ctx)
	s.startUncertain = err != nil
	return err
}

func (s *Service) prune(ctx context.Context) error {
	newest, err := s.lastGame(ctx)
	if err != nil {
		return err
	}
	if newest > kept {
		if err := s.cfg.Engine.DeleteBetween(ctx, catalog.PracticeID(newest-kept), catalog.PracticeID(1)); err != nil {
			return err
		}
	}
	return s.cfg.Store.Exec(ctx, `DELETE FROM challenges WHERE game BETWEEN 1 AND $1
		OR game = 0 AND id <= (SELECT MAX(id) FROM challenges) - $2`, newest-kept, kept)
}

// Recent returns up to count games with numbers below before, newest first.
func (s *Service) Recent(ctx context.Context, count int, before int64) ([]*play.Game, error) {
	newest, err := s.lastGame(ctx)
	newest = min(newest, before-1)
	if err != nil || newest < 1 {
		return nil, err
	}
	return s.cfg.Engine.Between(ctx, catalog.PracticeID(newest), catalog.PracticeID(max(1, newest-int64(count)+1)))
}

// Challenges returns the latest challenges that a wallet has sent or received, newest first.
func (s *Service) Challenges(ctx context.Context, wallet string) ([]client.GameChallenge, error) {
	rows, err := s.load(ctx, `id IN (
		SELECT id FROM (SELECT id FROM challenges WHERE challenger = $1 ORDER BY id DESC LIMIT $2) AS sent UNION
		SELECT id FROM (SELECT id FROM challenges WHERE opponent = $1 ORDER BY id DESC LIMIT $2) AS received)
		ORDER BY id DESC`, wallet, maxListed)
	return views(rows), err
}
