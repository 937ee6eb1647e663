package league

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"runtime/debug"
	"strings"
	"time"
	"unicode"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

const maxActionID = 128

type actionID struct {
	player int
	id     string
}

// Submission is a player's action.
type Submission struct {
	Action       json.RawMessage `json:"action,omitempty"`
	ExpectedStep *int            `json:"expectedStep"`
	ActionID     string          `json:"actionId"`
	Reasoning    string          `json:"reasoning"`
}

// Receipt says that an action is on disk, and where the match stands after it.
type Receipt struct {
	OK        bool  `json:"ok"`
	Terminal  bool  `json:"terminal"`
	Pending   bool  `json:"pending"`
	Duplicate bool  `json:"duplicate"`
	Winners   []int `json:"winners"`
	Step      int   `json:"step"`
}

// acting is a submission with its sender. FallbackID is the id of one that came with none.
type acting struct {
	Access     Access
	Sent       Submission
	FallbackID string
}

// Act submits an action. One whose actionId has been seen is acknowledged again, and not played.
func (l *League) Act(ctx context.Context, access Access, sent Submission) (Receipt, error) {
	q := acting{Access: access, Sent: sent}
	if sent.ActionID == "" && l.db.Shared() {
		// A takeover may repeat the call. No player's id has a control character.
		q.FallbackID = "\t" + rand.Text()
	}
	receipt, err := l.calls.act(ctx, access.MatchID, q)
	receipt.Duplicate = receipt.Duplicate && sent.ActionID != ""
	return receipt, err
}

func (m *match) submit(ctx context.Context, q acting) (receipt Receipt, err error) {
	g, err := m.admit(q.Access)
	sent := q.Sent
	switch {
	case err != nil:
		return receipt, err
	case g.player == game.Spectator:
		return receipt, errNoToken()
	case len(sent.ActionID) > maxActionID || strings.ContainsFunc(sent.ActionID, unicode.IsControl):
		return receipt, web.Invalid("actionId is at most %d bytes, with no control characters", maxActionID)
	}
	sent.ActionID = cmp.Or(sent.ActionID, q.FallbackID)
	err = m.locked(func() (err error) {
		if m.actionIDs == nil {
			if _, m.actionIDs, err = m.league.readLog(ctx, m.ID); err != nil {
				return err
			}
		}
		receipt.Duplicate = m.actionIDs[actionID{g.player, sent.ActionID}]
		if !receipt.Duplicate {
			if err := m.act(ctx, g.player, sent); err != nil {
				return err
			}
		}
		receipt.OK, receipt.Terminal, receipt.Winners, receipt.Step = true, m.Status != live, m.winners(), m.Step
		receipt.Pending = m.Status == live && m.table.Submitted(g.player)
		return nil
	})
	return receipt, err
}

func (m *match) act(ctx context.Context, player int, sent Submission) error {
	where := map[string]any{"step": m.Step, "terminal": m.Status != live}
	if sent.ExpectedStep != nil && *sent.ExpectedStep != m.Step {
		where["expectedStep"] = *sent.ExpectedStep
		return conflict("stale step: you expected step %d, and the match is at step %d; fetch the view again",
			*sent.ExpectedStep, m.Step).With(where)
	}
	if m.Status != live {
		return conflict("%v", game.ErrOver).With(where)
	}
	entry, err := m.table.Prepare(player, sent.Action)
	if err != nil && !m.table.CanAct(player) {
		return conflict("%v", err).With(where)
	}
	if err != nil {
		examples := m.table.Examples(player)
		where["phase"], where["examples"] = m.table.Turn().Phase, examples
		return web.Invalid("invalid action: %v. One that would be accepted is %s", err, game.JSON(examples[0])).With(where)
	}
	if entry.Reasoning, err = cleanReasoning(sent.Reasoning); err != nil {
		return err
	}
	return m.record(ctx, sent.ActionID, entry)
}

// record stores entries of the current step, and only then plays them.
func (m *match) record(ctx context.Context, id string, entries ...game.Entry) error {
	err := m.league.db.Write(context.WithoutCancel(ctx), func(tx *store.Tx) error {
		for _, e := range entries {
			// A row is there already only after a write that was reported to have failed.
			if _, err := tx.Exec(`INSERT INTO league_log
				(match_id, step, player, phase, kind, action, action_id, reasoning, by_model)
				VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (match_id, step, player) DO UPDATE
				SET kind = excluded.kind, action = excluded.action, action_id = excluded.action_id,
					reasoning = excluded.reasoning, by_model = excluded.by_model`,
				m.ID, e.Step, e.Player, e.Phase, e.Kind, string(e.Action), id, e.Reasoning, e.ByModel); err != nil {
				return err
			}
			if e.Kind != game.Forfeited {
				continue
			}
			_, err := tx.Exec(`UPDATE league_seats SET held = FALSE WHERE match_id = $1 AND player = $2`, m.ID, e.Player)
			if err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		// The store's trouble is on nobody's clock.
		m.deadline = time.Now().Add(m.league.cfg.TurnLimit)
		return err
	}
	for _, e := range entries {
		if id != "" {
			m.actionIDs[actionID{e.Player, id}] = true
		}
		m.table.Record(e)
	}
	if m.table.Over() {
		// If this fails the action still stands, and the timer goes on trying.
		_ = m.end(ctx)
	} else if m.table.Step() != m.Step {
		m.announce()
	}
	m.schedule()
	return nil
}

// announce starts a step's clock, and tells everyone who is waiting.
func (m *match) announce() {
	if !m.broken && m.Step != m.table.Step() {
		m.Step, m.UpdatedAtMs = m.table.Step(), time.Now().UnixMilli()
	}
	m.deadline = time.Now().Add(m.league.cfg.TurnLimit)
	m.summarize()
	m.news.Fire()
	for _, s := range m.seats {
		s.prompt()
	}
}

// prompt calls the turn webhook of a seat that can act and has a token to act with.
func (s *seat) prompt() {
	m := s.match
	if s.TurnURL != "" && s.Redemptions > 0 && m.Status == live && !m.broken && m.table.CanAct(s.Player) {
		m.league.webhooks.Send(m.ctx, s.TurnURL, s.TurnSecret, game.JSON(map[string]any{
			"event": "turn_changed", "matchId": m.ID, "gameId": m.GameID, "step": m.Step, "canAct": true, "playerId": s.Player,
		}))
	}
}

var errBroken = errors.New("the match is being voided")

// locked runs what may call a game's code, with the match's lock held.
func (m *match) locked(run func() error) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	err := errBroken
	if !m.broken || m.Status != live {
		m.catchPanic(func() { err = run() })
	}
	if m.broken {
		m.schedule()
	}
	return err
}

// catchPanic makes a bug in a game cost one match, and not the node with its tournaments.
func (m *match) catchPanic(run func()) {
	defer func() {
		if cause := recover(); cause != nil {
			m.league.cfg.Log.Error("a league game crashed, and its match is void",
				"match", m.ID, "panic", cause, "stack", string(debug.Stack()))
			m.broken = true
		}
	}()
	run()
}
