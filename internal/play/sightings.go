package play

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// keptSightings is how many wallets a node remembers having seen.
const keptSightings = 1 << 16

// sighting is when a wallet was last seen, and what the store is known to have of that, in Unix milliseconds.
type sighting struct{ atMs, storedMs int64 }

// sightings knows when wallets were last seen. It is in memory, and those that a game in progress depends on are in
// the store too, for the other nodes and for a restart.
type sightings struct {
	mu        sync.Mutex
	latest    *simplelru.LRU[string, sighting]
	connected map[string]int
	// news fires when a wallet is seen that a game waits for.
	news wait.Signal
}

func newSightings() *sightings {
	latest, _ := simplelru.NewLRU[string, sighting](keptSightings, nil) // It fails only for a size below 1.
	return &sightings{latest: latest, connected: map[string]int{}}
}

func (s *sightings) of(wallet string) sighting {
	s.mu.Lock()
	defer s.mu.Unlock()
	seen, _ := s.latest.Get(wallet)
	if s.connected[wallet] > 0 {
		// A connection is still open after whatever happens in this millisecond.
		seen.atMs = time.Now().UnixMilli() + 1
	}
	return seen
}

func (s *sightings) isConnected(wallet string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.connected[wallet] > 0
}

// after reports whether a wallet has been seen after a time. A game that has not started has no sightings.
func (s *sightings) after(wallet string, ms int64) bool { return s != nil && s.of(wallet).atMs > ms }

func (s *sightings) note(wallet string, seen sighting, newConnections int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	known, _ := s.latest.Get(wallet)
	s.latest.Add(wallet, sighting{max(known.atMs, seen.atMs), max(known.storedMs, seen.storedMs)})
	if newConnections == 0 {
		return
	}
	s.connected[wallet] += newConnections
	if s.connected[wallet] == 0 {
		delete(s.connected, wallet)
	}
}

// See notes that a wallet has made a call. Like Connect and Disconnect, it never waits for the store.
func (e *Engine) See(wallet string) { e.see(wallet, 0) }

// Connect notes that a wallet has opened a connection. Until Disconnect it counts as seen, and its games as watched.
func (e *Engine) Connect(wallet string) {
	e.see(wallet, 1)
	e.followSoon(e.live.of(wallet)...)
}

// Disconnect undoes one Connect.
func (e *Engine) Disconnect(wallet string) { e.see(wallet, -1) }

func (e *Engine) see(wallet string, newConnections int) {
	isNews := false
	for _, game := range e.LiveOf(wallet) {
		side, _ := game.SideOf(wallet)
		sinceMs, decides := game.awaited(side)
		isNews = isNews || decides && !e.sightings.after(wallet, sinceMs)
	}
	e.sightings.note(wallet, sighting{atMs: time.Now().UnixMilli()}, newConnections)
	if isNews {
		e.sightings.news.Fire()
	}
}

func (e *Engine) keepSharingSightings(ctx context.Context) {
	for ctx.Err() == nil {
		news := e.sightings.news.Next()
		if err := e.shareSightings(ctx, e.live.all()...); err != nil && ctx.Err() == nil {
			e.log.Debug("sightings could not be shared", "error", err)
		}
		wait.Sleep(ctx, beatInterval, news)
	}
}

// shareSightings stores this node's sightings of the players that some games wait for, and reads the other nodes'.
func (e *Engine) shareSightings(ctx context.Context, games ...*liveGame) error {
	var wallets []any
	var placeholders []string
	unstored := map[string]int64{}
	for _, g := range games {
		game := g.state.Load()
		for side, player := range game.Players {
			sinceMs, decides := game.awaited(Side(side))
			if !decides {
				continue
			}
			seen := e.sightings.of(player.Wallet)
			// Only the host has to learn whether Black has come, but every node shows an absentee's clock.
			needsNews := g.hosted() || player.Absentee
			if seen.storedMs > sinceMs || seen.atMs <= sinceMs && !needsNews {
				continue
			}
			wallets = append(wallets, player.Wallet)
			placeholders = append(placeholders, fmt.Sprint("$", len(wallets)))
			if seen.atMs > seen.storedMs {
				unstored[player.Wallet] = seen.atMs
			}
		}
	}
	if err := e.saveSightings(ctx, unstored); err != nil || len(wallets) == 0 {
		return err
	}
	var rows []struct {
		Wallet string
		AtMs   int64 `db:"at_ms"`
	}
	query := `SELECT * FROM sightings WHERE wallet IN (` + strings.Join(placeholders, ", ") + `)`
	err := e.db.SelectContext(ctx, &rows, query, wallets...)
	for _, row := range rows {
		e.sightings.note(row.Wallet, sighting{row.AtMs, row.AtMs}, 0)
	}
	return err
}

func (e *Engine) saveSightings(ctx context.Context, atMs map[string]int64) error {
	if len(atMs) == 0 {
		return nil
	}
	return e.db.Write(ctx, func(tx *store.Tx) error {
		// Every node writes in the same order, so that two cannot deadlock.
		for _, wallet := range slices.Sorted(maps.Keys(atMs)) {
			if _, err := tx.Exec(`INSERT INTO sightings (wallet, at_ms) VALUES ($1, $2)
				ON CONFLICT (wallet) DO UPDATE SET at_ms = $2 WHERE sightings.at_ms < $2`, wallet, atMs[wallet]); err != nil {
				return err
			}
		}
		return nil
	})
}
