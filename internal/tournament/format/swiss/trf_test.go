package swiss

import (
	"bytes"
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

const sampleTRF = `012 Club night
062 5
142 4
152 B
192 FIDE_DUTCH
001    1      Ada                               2100                             1.5    1     3 b 1     2 w =
001    2      Bishop Bot                        2000                             1.5    2     4 w +     1 b =
001    3      Castle                            1900                             1.0    3     1 w 0     5 b 1
001    4      Deep Pawn                         1800                             0.5    5     2 b -  0000 - H
001    5      En Passant                           0                             1.0    4  0000 - U     3 w 0
`

func sample() Tournament {
	return Tournament{Name: "Club night", TotalRounds: 4, InitialBlack: true, Players: []Player{
		{Name: "Ada", Rating: 2100, Rounds: []Record{{3, Black, Win}, {2, White, Draw}}},
		{Name: "Bishop Bot", Rating: 2000, Rounds: []Record{{4, White, ForfeitWin}, {1, Black, Draw}}},
		{Name: "Castle", Rating: 1900, Rounds: []Record{{1, White, Loss}, {5, Black, Win}}},
		{Name: "Deep Pawn", Rating: 1800, Rounds: []Record{{2, Black, ForfeitLoss}, {Outcome: HalfBye}}},
		{Name: "En Passant", Rating: 0, Rounds: []Record{{Outcome: PairingBye}, {3, White, Loss}}},
	}}
}

// edited returns the sample with replacements, given as old and new in turn.
func edited(replacements ...string) string {
	return strings.NewReplacer(replacements...).Replace(sampleTRF)
}

func read(t *testing.T, text string) Tournament {
	t.Helper()
	tournament, err := ReadTRF(strings.NewReader(text))
	require.NoError(t, err)
	return tournament
}

func TestWritesTRF(t *testing.T) {
	assert.Equal(t, sampleTRF, string(sample().TRF()))
}

func TestReadsTheSameTournamentHoweverItWasSaved(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sampleTRF)
	require.NoError(t, err)
	lines := strings.SplitAfter(sampleTRF, "\n")
	for name, text := range map[string]string{
		"LF":                 sampleTRF,
		"CR":                 edited("\n", "\r"),
		"CRLF":               edited("\n", "\r\n"),
		"no last line end":   strings.TrimSpace(sampleTRF),
		"byte order mark":    "\uFEFF" + sampleTRF,
		"UTF-16":             utf16,
		"blank lines":        edited("\n", "\n\n \n"),
		"spaces at the ends": edited("\n", "   \n  "),
		"tabs":               edited("Ada                               2100", "Ada\t\t\t\t2100", "142 4", "142\t4"),
		"letter case": edited(" b ", " B ", " w ", " W ", "- H", "- h", "- U", "- u",
			"152 B", "152 b", "FIDE_DUTCH", "fide_dutch"),
		"players unsorted": lines[9] + strings.Join(lines[:9], ""),
		"JaVaFo's lines":   edited("142 4", "XXR 4", "152 B", "xxc rank black1"),
		"the rules' year":  edited("DUTCH", "DUTCH_2026"),
		"no-break spaces":  edited(" ", "\u00a0"),
		"both dialects":    sampleTRF + "XXR 4\nXXC black1\n",
		"colour inferred":  edited("152 B\n", ""),
		"other lines": sampleTRF + "### note\n022 Oslo\n032\n092 Individual: Swiss-System\n" +
			"132    26/01/01\nNOR    1      Ada\nXXA\n",
		"standard scoring":  sampleTRF + "162  W 1.0    D 0.5    A 0.0\nXXS WW=1 PAB=1.0\nBBD  0.5\nXXA    1  0.0  0.0\n",
		"unrated games":     edited("b 1", "b W", "w 0", "w L", " =", " D"),
		"older bye signs":   edited("- U", "- +", "0000 - H", "       ="),
		"loose points":      edited(" 1.5", " 1,5", " 1.0", "   1", " 0.5", "    "),
		"unrated player":    edited("    0    ", "         "),
		"bye on a 240 line": edited("  0000 - H", "") + "240 H 002    4\n240 Z 004    1\n",
		"every field": edited("   1      Ada                               2100"+strings.Repeat(" ", 27),
			"   1 wWGM Ada                               2100 NOR     1503014 1990/11/30"),
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, sample(), read(t, text)) })
	}
}

