package play

import (
	"context"
	"errors"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/cluster"
)

// The topics of wake-ups, whose ids are those of stalls, and of games that have started, ended or been reloaded.
const gamesTopic, stallsTopic = "games", "stalls"

// callTimeout bounds a call to another node. It is longer than the pace and a short fault together.
const callTimeout = 15 * time.Second

// peers is what the engine needs of the other nodes.
type peers interface {
	// Wake tells them of something, without waiting.
	Wake(topic string, id int64)
	// Missing returns how long one has been silent, if it may have failed and is not known to have yet.
	Missing() time.Duration
	// stalls asks each of them for its latest stall, and so waits for one that is stalled now.
	stalls(ctx context.Context) ([]stall, error)

	// These go to a game's host.
	act(ctx context.Context, game *Game, a Action) (outcome, error)
	progress(ctx context.Context, game *Game, q progressQuery) (*progress, error)
	attend(game *Game, wallet string)
	reportLostMove(ctx context.Context, lost lostMove) error
}

// alone stands in for the peers of an engine that has joined no cluster.
type alone struct{ engine *Engine }

func (alone) Wake(string, int64)                             {}
func (alone) Missing() time.Duration                         { return 0 }
func (alone) stalls(context.Context) ([]stall, error)        { return nil, nil }
func (alone) attend(*Game, string)                           {}
func (alone) reportLostMove(context.Context, lostMove) error { return nil }

func (alone) progress(context.Context, *Game, progressQuery) (*progress, error) { return nil, nil }

func (p alone) act(ctx context.Context, _ *Game, a Action) (outcome, error) {
	return p.engine.actHere(ctx, a)
}

// clusterPeers reaches the other nodes of the database. Its calls are by kind of lease.
type clusterPeers struct {
	*cluster.Cluster
	engine      *Engine
	askStalls   func(context.Context) ([]stall, error)
	actions     map[string]cluster.Call[forwardedAction, outcome]
	progresses  map[string]cluster.Call[progressQuery, *progress]
	attendances map[string]cluster.Call[string, struct{}]
	lostMoves   map[string]cluster.Call[lostMove, struct{}]
}

// forwardedAction carries the sender's latest stall, since it may overtake the wake-up that tells of that.
type forwardedAction struct {
	Action
	Stall stall
}

// Join lets every node of a cluster reach the games that this one hosts, under the given kinds of lease.
// Call it before Resume.
func (e *Engine) Join(c *cluster.Cluster, kinds ...string) {
	p := &clusterPeers{
		Cluster: c, engine: e, askStalls: cluster.Survey(c, "stall", e.clock.latestStall),
		actions:     map[string]cluster.Call[forwardedAction, outcome]{},
		progresses:  map[string]cluster.Call[progressQuery, *progress]{},
		attendances: map[string]cluster.Call[string, struct{}]{},
		lostMoves:   map[string]cluster.Call[lostMove, struct{}]{},
	}
	for _, kind := range kinds {
		p.actions[kind] = cluster.Expose(c, kind, "action", p.serveAction)
		p.progresses[kind] = cluster.ExposeRead(c, kind, "progress", p.serveProgress)
		p.attendances[kind] = cluster.Expose(c, kind, "attend", p.serveAttendance)
		p.lostMoves[kind] = cluster.Expose(c, kind, "lost-move", p.serveLostMove)
	}
	c.OnWake(gamesTopic, func(ids []int64) { e.wake(ids...) })
	c.OnWake(stallsTopic, func(ids []int64) {
		for _, id := range ids {
			e.clock.exclude(stall(id))
		}
	})
	c.OnLoss(e.refundDowntime)
	e.peers = p
}

func (p *clusterPeers) stalls(ctx context.Context) ([]stall, error) { return p.askStalls(ctx) }

func (p *clusterPeers) act(ctx context.Context, game *Game, a Action) (outcome, error) {
	if game.Status != InProgress {
		return p.engine.actHere(ctx, a)
	}
	forwarded := forwardedAction{Action: a}
	if g := p.engine.live.get(a.Game); g == nil || !g.hosted() {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, callTimeout)
		defer cancel()
		forwarded.Stall = p.engine.clock.latestStall()
	}
	kind, name := game.Lease.split()
	answer, err := p.actions[kind](ctx, name, forwarded)
	if errors.Is(err, cluster.ErrNoLease) {
		// The game has ended since this node last read it, and any node can say so.
		return p.engine.actHere(ctx, a)
	}
	if answer.Summary.Host == p.engine.NodeName {
		answer.Summary.Host = ""
	}
	return answer, err
}

func (p *clusterPeers) serveAction(ctx context.Context, _ *cluster.Lease, a forwardedAction) (outcome, error) {
	p.engine.clock.exclude(a.Stall)
	answer, err := p.engine.actHere(ctx, a.Action)
	answer.Summary.Host = p.engine.NodeName
	return answer, err
}

func (p *clusterPeers) progress(ctx context.Context, game *Game, q progressQuery) (*progress, error) {
	if p.Peers() == 0 {
		return nil, nil
	}
	kind, name := game.Lease.split()
	return p.progresses[kind](ctx, name, q)
}

func (p *clusterPeers) serveProgress(ctx context.Context, _ *cluster.Lease, q progressQuery) (*progress, error) {
	return p.engine.tellProgress(ctx, q), nil
}

// attend does not wait. A host that never hears of it only waits for the player's move.
func (p *clusterPeers) attend(game *Game, wallet string) {
	if p.Peers() == 0 {
		return
	}
	go func() {
		ctx, cancel := context.WithTimeout(context.Background(), callTimeout)
		defer cancel()
		kind, name := game.Lease.split()
		_, _ = p.attendances[kind](ctx, name, wallet)
	}()
}

func (p *clusterPeers) serveAttendance(_ context.Context, _ *cluster.Lease, wallet string) (struct{}, error) {
	p.engine.attendHere(wallet)
	return struct{}{}, nil
}

func (p *clusterPeers) reportLostMove(ctx context.Context, lost lostMove) error {
	kind, name := lost.Lease.split()
	_, err := p.lostMoves[kind](ctx, name, lost)
	if errors.Is(err, cluster.ErrNoLease) {
		return nil
	}
	return err
}

func (p *clusterPeers) serveLostMove(ctx context.Context, _ *cluster.Lease, lost lostMove) (struct{}, error) {
	return struct{}{}, p.engine.promptAfter(ctx, lost)
}
