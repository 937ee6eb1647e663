package league

import (
	"context"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
)

const (
	// retryAfter is the pause after a write that failed.
	retryAfter = time.Second
	// listEvery is how far behind another node's list of matches may be.
	listEvery = time.Second
	// inviteSlack spares a new match a second write: an invite may last this much longer than it says.
	inviteSlack = 250 * time.Millisecond
)

// runMatch is the job of a match's lease. It does whatever no request will: house bots, time-outs and the ending.
func (l *League) runMatch(ctx context.Context, lease *cluster.Lease) error {
	m, err := l.readMatch(ctx, lease.Name)
	if err != nil || m.stored {
		return err
	}
	if err := m.open(ctx); err != nil {
		return err
	}
	l.matches.Store(m.ID, m)
	defer l.matches.Delete(m.ID)
	for ctx.Err() == nil && m.wake(ctx) {
		lease.Ready()
		select {
		case <-m.timer.C:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// wake does what is due, and reports whether the match is still live.
func (m *match) wake(ctx context.Context) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	var err error
	m.catchPanic(func() { err = m.advance(ctx) })
	if err == nil {
		err = m.list(ctx)
	}
	if err == nil {
		m.schedule()
	} else if ctx.Err() == nil {
		m.league.cfg.Log.Error("a league match is held up", "match", m.ID, "error", err)
		m.timer.Reset(retryAfter)
	}
	return m.Status == live
}

// unlisted reports whether other nodes have yet to learn of the step under way.
func (m *match) unlisted() bool {
	return m.Status == live && m.Step != m.listed && m.league.db.Shared()
}

// list stores the step under way, for the lists of other nodes.
func (m *match) list(ctx context.Context) error {
	if !m.unlisted() || time.Now().Before(m.listAt) {
		return nil
	}
	err := m.league.db.Exec(ctx, `UPDATE league_matches SET step = $1, updated_at_ms = $2 WHERE id = $3 AND status = 'live'`,
		m.Step, m.UpdatedAtMs, m.ID)
	if err == nil {
		m.listed, m.listAt = m.Step, time.Now().Add(listEvery)
	}
	return err
}

// restartLimits sees that each player has a whole turn from the given time, to act or to redeem.
func (m *match) restartLimits(ctx context.Context, from time.Time) error {
	by := from.Add(m.league.cfg.TurnLimit)
	if by.After(m.deadline) {
		m.deadline = by
	}
	if !by.After(m.inviteBy) {
		return nil
	}
	if by.Add(-inviteSlack).UnixMilli() > m.InviteByMs {
		err := m.league.db.Exec(ctx, `UPDATE league_matches SET invite_by_ms = $1 WHERE id = $2`, by.UnixMilli(), m.ID)
		if err != nil {
			return err
		}
		m.InviteByMs = by.UnixMilli()
	}
	m.inviteBy = by
	return nil
}

// schedule sets the timer for the next thing that falls due.
func (m *match) schedule() {
	if m.Status != live {
		return
	}
	due := m.deadline
	if m.inviteBy.Before(due) && slices.ContainsFunc(m.seats, (*seat).invited) {
		due = m.inviteBy
	}
	if m.unlisted() && m.listAt.Before(due) {
		due = m.listAt
	}
	nodeMustAct := func(s *seat) bool { return (s.house() || s.Lapsed) && m.table.CanAct(s.Player) && !s.awaitsModel() }
	if m.done() || slices.ContainsFunc(m.seats, nodeMustAct) {
		due = time.Now()
	}
	m.timer.Reset(time.Until(due))
}

func (s *seat) invited() bool { return !s.house() && !s.Lapsed && s.Redemptions == 0 }

// done reports whether a live match should be ended.
func (m *match) done() bool {
	return m.broken || m.table.Over() || !slices.ContainsFunc(m.seats, func(s *seat) bool { return !s.house() && !s.gone() })
}

// advance lets invites lapse, plays for house bots and silent players, and ends a match that is over.
func (m *match) advance(ctx context.Context) error {
	if m.Status != live {
		return nil
	}
	// The time is taken first, so that a freeze after the check for stalls cannot pass for a player's silence.
	now := time.Now()
	if err := m.restartLimits(ctx, m.league.steadySince()); err != nil {
		return err
	}
	for _, s := range m.seats {
		if s.invited() && !now.Before(m.inviteBy) {
			err := m.league.db.Exec(ctx, `UPDATE league_seats SET lapsed = TRUE, held = FALSE
				WHERE match_id = $1 AND player = $2`, m.ID, s.Player)
			if err != nil {
				return err
			}
			s.Lapsed = true
		}
	}
	if m.done() {
		return m.end(ctx)
	}
	var entries []game.Entry
	for _, player := range m.table.Awaited() {
		switch s := m.seats[player]; {
		case s.house():
			if entry, ready := s.playHouse(!now.Before(m.deadline)); ready {
				entries = append(entries, entry)
			}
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
