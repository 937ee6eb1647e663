package play

import (
	"context"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	// maxGap is the longest wait between stored heartbeats after which games go on without a reload.
	maxGap = 3 * time.Second
	// steadyWithin is how long a request waits for downtime to end before it is refused.
	steadyWithin = 5 * time.Second
	// needsReload is the epoch of a game that has to be reloaded, as the first real one is 1.
	needsReload = 0
)

// uptime knows whether the node has been running and able to write without a break.
type uptime struct {
	mu       sync.RWMutex
	lastBeat time.Time
	// epoch counts the breaks. A game loaded in an earlier epoch has run its clock through one.
	epoch     uint64
	recovered wait.Signal
}

func (u *uptime) read() (epoch uint64, steady bool) {
	u.mu.RLock()
	defer u.mu.RUnlock()
	return u.epoch, time.Since(u.lastBeat) <= maxGap
}

// covers reports whether there has been no break since a hosted game was loaded.
func (u *uptime) covers(game *Game) bool {
	epoch, steady := u.read()
	return steady && epoch == game.epoch
}

// beat records a stored heartbeat, and returns the length of the break that it ends, if any.
func (u *uptime) beat() time.Duration {
	u.mu.Lock()
	defer u.mu.Unlock()
	gap := time.Since(u.lastBeat)
	u.lastBeat = time.Now()
	if gap <= maxGap {
		return 0
	}
	u.epoch++
	u.recovered.Fire()
	return gap
}

func (u *uptime) steady() bool {
	_, steady := u.read()
	return steady
}

func (u *uptime) awaitSteady(ctx context.Context) error {
	if u.steady() {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, steadyWithin)
	defer cancel()
	return u.recovered.Until(ctx, u.steady)
}

// Steady reports whether moves can be stored and clocks are running.
func (e *Engine) Steady() bool { return e.uptime.steady() && !e.writesFailing.Load() }
