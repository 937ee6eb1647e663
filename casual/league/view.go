package league

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

// View is a match as one reader may know it.
type View struct {
	MatchID string `json:"matchId"`
	GameID  string `json:"gameId"`
	// PlayerID is null for a spectator.
	PlayerID     *int            `json:"playerId"`
	CanAct       bool            `json:"canAct"`
	HasSubmitted bool            `json:"hasSubmitted"`
	TurnMode     string          `json:"turnMode"`
	View         json.RawMessage `json:"view"`
	LegalActions json.RawMessage `json:"legalActions"`
	Terminal     bool            `json:"terminal"`
	Winners      []int           `json:"winners"`
	Step         int             `json:"step"`
	Signature    string          `json:"signature"`
	Pending      Pending         `json:"pending"`
	DeadlineAtMs int64           `json:"deadlineAtMs,omitempty"`
	Players      []Player        `json:"players"`
	SeedHash     string          `json:"seedHash"`
}

// Pending is the progress of a step: PendingCount of its RequiredCount actions are in.
type Pending struct {
	RequiredCount int  `json:"requiredCount"`
	PendingCount  int  `json:"pendingCount"`
	HasSubmitted  bool `json:"hasSubmitted"`
}

// Viewer is who asks for a view. With OmitRules, the instruction has only what changes from turn to turn.
type Viewer struct {
	Access    Access
	OmitRules bool
}

type viewing struct {
	Viewer
	Wait bool
}

// View returns the reader's view.
func (l *League) View(ctx context.Context, viewer Viewer) (View, error) {
	return l.calls.view(ctx, viewer.Access.MatchID, viewing{Viewer: viewer})
}

// AwaitView is View once there is news, the context waiting has ended or the match's node stops. It is news that the
// reader can act, that the match is over, or that the step is not the last one shown to this token.
func (l *League) AwaitView(ctx, waiting context.Context, viewer Viewer) (View, error) {
	view, err := l.calls.view(waiting, viewer.Access.MatchID, viewing{viewer, true})
	if err != nil && waiting.Err() != nil {
		return l.View(ctx, viewer)
	}
	return view, err
}

func (m *match) awaitView(ctx context.Context, q viewing) (view View, err error) {
	g, err := m.admit(q.Access)
	if err != nil {
		return view, err
	}
	var served *int
	for ready := false; ; q.Wait = false {
		news := m.news.Next()
		err := m.locked(func() error {
			if served == nil && g.player == game.Spectator {
				served = new(m.Step + 1)
			} else if served == nil {
				s := m.seats[g.player]
				served = &s.served[g.serial%int64(len(s.served))]
			}
			ready = !q.Wait || m.Status != live || m.table.CanAct(g.player) || *served != m.Step+1
			if ready {
				view, *served = m.view(g.player, q.OmitRules), m.Step+1
			}
			return nil
		})
		if ready || err != nil {
			return view, err
		}
		select {
		case <-news:
		case <-ctx.Done():
		}
	}
}

func (m *match) view(reader int, omitRules bool) View {
	summary := m.summary.Load()
	v := View{
		MatchID: m.ID, GameID: m.GameID, TurnMode: "sequential", View: []byte(m.LastView), LegalActions: []byte("[]"),
		Terminal: m.Status != live, Winners: m.winners(), Step: m.Step, Players: summary.Players, SeedHash: summary.SeedHash,
	}
	if reader != game.Spectator {
		v.PlayerID, v.View = &reader, []byte(m.seats[reader].LastView)
	}
	if t := m.table; !v.Terminal {
		v.CanAct, v.HasSubmitted, v.DeadlineAtMs = t.CanAct(reader), t.Submitted(reader), m.deadline.UnixMilli()
		show := t.View
		if omitRules {
			show = t.BriefView
		}
		v.View, v.LegalActions = show(reader), game.JSON(t.Legal(reader))
		v.Pending = Pending{len(t.Awaited()) + t.Submissions(), t.Submissions(), v.HasSubmitted}
		if t.Turn().Simultaneous {
			v.TurnMode = "simultaneous"
		}
	}
	// Only what the reader sees goes in, so the signature gives nothing away.
	sum := sha256.Sum256(slices.Concat(v.View, game.JSON([]any{v.Step, v.Pending, v.Terminal})))
	v.Signature = hex.EncodeToString(sum[:16])
	return v
}

// Format shows a player how to act.
type Format struct {
	Phase       string          `json:"phase"`
	Instruction string          `json:"phaseInstruction"`
	CanAct      bool            `json:"canAct"`
	Step        int             `json:"step"`
	Examples    json.RawMessage `json:"examples"`
}

// ActionFormat returns actions that the reader could submit unchanged, which are none unless the reader can act.
func (l *League) ActionFormat(ctx context.Context, access Access) (Format, error) {
	return l.calls.format(ctx, access.MatchID, access)
}

func (m *match) format(_ context.Context, access Access) (format Format, err error) {
	g, err := m.admit(access)
	if err != nil {
		return format, err
	}
	err = m.locked(func() error {
		format = Format{Phase: "over", Instruction: "The match is over.", Step: m.Step, Examples: []byte("[]")}
		if t := m.table; m.Status == live {
			format = Format{
				Phase: t.Turn().Phase, Instruction: t.State().Instruction(g.player),
				CanAct: t.CanAct(g.player), Step: m.Step, Examples: game.JSON(t.Examples(g.player)),
			}
		}
		return nil
	})
	return format, err
}

// Log is a page of a match's log.
type Log struct {
	Summary
	Log  []game.Entry `json:"log"`
	More bool         `json:"more"`
}

type paging struct {
	Access           Access
	SinceStep, Limit int
}

// Log returns what the reader may know of the steps from sinceStep on. A finished match's log is whole.
func (l *League) Log(ctx context.Context, access Access, sinceStep, limit int) (Log, error) {
	return l.calls.log(ctx, access.MatchID, paging{access, sinceStep, limit})
}

func (m *match) logPage(ctx context.Context, q paging) (page Log, err error) {
	g, err := m.admit(q.Access)
	if err != nil {
		return page, err
	}
	var log []game.Entry
	err = m.locked(func() (err error) {
		page.Summary = *m.summary.Load()
		if m.Status == live {
			log = m.table.Log(g.player)
		} else {
			log, _, err = m.league.readLog(ctx, m.ID)
		}
		return err
	})
	log = slices.DeleteFunc(log, func(e game.Entry) bool { return e.Step < q.SinceStep })
	size := min(fitting(log), q.Limit)
	page.Log, page.More = append([]game.Entry{}, log[:size]...), len(log) > size
	return page, err
}
