package telestrations

import (
	"errors"

	"github.com/chessbots-node/chessbots/casual/game"
)

const (
	pass     = "pass"
	maxGuess = 40
)

type action struct {
	Type    string   `json:"type"`
	Drawing []string `json:"drawing,omitempty"`
	Text    string   `json:"text,omitempty"`

	chain int
}

// doodle has no letters, so it spells no word.
var doodle = []string{`  _`, ` (_)`, `--|--`, ` / \`}

func (s *state) Legal(int) []game.Action {
	if s.phase == draw {
		return []game.Action{map[string]string{"type": draw, "drawing": game.Fill}, action{Type: pass}}
	}
	return []game.Action{action{Type: guess, Text: game.Fill}, action{Type: pass}}
}

func (s *state) Examples(int) []game.Action {
	if s.phase == draw {
		return []game.Action{action{Type: draw, Drawing: doodle}, action{Type: pass}}
	}
	return []game.Action{action{Type: guess, Text: "scarecrow"}, action{Type: pass}}
}

func (s *state) Default(int) game.Action { return action{Type: pass} }

func (s *state) Check(_ int, input game.Input) (game.Action, error) {
	checked := action{Type: input.Type, chain: s.played}
	if input.Type == pass {
		return checked, nil
	}
	if input.Type != s.phase {
		return nil, input.Unexpected(s.phase, pass)
	}
	var sent struct {
		Drawing any    `json:"drawing"`
		Text    string `json:"text"`
	}
	err := input.Decode(&sent)
	if err != nil {
		return nil, err
	}
	if s.phase == guess {
		checked.Text, err = game.Text("text", sent.Text, maxGuess)
		return checked, err
	}
	checked.Drawing, err = readDrawing(sent.Drawing)
	if err == nil && spells(checked.Drawing, s.link().Word) {
		err = errors.New("the drawing's letters spell your word, across, down or backwards: use other characters")
	}
	return checked, err
}
