// Package clawarena is Claw Arena: a secret draft of abilities, then a duel of simultaneous turns.
package clawarena

import (
	"math/rand/v2"

	"github.com/chessbots-node/chessbots/casual/game"
)

const draftSize = 4

// Game describes Claw Arena.
func Game() *game.Game {
	return &game.Game{
		ID: "tidal_arena", Name: "Claw Arena", Version: 1,
		Description: "A duel. Draft 4 of 12 abilities in secret, " +
			"then fight in simultaneous turns while pressure builds and the tide rises.",
		MinPlayers: 2, MaxPlayers: 2, MaxSteps: 1 + maxTurns,
		Rules: []string{rulesText},
		New: func(int, *rand.Rand) game.State {
			return &state{fighters: [2]fighter{{health: maxHealth}, {health: maxHealth}}}
		},
		House: houseAction,
	}
}

type state struct {
	drafts   [2][]int
	fighters [2]fighter
	history  [][2]int // It has each turn's two moves.
	left     [2]bool
}

func (s *state) drafting() bool { return s.drafts[0] == nil }

func (s *state) over() bool {
	knockout := s.fighters[0].health <= 0 || s.fighters[1].health <= 0
	return s.left[0] || s.left[1] || knockout || len(s.history) == maxTurns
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

func (s *state) Apply(moves []game.Move) {
	var played [2]int
	for i, move := range moves {
		switch a := move.Action.(action); a.Type {
		case "draft":
			for _, name := range a.Abilities {
				s.drafts[i] = append(s.drafts[i], findAbility(name))
			}
		case "recover":
			played[i] = stunned
		case "use":
			played[i] = findAbility(a.Ability)
		default:
			played[i] = findAbility(a.Type)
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
