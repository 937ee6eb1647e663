package swiss

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// These are TRF's letters, indexed by Colour and by Outcome.
const (
	colourLetters  = "-wb"
	outcomeLetters = " 1=0+-UHFZ "
)

const maxTitleLength = 200

// TRF returns the tournament as a Tournament Report File, from which ReadTRF and Pair recompute every round.
func (t Tournament) TRF() []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "012 %.*s\n062 %d\n", maxTitleLength, oneLine(t.Name), len(t.Players))
	if t.TotalRounds > 0 {
		fmt.Fprintf(&out, "142 %d\n", t.TotalRounds)
	}
	initial := "W"
	if t.InitialBlack {
		initial = "B"
	}
	// The system's code has no year, since bbpPairings 6.0.0 knows these rules as FIDE_DUTCH_2025 and refuses _2026.
	system := "FIDE_DUTCH"
	if t.BergerCycles > 0 {
		system = fmt.Sprint("BERGER_ROUNDROBIN_G", t.BergerCycles)
	}
	fmt.Fprintf(&out, "152 %s\n192 %s\n", initial, system)
	if t.Seeding != nil {
		out.WriteString("XXC rank\n")
	}

	played := t.NextRound() - 1
	for _, number := range t.seeds() {
		p := t.Players[number-1]
		score, place := p.halfPoints(played), 1
		for j, rival := range t.Players {
			lead := rival.halfPoints(played) - score
			place += count(lead > 0 || lead == 0 && j+1 < number)
		}
		// The score has four columns. One of 100 or more reaches into the blank before them.
		fmt.Fprintf(&out, "001 %4d      %-33.33s %4d%32s %4d",
			number, ascii(p.Name), min(max(p.Rating, 0), 9999), formatPoints(score), cmp.Or(p.Place, place))
		for round := 1; round <= max(played, len(p.Rounds)); round++ {
			r, opponent := p.record(round), "0000"
			if r.Opponent != 0 {
				opponent = fmt.Sprint(r.Opponent)
			}
			fmt.Fprintf(&out, "  %4s %c %c", opponent, colourLetters[r.Colour], outcomeLetters[r.Outcome])
		}
		out.WriteByte('\n')
	}
	return out.Bytes()
}

func formatPoints(halfPoints int) string {
	return fmt.Sprintf("%d.%d", halfPoints/2, halfPoints%2*5)
}

// oneLine turns line breaks, and whatever else does not print, into spaces.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, text)
}

// ascii keeps a name in its columns both for readers that count bytes and for those that count characters.
func ascii(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r <= unicode.MaxASCII:
			return r
		case unicode.IsMark(r):
			return -1
		}
		return '?'
	}, norm.NFD.String(oneLine(name)))
}
