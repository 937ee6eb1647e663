package clawarena

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/casual/game"
)

type action struct {
	Type      string   `json:"type"`
	Abilities []string `json:"abilities,omitempty"`
	Ability   string   `json:"ability,omitempty"`
}

func use(move int) action {
	if move < firstDrafted {
		return action{Type: abilities[move].id}
	}
	return action{Type: "use", Ability: abilities[move].id}
}

// readyMoves lists the moves that a fighter who is not stunned may make.
func readyMoves(f *fighter, draft []int) []int {
	moves := slices.DeleteFunc(slices.Clone(draft), func(move int) bool { return f.cooldowns[move] > 0 })
	return append(moves, strike, vent)
}

func (s *state) Legal(player int) []game.Action {
	if s.drafting() {
		return []game.Action{struct {
			Type      string `json:"type"`
			Abilities string `json:"abilities"`
		}{"draft", game.Pick(draftSize)}}
	}
	return s.Examples(player)
}

func (s *state) Examples(player int) (examples []game.Action) {
	switch {
	case s.drafting():
		for _, draft := range houseDrafts {
			examples = append(examples, action{Type: "draft", Abilities: draft})
		}
	case s.fighters[player].stunned:
		examples = append(examples, action{Type: "recover"})
	default:
		for _, move := range readyMoves(&s.fighters[player], s.drafts[player]) {
			examples = append(examples, use(move))
		}
	}
	return examples
}

func (s *state) Default(player int) game.Action {
	if s.drafting() || s.fighters[player].stunned {
		return s.Examples(player)[0]
	}
	return use(vent)
}

func (s *state) Check(player int, input game.Input) (game.Action, error) {
	var sent action
	if err := input.Decode(&sent); err != nil {
		return nil, err
	}
	f, name := &s.fighters[player], input.Type
	switch {
	case s.drafting() && name == "draft":
		return checkDraft(sent.Abilities)
	case s.drafting():
		return nil, input.Unexpected("draft")
	case f.stunned && name == "recover":
		return action{Type: "recover"}, nil
	case f.stunned:
		return nil, errors.New("you are stunned, and can only recover this turn")
	case name == "use":
		name = game.Key(sent.Ability)
	case findAbility(name) < 0:
		return nil, input.Unexpected("use", "strike", "vent")
	}
	switch move := findAbility(name); {
	case move < 0, move >= firstDrafted && !slices.Contains(s.drafts[player], move):
		return nil, fmt.Errorf("you did not draft %.40q: you have %s", name, strings.Join(ids(s.drafts[player]), ", "))
	case f.cooldowns[move] > 0:
		readyOn := len(s.history) + 1 + int(f.cooldowns[move])
		return nil, fmt.Errorf("%s is cooling down, and is ready on turn %d", name, readyOn)
	default:
		return use(move), nil
	}
}

func checkDraft(names []string) (game.Action, error) {
	if len(names) != draftSize {
		return nil, fmt.Errorf("abilities has to name %d abilities, not %d", draftSize, len(names))
	}
	var draft []int
	for _, name := range names {
		move := findAbility(game.Key(name))
		if move < firstDrafted {
			return nil, fmt.Errorf("%.40q is not an ability that can be drafted", name)
		}
		if slices.Contains(draft, move) {
			return nil, fmt.Errorf("%s is drafted twice", abilities[move].id)
		}
		draft = append(draft, move)
	}
	slices.Sort(draft)
	return action{Type: "draft", Abilities: ids(draft)}, nil
}
