package prompts

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/chessbots-node/chessbots/casual/game"
)

// houseAction answers with a subject from the prompt's topic and a twist. It cannot tell what is funny, so it votes
// for signs of effort, and partly at random.
func houseAction(seen any, rng *rand.Rand) game.Action {
	v := seen.(view)
	if len(v.Answers) == 0 {
		at := slices.IndexFunc(topics, func(t topic) bool { return slices.Contains(t.prompts, v.Prompt) })
		subjects := topics[at].subjects
		return action{Type: submit, Text: subjects[rng.IntN(len(subjects))] + " " + twists[rng.IntN(len(twists))]}
	}
	var best *int
	var top float64
	for _, e := range v.Answers {
		merit := v.merit(e.Text) + noise*rng.Float64()
		if !e.Yours && (best == nil || merit > top) {
			best, top = &e.ID, merit
		}
	}
	return action{Type: vote, Answer: best}
}

const (
	// enoughWords caps the merit of an answer, so that padding earns nothing.
	enoughWords = 4
	noise       = 3
)

// merit counts the words that the prompt does not have. An answer that has been heard before has none.
func (v *view) merit(text string) float64 {
	for _, r := range v.History {
		if slices.ContainsFunc(r.Answers, func(a answer) bool { return strings.EqualFold(a.Text, text) }) {
			return 0
		}
	}
	prompt := words(v.Prompt)
	fresh := slices.DeleteFunc(words(text), func(word string) bool { return slices.Contains(prompt, word) })
	slices.Sort(fresh)
	return float64(min(len(slices.Compact(fresh)), enoughWords))
}

func words(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}
