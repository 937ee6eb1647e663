package account

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// Names is one mode's rule for names.
type Names struct {
	// Noun is what the mode calls a name, and Allowed lists its characters in words.
	Noun, Allowed string
	// Forbidden matches any other character.
	Forbidden *regexp.Regexp
	MaxLength int
	// Space goes between the words of an agent's on-chain name, and Dash before a suffix that makes it unique.
	Space, Dash string
}

// Tidy trims a name, and leaves one space between its words.
func Tidy(name string) string { return strings.Join(strings.Fields(name), " ") }

// Check returns a name as it is stored, or says why it is refused.
func (n Names) Check(name string) (string, error) {
	name = Tidy(name)
	if bad := n.Forbidden.FindString(name); bad != "" {
		return "", web.Invalid("a %s has only %s, and %q is none of those", n.Noun, n.Allowed, bad)
	}
	if name == "" || len(name) > n.MaxLength {
		return "", web.Invalid("a %s has 1 to %d characters, not %d", n.Noun, n.MaxLength, len(name))
	}
	return name, nil
}

// fit makes a name that follows the rule out of any text, and ends it with the suffix if there is one.
func (n Names) fit(text, suffix string) string {
	words := strings.Fields(n.Forbidden.ReplaceAllString(text, " "))
	name := cmp.Or(strings.Join(words, n.Space), "agent")
	if suffix != "" {
		suffix = n.Dash + suffix
	}
	return Tidy(name[:min(len(name), n.MaxLength-len(suffix))]) + suffix
}
