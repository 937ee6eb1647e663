package league

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/casual/game"
)

// retryAfter is the pause after a write that failed.
const retryAfter = time.Second

// A match has no goroutine. Its one timer runs whatever no request will: house bots, time-outs and the ending.

func (m *match) wake() {
	l := m.league
	l.gate.RLock()
	defer l.gate.RUnlock()
	if l.stopped {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	var err error
	m.guard(func() { err = m.tend(context.Background()) })
	if err != nil {
		l.cfg.Log.Error("a league match is held up", "match", m.ID, "error", err)
		m.timer.Reset(retryAfter)
		return
	}
	m.schedule()
}

func (m *match) schedule() {
	if m.Status != live {
		return
	}
	due := m.deadline
	if m.inviteBy.Before(due) && slices.ContainsFunc(m.seats, (*seat).invited) {
		due = m.inviteBy
	}
	if m.done() || slices.ContainsFunc(m.seats, func(s *seat) bool { return (s.house() || s.Lapsed) && m.table.CanAct(s.Player) }) {
		due = time.Now()
	}
	m.timer.Reset(time.Until(due))
}

func (s *seat) invited() bool { return !s.house() && !s.Lapsed && s.redemptions.Load() == 0 }

// done reports whether a live match should be ended.
func (m *match) done() bool {
	return m.broken || m.table.Over() || !slices.ContainsFunc(m.seats, func(s *seat) bool { return !s.house() && !s.gone() })
}

func (m *match) tend(ctx context.Context) error {
	if m.Status != live {
		return nil
	}
	now := time.Now()
	for _, s := range m.seats {
		if s.invited() && !now.Before(m.inviteBy) {
			if err := m.league.db.Exec(ctx, `UPDATE league_seats SET lapsed = TRUE WHERE match_id = $1 AND player = $2`, m.ID, s.Player); err != nil {
				return err
			}
			s.Lapsed = true
			m.league.release(s)
		}
	}
	if m.done() {
		return m.end(ctx)
	}
	var entries []game.Entry
	for _, player := range m.table.Awaited() {
		switch s := m.seats[player]; {
		case s.house():
			entries = append(entries, m.houseEntry(player))
		case s.Lapsed:
			forfeit := m.table.Timeout(player)
			forfeit.Kind = game.Forfeited
			entries = append(entries, forfeit)
		case !now.Before(m.deadline):
			entries = append(entries, m.table.Timeout(player))
		}
	}
	if len(entries) == 0 {
		return nil
	}
	return m.record(ctx, "", entries...)
}

func (m *match) houseEntry(player int) game.Entry {
	m.league.thinking.Lock()
	defer m.league.thinking.Unlock()
	action := m.game.House(m.table.State().View(player), rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	entry, err := m.table.Prepare(player, game.JSON(action))
	if err != nil {
		panic(fmt.Sprintf("%s refuses its house bot's action: %v", m.GameID, err))
	}
	return entry
}
