package league

import (
	"strings"
	"unicode"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

const (
	maxReasoningBytes = 4000
	// pageReasoningBytes ends a page of a log early, which would otherwise grow to megabytes.
	pageReasoningBytes = 128 << 10
)

// cleanReasoning keeps a text's lines, and drops the characters that a reader cannot see.
func cleanReasoning(text string) (string, error) {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		invisible := unicode.IsControl(r) || unicode.Is(unicode.Cf, r) && !unicode.Is(unicode.Join_Control, r)
		if invisible && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text))
	if len(text) > maxReasoningBytes {
		return "", web.Invalid("reasoning has %d bytes, and the limit is %d: send the action again with less",
			len(text), maxReasoningBytes)
	}
	return text, nil
}

// fitting is how many entries a page has room for. It cuts between steps, where the next page can start.
func fitting(log []game.Entry) int {
	room := pageReasoningBytes
	for i, e := range log {
		if room <= 0 && e.Step != log[i-1].Step {
			return i
		}
		room -= len(e.Reasoning)
	}
	return len(log)
}
