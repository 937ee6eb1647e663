package swiss

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// swissManagerTRF is laid out as Swiss-Manager saves an event once round 2 is paired. Its points leave that round out.
const swissManagerTRF = `012 Village Open 
062 5 (5)
092 Swiss System
142 3
132                                                                                        26/09/01  26/09/02

         1         2         3         4         5         6         7         8         9        10        11
12345678901234567890123456789012345678901234567890123456789012345678901234567890123456789012345678901234567890
DDD SSSS sTTT NNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNN RRRR FFF IIIIIIIIIII BBBB/BB/BB PPPP RRRR  1111 1 1  2222 2 2 
001    1 f    Alder,Ann                         2100 NED           0 2000/01/01  1.0    1     3 w 1     2 b    
001    2 m    Birch,Bo                          2000 NED           0 2000/01/01  0.5    3     4 b =     1 w    
001    3 m    Cedar,Cy                          1900 NED           0 2000/01/01  0.0    5     1 b 0  0000 - U  
001    4 f    Elm,Di                            1800 NED           0 2000/01/01  0.5    4     2 w =     5 b    
001    5 m    Fir,Ed                            0000 NED           0 2000/01/01  1.0    2  0000 - U     4 w    
`

// vegaTRF is laid out as Vega hands an event to its pairing engine before round 1.
const vegaTRF = `012 Village Open
022 VEGA
142 3
092 Individual: Swiss-System
152 W
162  W 1.0    D 0.5    L 0.0    P 1.0
001    1 wWFM AlderAnn                          2100 NED           0 2000        0.0    1
001    2 m    BirchBo                           2000 NED           0 2000        0.0    2
001    3 m    CedarCy                           1900 NED           0 2000        0.0    3
001    4 w    ElmDi                             1800 NED           0 2000        0.0    4
001    5 m    FirEd                                0 NED           0 2000        0.0    5
`

var (
	villageRound1 = Pairing{Boards: []Board{{1, 3}, {4, 2}}, Bye: 5}
	villageRound2 = Pairing{Boards: []Board{{2, 1}, {5, 4}}, Bye: 3}
)

func pairRound(t *testing.T, tournament Tournament, round int) Pairing {
	t.Helper()
	pairing, err := tournament.Pair(round)
	require.NoError(t, err)
	return pairing
}

func TestReadsAnEventInTheMiddleOfARound(t *testing.T) {
	for moment, replacements := range map[string][]string{
		"just paired":                    nil,
		"with the bye in the points":     {"0.0    5", "1.0    5"},
		"with a result, not yet counted": {"2 b    ", "2 b 1  ", "1 w    ", "1 w 0  "},
		"with a result that is counted":  {"2 b    ", "2 b 1  ", "1 w    ", "1 w 0  ", "1.0    1", "2.0    1"},
		"without spaces at the ends":     {"    \n", "\r\n"},
	} {
		t.Run(moment, func(t *testing.T) {
			tournament := read(t, strings.NewReplacer(replacements...).Replace(swissManagerTRF))
			assert.Equal(t, villageRound1, pairRound(t, tournament, 1))
			assert.Equal(t, villageRound2, pairRound(t, tournament, 2))
			_, err := tournament.Pair(3)
			assert.ErrorContains(t, err, "round 3 cannot be paired before round 2 has its results: players")
			assert.Equal(t, tournament, read(t, string(tournament.TRF())))
		})
	}
}

func TestAPostponedGameHoldsBackOnlyTheRoundsAfterIt(t *testing.T) {
	tournament := read(t, edited("3 b 1", "3 b  ", "1 w 0", "1 w  ", "1.5    1", "0.5    1"))
	assert.Equal(t, pairRound(t, sample(), 1), pairRound(t, tournament, 1))
	_, err := tournament.Pair(3)
	assert.ErrorContains(t, err, "before round 1 has its results: players 1 and 3 have none")
}

func TestReadsAnArbitersResults(t *testing.T) {
	for result, replacements := range map[Outcome][]string{
		Loss: {"3 b 1", "3 b 0", "1.5    1", "0.5    1"},
		Draw: {"3 b 1", "3 b =", "1.5    1", "1.0    1"},
	} {
		tournament := read(t, edited(replacements...))
		assert.Equal(t, Record{3, Black, result}, tournament.Players[0].Rounds[0])
		assert.Equal(t, Record{1, White, Loss}, tournament.Players[2].Rounds[0])
		assert.NotContains(t, pairRound(t, tournament, 3).Boards, Board{1, 3}, "the game counts as played")
	}
}

func TestPairsVegasFileBeforeRoundOne(t *testing.T) {
	assert.Equal(t, villageRound1, pairRound(t, read(t, vegaTRF), 1))
}

// A late entrant keeps the last number, and is ranked by the place of its line.
func TestXXCRankSeedsThePlayersInTheOrderOfTheirLines(t *testing.T) {
	lines := strings.SplitAfter(vegaTRF, "\n")
	reordered := strings.Join(lines[:6], "") + lines[10] + strings.Join(lines[6:10], "")
	assert.Equal(t, villageRound1, pairRound(t, read(t, reordered), 1))

	tournament := read(t, reordered+"XXC rank\n")
	assert.Equal(t, Pairing{Boards: []Board{{5, 2}, {3, 1}}, Bye: 4}, pairRound(t, tournament, 1))
	assert.Equal(t, tournament, read(t, string(tournament.TRF())))
}

func TestXXCRankKeepsTheNumbersOfPastOpponents(t *testing.T) {
	// Players 1 and 5 swap their numbers and keep their lines, so the pairing is the same under the other numbers.
	swapped := edited("001    1", "001    5", "001    5", "001    1", "1 b =", "5 b =", "1 w 0     5 b", "5 w 0     1 b",
		"152 B", "XXC rank")
	want := pairRound(t, sample(), 3)
	swap := []int{0, 5, 2, 3, 4, 1}
	for i, board := range want.Boards {
		want.Boards[i] = Board{swap[board.White], swap[board.Black]}
	}
	want.Bye = swap[want.Bye]
	tournament := read(t, swapped)
	assert.True(t, tournament.InitialBlack)
	assert.Equal(t, want, pairRound(t, tournament, 3))
}

// bbpPairings 6.0.0 refuses the code FIDE_DUTCH_2026, though those are the rules that it applies.
func TestTheExportNamesTheSystemAsBBPPairingsDoes(t *testing.T) {
	assert.Contains(t, string(sample().TRF()), "\n192 FIDE_DUTCH\n")
}
