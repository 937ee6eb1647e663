package worlddomination

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestDominationIsSixtyPercentOfTheLand(t *testing.T) {
	s := stage(t, func(s *state) {
		s.post(america, 1, 0, 1)
		for at := landTiles - 1; s.totals(america).Territory < 57; at-- {
			if s.tiles[at].owner == nobody {
				s.tiles[at].owner = america
			}
		}
		s.nations[europe].stock[gold] = 199
		s.nations[europe].population = 1
	})
	s.play(orders{})
	require.False(t, s.table.Over(), "57 of 96 is short of it")
	s.nations[europe].stock[gold] = 500
	s.play(orders{america: move(1, 0, "E")})
	s.ends(byDomination, america)
}

func TestEconomicVictoryIsTwoHundredGold(t *testing.T) {
	s := stage(t, func(s *state) {
		s.post(europe, 12, 2, 1)
		s.yields[xy(12, 2)], s.nations[europe].stock[gold] = gold, 198
	})
	s.play(orders{})
	require.False(t, s.table.Over())
	s.play(orders{})
	s.ends(byEconomy, europe)
}

func TestTheScoreSeparatesTwoRichNations(t *testing.T) {
	s := stage(t, func(s *state) {
		for _, player := range []int{america, europe} {
			s.nations[player].stock[gold], s.nations[player].population = 199, 3
		}
		s.post(europe, 12, 2, 0)
	})
	s.play(orders{})
	s.ends(byEconomy, europe)
}

func TestEliminationIsBeingTheLastNation(t *testing.T) {
	s := stage(t, func(s *state) { s.nations[america].stock = stock{food: 100, oil: 25} })
	for rival := 1; rival < sceneSeats; rival++ {
		require.False(t, s.table.Over())
		beside := places[places[capitals[rival]].next[3]]
		s.post(america, beside.x, beside.y, 5)
		s.play(orders{america: move(beside.x, beside.y, "E")})
		s.tiles[capitals[rival]].armies = 0
	}
	s.ends(byElimination, america)
}

func TestTheScoreDecidesAfterThirtyTurns(t *testing.T) {
	s := stage(t, func(s *state) {
		s.turn = 29
		s.post(europe, 12, 2, 2)
		s.nations[europe].tech = [4]int{military: 2, diplomacy: 1}
		s.setAlliance(europe, africa, true)
	})
	s.play(orders{})
	require.False(t, s.table.Over())
	s.play(orders{})
	s.ends(byScore, europe)
	require.Equal(t, 5*3+2*2+32+3*5+1*5, s.View(america).(view).Nations[europe].Score)
}

func TestAllLevelIsADraw(t *testing.T) {
	s := stage(t, nil)
	s.play(wait(maxTurns)...)
	s.ends(byScore)
}

func TestAForfeiterLosesItsAlliesAndCannotWin(t *testing.T) {
	s := stage(t, func(s *state) { s.setAlliance(america, europe, true); s.nations[america].stock[gold] = 198 })
	for range 2 {
		s.table.Record(s.table.Timeout(america))
		for _, player := range s.table.Awaited() {
			entry, err := s.table.Prepare(player, []byte(`"idle"`))
			require.NoError(t, err)
			s.table.Record(entry)
		}
	}
	require.Equal(t, 200, s.nations[america].stock[gold])
	require.Equal(t, []int{1, 2, 3, 4, 5}, s.table.Turn().Players)
	require.Empty(t, s.nations[europe].allies())
	s.holds(3, 1, america, 0)
}
