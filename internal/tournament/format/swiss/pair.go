package swiss

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// ErrNoPairing means that every way to pair a round repeats a played game or gives someone a second bye.
// It cannot happen within ceil(n/2) rounds when all n players take part.
var ErrNoPairing = errors.New("every pairing would repeat a game or give someone a second bye")

// Pairing is one round.
type Pairing struct {
	Boards []Board // They are in board order.
	Bye    int     // This is a pairing number, or 0 for none.
}

// Board is one game, by pairing numbers.
type Board struct{ White, Black int }

// Pair pairs a round, counted from 1, on the results of the rounds before it.
// From that round's own records it takes only who sits out, so it also recomputes rounds already played.
func (t Tournament) Pair(round int) (Pairing, error) {
	if err := t.checkReadyFor(round); err != nil {
		return Pairing{}, err
	}
	if t.Seeding != nil {
		return t.pairBySeeding(round)
	}
	field := t.entrants(round)
	pairing, ok := pairField(field, round, round == t.TotalRounds)
	if !ok {
		return Pairing{}, fmt.Errorf("round %d cannot be paired: %w", round, ErrNoPairing)
	}
	if t.TotalRounds == 0 && round >= t.NextRound()-1 {
		if asFinal, _ := pairField(field, round, true); !slices.Equal(asFinal.Boards, pairing.Boards) {
			return Pairing{}, fmt.Errorf(
				"round %d pairs differently if it is the last: give the number of rounds, as in the TRF line \"142 %d\"",
				round, round)
		}
	}
	return pairing, nil
}

func (t Tournament) checkReadyFor(round int) error {
	switch next := t.NextRound(); {
	case len(t.Players) == 0 || len(t.Players) > MaxPlayers:
		return fmt.Errorf("a tournament has 1 to %d players, not %d", MaxPlayers, len(t.Players))
	case round < 1 || round > MaxRounds:
		return fmt.Errorf("there is no round %d: rounds go from 1 to %d", round, cmp.Or(t.TotalRounds, MaxRounds))
	case t.TotalRounds > 0 && round > t.TotalRounds:
		return fmt.Errorf("there is no round %d: the tournament ends with round %d", round, t.TotalRounds)
	case round > next:
		return fmt.Errorf("round %d cannot be paired before round %d has its results", round, next)
	}
	for number := 1; number <= len(t.Players); number++ {
		for r := 1; r <= round; r++ {
			if err := t.checkRecord(number, r); err != nil {
				return err
			}
		}
	}
	if open := t.OpenRound(); open != 0 && open < round {
		number := t.firstPending(open)
		return fmt.Errorf("round %d cannot be paired before round %d has its results: players %d and %d have none",
			round, open, number, t.Players[number-1].record(open).Opponent)
	}
	return nil
}

// rules are the absolute criteria, as they apply to one attempt at a round.
type rules struct {
	topScore        int  // Topscorers have at least this many half points.
	byeAfterFreeWin bool // C2 bars only those who had the pairing's own bye.
}

const noTopscorers = 2*MaxRounds + 1

func (r rules) topscorerIn(a, b *entrant) bool {
	return max(a.score, b.score) >= r.topScore
}

// mayMeet is C1 and C3.
func (r rules) mayMeet(a, b *entrant) bool {
	clash := a.strength == absolute && b.strength == absolute && a.wants == b.wants
	return !slices.Contains(a.met, b.number) && (!clash || r.topscorerIn(a, b))
}

// mayTakeBye is C2.
func (r rules) mayTakeBye(e *entrant) bool {
	return !e.hadBye && (!e.hadFreeWin || r.byeAfterFreeWin)
}

// pairField uses the strictest rules that leave a complete pairing.
func pairField(field []*entrant, round int, final bool) (Pairing, bool) {
	fide := rules{topScore: noTopscorers}
	if final {
		fide.topScore = round // In half points, that is just over half of what the earlier rounds offered.
	}
	// If everyone counts as a topscorer, C3 no longer applies, and C10 and C11 keep bad colours to a minimum.
	for _, r := range []rules{fide, {topScore: 0}, {topScore: 0, byeAfterFreeWin: true}} {
		if p, ok := newPairer(field, r); ok {
			return p.pairBrackets(), true
		}
	}
	return Pairing{}, false
}

// game is a pair of players, the higher-ranked first.
type game struct{ high, low *entrant }

// orderBoards puts games in board order and gives them colours.
func orderBoards(games []game) []Board {
	slices.SortFunc(games, func(a, b game) int {
		return cmp.Or(b.high.score-a.high.score, b.low.score-a.low.score, a.high.number-b.high.number)
	})
	boards := make([]Board, len(games))
	for i, g := range games {
		boards[i] = Board{White: g.high.number, Black: g.low.number}
		if allocateColour(g.high, g.low) == Black {
			boards[i] = Board{White: g.low.number, Black: g.high.number}
		}
	}
	return boards
}
