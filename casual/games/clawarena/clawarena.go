// Package clawarena is Claw Arena: a secret draft of abilities, then a duel of simultaneous turns.
package clawarena

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/casual/game"
)

const draftSize = 4

// Game describes Claw Arena.
func Game() *game.Game {
	return &game.Game{
		ID: "tidal_arena", Name: "Claw Arena", Version: 1,
		Description: "A duel. Draft 4 of 12 abilities in secret, then fight in simultaneous turns while pressure builds and the tide rises.",
		MinPlayers:  2, MaxPlayers: 2, MaxSteps: 1 + maxTurns,
		New: func(int, *rand.Rand) game.State {
			return &state{fighters: [2]fighter{{health: maxHealth}, {health: maxHealth}}}
		},
		House: houseAction,
	}
}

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

type state struct {
	drafts   [2][]int
	fighters [2]fighter
	history  [][2]int // each turn's moves
	left     [2]bool
}

func (s *state) drafting() bool { return s.drafts[0] == nil }

func (s *state) over() bool {
	return s.left[0] || s.left[1] || s.fighters[0].health <= 0 || s.fighters[1].health <= 0 || len(s.history) == maxTurns
}

func (s *state) Turn() game.Turn {
	switch {
	case s.over():
		return game.Turn{Phase: "over"}
	case s.drafting():
		return game.Turn{Phase: "draft", Players: []int{0, 1}, Simultaneous: true}
	default:
		return game.Turn{Phase: "battle", Players: []int{0, 1}, Simultaneous: true}
	}
}

// ready lists the moves that a fighter who is not stunned may make.
func ready(f *fighter, draft []int) []int {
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
		for _, move := range ready(&s.fighters[player], s.drafts[player]) {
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
	case find(name) < 0:
		return nil, input.Unexpected("use", "strike", "vent")
	}
	switch move := find(name); {
	case move < 0, move >= firstDrafted && !slices.Contains(s.drafts[player], move):
		return nil, fmt.Errorf("you did not draft %.40q: you have %s", name, strings.Join(ids(s.drafts[player]), ", "))
	case f.cooldowns[move] > 0:
		return nil, fmt.Errorf("%s is cooling down, and is ready on turn %d", name, len(s.history)+1+int(f.cooldowns[move]))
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
		move := find(game.Key(name))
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

func (s *state) Apply(moves []game.Move) {
	var played [2]int
	for i, move := range moves {
		switch a := move.Action.(action); a.Type {
		case "draft":
			for _, name := range a.Abilities {
				s.drafts[i] = append(s.drafts[i], find(name))
			}
		case "recover":
			played[i] = stunned
		case "use":
			played[i] = find(a.Ability)
		default:
			played[i] = find(a.Type)
		}
	}
	if moves[0].Action.(action).Type != "draft" {
		s.history = append(s.history, played)
		s.fighters = clash(s.fighters, played, len(s.history))
	}
}

func (s *state) Forfeit(player int) { s.left[player] = true }

func (s *state) Winners() []int {
	for player := range 2 {
		if !s.left[player] && (s.left[1-player] || s.fighters[player].health > s.fighters[1-player].health) {
			return []int{player}
		}
	}
	return nil
}

func (s *state) Witness(_ int, move game.Move) game.Action {
	if move.Action.(action).Type == "draft" {
		return action{Type: "draft"}
	}
	return move.Action
}
