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

// A drawing has two phases, and the match ends in a third.
const (
	draw  = "draw"
	guess = "guess"
	over  = "over"
)

// Game describes ASCII Telestrations.
func Game() *game.Game {
	return &game.Game{
		ID: "ascii_telestrations", Name: "ASCII Telestrations", Version: 1,
		Description: "A party game of drawing with characters. " +
			"Draw a secret word for the others to guess, and see what a wrong guess turns into.",
		MinPlayers: 3, MaxPlayers: maxPlayers, MaxSteps: maxPlayers * maxLinks * 2,
		OfWords: true,
		Rules:   []string{rulesText},
		New:     newState, House: houseAction,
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
	// guessers are the players who may guess the current drawing.
	guessers []int
	scores   []int
	left     []bool
}

func newState(players int, rng *rand.Rand) game.State {
	s := &state{rng: rng, phase: draw, scores: make([]int, players), left: make([]bool, players)}
	for artist, i := range rng.Perm(len(gallery))[:players] {
		first := link{Artist: artist, Word: gallery[i].word, Guesses: []attempt{}}
		s.chains = append(s.chains, chain{gallery[i].category, []link{first}})
	}
	return s
}

func (s *state) present() []int { return game.Present(s.left) }

// link returns the link that is being drawn or guessed.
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
		l.Drawing = moves[0].Action.(action).Drawing
		s.guessers = slices.DeleteFunc(s.present(), l.knownTo)
		s.phase = guess
		if len(l.Drawing) == 0 || len(s.guessers) == 0 {
			s.endChain()
		}
		return
	}
	for _, move := range moves {
		if text := move.Action.(action).Text; text != "" {
			right := samePhrase(text, l.Word)
			l.Guesses = append(l.Guesses, attempt{move.Player, text, right})
			if right {
				s.scores[move.Player]++
				s.scores[l.Artist]++
			}
		}
	}
	passedOn := s.passOnWrongGuess()
	if !passedOn {
		s.endChain()
	}
}

// passOnWrongGuess gives a wrong guess to the next player for whom somebody else has made one.
// It reports whether there was such a player.
func (s *state) passOnWrongGuess() bool {
	c, l := &s.chains[s.played], s.link()
	for offset := 1; offset < len(s.left) && len(c.Links) < maxLinks; offset++ {
		artist := (l.Artist + offset) % len(s.left)
		wrong := slices.DeleteFunc(slices.Clone(l.Guesses), func(a attempt) bool {
			return a.Right || a.Player == artist || len(words(a.Text)) == 0
		})
		if len(wrong) > 0 && !s.left[artist] {
			chosen := wrong[s.rng.IntN(len(wrong))]
			c.Links = append(c.Links, link{Artist: artist, Word: chosen.Text, From: &chosen.Player, Guesses: []attempt{}})
			s.phase = draw
			return true
		}
	}
	return false
}

func (s *state) endChain() {
	s.played++
	s.phase = draw
	if s.played == len(s.chains) {
		s.phase = over
	}
}

// Forfeit leaves the player's turns in place, where they pass.
func (s *state) Forfeit(player int) {
	s.left[player] = true
	if len(s.present()) < 2 {
		s.phase = over
	}
}

// Winners are those with the most points, unless all players have the same.
func (s *state) Winners() []int { return game.TopScorers(s.scores, s.left) }

// Witness hides a guess until its chain has ended, since it may be the word that is being drawn.
func (s *state) Witness(_ int, move game.Move) game.Action {
	if a := move.Action.(action); a.chain == s.played && a.Type == guess {
		return action{Type: guess}
	}
	return move.Action
}
