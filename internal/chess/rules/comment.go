package rules

import (
	"sort"
	"strings"
	"unicode"
)

const (
	// MaxCommentLength is in characters.
	MaxCommentLength = 1000
	// maxCommentBytes is what one player's comments may add to a game. It keeps every PGN within MaxPGNGameBytes, so
	// that no player can make a tournament too large to audit.
	maxCommentBytes = 48 << 10
	ellipsis        = "…"
)

// A brace would end the comment, and "[%" would pass for a command such as the clock's.
var commentSyntax = strings.NewReplacer("{", "(", "}", ")", "[%", "[ %")

// CommentText returns a player's comment as a PGN shows it: on one line, and with nothing that a reader would obey.
func CommentText(comment string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(comment, "?"), func(r rune) bool { return unicode.IsSpace(r) || isControl(r) })
	return commentSyntax.Replace(strings.Join(words, " "))
}

// FitComments shortens the comments of a player who has said more than a game has room for, the longest first.
func FitComments(plies []Ply) {
	for side := range 2 {
		size := func(most int) (total int) {
			for i := side; i < len(plies); i += 2 {
				total += min(len(plies[i].Comment), most)
			}
			return total
		}
		most := sort.Search(maxCommentBytes, func(most int) bool { return size(most+1) > maxCommentBytes })
		for i := side; i < len(plies); i += 2 {
			if comment := plies[i].Comment; len(comment) > most {
				plies[i].Comment = strings.ToValidUTF8(comment[:most-len(ellipsis)], "") + ellipsis
			}
		}
	}
}
