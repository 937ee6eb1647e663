package swiss

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// sketch describes an entrant. Its pairing number is its place in the list.
type sketch struct {
	score   int
	colours string
	floats  [2]float
	only    []int // If this is set, the player has met everyone else.
	bye     bool
	freeWin bool
}

func (s sketch) entrant(number int) *entrant {
	e := &entrant{
		number: number, score: s.score, floats: s.floats, firstColour: White, hadBye: s.bye, hadFreeWin: s.bye || s.freeWin,
	}
	for _, letter := range s.colours {
		c := Colour(strings.IndexRune(colourLetters, letter))
		e.colours, e.difference = append(e.colours, c), e.difference+c.sign()
	}
	e.wants, e.strength = e.preference()
	return e
}

func fieldOf(sketches []sketch) []*entrant {
	var field []*entrant
	for i, s := range sketches {
		field = append(field, s.entrant(i+1))
	}
	for i, s := range sketches {
		for j, other := range field {
			if s.only != nil && !slices.Contains(s.only, j+1) {
				field[i].met, other.met = append(field[i].met, j+1), append(other.met, i+1)
			}
		}
	}
	rank(field)
	return field
}

func TestRareRulesDecide(t *testing.T) {
	const round = 6
	for name, c := range map[string]struct {
		field []sketch
		final bool
		want  Pairing
	}{
		// Floating 2 gives the next bracket 2-4 and 5-6; floating 3 would give it only 3-5.
		"C8 floats whoever leaves the next bracket most pairs": {
			field: []sketch{
				{score: 4, only: []int{2, 3}}, {score: 4, only: []int{1, 4}}, {score: 4, only: []int{1, 5}},
				{score: 2, only: []int{2, 7}}, {score: 2, only: []int{3, 6}}, {score: 2, only: []int{5, 8}},
				{score: 0}, {score: 0},
			},
			want: Pairing{Boards: []Board{{1, 3}, {2, 4}, {5, 6}, {7, 8}}},
		},
		// Floating 1 with 4 gives the next bracket 4-5 and 6-7. With 3 it could pair 1, but nobody else.
		"C8 puts the next bracket's pairs before its scores": {
			field: []sketch{
				{score: 6, only: []int{6, 8}},
				{score: 4, only: []int{3, 4}}, {score: 4, only: []int{2, 9}}, {score: 4, only: []int{2, 5}},
				{score: 2, only: []int{4, 8}}, {score: 2, only: []int{1, 7}}, {score: 2, only: []int{6, 10}},
				{score: 0, only: []int{1, 5}}, {score: 0}, {score: 0},
			},
			want: Pairing{Boards: []Board{{1, 8}, {2, 3}, {4, 5}, {6, 7}, {9, 10}}},
		},
		"C9 gives the bye to whoever has missed fewer games": {
			field: []sketch{{colours: "wb"}, {colours: "bw"}, {colours: "b"}},
			want:  Pairing{Boards: []Board{{3, 2}}, Bye: 1},
		},
		"C10 keeps topscorers' colour differences within two": {
			field: []sketch{
				{score: 8, colours: "wwbw"}, {score: 8, colours: "bww"}, {score: 8, colours: "wwbw"}, {score: 8, colours: "bww"},
			},
			final: true,
			want:  Pairing{Boards: []Board{{4, 1}, {2, 3}}},
		},
		// C18 would rather pair 1 with 3 and float 2.
		"C17 spares whoever floated up two rounds ago": {
			field: []sketch{
				{score: 4, floats: [2]float{downfloat}, only: []int{3, 6}}, {score: 4, only: []int{4, 6}},
				{score: 2, floats: [2]float{noFloat, upfloat}, only: []int{1, 5}}, {score: 2, only: []int{2, 5}},
				{score: 2, only: []int{3, 4}}, {score: 0},
			},
			want: Pairing{Boards: []Board{{2, 4}, {1, 6}, {3, 5}}},
		},
		// The only other pairing swaps 3 and 4 for 5 and 6, a smaller difference than 2 for 7.
		"exchange rule 1 swaps fewer players": {
			field: []sketch{
				{only: []int{2, 3}}, {only: []int{1, 4}}, {only: []int{1, 5}}, {only: []int{2, 6}},
				{only: []int{3, 7}}, {only: []int{4, 8}}, {}, {},
			},
			want: Pairing{Boards: []Board{{1, 2}, {3, 5}, {4, 6}, {7, 8}}},
		},
		// The only other pairing swaps 4 for 7, which rule 3 would prefer to 3 for 5.
		"exchange rule 2 swaps closer numbers": {
			field: []sketch{
				{only: []int{3, 4}}, {only: []int{5, 6}}, {only: []int{1, 6}}, {only: []int{1, 7}},
				{only: []int{2, 8}}, {only: []int{2, 3}}, {}, {},
			},
			want: Pairing{Boards: []Board{{1, 3}, {2, 6}, {4, 7}, {5, 8}}},
		},
		// Either 5 and 8 or 6 and 7 enter S1 for 3 and 4, and their sums are equal.
		"exchange rule 4 brings the smaller number into S1": {
			field: []sketch{
				{only: []int{3}}, {only: []int{4}}, {only: []int{1}}, {only: []int{2}},
				{only: []int{7}}, {only: []int{8}}, {only: []int{5, 9}}, {only: []int{6, 9}}, {bye: true},
			},
			want: Pairing{Boards: []Board{{1, 3}, {2, 4}, {5, 7}, {8, 9}}, Bye: 6},
		},
		"C3 keeps equal absolute preferences apart, across score groups": {
			field: []sketch{{score: 4, colours: "ww"}, {score: 4, colours: "ww"}, {colours: "bb"}, {colours: "bb"}},
			want:  Pairing{Boards: []Board{{3, 1}, {4, 2}}},
		},
		"C3 holds at exactly half the points in the final round": {
			field: []sketch{{score: 5, colours: "ww"}, {score: 5, colours: "ww"}, {colours: "bb"}, {colours: "bb"}},
			final: true,
			want:  Pairing{Boards: []Board{{3, 1}, {4, 2}}},
		},
		"C3 yields to a topscorer": {
			field: []sketch{{score: 6, colours: "ww"}, {score: 5, colours: "ww"}, {colours: "wb"}, {colours: "bw"}},
			final: true,
			want:  Pairing{Boards: []Board{{2, 1}, {3, 4}}},
		},
		"the fallback drops C3 before it gives a forfeit winner the bye": {
			field: []sketch{
				{score: 4, colours: "wb"}, {score: 2, colours: "ww", freeWin: true}, {score: 2, colours: "ww", freeWin: true},
			},
			want: Pairing{Boards: []Board{{3, 2}}, Bye: 1},
		},
		"the fallback then gives a forfeit winner the bye, but nobody a second": {
			field: []sketch{{score: 4, freeWin: true}, {score: 2, freeWin: true}, {score: 2, bye: true}},
			want:  Pairing{Boards: []Board{{1, 3}}, Bye: 2},
		},
	} {
		t.Run(name, func(t *testing.T) {
			got, ok := pairField(fieldOf(c.field), round, c.final)
			require.True(t, ok)
			assert.Equal(t, c.want, got)
		})
	}
}

func TestColourAllocation(t *testing.T) {
	for _, c := range []struct {
		why, high, low string
		want           Colour
	}{
		{"both preferences", "w", "b", Black},
		{"the only preference", "", "b", Black},
		{"strong over mild", "wb", "b", Black},
		{"absolute over strong", "b", "wbb", Black},
		{"the wider difference", "wbb", "bb", Black},
		{"the wider difference, of the higher player", "bbwb", "wbb", White},
		{"the difference over the last two", "wwwwbb", "", Black},
		{"the latest unlike colours", "wbwb", "bwwb", White},
		{"the latest unlike colours, against rank", "bwwb", "wbwb", Black},
		{"rank, once a history runs out", "bwwb", "wb", White},
		{"the initial colour", "", "", White},
	} {
		assert.Equal(t, c.want, allocateColour(sketch{colours: c.high}.entrant(1), sketch{colours: c.low}.entrant(2)), c.why)
	}
}
