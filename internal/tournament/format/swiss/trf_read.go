package swiss

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxTRFBytes is the most that ReadTRF takes, as UTF-8.
const MaxTRFBytes = 1 << 20

// ReadTRF reads a Tournament Report File. It refuses, naming the line, whatever is unreadable,
// inconsistent, or would call for another pairing than ours.
//
// The text is UTF-8, a one-byte encoding, or UTF-16 with a byte order mark, and its lines end in CR, LF or CRLF. Letter
// case, blank lines and spaces around a line do not matter, and tabs stop every 8 columns. These lines are read:
//
//   - 001 is a player. Players come in any order, and are numbered from 1 without gaps.
//   - 012 is the tournament's name.
//   - 062 is the number of players. A file with fewer is refused as cut short.
//   - 142 or XXR is the number of rounds. Without it, a round is refused only if it could be the last and would then
//     pair differently.
//   - 152 or XXC is the initial colour: W, B, white1 or black1. Without it, round 1 shows it, and before round 1 it is
//     White. "XXC rank" seeds the players in the order of their lines, and the output still has their own numbers.
//   - 240 names players who sit out a given round, and XXZ those who sit out the next.
//   - 192 must be FIDE_DUTCH, FIDE_DUTCH_2025 or FIDE_DUTCH_2026. So must 092, if it starts with FIDE_.
//   - 162, XXS, BBW, BBD, BBL, BBZ, BBF and BBU are refused unless they give the standard points.
//   - 250 and XXA (acceleration), 260 and XXP (forbidden pairs) and 299 (an arbiter's points) are refused, except an
//     XXA of zeros.
//   - Any other code of three characters, a line that starts with #, and a ruler of column numbers are ignored.
//
// A 001 line has these columns:
//
//   - 5-8 are the pairing number, and 15-47 the name, which may be padded by characters or by bytes.
//   - 49-52 are the rating, which may be blank and plays no part in pairing.
//   - 81-84 are the points, which may be blank. They must equal the results, with or without a round under way and
//     byes entered ahead.
//   - 92-95, 97 and 99 are round 1's opponent (0000 or blank for none), colour (w, b or -) and result. Each later round
//     is 10 columns on.
//
// Against an opponent, a result is 1, = or 0 (or W, D or L) for a played game, + or - for a forfeit, and blank for none
// yet. Both players may forfeit, and an arbiter's 0-0 and ½-0 are taken too. Without an opponent, U or + is the
// pairing's bye, F sits out for a point, H or = for a half, and Z, -, 0 or a blank is an absence.
func ReadTRF(r io.Reader) (Tournament, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MaxTRFBytes+1))
	if err != nil {
		return Tournament{}, err
	}
	if len(text) > MaxTRFBytes {
		return Tournament{}, fmt.Errorf("the file is larger than the limit of %d bytes", MaxTRFBytes)
	}
	var f trfFile
	// A file that was copied from a web page has no-break spaces.
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(string(text))
	for line := range strings.SplitSeq(plain, "\n") {
		f.line++
		if err := f.readLine(strings.TrimSpace(line)); err != nil {
			return Tournament{}, atLine(f.line, err)
		}
	}
	if err := f.finish(); err != nil {
		return Tournament{}, err
	}
	return f.Tournament, nil
}

func atLine(line int, err error) error { return fmt.Errorf("line %d: %w", line, err) }

// trfFile is a file being read.
type trfFile struct {
	Tournament
	line     int
	rows     []playerRow // They are in the file's order.
	absences []absence

	// These keep what the header lines said, with their line numbers, until all the players are known.
	playerCount, totalRounds, initialColour setting
	// seedByLine is set by "XXC rank", which seeds the players in the order of their lines.
	seedByLine bool
}

type setting struct{ value, line int }

var (
	lineCode = regexp.MustCompile(`^[0-9A-Za-z]{3}(\s|$)`)
	// Swiss-Manager numbers the columns above the players, in a line of tens and a line of units.
	columnRuler = regexp.MustCompile(`^(1\s+2\s+3\s[\s\d]*|1234567890\d*)$`)
)

func (f *trfFile) readLine(line string) error {
	if line == "" || line[0] == '#' || columnRuler.MatchString(line) {
		return nil
	}
	if !lineCode.MatchString(line) {
		return fmt.Errorf("a TRF line starts with a three-character code such as 001, not %.20q", line)
	}
	code, rest := strings.ToUpper(line[:3]), strings.TrimSpace(line[3:])
	switch code {
	case "001":
		return f.readPlayer(line)
	case "012":
		f.Name = strings.ToValidUTF8(rest, "\uFFFD")
		return nil
	}
	return f.readHeader(code, strings.ToUpper(rest))
}

func (f *trfFile) readPlayer(line string) error {
	row, err := parsePlayer(line)
	if err != nil {
		return err
	}
	if earlier, ok := f.row(row.number); ok {
		return fmt.Errorf("pairing number %d is already on line %d", row.number, earlier.line)
	}
	row.line = f.line
	f.rows = append(f.rows, row)
	return nil
}

