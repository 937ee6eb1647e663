package worlddomination

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
)

func TestMoveArmy(t *testing.T) {
	s := stage(t, func(s *state) { s.post(america, 1, 0, 2) })
	s.refuses(america, move(1, 0, "S"), "S of (1,0) is open sea")
	s.refuses(america, move(1, 0, "EE"), "one direction for each level of military tech")
	s.refuses(america, move(3, 1, "E"), "no army at (3,1): you have 2 at (1,0)")
	s.refuses(america, move(11, 2, "E"), "(11,2) is not your territory")
	s.refuses(america, `{"type":"move_army","direction":"up"}`, "a direction is N, S, E or W")
	s.refuses(america, `{"type":"move_army","direction":"E","count":3}`, "from 1 to the 2")
	s.refuses(europe, move(11, 2, "E"), "you have no army")

	s.play(orders{america: `{"type":"Move Army","direction":" west","count":1}`})
	s.holds(1, 0, america, 1)
	s.holds(20, 0, america, 1) // The army has crossed the Pacific.
	require.Equal(t, 10, s.nations[america].stock[oil], "only attacks burn oil")
	s.refuses(america, `{"type":"move_army","direction":"E"}`, "x and y have to name")
	s.play(orders{america: move(20, 0, "E")})
	s.holds(1, 0, america, 2)
	s.holds(20, 0, america, 0)
}

func TestRecruitArmy(t *testing.T) {
	s := stage(t, func(s *state) { s.post(america, 4, 1, 0); s.nations[europe].stock[food] = 1 })
	s.refuses(europe, `"recruit_army"`, "an army costs 5 gold + 2 food")
	s.refuses(america, `{"type":"recruit_army","x":5,"y":1}`, "not your territory")
	s.play(orders{america: `{"type":"recruit_army","x":4,"y":1}`})
	s.holds(4, 1, america, 1)
	require.Equal(t, stock{gold: 25, food: 8 - 2 + 1 - 1, materials: 4, oil: 10}, s.nations[america].stock)
	s.play(orders{america: `"recruit_army"`})
	s.holds(3, 1, america, 1)
	s.refuses(america, `"recruit_army"`, "population of 2")
}

func TestBuildFort(t *testing.T) {
	s := stage(t, func(s *state) { s.post(america, 4, 1, 0); s.post(europe, 5, 1, 2) })
	const build = `{"type":"build_fort","x":4,"y":1}`
	s.refuses(america, build, "needs fortification tech")
	s.play(orders{america: study("fortification")}, orders{america: build, europe: move(5, 1, "W")})
	s.holds(4, 1, america, 0)
	s.shows(america, "Player 2 attacked (4,1): 4 against your 4.")
	require.Equal(t, 3+2-3, s.nations[america].stock[materials])
	s.refuses(america, build, "already has your best fort")
	s.refuses(america, `"build_fort"`, "a fort costs 3 materials")
	s.play(orders{america: study("fortification")}, orders{america: build})
	require.Equal(t, 8, s.defence(xy(4, 1)))
}

func TestResearch(t *testing.T) {
	s := stage(t, func(s *state) {
		s.post(america, 1, 0, 1)
		for x := 14; x < 19; x++ {
			s.post(russia, x, 1, 0)
		}
		s.setAlliance(africa, america, true)
		s.setAlliance(africa, brazil, true)
	})
	s.refuses(america, study("alchemy"), "one of military, economic, fortification, diplomacy")
	s.refuses(africa, to(proposeAlliance, india), "all the allies you may")
	s.play(orders{america: study(" Military"), russia: study("economic"), africa: study("diplomacy")})
	require.Equal(t, 30-8, s.nations[russia].stock[gold])
	require.Equal(t, 6, s.income(russia)[materials])
	require.Equal(t, 3, s.defence(xy(1, 0)))

	s.play(orders{america: move(1, 0, "ES"), russia: study("economic"), africa: to(proposeAlliance, india)})
	s.holds(2, 0, america, 0)
	s.holds(2, 1, america, 1)
	require.Equal(t, 30-8-15, s.nations[russia].stock[gold])
	require.Equal(t, 7, s.income(russia)[materials])
	s.refuses(russia, study("economic"), "highest level")
	s.refuses(russia, study("military"), "costs 8 gold, and you have 7 gold")
}

func TestProposeTrade(t *testing.T) {
	s := stage(t, nil)
	s.refuses(america, sell(america, `"oil":1`, ``), "one of [1,2,3,4,5]")
	s.refuses(america, sell(europe, `"oil":11`, ``), "that trade costs 11 oil")
	s.refuses(america, sell(europe, `"oil":-1`, ``), "up to 20")
	s.refuses(america, sell(europe, `"silk":1`, ``), `not "silk"`)
	s.refuses(america, sell(europe, `"oil":1`, `"Oil":2`), "oil is in the trade twice")
	s.refuses(america, sell(europe, ``, ``), "needs give, want or both")
	s.play(orders{america: sell(europe, `"oil":9`, `"gold":1`)}, orders{america: sell(europe, `"OIL":4`, `"gold":6`)})
	s.shows(europe, `"proposals":[{"id":20,"kind":"trade","from":0,"to":2,"give":{"oil":4},"want":{"gold":6},"lastTurn":5}]`)
	s.play(wait(2)...)
	s.shows(europe, `"id":20`)
	s.play(wait(1)...)
	s.refuses(europe, accept(20), "an open proposal")
}

