package spyhunt

import (
	"errors"
	"fmt"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

type action struct {
	Type     string `json:"type"`
	Target   *int   `json:"target,omitempty"`
	Text     string `json:"text,omitempty"`
	Location string `json:"location,omitempty"`
}

var openTypes = map[string][]string{
	discuss:     {"say", "end_discussion"},
	interrogate: {"interrogate"},
	answer:      {"answer"},
	vote:        {"vote", "abstain"},
	lastGuess:   {"guess_location", "abstain"},
}

func (s *state) others(player int) []int {
	return slices.DeleteFunc(s.present(), func(p int) bool { return p == player })
}

// actions lists the player's choices, with the given text, targets and guesses.
func (s *state) actions(player int, text string, targets []int, guesses ...string) (list []game.Action) {
	switch s.phase {
	case discuss:
		list = append(list, action{Type: "say", Text: text}, action{Type: "end_discussion"})
	case interrogate:
		for _, target := range targets {
			question := questions[(s.round+player)%len(questions)]
			list = append(list, action{Type: "interrogate", Target: &target, Text: question})
		}
	case answer:
		list = append(list, action{Type: "answer", Text: text})
	case vote:
		for _, target := range targets {
			list = append(list, action{Type: "vote", Target: &target})
		}
		fallthrough
	case lastGuess:
		list = append(list, action{Type: "abstain"})
	}
	if player == s.spy {
		for _, guess := range guesses {
			list = append(list, action{Type: "guess_location", Location: guess})
		}
	}
	return list
}

func (s *state) Legal(player int) []game.Action {
	if s.phase == lastGuess {
		return s.actions(player, "", nil, locationNames()...)
	}
	return s.actions(player, game.Fill, s.others(player), game.Pick(1))
}

func (s *state) Examples(player int) []game.Action {
	const text = "I have been here long enough to know my way around."
	return s.actions(player, text, s.others(player)[:1], locations[0].name)
}

func (s *state) Default(player int) game.Action {
	switch s.phase {
	case discuss:
		return action{Type: "end_discussion"}
	case interrogate:
		return s.Examples(player)[0]
	case answer:
		return action{Type: "answer", Text: "(no answer)"}
	default:
		return action{Type: "abstain"}
	}
}

func (s *state) Check(player int, input game.Input) (game.Action, error) {
	var sent action
	err := input.Decode(&sent)
	if err != nil {
		return nil, err
	}
	if input.Type == "guess_location" {
		return s.checkGuess(player, sent.Location)
	}
	if !slices.Contains(openTypes[s.phase], input.Type) {
		return nil, input.Unexpected(openTypes[s.phase]...)
	}
	checked := action{Type: input.Type}
	if input.Type == "interrogate" || input.Type == "vote" {
		if sent.Target == nil || !slices.Contains(s.others(player), *sent.Target) {
			return nil, fmt.Errorf("target has to be another player's id: one of %s", game.JSON(s.others(player)))
		}
		checked.Target = sent.Target
	}
	if input.Type == "say" || input.Type == "interrogate" || input.Type == "answer" {
		checked.Text, err = game.Text("text", sent.Text, maxText)
		if err != nil {
			return nil, err
		}
	}
	return checked, nil
}

func (s *state) checkGuess(player int, name string) (game.Action, error) {
	if player != s.spy {
		return nil, errors.New("only the spy may guess the location")
	}
	found := findLocation(name)
	if found < 0 {
		return nil, fmt.Errorf("location has to be one of view.locations, which %.40q is not", name)
	}
	return action{Type: "guess_location", Location: locations[found].name}, nil
}
