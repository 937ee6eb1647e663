package prompts

import (
	"fmt"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

const pass = "pass"

type action struct {
	Type   string `json:"type"`
	Text   string `json:"text,omitempty"`
	Answer *int   `json:"answerId,omitempty"`

	round int
}

func (s *state) Legal(player int) (list []game.Action) {
	if s.phase == submit {
		return []game.Action{action{Type: submit, Text: game.Fill}, action{Type: pass}}
	}
	for _, id := range s.choices(player) {
		list = append(list, action{Type: vote, Answer: &id})
	}
	return list
}

func (s *state) Examples(player int) []game.Action {
	if s.phase == submit {
		return []game.Action{action{Type: submit, Text: "a nervous llama"}, action{Type: pass}}
	}
	return []game.Action{s.Default(player)}
}

// Default never abstains: a vote can only help a rival, so abstaining would always be best. The first answer is as
// good as a random one, since they are shuffled.
func (s *state) Default(player int) game.Action {
	if s.phase == submit {
		return action{Type: pass}
	}
	return action{Type: vote, Answer: &s.choices(player)[0]}
}

func (s *state) Check(player int, input game.Input) (game.Action, error) {
	var sent action
	err := input.Decode(&sent)
	if err != nil {
		return nil, err
	}
	checked := action{Type: input.Type, round: s.played}
	switch {
	case s.phase == submit && input.Type == submit:
		checked.Text, err = game.Text("text", sent.Text, maxAnswer)
	case s.phase == submit && input.Type != pass:
		err = input.Unexpected(submit, pass)
	case s.phase == vote && input.Type != vote:
		err = input.Unexpected(vote)
	case s.phase == vote:
		checked.Answer = sent.Answer
		if sent.Answer == nil || !slices.Contains(s.choices(player), *sent.Answer) {
			err = fmt.Errorf("answerId has to be that of an answer other than your own: one of %s",
				game.JSON(s.choices(player)))
		}
	}
	return checked, err
}
