// Package telestrations is ASCII Telestrations: one player draws a word in characters, the others guess it, and a
// wrong guess is drawn in its turn.
package telestrations

import (
	"math/rand/v2"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

const (
	maxPlayers = 8
	// maxLinks is how many drawings a chain has: the word's, and a wrong guess's.
	maxLinks = 2
)

// The phases.
const (
	draw  = "draw"
	guess = "guess"
	over  = "over"
)

// Game describes ASCII Telestrations.
func Game() *game.Game {
	return &game.Game{
		ID: "ascii_telestrations", Name: "ASCII Telestrations", Version: 1,
		Description: "A party game of drawing with characters. Draw a secret word for the others to guess, and see what a wrong guess turns into.",
		MinPlayers:  3, MaxPlayers: maxPlayers, MaxSteps: maxPlayers * maxLinks * 2,
		New: deal, House: houseAction,
	}
}

type attempt struct {
	Player int    `json:"playerId"`
	Text   string `json:"text"`
	Right  bool   `json:"right"`
}

// link is one drawing, and what was made of it.
type link struct {
	Artist int    `json:"artist"`
	Word   string `json:"word"`
	// From is whose wrong guess the word is.
	From    *int      `json:"from,omitempty"`
	Drawing []string  `json:"drawing,omitempty"`
	Guesses []attempt `json:"guesses"`
}

// chain is a round: it starts with a secret word, which the player of the same number draws.
type chain struct {
	Category string `json:"category"`
	Links    []link `json:"links"`
}

type state struct {
	rng    *rand.Rand
	chains []chain
	// played counts the chains that have ended.
	played int
	phase  string
	// guessers are those of the drawing on show.
	guessers []int
	scores   []int
	left     []bool
}

func deal(players int, rng *rand.Rand) game.State {
	s := &state{rng: rng, phase: draw, scores: make([]int, players), left: make([]bool, players)}
	for artist, i := range rng.Perm(len(gallery))[:players] {
		s.chains = append(s.chains, chain{gallery[i].category, []link{{Artist: artist, Word: gallery[i].word, Guesses: []attempt{}}}})
	}
	return s
}

func (s *state) present() []int { return game.Present(s.left) }

// link is the one being drawn or guessed.
func (s *state) link() *link {
	links := s.chains[s.played].Links
	return &links[len(links)-1]
}

func (l *link) knownTo(player int) bool {
	return player == l.Artist || l.From != nil && player == *l.From
}

func (s *state) Turn() game.Turn {
	turn := game.Turn{Phase: s.phase, Simultaneous: s.phase == guess}
	switch s.phase {
	case draw:
		turn.Players = []int{s.link().Artist}
	case guess:
		turn.Players = slices.Clone(s.guessers)
	}
	return turn
}

func (s *state) Apply(moves []game.Move) {
	l := s.link()
	if s.phase == draw {
		l.Drawing, s.guessers = moves[0].Action.(action).Drawing, slices.DeleteFunc(s.present(), l.knownTo)
		if s.phase = guess; len(l.Drawing) == 0 || len(s.guessers) == 0 {
			s.endChain()
		}
		return
	}
	for _, move := range moves {
		if text := move.Action.(action).Text; text != "" {
			right := same(text, l.Word)
			if l.Guesses = append(l.Guesses, attempt{move.Player, text, right}); right {
				s.scores[move.Player]++
				s.scores[l.Artist]++
			}
		}
	}
	if !s.handOn() {
		s.endChain()
	}
}

// handOn gives a wrong guess to the next player for whom somebody else has made one.
func (s *state) handOn() bool {
	c, l := &s.chains[s.played], s.link()
	for offset := 1; offset < len(s.left) && len(c.Links) < maxLinks; offset++ {
		artist := (l.Artist + offset) % len(s.left)
		wrong := slices.DeleteFunc(slices.Clone(l.Guesses), func(a attempt) bool { return a.Right || a.Player == artist || len(words(a.Text)) == 0 })
		if len(wrong) > 0 && !s.left[artist] {
			handed := wrong[s.rng.IntN(len(wrong))]
			c.Links, s.phase = append(c.Links, link{Artist: artist, Word: handed.Text, From: &handed.Player, Guesses: []attempt{}}), draw
			return true
		}
	}
	return false
}

func (s *state) endChain() {
	if s.played, s.phase = s.played+1, draw; s.played == len(s.chains) {
		s.phase = over
	}
}

// Forfeit leaves the player's turns in place, where they pass.
func (s *state) Forfeit(player int) {
	if s.left[player] = true; len(s.present()) < 2 {
		s.phase = over
	}
}

// Winners are those with the most points, unless that is everyone who sat down.
func (s *state) Winners() []int { return game.TopScorers(s.scores, s.left) }

// Witness hides a guess until its chain has ended, since it may be the word that is being drawn.
func (s *state) Witness(_ int, move game.Move) game.Action {
	if a := move.Action.(action); a.chain == s.played && a.Type == guess {
		return action{Type: guess}
	}
	return move.Action
}