func (f *trfFile) row(number int) (playerRow, bool) {
	for _, row := range f.rows {
		if row.number == number {
			return row, true
		}
	}
	return playerRow{}, false
}

func parseNumber(what, text string, least, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s must be a number from %d to %d, not %.20q", what, least, most, text)
	}
	return n, nil
}

// finish builds the tournament, and checks the lines against each other.
func (f *trfFile) finish() error {
	if len(f.rows) == 0 {
		return errors.New("the file has no players: a TRF gives each on a line that starts with 001")
	}
	if err := f.placePlayers(); err != nil {
		return err
	}
	played := f.NextRound() - 1
	f.TotalRounds = f.totalRounds.value
	if f.TotalRounds > 0 && played > f.TotalRounds {
		return atLine(f.totalRounds.line,
			fmt.Errorf("the tournament ends with round %d, but round %d has been paired", f.TotalRounds, played))
	}
	for _, a := range f.absences {
		if err := f.enter(a, played); err != nil {
			return atLine(a.line, err)
		}
	}
	scored := played
	if f.firstPending(max(played, 1)) != 0 {
		scored--
	}
	for _, row := range f.rows {
		if err := cmp.Or(f.checkRecords(row), checkPoints(row, f.Players[row.number-1], scored)); err != nil {
			return atLine(row.line, err)
		}
	}
	f.InitialBlack = Colour(f.initialColour.value) == Black || f.initialColour.line == 0 && f.beganWithBlack()
	return nil
}

// placePlayers puts the players in the order of their numbers.
func (f *trfFile) placePlayers() error {
	count := len(f.rows)
	if f.playerCount.value > count {
		return atLine(f.playerCount.line, fmt.Errorf("%d players are announced, but the file has %d", f.playerCount.value, count))
	}
	f.Players = make([]Player, count)
	var numbers []int
	for _, row := range f.rows {
		if row.number > count {
			return atLine(row.line, fmt.Errorf("pairing number %d leaves a gap: the file has %d players", row.number, count))
		}
		f.Players[row.number-1] = row.Player
		numbers = append(numbers, row.number)
	}
	if f.seedByLine && !slices.IsSorted(numbers) {
		f.Seeding = numbers
	}
	return nil
}

// enter records a bye that has a line of its own.
func (f *trfFile) enter(a absence, played int) error {
	if a.number > len(f.Players) {
		return fmt.Errorf("there is no player %d", a.number)
	}
	if a.round == 0 {
		a.round = played + 1
	}
	if a.round > min(played+1, MaxRounds) {
		// The bye affects no round that can be paired yet.
		return nil
	}
	p := &f.Players[a.number-1]
	for len(p.Rounds) < a.round {
		p.Rounds = append(p.Rounds, Record{Outcome: Absent})
	}
	r := &p.Rounds[a.round-1]
	if r.Outcome != Absent && r.Outcome != a.outcome {
		return fmt.Errorf("player %d already has another result in round %d", a.number, a.round)
	}
	r.Outcome = a.outcome
	return nil
}

func (f *trfFile) checkRecords(row playerRow) error {
	p := f.Players[row.number-1]
	for round := 1; round <= len(p.Rounds); round++ {
		if err := f.checkRecord(row.number, round); err != nil {
			if opponent, ok := f.row(p.record(round).Opponent); ok && opponent.line != row.line {
				return fmt.Errorf("%w (player %d is on line %d)", err, opponent.number, opponent.line)
			}
			return err
		}
	}
	return nil
}

// checkPoints compares a line's points with its results. Programs differ on whether the total takes in what comes
// after the rounds that are scored: a round under way, and byes entered ahead.
func checkPoints(row playerRow, p Player, scored int) error {
	for round := scored; round <= max(scored, len(p.Rounds)); round++ {
		if row.points == "" || sameNumber(row.points, p.halfPoints(round)) {
			return nil
		}
	}
	return fmt.Errorf("player %d has %q points in columns 81-84, but the results add up to %s, scoring 1, 0.5 and 0",
		row.number, row.points, formatPoints(p.halfPoints(scored)))
}

// sameNumber compares a number of points, as written, with a number of half points.
func sameNumber(points string, halfPoints int) bool {
	n, err := strconv.ParseFloat(strings.Replace(points, ",", ".", 1), 64)
	return err == nil && 2*n == float64(halfPoints)
}

// beganWithBlack works out the initial colour from round 1, in which colours alternate down the field.
func (f *trfFile) beganWithBlack() bool {
	black := Black
	for _, number := range f.seeds() {
		r := f.Players[number-1].record(1)
		if r.Colour != NoColour {
			return r.Colour == black
		}
		if r.Outcome.paired() {
			black = black.opposite()
		}
	}
	return false
}
