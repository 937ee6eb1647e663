package swiss

import (
	"cmp"
	"fmt"
	"strings"
)

// playerRow is a 001 line.
type playerRow struct {
	Player
	number, line int
	points       string // They are kept as written, and may be empty.
}

// Columns are counted from 1, as the format's own tables do.
const (
	firstRoundColumn = 92
	roundWidth       = 10
	tabWidth         = 8
)

// columns is a line cut into one string for each column.
type columns []string

func parsePlayer(line string) (playerRow, error) {
	var characters, bytes columns
	for c := range strings.SplitSeq(line, "") {
		if len(characters) >= firstRoundColumn+MaxRounds*roundWidth-1 {
			return playerRow{}, fmt.Errorf("a tournament has at most %d rounds", MaxRounds)
		}
		if c == "\t" {
			spaces := strings.Split(strings.Repeat(" ", tabWidth-len(characters)%tabWidth), "")
			characters, bytes = append(characters, spaces...), append(bytes, spaces...)
			continue
		}
		characters = append(characters, c)
		for i := range len(c) {
			bytes = append(bytes, c[i:i+1])
		}
	}
	row, err := characters.player()
	if err != nil && len(bytes) != len(characters) {
		// The format does not say whether an accented name is padded by characters or by bytes.
		if row, err := bytes.player(); err == nil {
			return row, nil
		}
	}
	return row, err
}

func (c columns) text(first, last int) string {
	return strings.TrimSpace(strings.Join(c[min(first-1, len(c)):min(last, len(c))], ""))
}

// checkBlank looks at the gaps between fields, so that a shifted line is refused and not misread.
func (c columns) checkBlank(gaps ...int) error {
	for _, column := range gaps {
		if found := c.text(column, column); found != "" {
			return fmt.Errorf("column %d must be blank, not %q: the fields of a 001 line have fixed columns", column, found)
		}
	}
	return nil
}

func (c columns) player() (playerRow, error) {
	row := playerRow{points: c.text(81, 84)}
	row.Name = strings.ToValidUTF8(c.text(15, 47), "\uFFFD")
	err := c.checkBlank(9, 48, 53, 80, 85, 90, 91)
	if err != nil {
		return row, err
	}
	if row.number, err = parseNumber("the pairing number in columns 5-8", c.text(5, 8), 1, MaxPlayers); err != nil {
		return row, err
	}
	if row.Rating, err = parseNumber("the rating in columns 49-52", cmp.Or(c.text(49, 52), "0"), 0, 9999); err != nil {
		return row, err
	}
	for start := firstRoundColumn; start <= len(c); start += roundWidth {
		r, err := c.record(start)
		if err != nil {
			return row, fmt.Errorf("round %d: %w", len(row.Rounds)+1, err)
		}
		row.Rounds = append(row.Rounds, r)
	}
	return row, nil
}

func (c columns) record(start int) (Record, error) {
	if err := c.checkBlank(start+4, start+6, start+8, start+9); err != nil {
		return Record{}, err
	}
	opponent, err := parseNumber("the opponent", cmp.Or(c.text(start, start+3), "0"), 0, MaxPlayers)
	if err != nil {
		return Record{}, err
	}
	colourText, result := c.text(start+5, start+5), c.text(start+7, start+7)
	colour := strings.Index(colourLetters, strings.ToLower(cmp.Or(colourText, "-")))
	if colour < 0 {
		return Record{}, fmt.Errorf("the colour must be w, b or -, not %q", colourText)
	}
	if opponent == 0 {
		outcome, err := parseBye(result)
		return Record{Outcome: outcome}, err
	}
	outcome, err := parseResult(result)
	return Record{Opponent: opponent, Colour: Colour(colour), Outcome: outcome}, err
}

// parseResult also takes the letters that mark unrated games.
func parseResult(result string) (Outcome, error) {
	switch strings.ToUpper(result) {
	case "1", "W":
		return Win, nil
	case "=", "D":
		return Draw, nil
	case "0", "L":
		return Loss, nil
	case "+":
		return ForfeitWin, nil
	case "-":
		return ForfeitLoss, nil
	case "":
		return Pending, nil
	}
	return 0, fmt.Errorf("the result of a game must be blank or one of 1 = 0 + - W D L, not %q", result)
}

// parseBye also takes the signs that were used before the format had letters for byes.
func parseBye(result string) (Outcome, error) {
	switch strings.ToUpper(result) {
	case "U", "+":
		return PairingBye, nil
	case "F":
		return FullBye, nil
	case "H", "=":
		return HalfBye, nil
	case "Z", "-", "0", "":
		return Absent, nil
	}
	return 0, fmt.Errorf("the result without an opponent must be one of U F H Z, not %q", result)
}
