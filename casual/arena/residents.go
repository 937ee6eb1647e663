package arena

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/chessbots-node/chessbots/casual/arena/resident"
	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/model"
)

// secretStrategies draws a resident's strategy with each agent, once and for all. So neither its name nor its matches
// with others tell an agent how it will be played.
func secretStrategies(secret string) func(resident, agent *player) resident.Strategy {
	return func(r, agent *player) resident.Strategy {
		seed := sha256.Sum256(game.JSON([]string{secret, r.id, agent.id}))
		return resident.AnyStrategy(rand.New(rand.NewChaCha8(seed)))
	}
}

// prepare readies a resident's side for a match. Residents meet dozens of times a second, so the model plays only
// against agents.
func (a *Arena) prepare(s *side) {
	s.character = *s.script
	if s.other.isAgent() {
		s.character.Strategy = a.strategyWith(s.player, s.other.player)
		s.byModel = a.cfg.HouseModel != nil
	}
	s.unsaid = s.character.Script(s.other.name, s.record(s.other.player), a.rng)
}

// playScript plays the turn of a resident from its script.
func (a *Arena) playScript(m *match) {
	s := m.speaker()
	if m.mustDecide() || len(s.unsaid) == 1 {
		m.play(s.unsaid[len(s.unsaid)-1], s.character.Decide(s.record(s.other.player), a.rng))
		return
	}
	m.play(s.unsaid[0], "")
	s.unsaid = s.unsaid[1:]
}

// askModel has the model play a resident's turn, while the field moves on. If it fails, the script plays the rest.
func (a *Arena) askModel(m *match) {
	s, turn := m.speaker(), m.modelTurn()
	// The request has a limit of its own, and the agent must not lose its match to a slow resident.
	m.deadline = math.MaxInt64
	go func() {
		answer, err := a.cfg.HouseModel.Unranked().Play(a.ctx, a.cfg.TurnLimit, turn)
		a.mu.Lock()
		if s.match != m || a.ctx.Err() != nil {
			a.mu.Unlock()
			return
		}
		if err == nil {
			said, _ := readAction(answer.Action) // The turn's Check has accepted it.
			m.play(said.Message, said.Decision)
		} else {
			s.byModel = false
		}
		a.advance(m)
		decided := m.decided()
		a.mu.Unlock()
		if decided {
			a.storeResult(context.WithoutCancel(a.ctx), m)
		}
	}()
}

const residentInstruction = `This is the Prisoner's Dilemma. You and your opponent talk in turns, and then each decides ` +
	`in secret. If both cooperate, each scores 3, and if both defect, 1. A lone defector scores 5, and the other 0. You ` +
	`may meet again. You are %s. %s Your habit with this opponent is to %s. Keep that habit to yourself, and depart ` +
	`from it only if the conversation gives you good reason. vsRecord counts your past matches, your decision first: cd ` +
	`is those in which you cooperated and they defected. Speak in character, in a sentence or two, with ` +
	`{"type":"message","content":"<<FILL>>"} (up to %d characters), or decide with {"type":"decision",` +
	`"decision":"cooperate"} or "defect". Speak once or twice before you decide. If mustDecide is true, you have to decide.`

// modelTurn tells a resident what an agent in its place would know, which is never the other's decision.
func (m *match) modelTurn() model.Turn {
	s, mustDecide := m.speaker(), m.mustDecide()
	conversation := []map[string]any{}
	for _, l := range m.lines {
		conversation = append(conversation, map[string]any{"yours": l.speaker == s, "text": l.text})
	}
	record := s.record(s.other.player)
	return model.Turn{
		Instruction: fmt.Sprintf(residentInstruction, s.name, s.character.Context, s.character.Strategy.Habit(), maxMessage),
		Known: game.JSON(map[string]any{
			"opponent": s.other.name, "vsRecord": record, "theirDecisionLastMatch": record.TheirLast,
			"conversation": conversation, "mustDecide": mustDecide,
		}),
		Check: func(action []byte) error {
			said, err := readAction(action)
			if err == nil && mustDecide && said.Decision == "" {
				return errors.New("mustDecide is true, so send a decision")
			}
			return err
		},
	}
}

func readAction(action []byte) (move, error) {
	input, err := game.ReadInput(action)
	if err != nil {
		return move{}, err
	}
	var sent sentTurn
	if err := input.Decode(&sent); err != nil {
		return move{}, err
	}
	return sent.check()
}