func TestReadsAccentedNamesHoweverTheyWerePadded(t *testing.T) {
	for written, want := range map[string]string{
		"Cástlé  ": "Cástlé", "Cástlé": "Cástlé", "C\xe1stl\xe9  ": "C\uFFFDstl\uFFFD", "城堡      ": "城堡",
	} {
		tournament := sample()
		tournament.Players[2].Name = want
		assert.Equal(t, tournament, read(t, edited("Castle  ", written)), written)
	}
}

func TestByesEnteredAheadLeaveThePlayerOut(t *testing.T) {
	for name, text := range map[string]string{
		"in the round's columns":     edited("2 w =", "2 w =  0000 - Z"),
		"not yet in the points":      edited("2 w =", "2 w =  0000 - H"),
		"already in the points":      edited("2 w =", "2 w =  0000 - F", "1.5    1", "2.5    1"),
		"withdrawn for all the rest": edited("2 w =", "2 w =  0000 - Z  0000 - Z"),
		"XXZ":                        sampleTRF + "XXZ 1\n",
		"240":                        sampleTRF + "240 H 003 0001\n",
	} {
		tournament := read(t, text)
		require.Equal(t, 3, tournament.NextRound(), name)
		got, err := tournament.Pair(3)
		require.NoError(t, err, name)
		assert.Equal(t, Pairing{Boards: []Board{{2, 5}, {3, 4}}}, got, name)
	}
}

func TestALineThatStopsShortIsAnAbsenceOnlyInPastRounds(t *testing.T) {
	tournament := read(t, edited("  0000 - H", "", " 0.5", " 0.0"))
	for round, players := range map[int]int{2: 4, 3: 5} {
		assert.Len(t, tournament.entrants(round), players)
	}
}

func TestInfersTheInitialColourFromTheFirstRound(t *testing.T) {
	for _, black := range []bool{false, true} {
		// Players 1 and 2 have no colour to go by, and only 2 counts in the alternation.
		third := White
		if !black {
			third = Black
		}
		tournament := Tournament{InitialBlack: black, Players: []Player{
			{Rounds: []Record{{Outcome: Absent}}},
			{Rounds: []Record{{4, NoColour, ForfeitWin}}},
			{Rounds: []Record{{5, third, Draw}}},
			{Rounds: []Record{{2, NoColour, ForfeitLoss}}},
			{Rounds: []Record{{3, third.opposite(), Draw}}},
		}}
		assert.Equal(t, tournament, read(t, strings.Replace(string(tournament.TRF()), "152", "###", 1)))
	}
}

func TestNamesTheLineOfWhatItRefuses(t *testing.T) {
	for want, text := range map[string]string{
		"line 1: a TRF line starts with":                       edited("012 Club", "Club"),
		"line 2: 6 players are announced, but the file has 5":  edited("062 5", "062 6"),
		"line 3: the number of rounds must be":                 edited("142 4", "142 four"),
		"line 3: the tournament ends with round 1":             edited("142 4", "142 1"),
		"line 4: the initial colour must be":                   edited("152 B", "152 red"),
		"line 5: accelerated":                                  edited("DUTCH", "DUTCH_2026_BAKU"),
		`line 5: the pairing system "FIDE_DUBOV"`:              edited("DUTCH", "DUBOV"),
		"line 6: column 53 must be blank":                      edited("Ada", "Adam"),
		"line 6: column 48 must be blank":                      edited("Ada", "Al"),
		"line 6: the rating in columns 49-52":                  edited("2100", "21oo"),
		"line 6: round 1: the colour must be":                  edited("3 b 1", "3 x 1"),
		"line 6: round 1: the opponent must be":                edited("3 b 1", "? b 1"),
		"line 6: round 2: column 106 must be blank":            edited("2 w =", "2w ="),
		`line 6: round 2: the result of a game must be`:        edited("2 w =", "2 w ?"),
		"line 6: players 1 and 2 disagree on the result":       edited("2 w =", "2 w"),
		"line 2: a TRF line starts with":                       edited("062 5", "0625"),
		"line 6: player 1 has no colour":                       edited("3 b 1", "3 - 1"),
		"line 6: player 1 meets 9 in round 1":                  edited("3 b 1", "9 b 1"),
		"line 6: player 1 meets 1 in round 1":                  edited("3 b 1", "1 b 1"),
		"line 6: players 1 and 4 disagree on whether they met": edited("3 b 1", "4 b 1"),
		"line 6: players 1 and 3 disagree on the colours":      edited("3 b 1", "3 w 1"),
		"on the result in round 1 (player 3 is on line 8)":     edited("1 w 0", "1 w 1"),
		`line 6: player 1 has "4.0" points`:                    edited("1.5    1", "4.0    1"),
		"line 6: a tournament has at most 99 rounds":           edited("2 w =", "2 w ="+strings.Repeat("  0000 - Z", 98)),
		"line 7: players 2 and 4 disagree on the result":       edited("2 b -", "2 b +"),
		"line 8: pairing number 2 is already on line 7":        edited("001    3", "001    2"),
		"line 8: pairing number 7 leaves a gap":                edited("001    3", "001    7"),
		"line 8: the pairing number in columns 5-8":            edited("001    3", "001  257"),
		"line 9: round 2: the result without an opponent":      edited("- H", "- 1"),
		"line 11: the number of rounds differs":                sampleTRF + "XXR 5",
		"line 11: the initial colour differs":                  sampleTRF + "XXC white1",
		"line 11: accelerated":                                 sampleTRF + "XXA    1  1.0  0.5",
		"line 12: accelerated":                                 sampleTRF + "\n250       1.0   1   2    1    3",
		"line 11: forbidden pairs":                             sampleTRF + "XXP 1 4",
		"line 11: points given by the arbiter":                 sampleTRF + "299 +    2.0      2.5",
		"line 11: other point systems are not supported: W":    sampleTRF + "162  W 3.0    D 1.0",
		"line 11: other point systems are not supported: PAB":  sampleTRF + "XXS PAB=0.5",
		"line 11: other point systems are not supported: BBW":  sampleTRF + "BBW  3.0",
		`line 11: "Q" is not a kind of result`:                 sampleTRF + "XXS Q=1",
		"line 11: there is no player 6":                        sampleTRF + "XXZ 6",
		"line 11: a 240 line gives":                            sampleTRF + "240 U 003 1",
		"line 11: player 1 already has another result":         sampleTRF + "240 H 002 1",
		"the file has no players":                              "",
	} {
		for _, lineEnd := range []string{"\n", "\r", "\r\n"} {
			_, err := ReadTRF(strings.NewReader(strings.ReplaceAll(text, "\n", lineEnd)))
			assert.ErrorContains(t, err, want)
		}
	}
}

