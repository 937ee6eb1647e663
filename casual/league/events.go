package league

import (
	"context"
	"errors"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// Event is where a match stood at a step.
type Event struct {
	MatchID  string `json:"matchId"`
	GameID   string `json:"gameId"`
	Step     int    `json:"step"`
	Terminal bool   `json:"terminal"`
	CanAct   bool   `json:"canAct"`
	PlayerID *int   `json:"playerId"`
	Winners  []int  `json:"winners"`
}

// watching asks for the events after a step or, if that is negative, for where the match stands.
type watching struct {
	Access Access
	After  int
}

// Watch calls tell now and for each later step, until the match is over, tell fails or the context ends.
// It follows the match from node to node. Without a token, CanAct says only whose turn it is.
func (l *League) Watch(ctx context.Context, access Access, tell func(Event) error) error {
	for q := (watching{access, -1}); ; {
		events, err := l.calls.events(ctx, access.MatchID, q)
		_, refused := errors.AsType[*web.Error](err)
		if refused || err != nil && q.After < 0 {
			return err
		}
		// A stream that has started outlasts the node's troubles.
		if err != nil && !wait.Sleep(ctx, retryAfter, nil) {
			return err
		}
		for _, event := range events {
			if err := tell(event); err != nil || event.Terminal {
				return err
			}
			q.After = event.Step
		}
	}
}

func (m *match) awaitEvents(ctx context.Context, q watching) (events []Event, err error) {
	player := q.Access.PlayerID
	if q.Access.PlayerToken == "" {
		q.Access.PlayerID = nil
	}
	g, err := m.admit(q.Access)
	if err != nil {
		return nil, err
	}
	if g.player != game.Spectator {
		player = &g.player
	}
	if err := m.replayTurns(ctx, q.After); err != nil {
		return nil, err
	}
	err = m.news.Until(ctx, func() bool {
		m.mu.Lock()
		defer m.mu.Unlock()
		over := m.Status != live
		// The step under way has its event below, unless the match was broken off in it.
		for step := q.After + 1; q.After >= 0 && step < len(m.turns) && (step < m.Step || over); step++ {
			canAct := player != nil && slices.Contains(m.turns[step], *player)
			events = append(events, Event{m.ID, m.GameID, step, false, canAct, player, nil})
		}
		if over || m.Step > q.After {
			canAct := player != nil && !over && !m.broken && m.Step < len(m.turns) &&
				slices.Contains(m.turns[m.Step], *player) && !m.table.Submitted(g.player)
			events = append(events, Event{m.ID, m.GameID, m.Step, over, canAct, player, m.winners()})
		}
		return len(events) > 0
	})
	return events, err
}

// replayTurns plays a match from the store again, if it ended while its reader was steps behind.
func (m *match) replayTurns(ctx context.Context, after int) error {
	if !m.stored || after < 0 || m.unplayable() || m.Status == finished && after >= m.Step-1 {
		return nil
	}
	log, _, err := m.league.readLog(ctx, m.ID)
	if err != nil {
		return err
	}
	m.league.thinking.Lock()
	defer m.league.thinking.Unlock()
	// If the game's rules have changed, the reader learns only the end.
	m.catchPanic(func() { _ = m.resume(log) })
	return nil
}
