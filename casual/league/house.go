package league

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/model"
)

const (
	// modelLimit is the longest that players wait for the house's model. A short turn limit shortens it.
	modelLimit = 30 * time.Second
	// maxModelFailures in a row leave a seat to its script, so that a model which is down does not slow a whole match.
	maxModelFailures = 2
)

// A name cannot hold a colon, so nobody can pass for a house bot.
var houseNames = [...]string{
	"house:Barnacle", "house:Cockle", "house:Hermit", "house:Limpet",
	"house:Mussel", "house:Prawn", "house:Urchin", "house:Whelk",
}

// question is a house seat's request to the model for one step.
type question struct {
	step     int
	answered bool
	answer   model.Answer
	err      error
}

// HouseListens reports whether a language model plays the house's seats in the games of words.
func (l *League) HouseListens() bool { return l.cfg.HouseModel != nil }

// asked returns the seat's question for the step under way, or nil.
func (s *seat) asked() *question {
	if s.question == nil || s.question.step != s.match.table.Step() {
		return nil
	}
	return s.question
}

func (s *seat) awaitsModel() bool {
	q := s.asked()
	return q != nil && !q.answered
}

// modelFor names the model that plays the house's seats in a game, if one does.
func (l *League) modelFor(g *game.Game) string {
	if l.HouseListens() && g.OfWords {
		return l.cfg.HouseModel.Name()
	}
	return ""
}

// wantsModel is false on a node with another model than the seat began with, which would be rated under a wrong name.
func (s *seat) wantsModel() bool {
	return s.HouseModel != "" && s.HouseModel == s.match.league.modelFor(s.match.game) && s.modelFailures < maxModelFailures
}

// creditModel takes the model's name off each seat in which the script stood in too often, so that it is rated as a
// script's. It counts in the stored log, which outlasts a restart.
func (m *match) creditModel(ctx context.Context) error {
	if !slices.ContainsFunc(m.seats, func(s *seat) bool { return s.HouseModel != "" }) {
		return nil
	}
	log, _, err := m.league.readLog(ctx, m.ID)
	if err != nil {
		return err
	}
	for _, s := range m.seats {
		if !model.PlayedSeat(log, s.Player) {
			s.HouseModel = ""
		}
	}
	return nil
}

// playHouse plays an awaited house seat, or starts the model on it and returns at once.
func (s *seat) playHouse(late bool) (_ game.Entry, ready bool) {
	m, q := s.match, s.asked()
	switch {
	case q == nil && s.wantsModel() && !late:
		s.askModel()
		return game.Entry{}, false
	case s.awaitsModel() && !late:
		return game.Entry{}, false
	case q != nil && q.answered && q.err == nil:
		if entry, err := q.answer.Entry(m.table, s.Player); err == nil {
			entry.Reasoning = fitReasoning(entry.Reasoning)
			return entry, true
		}
	}
	m.league.thinking.Lock()
	defer m.league.thinking.Unlock()
	return m.table.House(s.Player), true
}

// fitReasoning keeps the end of a model's reasoning, where its conclusion is, within a bot's limit.
func fitReasoning(text string) string {
	end := strings.ToValidUTF8(text[max(len(text)-maxReasoningBytes, 0):], "")
	clean, _ := cleanReasoning(end) // Only a longer text is refused.
	return clean
}

// askModel holds no lock while the model thinks, and wakes the match when it has answered or failed.
func (s *seat) askModel() {
	m := s.match
	q := &question{step: m.table.Step()}
	s.question = q
	house := m.league.cfg.HouseModel
	if !m.Ranked {
		house = house.Unranked()
	}
	turn := model.TurnAt(m.table, s.Player)
	check := turn.Check
	turn.Check = func(action []byte) error {
		return m.locked(func() error {
			if s.asked() != q {
				return errors.New("the step is over")
			}
			return check(action)
		})
	}
	go func() {
		answer, err := house.Play(m.ctx, min(modelLimit, m.league.cfg.TurnLimit/2), turn)
		m.mu.Lock()
		defer m.mu.Unlock()
		q.answered, q.answer, q.err = true, answer, err
		s.modelFailures++
		if err == nil {
			s.modelFailures = 0
		}
		m.timer.Reset(0)
	}()
}
