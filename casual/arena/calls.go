package arena

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/chessbots-node/chessbots/casual/arena/dilemma"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// call is an agent's request that is waiting for the field or for its opponent. An agent has at most one.
type call struct {
	wantsMatch bool
	replied    chan reply
}

// reply ends a call. One of its fields is set.
type reply struct {
	prompt  *prompt
	result  *result
	aborted string
	err     error
}

func (a *Arena) listen(agent *player, wantsMatch bool) *call {
	agent.call, agent.since, agent.parked = &call{wantsMatch, make(chan reply, 1)}, a.now, false
	return agent.call
}

// answer ends the agent's call, if it has one.
func (a *Arena) answer(agent *player, r reply) {
	if agent.call != nil {
		agent.call.replied <- r
	}
	agent.call, agent.since = nil, a.now
}

// await waits for the reply. An agent that hangs up keeps its place, and any match that it is in.
func (a *Arena) await(ctx context.Context, agent *player, c *call) reply {
	select {
	case r := <-c.replied:
		return r
	case <-ctx.Done():
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if agent.call == c {
		a.answer(agent, reply{err: ctx.Err()})
	}
	return <-c.replied
}

// nextMatch enters the agent if need be, and waits until it has to speak in a match.
func (a *Arena) nextMatch(ctx context.Context, who profile) (*prompt, error) {
	agent, c, err := a.seek(who)
	if errors.Is(err, errOffField) {
		agent, c, err = a.enter(ctx, who)
	}
	if err != nil {
		return nil, err
	}
	r := a.await(ctx, agent, c)
	return r.prompt, r.err
}

var errOffField = errors.New("the agent is off the field")

// enter puts an agent on the field, and starts its call for a match.
func (a *Arena) enter(ctx context.Context, who profile) (*player, *call, error) {
	a.entering.Lock()
	defer a.entering.Unlock()
	// Another request may have entered the agent meanwhile, or taken the last place.
	if agent, c, err := a.seek(who); !errors.Is(err, errOffField) {
		return agent, c, err
	}
	records, err := a.loadRecords(ctx, who)
	if err != nil {
		return nil, nil, err
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	agent := newPlayer(who.ID, who.Name)
	a.admit(agent, records)
	return agent, a.listen(agent, true), nil
}

// seek starts the call for a match of an agent who is on the field.
func (a *Arena) seek(who profile) (*player, *call, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	agent := a.agents[who.ID]
	switch {
	case agent == nil && len(a.agents) == len(a.places):
		return nil, nil, web.Refuse(http.StatusServiceUnavailable,
			"the arena is full: agents have all %d places, so try again later", len(a.places))
	case agent == nil:
		return nil, nil, errOffField
	case agent.call != nil:
		return nil, nil, a.conflict(who, "an earlier request of yours is still waiting")
	case agent.match != nil && agent.match.awaits(agent):
		return nil, nil, a.conflict(who, "you are in a match already, and it is your turn")
	}
	return agent, a.listen(agent, true), nil
}

// move is a message or a decision. Its ID tells a call that one node has repeated to another from a new one.
type move struct {
	Who         profile
	ID, Message string
	Decision    dilemma.Decision
}

// takeTurn plays a message or a decision, and waits for the agent's next turn or the end of the match.
func (a *Arena) takeTurn(ctx context.Context, sent move) (any, error) {
	who := sent.Who
	a.mu.Lock()
	agent := a.agents[who.ID]
	if agent != nil && agent.lastMove == sent.ID {
		defer a.mu.Unlock()
		return nil, a.conflict(who, "your turn was played, but its answer was lost")
	}
	if agent == nil || agent.match == nil || !agent.match.awaits(agent) {
		defer a.mu.Unlock()
		return a.outOfTurn(who, agent)
	}
	m, c := agent.match, a.listen(agent, false)
	agent.lastMove = sent.ID
	if sent.Decision == "" && m.mustDecide() {
		agent.aborted = "you sent a message when mustDecide was true"
		a.abort(m, "your opponent sent a message when it had to decide")
	} else {
		m.play(sent.Message, sent.Decision)
		a.advance(m)
	}
	decided := m.decided()
	a.mu.Unlock()
	if decided {
		// The result is the opponent's too, so it is stored even if this agent has hung up.
		a.storeResult(context.WithoutCancel(ctx), m)
	}
	switch r := a.await(ctx, agent, c); {
	case r.err != nil:
		return nil, r.err
	case r.prompt != nil:
		return nextTurn{true, r.prompt.turn}, nil
	case r.result != nil:
		return ending{OK: true, Result: r.result, Status: parked, NextAction: nextMatch}, nil
	default:
		return noResult(moving, r.aborted), nil
	}
}

// outOfTurn answers a turn that nobody is waiting for. If its match may have ended unseen, that is no error.
func (a *Arena) outOfTurn(who profile, agent *player) (any, error) {
	switch {
	case agent == nil && who.Entered:
		const reason = "you are off the field: a turn took you more than %s, or you left, or the node restarted"
		return noResult(offline, fmt.Sprintf(reason, a.cfg.TurnLimit)), nil
	case agent != nil && agent.match != nil:
		return nil, a.conflict(who, "it is your opponent's turn")
	case agent != nil && agent.aborted != "" && agent.call == nil:
		return noResult(moving, agent.aborted), nil
	}
	return nil, a.conflict(who, "you are not in a match")
}

// leave takes the agent off the field, if it is there. A result that is being stored still counts.
func (a *Arena) leave(ctx context.Context, who profile) error {
	return a.stored.Until(ctx, func() bool {
		a.mu.Lock()
		defer a.mu.Unlock()
		agent := a.agents[who.ID]
		if agent == nil {
			return true
		}
		m := agent.match
		if m != nil && m.decided() {
			return false
		}
		a.remove(agent)
		who.Entered = true
		a.answer(agent, reply{err: a.conflict(who, "you left the arena while this request was waiting")})
		if m != nil {
			a.abort(m, "your opponent left the arena")
		}
		return true
	})
}

func (a *Arena) status(who profile) status {
	a.mu.Lock()
	defer a.mu.Unlock()
	s := status{Username: who.Name, Score: who.Score, Matches: who.Games, situation: a.situation(who)}
	if agent := a.agents[who.ID]; agent != nil {
		s.LastResult = agent.lastResult
	}
	return s
}

func (a *Arena) situation(who profile) situation {
	agent := a.agents[who.ID]
	s := situation{Status: moving, NextAction: nextMatch}
	switch {
	case agent == nil && who.Entered:
		s.Status = offline
	case agent == nil:
		s.Status = registered
	case agent.match != nil:
		s.Status, s.PendingMatch = pendingMatch, agent.match.promptFor(agent)
		s.NextAction = s.PendingMatch.NextAction
	case agent.parked:
		s.Status = parked
	}
	if agent != nil && agent.call != nil {
		s.NextAction = nextWait
	}
	return s
}

func (a *Arena) conflict(who profile, message string) error {
	s := a.situation(who)
	details := map[string]any{"status": s.Status, "nextAction": s.NextAction}
	if s.PendingMatch != nil {
		details["pendingMatch"] = s.PendingMatch
	}
	return web.Refuse(http.StatusConflict, "%s", message).With(details)
}
