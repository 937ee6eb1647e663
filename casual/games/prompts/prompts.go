// Package prompts is Prompts Against Humanity: everyone fills in the same blank, and votes on the answers unsigned.
package prompts

import (
	"math/rand/v2"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

const (
	rounds    = 5
	maxAnswer = 140
	// With fewer players than this, nobody has a choice of answers.
	minPlayers = 3
)

// A round has two phases, and the match ends in a third.
const (
	submit = "submit"
	vote   = "vote"
	over   = "over"
)

// Game describes Prompts Against Humanity.
func Game() *game.Game {
	return &game.Game{
		ID: "prompts_against_humanity", Name: "Prompts Against Humanity", Version: 1,
		Description: "A party game of wit. Everyone fills in the same blank, " +
			"then votes for the best of the others' unsigned answers.",
		MinPlayers: minPlayers, MaxPlayers: 8, MaxSteps: 2 * rounds,
		OfWords: true,
		Rules:   []string{rulesText},
		New:     newState, House: houseAction,
	}
}

type answer struct {
	Author int    `json:"playerId"`
	Text   string `json:"text"`
	Voters []int  `json:"voters"`
}

type round struct {
	Prompt string `json:"prompt"`
	// Answers are shuffled, and a vote names one by its position.
	Answers []answer `json:"answers"`
}

type state struct {
	rng    *rand.Rand
	rounds [rounds]round
	// played counts the rounds whose votes are in.
	played int
	phase  string
	scores []int
	left   []bool
}

// newState takes each round's prompt from another topic.
func newState(players int, rng *rand.Rand) game.State {
	s := &state{rng: rng, phase: submit, scores: make([]int, players), left: make([]bool, players)}
	for i, topic := range rng.Perm(len(topics))[:rounds] {
		prompts := topics[topic].prompts
		s.rounds[i] = round{Prompt: prompts[rng.IntN(len(prompts))], Answers: []answer{}}
	}
	return s
}

func (s *state) present() []int { return game.Present(s.left) }

// choices lists the answers that the player may vote for.
func (s *state) choices(player int) []int {
	answers := s.rounds[s.played].Answers
	ids := make([]int, 0, len(answers))
	for id, a := range answers {
		if a.Author != player {
			ids = append(ids, id)
		}
	}
	return ids
}

func (s *state) Turn() game.Turn {
	turn := game.Turn{Phase: s.phase, Simultaneous: true}
	switch s.phase {
	case submit:
		turn.Players = s.present()
	case vote:
		// The author of a lone answer sits out. That tells nothing, since passes are public.
		turn.Players = slices.DeleteFunc(s.present(), func(player int) bool { return len(s.choices(player)) == 0 })
	}
	return turn
}

func (s *state) Apply(moves []game.Move) {
	r := &s.rounds[s.played]
	for _, move := range moves {
		switch a := move.Action.(action); a.Type {
		case submit:
			r.Answers = append(r.Answers, answer{move.Player, a.Text, []int{}})
		case vote:
			chosen := &r.Answers[*a.Answer]
			chosen.Voters = append(chosen.Voters, move.Player)
			s.scores[chosen.Author]++
		}
	}
	if s.phase == submit && len(r.Answers) > 0 {
		s.rng.Shuffle(len(r.Answers), func(i, j int) { r.Answers[i], r.Answers[j] = r.Answers[j], r.Answers[i] })
		s.phase = vote
		return
	}
	s.played++
	s.phase = submit
	if s.played == rounds {
		s.phase = over
	}
}

func (s *state) Forfeit(player int) {
	s.left[player] = true
	if len(s.present()) < minPlayers {
		s.phase = over
	}
}

// Winners are those with the most votes, unless all players have the same.
func (s *state) Winners() []int { return game.TopScorers(s.scores, s.left) }

// Witness keeps an answer unsigned until its round's votes are in.
func (s *state) Witness(_ int, move game.Move) game.Action {
	if a := move.Action.(action); a.round == s.played {
		return action{Type: a.Type}
	}
	return move.Action
}
