package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// MaxPGNGameBytes bounds ParsePGN's input. A game of MaxPlies takes about 20 KiB, and comments up to 96 more.
const MaxPGNGameBytes = 128 << 10

var (
	tagSyntax = regexp.MustCompile(`^\[([A-Za-z]+) "([^"]*)"\]$`)
	plySyntax = regexp.MustCompile(`^(\d+\.+) ((?:O-O(?:-O)?|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?)[+#]?) ` +
		`\{\[%clk (\d{1,6}):([0-5]\d):([0-5]\d)\.(\d{3})\](?: ([^{}]+))?\} *`)
)

// ParsePGN reads one game that Record.PGN wrote. It checks syntax only: whether the moves are legal and fit the
// result is for the caller to find out. Errors name the line, counted from the game's first.
func ParsePGN(game []byte) (Record, error) {
	if len(game) > MaxPGNGameBytes {
		return Record{}, fmt.Errorf("the game's PGN is larger than %d KiB", MaxPGNGameBytes>>10)
	}
	text, err := pgnText(game)
	if err != nil {
		return Record{}, err
	}
	var lines []pgnLine
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line != "" {
			lines = append(lines, pgnLine{i + 1, line})
		}
	}
	firstMove := slices.IndexFunc(lines, func(l pgnLine) bool { return l.text[0] != '[' })
	if firstMove < 0 {
		return Record{}, fmt.Errorf("line %d: the game ends before its moves and result", strings.Count(text, "\n")+1)
	}
	tags, err := readTags(lines[:firstMove], lines[firstMove])
	if err != nil {
		return Record{}, err
	}
	r, err := tags.record()
	if err != nil {
		return Record{}, err
	}
	r.Plies, err = readPlies(lines[firstMove:], r.marker())
	if err != nil {
		return Record{}, err
	}
	return r, nil
}

type pgnLine struct {
	number int
	text   string
}

func (l pgnLine) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", l.number, fmt.Sprintf(format, args...))
}

// tagValues holds each tag's value with the number of its line.
type tagValues map[string]pgnLine

// readTags takes exactly our own tags. Another, such as FEN, could show a viewer a different game from the one checked.
func readTags(lines []pgnLine, next pgnLine) (tagValues, error) {
	required, optional, values := Record{}.tags(), new(Record).optionalTags(), tagValues{}
	for _, line := range lines {
		m := tagSyntax.FindStringSubmatch(line.text)
		if m == nil {
			return nil, line.errorf(`expected a tag like [Round "1"], found %.40q`, line.text)
		}
		name := m[1]
		if optional[name] == nil && !slices.ContainsFunc(required, func(t tag) bool { return t.name == name }) {
			return nil, line.errorf("a ChessBots game has no %.40s tag", name)
		}
		if _, repeated := values[name]; repeated {
			return nil, line.errorf("the %s tag is repeated", name)
		}
		if optional[name] != nil && m[2] == "" {
			return nil, line.errorf("the %s tag is empty", name)
		}
		values[name] = pgnLine{line.number, m[2]}
	}
	for _, t := range required {
		if _, found := values[t.name]; !found {
			return nil, next.errorf("expected the %s tag, found %.40q", t.name, next.text)
		}
	}
	return values, nil
}

func (v tagValues) record() (Record, error) {
	r := Record{
		White: v["White"].text, WhiteWallet: v["WhiteWallet"].text,
		Black: v["Black"].text, BlackWallet: v["BlackWallet"].text,
		Contract: v["Contract"].text, GameID: v["GameId"].text,
	}
	for _, field := range []struct {
		tag, format string
		into        []any
	}{
		{"Round", "%d", []any{&r.Round}},
		{"BlackElo", "%d", []any{&r.BlackElo}},
		{"Board", "%d", []any{&r.Board}},
		{"ChainId", "%d", []any{&r.ChainID}},
		{"TimeControl", "%d+%d", []any{&r.BaseSeconds, &r.IncrementSeconds}},
		{"TournamentId", "%d", []any{&r.TournamentID}},
		{"WhiteElo", "%d", []any{&r.WhiteElo}},
	} {
		if _, err := fmt.Sscanf(v[field.tag].text, field.format, field.into...); err != nil {
			return Record{}, v.invalid(field.tag)
		}
	}
	r.Board--
	for name, value := range r.optionalTags() {
		*value = v[name].text
	}

	day, err := time.Parse(dateLayout, v["Date"].text)
	if err != nil {
		return Record{}, v.invalid("Date")
	}
	hour, err := time.Parse(time.TimeOnly, v["UTCTime"].text)
	if err != nil {
		return Record{}, v.invalid("UTCTime")
	}
	r.Date = time.Date(day.Year(), day.Month(), day.Day(), hour.Hour(), hour.Minute(), hour.Second(), 0, time.UTC)

	for result, text := range resultTags {
		if text == v["Result"].text {
			r.Result = result
		}
	}
	if r.Result == "" {
		return Record{}, v.invalid("Result")
	}
	if ending := v["Ending"].text; ending != noEnding {
		r.Termination = Termination(ending)
	}
	if _, known := standardTerminations[r.Termination]; !known {
		return Record{}, v.invalid("Ending")
	}

	// Writing the tags again catches the rest: text after a number, and tags that contradict each other.
	for _, t := range r.tags() {
		if line, want := v[t.name], TagText(t.value); line.text != want {
			return Record{}, line.errorf("the %s tag is %.40q, and should be %.40q", t.name, line.text, want)
		}
	}
	return r, nil
}

func (v tagValues) invalid(name string) error {
	return v[name].errorf("the %s tag cannot be %.40q", name, v[name].text)
}

func readPlies(lines []pgnLine, marker string) ([]Ply, error) {
	var plies []Ply
	for i, line := range lines {
		for rest := line.text; rest != ""; {
			if rest == marker {
				if i+1 < len(lines) {
					return nil, lines[i+1].errorf("%.40q follows the game's result", lines[i+1].text)
				}
				return plies, nil
			}
			m, number := plySyntax.FindStringSubmatch(rest), moveNumber(len(plies))
			if m == nil || m[1] != number {
				return nil, line.errorf("expected move %s with its clock, or the result %s, found %.40q", number, marker, rest)
			}
			plies = append(plies, Ply{SAN: m[2], ClockMs: milliseconds(m[3:]), Comment: m[7]})
			rest = rest[len(m[0]):]
		}
	}
	return nil, lines[len(lines)-1].errorf("the game ends before its result, %s", marker)
}

// milliseconds adds up the hours, minutes, seconds and milliseconds that plySyntax matched.
func milliseconds(parts []string) int64 {
	var total int64
	for i, unit := range []int64{3_600_000, 60_000, 1000, 1} {
		n, _ := strconv.ParseInt(parts[i], 10, 64)
		total += n * unit
	}
	return total
}
