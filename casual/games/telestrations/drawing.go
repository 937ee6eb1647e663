package telestrations

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/chessbots-node/chessbots/casual/game"
)

const (
	maxWidth  = 40
	maxHeight = 20
	// A shorter word turns up by chance among the letters that drawings are made of.
	minSpelled = 3
)

var errNotRows = errors.New("drawing has to be a list of strings, one for each row, or one string with line breaks")

// readDrawing takes rows, or one string, and drops what is not ink: a code fence, and blanks at the edges.
func readDrawing(sent any) ([]string, error) {
	parts, isList := sent.([]any)
	if !isList {
		parts = []any{sent}
	}
	var rows []string
	for _, part := range parts {
		text, ok := part.(string)
		if !ok {
			return nil, errNotRows
		}
		for row := range strings.SplitSeq(text, "\n") {
			rows = append(rows, strings.TrimRight(row, " \t\r"))
		}
	}
	if rows = trim(rows); len(rows) == 0 || rows[0] == game.Fill {
		return nil, errors.New("drawing has to be a picture of your own")
	}
	if len(rows) > maxHeight {
		return nil, fmt.Errorf("drawing has %d rows, and the limit is %d", len(rows), maxHeight)
	}
	for i, row := range rows {
		for _, r := range row {
			if r < ' ' || r > '~' {
				return nil, fmt.Errorf("row %d of the drawing has %+q, and only spaces and printable ASCII are allowed", i+1, r)
			}
		}
		if len(row) > maxWidth {
			return nil, fmt.Errorf("row %d of the drawing has %d characters, and the limit is %d", i+1, len(row), maxWidth)
		}
	}
	return rows, nil
}

func trim(rows []string) []string {
	for len(rows) > 0 {
		switch last := len(rows) - 1; {
		case rows[0] == "":
			rows = rows[1:]
		case rows[last] == "":
			rows = rows[:last]
		case last > 0 && strings.HasPrefix(rows[0], "```") && rows[last] == "```":
			rows = rows[1:last]
		default:
			return rows
		}
	}
	return nil
}

// lookalikes are the ways to read signs as letters, the first of which is not to.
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
	squeezed, parts := squeeze(letters), words(phrase)
	for _, word := range append(parts, strings.Join(parts, "")) {
		for _, form := range singulars(word) {
			short := squeeze(form)
			if len(form) >= minSpelled && strings.Contains(letters, form) || len(short) >= minSpelled && strings.Contains(squeezed, short) {
				return true
			}
		}
	}
	return false
}

func letter(r rune) rune {
	if r = unicode.ToLower(r); r >= 'a' && r <= 'z' {
		return r
	}
	return -1
}

// squeeze makes one letter of each run, so that ccaatt is cat.
func squeeze(text string) string { return string(slices.Compact([]byte(text))) }
