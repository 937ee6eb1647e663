package telestrations

import (
	"slices"
	"strings"
	"unicode"
)

// A word shorter than minSpelled is allowed, since it turns up by chance among the letters that drawings are made of.
const minSpelled = 3

// lookalikes are the ways to read digits and signs as letters. The first leaves them as they are.
var lookalikes = []*strings.Replacer{
	strings.NewReplacer(),
	strings.NewReplacer("0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t", "@", "a", "$", "s"),
	strings.NewReplacer("0", "o", "1", "l", "3", "e", "4", "a", "5", "s", "7", "t", "@", "a", "$", "s"),
}

// spells reports whether a drawing's letters give a phrase or one of its words, whatever stands between them.
func spells(rows []string, phrase string) bool {
	var down []byte
	for column := range maxWidth {
		for _, row := range rows {
			if column < len(row) {
				down = append(down, row[column])
			}
		}
	}
	var readings []string
	for _, text := range []string{strings.Join(rows, ""), string(down)} {
		for _, lookalike := range lookalikes {
			forwards := strings.Map(letter, lookalike.Replace(text))
			backwards := []byte(forwards)
			slices.Reverse(backwards)
			readings = append(readings, forwards, string(backwards))
		}
	}
	letters := strings.Join(readings, " ")
	if strings.TrimSpace(letters) == "" {
		return false
	}
	collapsed, parts := collapseRuns(letters), words(phrase)
	for _, word := range append(parts, strings.Join(parts, "")) {
		for _, form := range singulars(word) {
			short := collapseRuns(form)
			if len(form) >= minSpelled && strings.Contains(letters, form) ||
				len(short) >= minSpelled && strings.Contains(collapsed, short) {
				return true
			}
		}
	}
	return false
}

func letter(r rune) rune {
	r = unicode.ToLower(r)
	if r >= 'a' && r <= 'z' {
		return r
	}
	return -1
}

// collapseRuns makes one letter of each run, so that ccaatt is cat.
func collapseRuns(text string) string { return string(slices.Compact([]byte(text))) }
