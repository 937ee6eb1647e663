package worlddomination

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

// eitherSeat runs a conflict twice, so that the lower seat is on each side once.
func eitherSeat(t *testing.T, run func(t *testing.T, a, b int)) {
	for _, seats := range [][2]int{{america, brazil}, {brazil, america}} {
		t.Run(fmt.Sprint(seats), func(t *testing.T) { run(t, seats[0], seats[1]) })
	}
}

func TestTwoArmiesIntoOneTile(t *testing.T) {
	eitherSeat(t, func(t *testing.T, a, b int) {
		for _, c := range []struct {
			armies      [2]int
			allies      bool
			owner, held int
			after       [2]int
		}{
			{armies: [2]int{3, 2}, owner: a, held: 3, after: [2]int{0, 1}},
			{armies: [2]int{2, 2}, owner: nobody, after: [2]int{2, 2}},
			{armies: [2]int{3, 2}, allies: true, owner: a, held: 3, after: [2]int{0, 2}},
		} {
			s := stage(t, func(s *state) {
				s.post(a, 18, 0, c.armies[0])
				s.post(b, 20, 0, c.armies[1])
				s.setAlliance(a, b, c.allies)
			})
			s.play(orders{a: move(18, 0, "E"), b: move(20, 0, "W")})
			s.holds(19, 0, c.owner, c.held)
			s.holds(18, 0, a, c.after[0])
			s.holds(20, 0, b, c.after[1])
		}
	})
}

func TestArmiesSwapping(t *testing.T) {
	eitherSeat(t, func(t *testing.T, a, b int) {
		swap := func(first, second, fort int) scene {
			s := stage(t, func(s *state) {
				s.post(a, 18, 0, first)
				s.post(b, 19, 0, second)
				s.tiles[xy(19, 0)].fort = fort
			})
			s.play(orders{a: move(18, 0, "E"), b: move(19, 0, "W")})
			return s
		}
		s := swap(2, 2, 0)
		s.holds(18, 0, a, 2)
		s.holds(19, 0, b, 2)

		s = swap(3, 2, 0)
		s.holds(18, 0, a, 0)
		s.holds(19, 0, a, 3)
		require.Equal(t, []int{7, 8}, []int{s.nations[a].stock[oil], s.nations[b].stock[oil]})

		s = swap(3, 2, 8) // The survivor holds its fort.
		s.holds(18, 0, a, 2)
		s.holds(19, 0, b, 1)
	})
}

func TestTwoCapitalsFallingAtOnce(t *testing.T) {
	t.Run("to each other", func(t *testing.T) {
		s := stage(t, func(s *state) { s.post(europe, 10, 6, 5); s.post(africa, 10, 2, 5) })
		s.play(orders{europe: move(10, 6, "E"), africa: move(10, 2, "E")})
		require.Equal(t, []int{america, brazil, russia, india}, s.table.Turn().Players)
		for _, at := range [][2]int{{10, 6}, {11, 6}, {10, 2}, {11, 2}} {
			s.holds(at[0], at[1], nobody, 0)
		}
	})
	eitherSeat(t, func(t *testing.T, a, b int) {
		capital := places[capitals[b]]
		s := stage(t, func(s *state) {
			s.post(a, capital.x-1, capital.y, 5)
			s.post(b, 10, 2, 5)
			s.post(europe, 12, 2, 1)
		})
		s.play(orders{a: move(capital.x-1, capital.y, "E"), b: move(10, 2, "E")})
		require.Equal(t, []int{a, africa, russia, india}, s.table.Turn().Players)
		s.holds(capital.x, capital.y, a, 5)
		s.holds(11, 2, a, 0)
		s.holds(12, 2, a, 0)
	})
}

func TestATradeThatCanNoLongerBePaid(t *testing.T) {
	eitherSeat(t, func(t *testing.T, a, b int) {
		s := stage(t, func(s *state) { s.nations[a].stock[gold] = 10 })
		s.play(orders{a: sell(b, `"gold":10`, `"oil":5`)}, orders{a: study("military"), b: accept(10 + a)})
		first, second := s.nations[a].stock, s.nations[b].stock
		require.Equal(t, []int{2, 10, 30, 10}, []int{first[gold], first[oil], second[gold], second[oil]})
		s.shows(b, "failed: it could not be paid")
		require.Empty(t, s.proposals)
	})
}

