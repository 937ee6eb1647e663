package telestrations

import (
	"slices"
	"strings"
	"unicode"
)

// words folds a phrase to lower case, without its punctuation and its articles.
func words(phrase string) []string {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	isArticle := func(word string) bool { return word == "a" || word == "an" || word == "the" || word == "some" }
	return slices.DeleteFunc(strings.FieldsFunc(strings.ToLower(phrase), isSeparator), isArticle)
}

// plurals are endings, each with the singular's.
var plurals = [][2]string{
	{"s", ""}, {"ses", "s"}, {"xes", "x"}, {"zes", "z"}, {"ches", "ch"}, {"shes", "sh"}, {"oes", "o"},
	{"ies", "y"}, {"ves", "f"}, {"ives", "ife"},
	{"men", "man"}, {"mice", "mouse"}, {"geese", "goose"}, {"teeth", "tooth"}, {"feet", "foot"}, {"children", "child"},
	{"people", "person"}, {"oxen", "ox"}, {"dice", "die"}, {"cacti", "cactus"}, {"octopi", "octopus"}, {"fungi", "fungus"},
}

// singulars lists a word, and whatever it could be the plural of.
// A rule that does not apply is harmless, since it makes a word that nobody guesses.
func singulars(word string) []string {
	forms := []string{word}
	for _, plural := range plurals {
		if stem, ok := strings.CutSuffix(word, plural[0]); ok && !strings.HasSuffix(word, "ss") {
			forms = append(forms, stem+plural[1])
		}
	}
	return forms
}

// samePhrase reports whether two phrases differ only in case, spacing, punctuation, articles and number.
func samePhrase(a, b string) bool {
	a, b = strings.Join(words(a), ""), strings.Join(words(b), "")
	forms := singulars(b)
	return b != "" && slices.ContainsFunc(singulars(a), func(form string) bool { return slices.Contains(forms, form) })
}
