package game

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Key folds a name as people type it: " Depth-Charge" and "depth charge" are both depth_charge.
func Key(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return r == '_' || r == '-' || unicode.IsSpace(r)
	}), "_")
}

// Text makes one line of a player's text, without control or invisible characters. It refuses text that is empty, is
// a template, or is longer than limit characters.
func Text(field, text string, limit int) (string, error) {
	// A language model reads characters that people cannot see, such as tags. The joiners stay, as scripts need them.
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Join_Control, r) && !unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, text)
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " ")
	switch length := utf8.RuneCountInString(text); {
	case text == "", text == Fill:
		return "", fmt.Errorf("%s has to be your own words, 1 to %d characters", field, limit)
	case length > limit:
		return "", fmt.Errorf("%s has %d characters, and the limit is %d", field, length, limit)
	}
	return text, nil
}
