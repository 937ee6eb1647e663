// Package cluster shares the work among the nodes of one database, with no other coordinator.
//
// Each piece of work has a lease, held by one member. A lease moves only when its holder leaves or is expelled for
// silence, and every write under it checks that in its own transaction, so a node that was paused writes nothing.
// A node on SQLite is a cluster of one, and runs the same code.
package cluster

import (
	"context"
	"crypto/rand"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	heartbeatInterval = time.Second
	// A member that has been silent for lateAfter gets no new work, and one silent for expelAfter loses what it has.
	lateAfter  = 2500 * time.Millisecond
	expelAfter = 7 * time.Second
	// rejoinAfter gives an expelled node time to refuse the requests that piled up while it was frozen.
	rejoinAfter = time.Second
)

// ErrLost refuses a write under a lease that this node no longer holds.
var ErrLost = errors.New("this work has passed to another node")

//go:embed migrations
var migrations embed.FS

// Config describes a node to the others.
type Config struct {
	Store *store.Store
	// Name is the same at each start of a node, and no other running node has it.
	Name string
	// URL is where other nodes reach this one, at Path.
	URL string
	Log *slog.Logger
	// Alone promises that no other node will join, so this one sends no heartbeats and does not listen. A test on a
	// fake clock needs that on PostgreSQL, since the clock stands still while anything listens to the network.
	Alone bool
}

// Cluster is one node's membership, with the leases that it holds and its view of the other nodes.
type Cluster struct {
	cfg    Config
	db     *store.Store
	secret string
	// lockMember is prepared, since every commit runs it. It is nil unless the database is shared.
	lockMember *sql.Stmt

	membership atomic.Pointer[membership]
	roster     atomic.Pointer[roster]
	// rosterMu is held while the roster is renewed.
	rosterMu sync.Mutex
	// leasesAnnounced fires when the leases table may have new work for this node.
	leasesAnnounced wait.Signal
	// heldChanged fires when this node starts or ends a job.
	heldChanged wait.Signal
	// holders remembers where other nodes' leases were last seen.
	holders *lru.Cache[key, holder]
	lookups singleflight.Group
	wakes   wakes

	mu         sync.RWMutex
	jobs       map[string]Job
	held       map[key]*Lease
	operations map[string]operation
	onLoss     func(time.Duration)
	// leaving is set for good by Leave.
	leaving bool

	// open ends at Close.
	open      context.Context
	stopLoops context.CancelFunc
	loops     sync.WaitGroup
}

// Join makes the node a member until Leave. An earlier run of the same node is expelled at once.
func Join(ctx context.Context, cfg Config) (*Cluster, error) {
	if err := cfg.Store.Migrate(ctx, "cluster", migrations); err != nil {
		return nil, err
	}
	secret, err := cfg.Store.GetOrSet(ctx, "cluster_secret", rand.Text()+rand.Text())
	if err != nil {
		return nil, fmt.Errorf("keep the secret that nodes share: %w", err)
	}
	c := &Cluster{
		cfg: cfg, db: cfg.Store, secret: secret, onLoss: func(time.Duration) {},
		jobs: map[string]Job{}, held: map[key]*Lease{}, operations: map[string]operation{},
	}
	if c.db.Shared() {
		if c.lockMember, err = c.db.Prepare(ctx, `SELECT id FROM members WHERE id = ? FOR KEY SHARE`); err != nil {
			return nil, fmt.Errorf("prepare to check the node's membership: %w", err)
		}
	}
	c.handle(nameOperation, func(context.Context, message) (any, error) { return cfg.Name, nil })
	c.open, c.stopLoops = context.WithCancel(context.Background())
	c.holders, _ = lru.New[key, holder](maxKnownHolders) // It fails only for a size below 1.
	c.roster.Store(new(roster))
	c.wakes.sender = rand.Text()
	if err := c.join(ctx, true); err != nil {
		c.stopLoops()
		return nil, fmt.Errorf("join the other nodes: %w", err)
	}
	ctx = c.open
	c.loops.Go(func() { c.startAssignedLeases(ctx) })
	if c.db.Shared() && !cfg.Alone {
		c.OnWake(leasesTopic, func([]int64) { c.leasesAnnounced.Fire() })
		c.OnWake(rosterTopic, func([]int64) { go func() { _, _ = c.refreshRoster(ctx) }() })
		c.loops.Go(func() { c.heartbeatLoop(ctx) })
		c.loops.Go(func() { c.sendWakes(ctx) })
		c.loops.Go(func() { c.db.Listen(ctx, c.receiveWakes) })
	}
	return c, nil
}

// Leave stops this node's jobs and hands their leases on. Calls to other nodes work until Close.
func (c *Cluster) Leave() {
	c.mu.Lock()
	alreadyLeaving := c.leaving
	c.leaving = true
	c.mu.Unlock()
	if alreadyLeaving {
		return
	}
	m := c.membership.Load()
	m.end()
	m.jobs.Wait()
	ctx, cancel := context.WithTimeout(context.Background(), lateAfter)
	defer cancel()
	err := c.db.Write(ctx, func(tx *store.Tx) error { return c.removeMembers(tx, "departures", `id = $1`, m.id) })
	if err == nil && c.db.Shared() {
		err = c.notify(ctx, leasesTopic, nil)
	}
	if err != nil {
		c.cfg.Log.Warn("this node's work could not be handed on, so the others will take it once they miss the node",
			"error", err)
	}
}

// Close leaves the cluster, ends its links and stops the background loops.
func (c *Cluster) Close() {
	c.Leave()
	c.stopLoops()
	c.loops.Wait()
}
