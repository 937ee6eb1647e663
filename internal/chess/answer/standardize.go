package answer

import (
	"regexp"
	"strings"
)

var symbols = strings.NewReplacer(
	"\r", "", "`", "", "$", "", "__", "**", "_", " ", "\u00a0", " ", "\u202f", " ",
	"‐", "-", "‑", "-", "–", "-", "—", "-", "…", "...", "’", "'", "×", "x", "：", ":",
	"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "",
	"♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "",
)

// rewrites are applied in order.
var rewrites = []struct {
	from *regexp.Regexp
	to   string
}{
	// These are LaTeX and tags.
	{regexp.MustCompile(`\\(?:text|math)[a-z]*\{([^{}]*)\}`), "$1"},
	{regexp.MustCompile(`\\boxed\{([^{}]*)\}`), "\nMove: $1\n"},
	{regexp.MustCompile(`(?i)<(?:move|answer)>`), "\nMove: "},
	{regexp.MustCompile(`</?[a-z]+>`), " "},
	{regexp.MustCompile(`[ \t]+`), " "},
	// These are moves with spaces or brackets in them.
	{regexp.MustCompile(`\b([O0]) ?- ?[O0] ?- ?[O0]\b`), "O-O-O"},
	{regexp.MustCompile(`\b([O0]) ?- ?[O0]\b`), "O-O"},
	{regexp.MustCompile(`\b([a-h][18]|[a-h]x[a-h][18])(?: ?= ?([QRBN])\b| ?\(([QRBN])\))`), "$1=$2$3"},
	// These are moves in words.
	{regexp.MustCompile(`(?i)\b(?:castl(?:e|es|ing) (?:king-?side|short)|(?:king-?side|short) castl(?:e|ing))\b`), "O-O"},
	{regexp.MustCompile(`(?i)\b(?:castl(?:e|es|ing) (?:queen-?side|long)|(?:queen-?side|long) castl(?:e|ing))\b`), "O-O-O"},
	{regexp.MustCompile(`(?i)\b([a-h][1-8]) ?(?:to|->|→) ?([a-h][1-8])\b`), "$1-$2"},
}

var (
	pieceInWords = regexp.MustCompile(`(?i)\b(?:my |the )?(king|queen|rook|bishop|knight|pawn) (?:moves )?` +
		`(?:(?:from |on )?([a-h][1-8]-[a-h][1-8])|(?:(?:to|takes|captures)(?: on)? )?([a-h][1-8]))\b`)
	pieceLetters = map[string]string{"king": "K", "queen": "Q", "rook": "R", "bishop": "B", "knight": "N"}
)

// standardize turns markup into labels, and moves in words into notation. Of markup it keeps only the asterisks.
func standardize(text string) string {
	text = symbols.Replace(text)
	for _, rewrite := range rewrites {
		text = rewrite.from.ReplaceAllString(text, rewrite.to)
	}
	return pieceInWords.ReplaceAllStringFunc(text, func(words string) string {
		parts := pieceInWords.FindStringSubmatch(strings.ToLower(words))
		return pieceLetters[parts[1]] + parts[2] + parts[3]
	})
}
