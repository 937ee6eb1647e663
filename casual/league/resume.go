package league

import (
	"context"
	"encoding/hex"
	"errors"
	"time"

	"github.com/chessbots-node/chessbots/casual/game"
)

// logRow is a stored game.Entry.
type logRow struct {
	Step, Player        int
	Phase, Kind, Action string
	ActionID            string `db:"action_id"`
	Reasoning           string
	ByModel             bool `db:"by_model"`
}

func (l *League) readLog(ctx context.Context, matchID string) (log []game.Entry, ids map[actionID]bool, err error) {
	var rows []logRow
	err = l.db.SelectContext(ctx, &rows, `SELECT step, player, phase, kind, action, action_id, reasoning, by_model
		FROM league_log WHERE match_id = $1 ORDER BY step, player`, matchID)
	ids = map[actionID]bool{}
	for _, row := range rows {
		log = append(log, game.Entry{
			Step: row.Step, Phase: row.Phase, Kind: row.Kind, Player: row.Player, Action: []byte(row.Action),
			Reasoning: row.Reasoning, ByModel: row.ByModel,
		})
		if row.ActionID != "" {
			ids[actionID{row.Player, row.ActionID}] = true
		}
	}
	return log, ids, err
}

// open replays a live match that nobody else can reach yet, and starts every limit afresh. One that cannot be
// replayed is voided.
func (m *match) open(ctx context.Context) error {
	l := m.league
	log, ids, err := l.readLog(ctx, m.ID)
	if err != nil {
		return err
	}
	m.ctx, m.actionIDs, m.listed = ctx, ids, m.Step
	l.thinking.Lock()
	m.catchPanic(func() { err = m.resume(log) })
	l.thinking.Unlock()
	if err != nil {
		l.cfg.Log.Warn("a league match cannot be resumed, and is void", "match", m.ID, "error", err)
		m.broken = true
	}
	if m.broken && len(log) > 0 {
		m.Step = log[len(log)-1].Step + 1
	}
	if err := m.restartLimits(ctx, time.Now()); err != nil {
		return err
	}
	m.timer = time.NewTimer(0)
	m.announce()
	for _, s := range m.seats {
		if s.InviteURL != "" && s.invited() {
			l.webhooks.Send(ctx, s.InviteURL, "", game.JSON(l.invite(s.offer())))
		}
	}
	return nil
}

func (m *match) resume(log []game.Entry) error {
	g, seed, err := m.origin()
	if err != nil {
		return err
	}
	m.game = g
	// The table goes on calling this for the steps still to come.
	m.table, err = game.Retrace(g, len(m.seats), seed, log, func(t *game.Table) {
		if !t.Over() {
			m.turns = append(m.turns, t.Awaited())
		}
	})
	return err
}

// origin is what the match's log is played from.
func (m *match) origin() (_ *game.Game, seed game.Seed, err error) {
	g := m.league.game(m.GameID)
	if g == nil || g.Version != m.GameVersion {
		return nil, seed, errors.New("its game's rules have changed")
	}
	_, err = hex.Decode(seed[:], []byte(m.SecretSeed))
	return g, seed, err
}