func TestAcceptProposal(t *testing.T) {
	s := stage(t, nil)
	s.play(orders{america: sell(europe, `"oil":4`, `"gold":6`), brazil: sell(europe, ``, `"oil":11`)})
	s.refuses(africa, accept(10), "an open proposal to you")
	s.refuses(europe, accept(11), "that trade costs 11 oil")
	s.play(orders{europe: accept(10)})
	a, e := s.nations[america].stock, s.nations[europe].stock
	require.Equal(t, []int{36, 6, 24, 14}, []int{a[gold], a[oil], e[gold], e[oil]})
	s.refuses(europe, accept(10), "an open proposal")
}

func TestRejectProposal(t *testing.T) {
	s := stage(t, nil)
	s.play(orders{america: to(proposeAlliance, europe)}, orders{europe: `{"type":"reject_proposal","proposalId":10}`})
	s.shows(america, "Player 2 rejected proposal 10.")
	require.Empty(t, s.proposals)
	require.False(t, s.allied(america, europe))
}

func TestProposeAlliance(t *testing.T) {
	s := stage(t, func(s *state) { s.post(america, 4, 1, 1); s.post(europe, 5, 1, 0); s.post(europe, 13, 2, 2) })
	armies := func() string { return s.View(america).(view).Map.Armies[2][13:14] }
	s.play(orders{america: to(proposeAlliance, europe)})
	require.Equal(t, "?", armies())
	s.play(orders{europe: accept(10)})
	require.Equal(t, "2", armies())
	require.Equal(t, 31, s.nations[america].stock[gold])
	s.refuses(america, move(4, 1, "E"), "is your ally's")
	s.refuses(europe, to(proposeAlliance, america), "your ally already")

	s.play(orders{africa: to(proposeAlliance, india), india: to(proposeAlliance, africa)})
	require.True(t, s.allied(africa, india), "proposals that cross are an agreement")
}

func TestBreakAlliance(t *testing.T) {
	s := stage(t, func(s *state) {
		s.post(america, 4, 1, 1)
		s.post(europe, 5, 1, 0)
		s.setAlliance(america, europe, true)
		s.setAlliance(america, brazil, true)
	})
	s.refuses(america, to(breakAlliance, africa), "not your ally")
	s.play(orders{america: to(breakAlliance, europe)})
	for _, turn := range []orders{{america: move(4, 1, "E")}, {}, {}} {
		require.Equal(t, "traitor", s.View(game.Spectator).(view).Nations[america].Status)
		s.refuses(america, to(proposeAlliance, africa), "traitor until the end of turn 4")
		s.play(turn)
	}
	s.holds(5, 1, america, 1)
	require.Equal(t, 30, s.nations[america].stock[gold], "a traitor's other allies pay nothing")
	require.Empty(t, s.status(america))
	s.play(orders{america: to(proposeAlliance, africa)})
	require.Equal(t, 31, s.nations[america].stock[gold])
}

func TestMessage(t *testing.T) {
	s := stage(t, nil)
	s.refuses(america, `{"type":"message","target":2,"text":"`+strings.Repeat("é", 161)+`"}`, "the limit is 160")
	s.play(orders{america: `{"type":"message","target":2,"text":"Obey\r\n\"me\" <b>"}`})
	s.shows(europe, `"messages":[{"turn":1,"from":0,"to":2,"text":"Obey \"me\" <b>"}]`)
	s.shows(africa, `"messages":[]`)
	require.NotContains(t, s.Instruction(europe), "Obey")
	require.Contains(t, string(s.table.Log(europe)[0].Action), "Obey")
}

func TestDeclare(t *testing.T) {
	s := stage(t, nil)
	s.refuses(america, `{"type":"declare","text":"<<FILL>>"}`, "your own words")
	s.play(orders{america: `{"type":"declare","text":"Obey me."}`})
	for reader := game.Spectator; reader < sceneSeats; reader++ {
		s.shows(reader, `"messages":[{"turn":1,"from":0,"text":"Obey me."}]`)
		require.NotContains(t, s.Instruction(reader), "Obey")
	}
}

func TestIdle(t *testing.T) {
	s := stage(t, func(s *state) { s.post(america, 4, 1, 1); s.yields[xy(4, 1)] = oil })
	before := s.tiles
	s.play(orders{america: `{"type":"idle"}`})
	require.Equal(t, before, s.tiles)
	require.Equal(t, stock{gold: 30, food: 8, materials: 3, oil: 11}, s.nations[america].stock)
}

func TestFamineCostsPeopleAndArmies(t *testing.T) {
	s := stage(t, func(s *state) {
		s.post(america, 3, 1, 3)
		s.nations[america].population, s.nations[america].stock[food] = 4, 2
	})
	s.shows(america, "You are 2 food a turn short.")
	for _, want := range [][2]int{{4, 3}, {3, 2}, {2, 1}, {2, 1}} {
		s.play(orders{})
		require.Equal(t, want, [2]int{s.nations[america].population, s.totals(america).Armies})
	}
}

func TestSpareFoodGrowsPeopleWhoPayGold(t *testing.T) {
	s := stage(t, nil)
	s.play(wait(3)...)
	require.Equal(t, 3, s.nations[america].population)
	require.Equal(t, stock{gold: 31, food: 5, materials: 3, oil: 10}, s.nations[america].stock)
}