func TestStopsReadingAtTheSizeLimit(t *testing.T) {
	large := strings.NewReader(strings.Repeat("\n", 2*MaxTRFBytes))
	_, err := ReadTRF(io.MultiReader(large, iotest.ErrReader(io.ErrUnexpectedEOF)))
	assert.ErrorContains(t, err, "larger than the limit")
}

func TestNamesNeverShiftAColumnOrAddALine(t *testing.T) {
	for name, want := range map[string]string{
		"":                          "",
		"Zoë\tO'Néill":              "Zoe O'Neill",
		"x\r\nXXR 1\u2028y\u0085z":  "x  XXR 1 y z",
		"棋♞🤖\xff\x00\x1b[2J":        "????  [2J",
		"%s%d":                      "%s%d",
		strings.Repeat("é", 10_000): strings.Repeat("e", 33),
	} {
		tournament := sample()
		tournament.Name, tournament.Players[0].Name, tournament.Players[0].Rating = name, name, 65535
		text := string(tournament.TRF())
		lines := regexp.MustCompile(`[\n\r\x{85}\x{2028}]`).Split(text, -1)
		require.Len(t, lines, 11, name)
		assert.Len(t, lines[5], len(lines[6]), name)

		back := read(t, text).Players[0]
		assert.Equal(t, Player{Name: want, Rating: 9999, Rounds: tournament.Players[0].Rounds}, back)
	}
}

// FuzzReadTRF checks that whatever is read can be written, read back, and paired the same.
func FuzzReadTRF(f *testing.F) {
	f.Add(sampleTRF)
	f.Add(edited("\n", "\r", "142 4", "XXZ 2", "152 B", "XXC rank", "Castle", "Cástle"))
	f.Add(sampleTRF + "240 H 003 1\n162  W 1.0\nXXA 1 0.0\n")
	f.Add("001    1\n001    2\n001    3\n")
	f.Add("XXC rank\n001    3\n001    1\n001    2\n")
	f.Add(swissManagerTRF)
	f.Fuzz(func(t *testing.T, text string) {
		tournament, err := ReadTRF(strings.NewReader(text))
		if err != nil {
			require.Regexp(t, `^(line \d+: |the file )`, err.Error())
			return
		}
		back, err := ReadTRF(bytes.NewReader(tournament.TRF()))
		require.NoError(t, err)
		require.Equal(t, tournament.NextRound(), back.NextRound())
		for round := 1; round <= tournament.NextRound(); round++ {
			want, wantErr := tournament.Pair(round)
			got, gotErr := back.Pair(round)
			require.Equal(t, want, got)
			require.Equal(t, wantErr, gotErr)
		}
	})
}
