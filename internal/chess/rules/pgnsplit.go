package rules

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxPGNFileGames bounds SplitPGN's input. The largest event, a round robin of 32 in 248 rounds, has 3,968 games.
const MaxPGNFileGames = 4096

// SplitPGN cuts a tournament's file into its games, each as Record.PGN wrote it, and holds one at a time. It undoes
// what saving a file can do to the bytes: other line ends, UTF-16, byte order marks, and more or less space after a
// line or between games. It stops after an error.
func SplitPGN(file io.Reader) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		err := splitPGN(file, func(game []byte) bool { return yield(append(bytes.TrimRight(game, "\n"), "\n\n"...), nil) })
		if err != nil {
			yield(nil, err)
		}
	}
}

func splitPGN(file io.Reader, take func(game []byte) (more bool)) error {
	lines := bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	lines.Split(scanLine)
	var game []byte
	number, games, size := 0, 0, 0
	for lines.Scan() {
		number++
		line := strings.TrimSpace(strings.ReplaceAll(lines.Text(), byteOrderMark, ""))
		if strings.HasPrefix(line, `[Event "`) {
			if game != nil && !take(game) {
				return nil
			}
			game, games, size = nil, games+1, 0
		}
		size += len(line) + 1
		switch {
		case games > MaxPGNFileGames:
			return fmt.Errorf("line %d: the file has more than %d games: give one tournament's", number, MaxPGNFileGames)
		case size > MaxPGNGameBytes:
			return fmt.Errorf("line %d: the game is larger than %d KiB", number, MaxPGNGameBytes>>10)
		case games > 0:
			game = append(append(game, line...), '\n')
		case line != "":
			return fmt.Errorf("line %d: expected the Event tag that opens a game, found %.40q", number, line)
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d is longer than %d KiB", number+1, bufio.MaxScanTokenSize>>10)
	}
	if lines.Err() == nil && game != nil {
		take(game)
	}
	return lines.Err()
}

// scanLine is bufio.ScanLines, where a carriage return alone ends a line too.
func scanLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if i := bytes.IndexAny(data, "\r\n"); i >= 0 && i+1 < len(data) && data[i] == '\r' && data[i+1] != '\n' {
		return i + 1, data[:i], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// Files that were saved one by one and then joined have a byteOrderMark before each game.
const byteOrderMark = "\uFEFF"

func pgnText(data []byte) (string, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil {
		return "", fmt.Errorf("the PGN is not text: %w", err)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", byteOrderMark, "").Replace(text), nil
}
