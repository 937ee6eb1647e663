package arena

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/chessbots-node/chessbots/casual/arena/dilemma"
	"github.com/chessbots-node/chessbots/casual/arena/resident"
)

const (
	// maxTurns counts both sides' turns, so each side's fifth has to be its decision.
	maxTurns   = 10
	maxMessage = 500
)

// match is a conversation and its two decisions.
type match struct {
	// number counts the matches since this node took the arena.
	number int
	// sides are in the order of speaking.
	sides    [2]*side
	turns    int
	lines    []line
	deadline time.Duration
}

type side struct {
	*player
	at       *place
	other    *side
	decision dilemma.Decision
	// character is a resident as it plays this opponent, and unsaid is the rest of its script.
	character resident.Resident
	unsaid    []string
	byModel   bool
}

type line struct {
	speaker *side
	text    string
}

func (m *match) speaker() *side { return m.sides[m.turns%2] }

func (m *match) sideOf(p *player) *side {
	if m.sides[0].player == p {
		return m.sides[0]
	}
	return m.sides[1]
}

// decided reports whether both decisions are in. A match that still has its players then is being stored.
func (m *match) decided() bool { return m.sides[0].decision != "" && m.sides[1].decision != "" }

func (m *match) awaits(p *player) bool { return !m.decided() && m.speaker().player == p }

func (m *match) mustDecide() bool { return m.speaker().other.decision != "" || m.turns >= maxTurns-2 }

func (m *match) play(text string, decision dilemma.Decision) {
	if text != "" {
		m.lines = append(m.lines, line{m.speaker(), text})
	}
	m.speaker().decision = decision
	m.turns++
}

func (m *match) outcome() outcome {
	keeper := m.sides[0]
	if !keeper.keeps(keeper.other.player) {
		keeper = keeper.other
	}
	return outcome{keeper.player, keeper.other.player, keeper.decision, keeper.other.decision}
}

func (a *Arena) begin(p, q *place) {
	if a.rng.IntN(2) == 0 {
		p, q = q, p
	}
	first := &side{player: p.occupant(), at: p}
	first.other = &side{player: q.occupant(), at: q, other: first}
	a.audience.matches++
	m := &match{number: a.audience.matches, sides: [2]*side{first, first.other}}
	for _, s := range m.sides {
		s.match, s.at.match, s.aborted = m, m, ""
		if !s.isAgent() {
			a.prepare(s)
		}
	}
	a.advance(m)
	if m.decided() {
		m.outcome().remember()
		a.audience.keep(m.forSpectators(true))
		if len(a.unsaved) < maxUnsaved {
			a.unsaved = append(a.unsaved, m.outcome())
		}
		m.deadline = a.now + residentPause
	}
}

// advance plays the residents' turns, and prompts the agent whose turn it then is.
func (a *Arena) advance(m *match) {
	for !m.decided() {
		s := m.speaker()
		switch {
		case s.isAgent():
			m.deadline = a.now + a.cfg.TurnLimit
			a.answer(s.player, reply{prompt: m.promptFor(s.player)})
			return
		case s.byModel:
			a.askModel(m)
			return
		default:
			a.playScript(m)
		}
	}
}

// storeResult stores a decided match, and only then tells its agents. The caller does not hold the lock.
func (a *Arena) storeResult(ctx context.Context, m *match) {
	err := a.save(ctx, m.outcome())
	a.mu.Lock()
	defer a.mu.Unlock()
	defer a.stored.Fire()
	if err != nil {
		a.cfg.Log.Error("an arena match could not be stored", "error", err)
		a.abort(m, "the node could not store the result")
		return
	}
	m.outcome().remember()
	a.audience.keep(m.forSpectators(true))
	for _, s := range m.sides {
		if s.isAgent() {
			own, their := s.decision, s.other.decision
			s.lastResult = &result{s.other.name, own, their, dilemma.Payoff(own, their), dilemma.Payoff(their, own)}
			s.parked = s.call == nil || !s.call.wantsMatch
		}
	}
	a.finish(m, func(p *player) reply { return reply{result: p.lastResult} })
}

func (a *Arena) expire(m *match) {
	switch silent := m.speaker().player; {
	case !m.decided():
		a.abort(m, fmt.Sprintf("your opponent took more than %s over a turn", a.cfg.TurnLimit))
		a.remove(silent)
	case !m.sides[0].isAgent() && !m.sides[1].isAgent():
		a.finish(m, nil)
	}
}

// abort ends a match with no result, and its particles move on.
func (a *Arena) abort(m *match, why string) {
	a.finish(m, func(p *player) reply {
		p.aborted = cmp.Or(p.aborted, why)
		return reply{aborted: p.aborted}
	})
}

// finish lets the particles go. An agent who is waiting for a match, and not for the end of this one, waits on.
func (a *Arena) finish(m *match, tell func(*player) reply) {
	for _, s := range m.sides {
		s.match, s.at.match = nil, nil
		if !s.isAgent() {
			continue
		}
		if news := tell(s.player); s.call == nil || !s.call.wantsMatch {
			a.answer(s.player, news)
		}
	}
}
