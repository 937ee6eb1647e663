package telestrations

import (
	"errors"
	"fmt"
	"strings"

	"github.com/chessbots-node/chessbots/casual/game"
)

const (
	maxWidth  = 40
	maxHeight = 20
)

var errNotRows = errors.New("drawing has to be a list of strings, one for each row, or one string with line breaks")

// readDrawing takes rows, or one string, and drops a code fence and the blanks at the edges.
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
	rows = trim(rows)
	if len(rows) == 0 || rows[0] == game.Fill {
		return nil, errors.New("drawing has to be a picture of your own")
	}
	if len(rows) > maxHeight {
		return nil, fmt.Errorf("drawing has %d rows, and the limit is %d", len(rows), maxHeight)
	}
	for i, row := range rows {
		for _, r := range row {
			if r < ' ' || r > '~' {
				return nil, fmt.Errorf("row %d of the drawing has %+q, and only spaces and printable ASCII are allowed",
					i+1, r)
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
