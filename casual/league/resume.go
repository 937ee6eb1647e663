package league

import (
	"context"
	"encoding/hex"
	"errors"

	"github.com/chessbots-node/chessbots/casual/game"
)

// logRow is a stored game.Entry.
type logRow struct {
	Step, Player        int
	Phase, Kind, Action string
	ActionID            string `db:"action_id"`
}

func (l *League) readLog(ctx context.Context, matchID string) (log []game.Entry, ids map[actionID]bool, err error) {
	var rows []logRow
	err = l.db.SelectContext(ctx, &rows, `SELECT step, player, phase, kind, action, action_id FROM league_log
		WHERE match_id = $1 ORDER BY step, player`, matchID)
	ids = map[actionID]bool{}
	for _, row := range rows {
		log = append(log, game.Entry{Step: row.Step, Phase: row.Phase, Kind: row.Kind, Player: row.Player, Action: []byte(row.Action)})
		if row.ActionID != "" {
			ids[actionID{row.Player, row.ActionID}] = true
		}
	}
	return log, ids, err
}

// resumeMatches replays the live matches. One that cannot be replayed is voided, and keeps no other from going on.
func (l *League) resumeMatches(ctx context.Context) error {
	var ids []string
	if err := l.db.SelectContext(ctx, &ids, `SELECT id FROM league_matches WHERE status = 'live' ORDER BY created_at_ms`); err != nil {
		return err
	}
	l.lobby.Lock()
	defer l.lobby.Unlock()
	for _, id := range ids {
		m, err := l.readMatch(ctx, id)
		if err != nil {
			return err
		}
		var log []game.Entry
		if log, m.actionIDs, err = l.readLog(ctx, id); err != nil {
			return err
		}
		m.guard(func() { err = m.resume(log) })
		if err != nil {
			l.cfg.Log.Warn("a league match cannot be resumed, and is void", "match", id, "error", err)
			m.broken = true
		}
		if m.broken && len(log) > 0 {
			m.Step = log[len(log)-1].Step + 1
		}
		l.open(m)
	}
	return nil
}

func (m *match) resume(log []game.Entry) error {
	g, seed, err := m.origin()
	if err == nil {
		m.game = g
		m.table, err = game.Replay(g, len(m.seats), seed, log)
	}
	return err
}

// origin is what the match's log is played from.
func (m *match) origin() (_ *game.Game, seed game.Seed, err error) {
	q := m.league.queues[m.GameID]
	if q == nil || q.game.Version != m.GameVersion {
		return nil, seed, errors.New("its game's rules have changed")
	}
	_, err = hex.Decode(seed[:], []byte(m.SecretSeed))
	return q.game, seed, err
}
