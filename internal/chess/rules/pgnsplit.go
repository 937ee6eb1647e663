package rules

import (
	"bytes"
	"fmt"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxPGNFileBytes bounds SplitPGN's input. It holds 256 games of the largest size.
const MaxPGNFileBytes = 32 << 20

// SplitPGN cuts a tournament's file into its games, each as Record.PGN wrote it. It undoes what saving a file can do
// to the bytes: other line ends, UTF-16, byte order marks, and more or less space after a line or between games.
func SplitPGN(data []byte) ([][]byte, error) {
	if len(data) > MaxPGNFileBytes {
		return nil, fmt.Errorf("the PGN file is larger than %d MiB", MaxPGNFileBytes>>20)
	}
	text, err := pgnText(data)
	if err != nil {
		return nil, err
	}
	var games [][]byte
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, `[Event "`) {
			games = append(games, nil)
		}
		if last := len(games) - 1; last >= 0 {
			games[last] = append(append(games[last], line...), '\n')
		} else if line != "" {
			return nil, fmt.Errorf("line %d: expected the Event tag that opens a game, found %.40q", number, line)
		}
	}
	for i, game := range games {
		games[i] = append(bytes.TrimRight(game, "\n"), "\n\n"...)
	}
	return games, nil
}

func pgnText(data []byte) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil {
		return "", fmt.Errorf("the PGN is not text: %w", err)
	}
	// Files that were saved one by one and then joined have a byte order mark before each game.
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "").Replace(text), nil
}
