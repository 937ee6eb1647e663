package rules

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Record is what a game's PGN says.
type Record struct {
	ChainID          int64
	Contract, GameID string
	TournamentID     int64
	Round            int
	Board            int       // This counts from 0, and the Board tag counts from 1.
	Date             time.Time // The PGN keeps it in UTC, to the second.

	White, Black             string // These may hold any bytes, which TagText cleans.
	WhiteWallet, BlackWallet string
	WhiteElo, BlackElo       int

	BaseSeconds, IncrementSeconds int

	Plies       []Ply
	Result      Result
	Termination Termination

	// The rest is written only where it is set. The signatures are 0x and hex digits: each signer's of its last move,
	// and that of a signer who resigned.
	WhiteSignature, BlackSignature, Resignation string
	// Ruling is the referee's ground, in a PGN that was written from the moves on chain.
	Ruling string
}

// Ply is one player's move.
type Ply struct {
	SAN     string
	ClockMs int64  // This is the mover's clock after the move and its increment.
	Comment string // This is the mover's own, as CommentText returns it.
}

const (
	maxTagValueBytes = 200 // This keeps a tag within the 255 bytes that the standard allows a line.
	maxMoveLineBytes = 79
	dateLayout       = "2006.01.02"
)

var resultTags = map[Result]string{Undecided: "*", WhiteWins: "1-0", BlackWins: "0-1", Draw: "1/2-1/2", BothLose: "0-0"}

// standardTerminations gives the PGN standard's coarser word for each ending.
var standardTerminations = map[Termination]string{
	"":                   "unterminated",
	Checkmate:            "normal",
	Resignation:          "normal",
	Stalemate:            "normal",
	InsufficientMaterial: "normal",
	ThreefoldRepetition:  "normal",
	FiftyMoves:           "normal",
	MoveLimit:            "adjudication",
	Timeout:              "time forfeit",
	Forfeit:              "abandoned",
	DoubleMove:           "rules infraction",
}

// PGN writes the game in export format. The same record always gives the same bytes, and they end with a blank line,
// so games join by concatenation.
func (r Record) PGN() []byte { return r.PGNOfEvent(r.EventTags()) }

// PGNOfEvent is PGN with the given tags in place of EventTags. They also replace any other tag of the same name.
func (r Record) PGNOfEvent(event map[string]string) []byte {
	var out bytes.Buffer
	for _, t := range r.tagsOfEvent(event) {
		fmt.Fprintf(&out, "[%s \"%s\"]\n", t.name, TagText(t.value))
	}
	out.WriteByte('\n')

	// A ply stays on one line with its comment: a line that began with % would be a PGN escape.
	width := 0
	write := func(unit string) {
		switch {
		case width == 0:
		case width+1+len(unit) > maxMoveLineBytes:
			out.WriteByte('\n')
			width = 0
		default:
			out.WriteByte(' ')
			width++
		}
		out.WriteString(unit)
		width += len(unit)
	}
	for i, ply := range r.Plies {
		comment := strings.TrimSpace("[%clk " + clock(ply.ClockMs) + "] " + ply.Comment)
		write(moveNumber(i) + " " + ply.SAN + " {" + comment + "}")
	}
	write(r.marker())
	out.WriteString("\n\n")
	return out.Bytes()
}

type tag struct{ name, value string }

// sevenTags come first in a PGN, in this order, and the rest alphabetically.
var sevenTags = []string{"Event", "Site", "Date", "Round", "White", "Black", "Result"}

// EventTags returns the tags that place the game in its tournament.
func (r Record) EventTags() map[string]string {
	return map[string]string{
		"Event":        fmt.Sprintf("ChessBots tournament %d", r.TournamentID),
		"Round":        strconv.Itoa(r.Round),
		"BlackElo":     strconv.Itoa(r.BlackElo),
		"Board":        strconv.Itoa(r.Board + 1),
		"ChainId":      strconv.FormatInt(r.ChainID, 10),
		"Contract":     r.Contract,
		"GameId":       r.GameID,
		"TournamentId": strconv.FormatInt(r.TournamentID, 10),
		"WhiteElo":     strconv.Itoa(r.WhiteElo),
	}
}

func (r *Record) optionalTags() map[string]*string {
	return map[string]*string{
		"WhiteSignature": &r.WhiteSignature, "BlackSignature": &r.BlackSignature, "Resignation": &r.Resignation,
		"Ruling": &r.Ruling,
	}
}

func (r Record) tags() []tag { return r.tagsOfEvent(r.EventTags()) }

func (r Record) tagsOfEvent(event map[string]string) (tags []tag) {
	values := map[string]string{
		"Site":        "ChessBots",
		"Date":        r.Date.UTC().Format(dateLayout),
		"White":       r.White,
		"Black":       r.Black,
		"Result":      resultTags[cmp.Or(r.Result, Undecided)],
		"BlackWallet": r.BlackWallet,
		"Ending":      string(cmp.Or(r.Termination, noEnding)),
		"Termination": standardTerminations[r.Termination],
		"TimeControl": fmt.Sprintf("%d+%d", r.BaseSeconds, r.IncrementSeconds),
		"UTCTime":     r.Date.UTC().Format(time.TimeOnly),
		"WhiteWallet": r.WhiteWallet,
	}
	for name, value := range r.optionalTags() {
		if *value != "" {
			values[name] = *value
		}
	}
	maps.Copy(values, event)
	for _, name := range sevenTags {
		tags = append(tags, tag{name, values[name]})
		delete(values, name)
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		tags = append(tags, tag{name, values[name]})
	}
	return tags
}

// noEnding is the Ending tag of an unfinished game.
const noEnding = "none"

// marker ends the moves. Chess programs would read 0-0 there as castling, so a double forfeit has it in its tag alone.
func (r Record) marker() string {
	if r.Result == "" || r.Result == BothLose {
		return resultTags[Undecided]
	}
	return resultTags[r.Result]
}

func moveNumber(ply int) string {
	if ply%2 == 0 {
		return strconv.Itoa(ply/2+1) + "."
	}
	return strconv.Itoa(ply/2+1) + "..."
}

func clock(ms int64) string {
	ms = max(ms, 0)
	return fmt.Sprintf("%d:%02d:%02d.%03d", ms/3_600_000, ms/60_000%60, ms/1000%60, ms%1000)
}

// TagText returns a name as a PGN shows it, and so as ParsePGN returns it. chess.js does not know the standard's
// escapes, so quotes become apostrophes and backslashes slashes. Control characters become spaces, bytes that are not
// UTF-8 become question marks, and so does an empty name.
func TagText(name string) string {
	var text strings.Builder
	for _, r := range name {
		switch {
		case r == '"':
			r = '\''
		case r == '\\':
			r = '/'
		case r == utf8.RuneError:
			r = '?'
		case isControl(r):
			r = ' '
		}
		if text.Len()+utf8.RuneLen(r) > maxTagValueBytes {
			break
		}
		text.WriteRune(r)
	}
	return cmp.Or(strings.Trim(text.String(), " "), "?")
}

func isControl(r rune) bool {
	return r == '\uFEFF' || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}
