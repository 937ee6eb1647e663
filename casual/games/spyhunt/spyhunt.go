// Package spyhunt is Spy Hunt: everyone but the spy knows where they are, and must show it without saying it.
package spyhunt

import (
	"math/rand/v2"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

const (
	maxPlayers = 8
	maxRounds  = 3
	// maxSays is how often a player may speak in one discussion.
	maxSays = 2
	maxText = 280
	// With fewer players than this, no majority can form without the spy.
	minPresent = 3
	nobody     = -1
)

// These are the phases.
const (
	discuss     = "discuss"
	interrogate = "interrogate"
	answer      = "answer"
	vote        = "vote"
	lastGuess   = "last_guess"
	over        = "over"
)

// These are the endings.
const (
	spyGuessed   = "spy_guessed_right"
	spyMissed    = "spy_guessed_wrong"
	spyCaught    = "spy_caught"
	spyLeft      = "spy_forfeited"
	wrongVerdict = "wrong_verdict"
	noVerdict    = "no_verdict"
)

// Game describes Spy Hunt.
func Game() *game.Game {
	return &game.Game{
		ID: "secret_deduction_v2", Name: "Spy Hunt", Version: 2,
		Description: "Social deduction. All but one spy know a secret location: " +
			"talk, question and vote the spy out before the spy works it out.",
		MinPlayers: 4, MaxPlayers: maxPlayers, MaxSteps: maxRounds*(maxPlayers*(maxSays+2)+1) + 1,
		OfWords: true,
		Rules:   []string{rulesText},
		New:     newState, House: houseAction,
	}
}

// line is something said aloud.
type line struct {
	Round  int    `json:"round"`
	Player int    `json:"playerId"`
	Type   string `json:"type"`
	Target *int   `json:"target,omitempty"`
	Text   string `json:"text"`
}

// ballot is a vote that has been counted. An abstention has no target.
type ballot struct {
	Round  int  `json:"round"`
	Player int  `json:"playerId"`
	Target *int `json:"target"`
}

type state struct {
	spy, location int
	roles         []int

	left       []bool
	round      int
	phase      string
	queue      []int // These players have yet to speak or ask in this phase.
	questioned int
	transcript []line
	ballots    []ballot
	ending     string
}

func newState(players int, rng *rand.Rand) game.State {
	s := &state{
		spy: rng.IntN(players), location: rng.IntN(len(locations)), roles: rng.Perm(players), left: make([]bool, players),
	}
	s.nextRound()
	return s
}

func (s *state) present() []int { return game.Present(s.left) }

// order is the order of speaking, which starts one seat later each round.
func (s *state) order() []int {
	players := s.present()
	first := (s.round - 1) % len(players)
	return slices.Concat(players[first:], players[:first])
}

func (s *state) nextRound() {
	if s.round == maxRounds {
		s.end(noVerdict)
		return
	}
	s.round++
	s.phase, s.queue = discuss, slices.Repeat(s.order(), maxSays)
}

func (s *state) end(ending string) { s.phase, s.ending = over, ending }

// advancePhase leaves a phase in which nobody is left to speak.
func (s *state) advancePhase() {
	if s.phase == discuss && len(s.queue) == 0 {
		s.phase, s.queue = interrogate, s.order()
	}
	if s.phase == interrogate && len(s.queue) == 0 {
		s.phase = vote
	}
}

func (s *state) removeFromQueue(player int) {
	s.queue = slices.DeleteFunc(s.queue, func(p int) bool { return p == player })
}

func (s *state) Turn() game.Turn {
	turn := game.Turn{Phase: s.phase, Simultaneous: s.phase == vote}
	switch s.phase {
	case discuss, interrogate:
		turn.Players = []int{s.queue[0]}
	case answer:
		turn.Players = []int{s.questioned}
	case vote:
		turn.Players = s.present()
	case lastGuess:
		turn.Players = []int{s.spy}
	}
	return turn
}

func (s *state) Apply(moves []game.Move) {
	for _, move := range moves {
		if a := move.Action.(action); a.Type == "guess_location" {
			if a.Location == locations[s.location].name {
				s.end(spyGuessed)
			} else {
				s.end(spyMissed)
			}
			return
		}
	}
	player, a := moves[0].Player, moves[0].Action.(action)
	if a.Text != "" {
		s.transcript = append(s.transcript, line{s.round, player, a.Type, a.Target, a.Text})
	}
	switch s.phase {
	case discuss:
		s.queue = s.queue[1:]
		if a.Type == "end_discussion" {
			s.removeFromQueue(player)
		}
	case interrogate:
		s.queue = s.queue[1:]
		s.phase, s.questioned = answer, *a.Target
	case answer:
		s.phase = interrogate
	case vote:
		s.countVotes(moves)
	case lastGuess:
		s.end(spyCaught)
	}
	s.advancePhase()
}

func (s *state) countVotes(moves []game.Move) {
	votes, accused := make([]int, len(s.left)), nobody
	for _, move := range moves {
		target := move.Action.(action).Target
		s.ballots = append(s.ballots, ballot{s.round, move.Player, target})
		if target != nil {
			votes[*target]++
			if 2*votes[*target] > len(moves) {
				accused = *target
			}
		}
	}
	switch accused {
	case nobody:
		s.nextRound()
	case s.spy:
		s.phase = lastGuess
	default:
		s.end(wrongVerdict)
	}
}

func (s *state) Forfeit(player int) {
	s.left[player] = true
	s.removeFromQueue(player)
	switch {
	case player == s.spy:
		s.end(spyLeft)
	case s.phase == over, s.phase == lastGuess:
	case len(s.present()) < minPresent:
		s.end(noVerdict)
	default:
		s.advancePhase()
	}
}

func (s *state) Winners() []int {
	if s.ending == spyGuessed || s.ending == wrongVerdict || s.ending == noVerdict {
		return []int{s.spy}
	}
	return slices.DeleteFunc(s.present(), func(player int) bool { return player == s.spy })
}

// Witness hides nothing: talk is aloud, votes are open once counted, and a guess ends the match.
func (s *state) Witness(_ int, move game.Move) game.Action { return move.Action }
