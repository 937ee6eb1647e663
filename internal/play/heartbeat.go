package play

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	beatInterval = time.Second
	// maxGap is the longest wait between stored heartbeats that counts as lag and not as downtime.
	maxGap = 3 * time.Second
	// steadyWithin is how long a request waits for downtime to end before it is refused.
	steadyWithin = 5 * time.Second
	// unloaded is the epoch of a game that has to be reloaded, as the pulse's first is 1.
	unloaded = 0
)

// savedClock is what the mover had left after so many plies. The heartbeat stores these rather than
// a time of day, so that recovery does not depend on the wall clock.
type savedClock struct {
	Ply    int   `json:"ply"`
	LeftMs int64 `json:"leftMs"`
}

func (c *savedClock) left() time.Duration { return time.Duration(c.LeftMs) * time.Millisecond }

// savedClocks has a tournament's running clocks by pool id.
type savedClocks map[int64]*savedClock

// pulse knows whether the node has been running and able to write without a break.
type pulse struct {
	mu   sync.RWMutex
	last time.Time
	// epoch counts the breaks. A game loaded in an earlier epoch has run its clock through one.
	epoch     uint64
	recovered wait.Signal
}

func (p *pulse) read() (epoch uint64, steady bool) {
	p.mu.RLock()
	defer p.mu.RUnlock()
	return p.epoch, time.Since(p.last) <= maxGap
}

// covers reports whether there has been no break since a hosted game was loaded.
func (p *pulse) covers(game *Game) bool {
	epoch, steady := p.read()
	return steady && epoch == game.epoch
}

// beat records a stored heartbeat, and returns the length of the break that it ends, if any.
func (p *pulse) beat() time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	gap := time.Since(p.last)
	p.last = time.Now()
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
	clocks, fresh := map[*hall]savedClocks{}, map[*record]*savedClock{}
	for _, found := range e.halls.Range {
		if h := found.(*hall); h.hasClocks {
			clocks[h] = savedClocks{}
		}
	}
	for _, r := range e.all() {
		t, game, saved := r.table.Load(), r.state.Load(), r.saved.Load()
		if t == nil || game.Status != InProgress {
			continue
		}
		if e.pulse.covers(game) {
			saved = &savedClock{Ply: len(game.SAN), LeftMs: max(1, game.Clock(game.Mover(), now).Milliseconds())}
			fresh[r] = saved
		}
		if clocks[t.hall] == nil {
			clocks[t.hall] = savedClocks{}
		}
		clocks[t.hall][game.ID.PoolID()] = saved
	}
	if err := e.db.Write(ctx, func(tx *store.Tx) error { return saveClocks(tx, clocks, now) }); err != nil {
		if ctx.Err() == nil {
			e.log.Error("the heartbeat could not be stored, so the clocks will stop", "error", err)
		}
		return
	}
	for h, running := range clocks {
		h.hasClocks = len(running) > 0
	}
	for r, saved := range fresh {
		r.saved.Store(saved)
	}
	if gap := e.pulse.beat(); gap > 0 {
		e.log.Warn("the node was stalled, and that time is on nobody's clock", "gap", gap.Round(time.Millisecond))
	}
}

func saveClocks(tx *store.Tx, clocks map[*hall]savedClocks, now time.Time) error {
	const save = `INSERT INTO heartbeats (tournament_id, at_ms, clocks) VALUES ($1, $2, $3)
		ON CONFLICT (tournament_id) DO UPDATE SET at_ms = $2, clocks = $3`
	if len(clocks) == 0 {
		// A node with no games still has to know whether it could store one.
		_, err := tx.Exec(save, 0, now.UnixMilli(), "{}")
		return err
	}
	for h, running := range clocks {
		encoded, err := json.Marshal(running)
		if err != nil || store.CheckFence(h.ctx, tx) != nil {
			continue
		}
		if len(running) > 0 {
			_, err = tx.Exec(save, h.id, now.UnixMilli(), string(encoded))
		} else {
			_, err = tx.Exec(`DELETE FROM heartbeats WHERE tournament_id = $1`, h.id)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// loadClocks gives games the clocks of their last heartbeat.
func (e *Engine) loadClocks(ctx context.Context, records []*record) error {
	read := map[int64]savedClocks{}
	for _, r := range records {
		id := r.state.Load().ID
		if _, have := read[id.Tournament]; !have {
			encoded, clocks := []byte("{}"), savedClocks{}
			err := e.db.GetContext(ctx, &encoded, `SELECT clocks FROM heartbeats WHERE tournament_id = $1`, id.Tournament)
			if err == nil || errors.Is(err, sql.ErrNoRows) {
				err = json.Unmarshal(encoded, &clocks)
			}
			if err != nil {
				return fmt.Errorf("read the heartbeat: %w", err)
			}
			read[id.Tournament] = clocks
		}
		r.saved.Store(read[id.Tournament][id.PoolID()])
	}
	return nil
}
