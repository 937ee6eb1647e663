package engine

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/wait"
)

const (
	beatInterval = time.Second
	// maxGap is the longest wait between stored heartbeats that counts as lag and not as downtime.
	maxGap = 3 * time.Second
	// steadyWithin is how long a request waits for downtime to end before it is refused.
	steadyWithin = 5 * time.Second
)

// savedClock is what the mover had left after so many plies. The heartbeat stores these rather than
// a time of day, so that recovery does not depend on the wall clock.
type savedClock struct {
	Ply    int   `json:"ply"`
	LeftMs int64 `json:"leftMs"`
}

type savedClocks map[int64]savedClock

// pulse knows whether the node has been running and able to write without a break.
type pulse struct {
	mu    sync.RWMutex
	last  time.Time
	saved savedClocks
	// epoch counts the breaks. A game loaded in an earlier epoch has run its clock through one.
	epoch     uint64
	recovered wait.Signal
}

func (p *pulse) read() (epoch uint64, steady bool) {
	p.mu.RLock()
	defer p.mu.RUnlock()
	return p.epoch, time.Since(p.last) <= maxGap
}

func (p *pulse) savedClock(id tournament.GameID) (savedClock, bool) {
	p.mu.RLock()
	defer p.mu.RUnlock()
	clock, ok := p.saved[id.PoolID()]
	return clock, ok
}

// beat records a stored heartbeat, and returns the length of the break that it ends, if any.
func (p *pulse) beat(saved savedClocks) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	gap := time.Since(p.last)
	p.last, p.saved = time.Now(), saved
	if gap <= maxGap {
		return 0
	}
	p.epoch++
	p.recovered.Fire()
	return gap
}

func (p *pulse) steady() bool {
	_, steady := p.read()
	return steady
}

func (p *pulse) awaitSteady(ctx context.Context) error {
	if p.steady() {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, steadyWithin)
	defer cancel()
	return p.recovered.Until(ctx, p.steady)
}

// Steady reports whether moves can be stored and clocks are running.
func (e *Engine) Steady() bool { return e.pulse.steady() && !e.refusing.Load() }

func (e *Engine) heartbeat(ctx context.Context) {
	// The time is read first: if the pulse is steady after it, no break lies before it.
	now := time.Now()
	epoch, steady := e.pulse.read()
	clocks := savedClocks{}
	for _, game := range e.AllLive() {
		if steady && game.epoch == epoch {
			clocks[game.ID.PoolID()] = savedClock{Ply: len(game.SAN), LeftMs: max(1, game.Clock(game.Mover(), now).Milliseconds())}
		} else if saved, ok := e.pulse.savedClock(game.ID); ok {
			clocks[game.ID.PoolID()] = saved
		}
	}
	encoded, err := json.Marshal(clocks)
	if err == nil {
		err = e.db.Exec(ctx, `UPDATE heartbeat SET at_ms = $1, clocks = $2`, now.UnixMilli(), string(encoded))
	}
	if err != nil {
		if ctx.Err() == nil {
			e.log.Error("the heartbeat could not be stored, so the clocks will stop", "error", err)
		}
		return
	}
	if gap := e.pulse.beat(clocks); gap > 0 {
		e.log.Warn("the node was stalled, and that time is on nobody's clock", "gap", gap.Round(time.Millisecond))
	}
}

func (e *Engine) loadHeartbeat(ctx context.Context) (savedClocks, error) {
	var encoded []byte
	if err := e.db.GetContext(ctx, &encoded, `SELECT clocks FROM heartbeat`); err != nil {
		return nil, fmt.Errorf("read the heartbeat: %w", err)
	}
	var clocks savedClocks
	err := json.Unmarshal(encoded, &clocks)
	return clocks, err
}