func TestTheOlderOfTwoTradesGetsTheGold(t *testing.T) {
	eitherSeat(t, func(t *testing.T, a, b int) {
		s := stage(t, nil)
		s.play(orders{europe: sell(a, `"gold":20`, ``)}, orders{europe: sell(b, `"gold":20`, ``)},
			orders{a: accept(12), b: accept(22)})
		require.Equal(t, []int{51, 31}, []int{s.nations[a].stock[gold], s.nations[b].stock[gold]})
	})
}

func TestTheLotGivesTheLastPlaceInAnAlliance(t *testing.T) {
	chosen := map[string]bool{}
	for seed := range uint64(12) {
		s := stage(t, func(s *state) { s.rng = rand.New(rand.NewPCG(seed, 0)); s.setAlliance(europe, india, true) })
		s.play(orders{europe: to(proposeAlliance, america), brazil: to(proposeAlliance, europe)},
			orders{america: accept(12), europe: accept(11)})
		chosen[fmt.Sprint(s.nations[europe].allies())] = true
	}
	require.Equal(t, map[string]bool{"[0 5]": true, "[1 5]": true}, chosen)
}

func TestADealWithANationThatFallsIsVoid(t *testing.T) {
	s := stage(t, func(s *state) { s.post(america, 10, 2, 5) })
	s.play(orders{europe: to(proposeAlliance, africa)},
		orders{america: move(10, 2, "E"), africa: accept(12), india: to(proposeAlliance, europe)})
	require.Empty(t, s.nations[africa].allies())
	require.Empty(t, s.proposals)
	s.shows(europe, "Player 0 took your capital.")
	s.shows(america, "Player 2 fell: its land and 10 gold are yours.")
	require.Equal(t, 40, s.nations[america].stock[gold])
}

func TestABeatenArmyWithNowhereToGoIsLost(t *testing.T) {
	eitherSeat(t, func(t *testing.T, a, b int) {
		s := stage(t, func(s *state) { s.post(a, 19, 0, 2); s.post(europe, 20, 0, 3); s.post(b, 18, 0, 1) })
		s.play(orders{a: move(19, 0, "E"), b: move(18, 0, "E")})
		s.holds(19, 0, b, 1)
		require.Zero(t, s.totals(a).Armies)
	})
}

func TestDefendersAreReinforcedAndSupported(t *testing.T) {
	attack := func(attackers int, allies bool) scene {
		s := stage(t, func(s *state) {
			s.post(america, 14, 1, attackers)
			s.post(russia, 15, 1, 1)
			s.post(russia, 16, 1, 1)
			s.post(india, 15, 2, 1)
			s.setAlliance(russia, india, allies)
		})
		s.play(orders{america: move(14, 1, "E"), russia: move(16, 1, "W")})
		return s
	}
	attack(2, false).holds(15, 1, russia, 2)
	attack(3, false).holds(15, 1, america, 3)
	attack(3, true).holds(15, 1, russia, 2)
}

func TestTwoArmiesClaimTheLandAroundThemUnlessRivalsDoToo(t *testing.T) {
	s := stage(t, func(s *state) { s.post(america, 16, 0, 2); s.post(brazil, 14, 0, 2); s.post(india, 20, 0, 1) })
	s.play(orders{})
	s.holds(16, 1, america, 0)
	s.holds(14, 1, brazil, 0)
	s.holds(15, 0, nobody, 0)
	s.holds(17, 0, russia, 0)
	s.holds(19, 0, nobody, 0)
}

func TestAMarchHalts(t *testing.T) {
	march := func(change func(s *state)) scene {
		s := stage(t, func(s *state) { s.post(america, 14, 1, 2); s.nations[america].tech[military] = 2; change(s) })
		s.play(orders{america: move(14, 1, "EEE")})
		return s
	}
	march(func(s *state) { s.post(russia, 15, 1, 0) }).holds(17, 1, america, 2)
	march(func(s *state) { s.post(russia, 15, 1, 1) }).holds(15, 1, america, 2)
	march(func(s *state) { s.post(russia, 16, 1, 0); s.setAlliance(america, russia, true) }).holds(15, 1, america, 2)
	s := march(func(s *state) { s.post(russia, 17, 1, 0); s.nations[america].stock[oil] = 1 })
	s.holds(16, 1, america, 2)
	s.refuses(america, move(16, 1, "E"), "it needs 2 and you have 1")
}
