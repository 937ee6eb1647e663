// Package answer finds the move in what a language model has written. A model weighs many moves before it chooses one,
// so where the choice is in doubt the package refuses, and the model can be asked again.
package answer

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// maxBytes is how much of the end of an answer is read, since the clock runs meanwhile.
const maxBytes = 16 << 10

var (
	errNoMove  = errors.New("the answer names no move as its choice")
	errSeveral = errors.New("the answer does not settle on one move")
)

// The parts of the patterns. A move's number is dropped, and the move is a pattern's only group.
const (
	moveNumber = `(?:\d+ ?\.[. ]*|\.{2,} ?)?`
	notation   = `(?:o-?o(?:-?o)?|0-0(?:-0)?|[kqrbn]?[a-h]?[1-8]?[x:-]?[a-h][1-8](?:=?[qrbn])?)`
	move       = moveNumber + `(` + notation + `)(?:e\.?p)?\b[+#!?]*`
	// marks are no letters of any alphabet, so that a piece's letter in another language does not leave a pawn's move.
	marks = `[^\pL\d]*`
	// A doubt is a group that is no move, and so agrees with none.
	doubt = `(,? (?:but|if|unless)\b)?`
	// bare is a move with nothing round it but marks, or with its other spelling in brackets.
	bare = `[^\pL\d\n]*` + move + `(?: \(` + notation + `[+#]?\))?[^\pL\d\n]*`
	// A label's own words are listed, to leave out such as "Your last move:" and "Candidate move:".
	label = `(?:(?:^|[.!?,;{])[^\pL\n]*(?:(?:so|the|my|your|final|best|chosen|selected|next|MOVER(?:'s)?) )*` +
		`(?:move|answer|choice|decision|san|uci)(?: \(\w+\))?["' ]*[:=]` +
		`|\bfinal (?:move|answer)(?: is:?|:)|\b(?:bestmove|make move)\b)`
	phrase = `\b(?:(?:i|we|let's|let me)(?:'ll|'d| will| would| shall|'m going to| am going to)? ` +
		`(?:play|choose|pick|go with|recommend|suggest|move)|(?:my|the) (?:best |chosen )?(?:move|answer|choice)` +
		`(?: here| for MOVER| in this position)? (?:is|will be|would be)|MOVER plays)(?: the move)?`
)

// patterns are for one side, since what a model says of the other side's move is no choice.
type patterns struct{ label, hint *regexp.Regexp }

func patternsFor(mover string) patterns {
	compile := func(pattern string) *regexp.Regexp {
		return regexp.MustCompile(`(?im)` + strings.ReplaceAll(pattern, "MOVER", mover))
	}
	opensTheAnswer := `\A` + marks + move + `(?: ?[.(:]\s| \(| - | because| is (?:the |my )?(?:best|move|choice))`
	hint := `^` + bare + `$|` + phrase + marks + move + doubt + `|` + opensTheAnswer
	return patterns{label: compile(label), hint: compile(hint)}
}

var (
	white, black = patternsFor("white"), patternsFor("black")
	// labelled has a second group for "e4 or d4".
	labelled = regexp.MustCompile(`(?i)\A` + marks + `(?:(?:` + phrase + `|play) )?` + move + `(?:(?: or |/)` + move + `)?`)
	onlyMove = regexp.MustCompile(`(?i)\A(?:\W*(?:final )?(?:move|answer)\W*:)?` + bare + `\z`)
	bold     = regexp.MustCompile(`(?i)\*\*` + move + `\.?\*\*`)
)

// Move returns the legal move that the text chooses. Its errors are written for the model.
//
// The last label, such as "Move:", decides. Without one, the moves that stand alone on a line or follow such as
// "I'll play" have to agree, and without those, the moves in bold.
func Move(game *rules.Game, text string) (rules.Move, error) {
	side := black
	if game.WhiteToMove() {
		side = white
	}
	if len(text) > maxBytes {
		text = "[cut]" + text[len(text)-maxBytes:] // The mark keeps the rest of a word from passing for a move.
	}
	marked := standardize(text)
	plain := strings.ReplaceAll(marked, "*", "")
	named := afterLastLabel(side, plain)
	if named == nil {
		named = groups(side.hint.FindAllStringSubmatch(plain, -1))
	}
	if named == nil {
		named = groups(bold.FindAllStringSubmatch(marked, -1))
	}
	return agreed(game, named)
}

// Explanation returns an answer without a last line that only names the move.
func Explanation(text string) string {
	text = strings.TrimSpace(text)
	lastLine := strings.LastIndexByte(text, '\n') + 1
	if onlyMove.MatchString(text[lastLine:]) {
		return strings.TrimSpace(text[:lastLine])
	}
	return text
}

// afterLastLabel passes over a label with no move, such as a heading. It then takes no earlier label's move, which
// the model may have withdrawn.
func afterLastLabel(side patterns, text string) []string {
	labels := side.label.FindAllStringIndex(text, -1)
	if labels == nil {
		return nil
	}
	return groups(labelled.FindAllStringSubmatch(text[labels[len(labels)-1][1]:], 1))
}

func groups(matches [][]string) (found []string) {
	for _, match := range matches {
		found = append(found, slices.DeleteFunc(match[1:], func(group string) bool { return group == "" })...)
	}
	return found
}

func agreed(game *rules.Game, named []string) (rules.Move, error) {
	if len(named) == 0 {
		return rules.Move{}, errNoMove
	}
	first, err := game.Parse(named[0])
	for _, text := range named[1:] {
		if other, _ := game.Parse(text); other != first {
			return rules.Move{}, errSeveral
		}
	}
	return first, err
}
