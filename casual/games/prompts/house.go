package prompts

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/chessbots-node/chessbots/casual/game"
)

// A house bot answers with a subject from the prompt's topic and a twist. It has no sense of humour, so it votes for
// signs of effort, with some whim.
func houseAction(seen any, rng *rand.Rand) game.Action {
	v := seen.(view)
	if len(v.Answers) == 0 {
		subjects := topics[slices.IndexFunc(topics, func(t topic) bool { return slices.Contains(t.prompts, v.Prompt) })].subjects
		return action{Type: submit, Text: subjects[rng.IntN(len(subjects))] + " " + twists[rng.IntN(len(twists))]}
	}
	var best *int
	var top float64
	for _, e := range v.Answers {
		if merit := v.merit(e.Text) + whim*rng.Float64(); !e.Yours && (best == nil || merit > top) {
			best, top = &e.ID, merit
		}
	}
	return action{Type: vote, Answer: best}
}

const (
	// enoughWords is as many fresh words as earn anything, so that padding does not.
	enoughWords = 4
	whim        = 3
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
