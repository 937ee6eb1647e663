package play

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/store"
)

const beatInterval = time.Second

// savedClock is what the mover had left after so many plies. The heartbeat stores these rather than
// a time of day, so that recovery does not depend on the wall clock.
type savedClock struct {
	Ply    int   `json:"ply"`
	LeftMs int64 `json:"leftMs"`
	// FlagFellMs keeps a signer's flag down while it waits for the index.
	FlagFellMs int64 `json:"flagFellMs,omitempty"`
}

// saveClock leaves the mover at least a millisecond until its game's runner has called its flag, which nothing else may.
func saveClock(game *Game, left time.Duration) *savedClock {
	if game.flagFellMs != 0 {
		return &savedClock{Ply: len(game.SAN), FlagFellMs: game.flagFellMs}
	}
	return &savedClock{Ply: len(game.SAN), LeftMs: max(1, left.Milliseconds())}
}

func (c *savedClock) left() time.Duration { return time.Duration(c.LeftMs) * time.Millisecond }

// savedClocks has the running clocks of one lease.
type savedClocks map[ID]*savedClock

// heartbeat stores every running clock, and so also shows that the store takes writes.
func (e *Engine) heartbeat(ctx context.Context) {
	// The time is read first: if the node is steady after it, no break lies before it.
	now := e.clock.now()
	clocks, fresh := map[*Host]savedClocks{}, map[*liveGame][2]*savedClock{}
	for _, found := range e.hosts.Range {
		if h := found.(*Host); h.hasClocks {
			clocks[h] = savedClocks{}
		}
	}
	for _, g := range e.live.all() {
		r, saved, game := g.runner.Load(), g.saved.Load(), g.state.Load()
		if r == nil || game.Status != InProgress {
			continue
		}
		if e.uptime.covers(game) {
			before := saved
			saved = saveClock(game, game.moverClock(now))
			fresh[g] = [2]*savedClock{before, saved}
		}
		if clocks[r.host] == nil {
			clocks[r.host] = savedClocks{}
		}
		clocks[r.host][game.ID] = saved
	}
	if err := e.db.Write(ctx, func(tx *store.Tx) error { return storeClocks(tx, clocks) }); err != nil {
		if ctx.Err() == nil {
			e.log.Error("the heartbeat could not be stored, so the clocks will stop", "error", err)
		}
		return
	}
	for h, running := range clocks {
		h.hasClocks = len(running) > 0
	}
	for g, change := range fresh {
		// A refund that came during the write is the later word.
		g.saved.CompareAndSwap(change[0], change[1])
	}
	if gap := e.uptime.beat(); gap > 0 {
		e.log.Warn("the node was stalled, and that time is on nobody's clock", "gap", gap.Round(time.Millisecond))
	}
}

func storeClocks(tx *store.Tx, clocks map[*Host]savedClocks) error {
	// The time is there so that the row changes, or SQLite would have nothing to write.
	const upsert = `INSERT INTO saved_clocks (lease, at_ms, clocks) VALUES ($1, $2, $3)
		ON CONFLICT (lease) DO UPDATE SET at_ms = $2, clocks = $3`
	now := time.Now().UnixMilli()
	if len(clocks) == 0 {
		// A node with no games still has to know whether it could store one.
		_, err := tx.Exec(upsert, "", now, "{}")
		return err
	}
	for h, running := range clocks {
		encoded, err := json.Marshal(running)
		if err != nil || store.CheckFence(h.ctx, tx) != nil {
			continue
		}
		if len(running) > 0 {
			_, err = tx.Exec(upsert, h.lease, now, string(encoded))
		} else {
			_, err = tx.Exec(`DELETE FROM saved_clocks WHERE lease = $1`, h.lease)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// loadClocks returns each game's clock as of its last heartbeat, or nil if it has had none.
func (e *Engine) loadClocks(ctx context.Context, games []*liveGame) ([]*savedClock, error) {
	read, saved := map[Lease]savedClocks{}, make([]*savedClock, len(games))
	for i, g := range games {
		terms := g.state.Load().Terms
		if _, have := read[terms.Lease]; !have {
			encoded, clocks := []byte("{}"), savedClocks{}
			err := e.db.GetContext(ctx, &encoded, `SELECT clocks FROM saved_clocks WHERE lease = $1`, terms.Lease)
			if err == nil || errors.Is(err, sql.ErrNoRows) {
				err = json.Unmarshal(encoded, &clocks)
			}
			if err != nil {
				return nil, fmt.Errorf("read the saved clocks: %w", err)
			}
			read[terms.Lease] = clocks
		}
		saved[i] = read[terms.Lease][terms.ID]
	}
	return saved, nil
}
