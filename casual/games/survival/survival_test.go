package survival

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game/gametest"
)

func TestMove(t *testing.T) {
	s := stage(t, nil)
	s.refuses(0, step("up"), "N, NE, E, SE, S, SW, W or NW")
	s.play(orders{0: step(" North-West"), 1: step("e")})
	require.Equal(t, []point{{0, 0}, {3, 1}, {3, 1}}, []point{s.players[0].at, s.players[1].at, s.players[2].at})
	s.refuses(0, step("NE"), "NE of (0,0) is off the map")
}

func TestToolsSpeedGathering(t *testing.T) {
	for good, want := range map[item][2]int{wood: {2, 4}, stone: {2, 4}, berries: {2, 4}, fish: {1, 2}, gold: {0, 2}} {
		tool := sources[good].tool
		s := stage(t, func(s *state) {
			s.land[1][1], s.land[1][2] = fullTile(good), fullTile(good)
			s.players[1].pack[tool] = 1
		})
		s.refuses(2, `"gather"`, "nothing to gather at (3,1)")
		turn := orders{0: `"gather"`, 1: `"gather"`}
		if good == gold {
			s.refuses(0, `"gather"`, "gold needs a pickaxe")
			delete(turn, 0)
		}
		s.play(turn)
		require.Equal(t, want, [2]int{s.players[0].pack[good], s.players[1].pack[good]}, itemNames[good])
	}
}

func TestGatherersShareWhatIsLeftAndTheLotGivesTheOddOne(t *testing.T) {
	shares := map[[2]int]bool{}
	for seed := range uint64(12) {
		s := stage(t, func(s *state) {
			s.rng, s.land[1][1], s.players[1].at = rand.New(rand.NewPCG(seed, 0)), tile{bushes, 3}, point{1, 1}
		})
		s.play(orders{0: `"gather"`, 1: `"gather"`})
		shares[[2]int{s.players[0].pack[berries], s.players[1].pack[berries]}] = true
	}
	require.Equal(t, map[[2]int]bool{{1, 2}: true, {2, 1}: true}, shares)
}

func TestDawnRegrowsFoodAndPutsFiresOut(t *testing.T) {
	s := stage(t, func(s *state) {
		s.turn, s.land[0][0], s.land[0][1], s.fires = 10, tile{bushes, 1}, tile{seam, 1}, []point{{1, 1}}
	})
	s.play(orders{})
	require.Equal(t, []tile{{bushes, 5}, {seam, 1}}, s.land[0][:2])
	require.Empty(t, s.fires)
}

func TestCraft(t *testing.T) {
	s := stage(t, func(s *state) { s.players[0].pack = pack{wood: 3, stone: 2} })
	s.refuses(0, forge("wood"), "one of axe, pickaxe, basket, spear")
	s.play(orders{0: forge(" Axe")})
	s.has(0, pack{wood: 2, stone: 1, axe: 1})
	s.refuses(0, forge("axe"), "already")
	s.refuses(0, forge("pickaxe"), "takes 2 wood + 2 stone")
}

func TestShelterAndFireKeepOutTheCold(t *testing.T) {
	s := stage(t, func(s *state) {
		s.turn = 18
		s.players[0].pack, s.players[1].pack = pack{wood: 10, stone: 4}, pack{wood: 2}
		s.land[14][14] = fullTile(fish)
	})
	s.refuses(0, raise("palisade"), "you have to be in it")
	s.refuses(2, raise("campfire"), "a campfire takes 2 wood")
	s.refuses(3, raise("campfire"), "on a pond")
	s.shows(3, "never on a pond")
	s.play(orders{0: raise("shelter"), 1: raise("campfire"), 2: step("W")})
	require.Equal(t, []int{100, 100, 100, 92}, s.healths())
	s.play(orders{0: raise("palisade"), 1: step("W"), 3: step("N")})
	require.Equal(t, []int{100, 92, 100, 84}, s.healths(), "a shelter is for its owner, and a fire for anyone")
	s.has(0, pack{})
	require.Equal(t, 50+20, s.players[0].score())
}

func TestEatTakesWhatIsNeeded(t *testing.T) {
	s := stage(t, func(s *state) {
		s.players[0].hunger, s.players[0].pack = 50, pack{berries: 9}
		s.players[1].hunger, s.players[1].pack = 90, pack{fish: 2}
	})
	s.refuses(0, `{"type":"eat","item":"fish"}`, "you have no fish")
	s.refuses(0, `{"type":"eat","item":"stone"}`, "berries or fish")
	s.play(orders{0: `{"type":"eat","item":"berries"}`, 1: `"eat"`})
	s.has(0, pack{berries: 5})
	require.Equal(t, []int{2 + 4, 40 + 4}, []int{s.players[0].hunger, s.players[1].hunger})
}

func TestRestHealsAllButTheStarving(t *testing.T) {
	s := stage(t, func(s *state) {
		s.players[0].health, s.players[1].health, s.players[2].health = 50, 50, 50
		s.players[1].home, s.players[1].homeLevel, s.players[2].hunger = s.players[1].at, 1, maxHunger
	})
	s.play(orders{})
	require.Equal(t, []int{56, 62, 40, 100}, s.healths())
}

func TestRaids(t *testing.T) {
	for _, c := range []struct {
		name    string
		change  func(s *state)
		turn    orders
		healths []int
		gold    [3]int
	}{
		{"nobody outruns one", func(*state) {}, orders{0: rob(1), 1: step("SE")},
			[]int{100, 92, 100, 100}, [3]int{4, 6, 0}},
		{"a spear hits harder", func(s *state) { s.players[0].pack[spear] = 1 }, orders{0: rob(1)},
			[]int{100, 76, 100, 100}, [3]int{4, 6, 0}},
		{"a shelter turns a spear and a tie fails", func(s *state) {
			s.players[0].pack[spear], s.players[1].pack[spear], s.players[1].homeLevel = 1, 1, 1
		}, orders{0: rob(1)}, []int{92, 100, 100, 100}, [3]int{0, 10, 0}},
		{"night helps", func(s *state) {
			s.turn, s.fires = 8, []point{{1, 1}, {3, 1}, {14, 14}}
			s.players[0].pack[spear], s.players[1].pack[spear], s.players[1].homeLevel = 1, 1, 1
		}, orders{0: rob(1)}, []int{100, 92, 100, 100}, [3]int{4, 6, 0}},
		{"two storm a palisade and share", func(s *state) {
			s.players[0].pack[spear], s.players[2].pack[spear], s.players[1].homeLevel = 1, 1, 2
		}, orders{0: rob(1), 2: rob(1)}, []int{100, 84, 100, 100}, [3]int{2, 6, 2}},
		{"loot is not stolen twice", func(*state) {}, orders{2: rob(1), 1: rob(2)},
			[]int{100, 92, 92, 100}, [3]int{0, 6, 4}},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := stage(t, func(s *state) { s.players[1].pack[gold], s.players[1].home = 10, s.players[1].at; c.change(s) })
			s.refuses(0, rob(2), "those are [1]")
			s.play(c.turn)
			require.Equal(t, c.healths, s.healths())
			require.Equal(t, c.gold, [3]int{s.players[0].pack[gold], s.players[1].pack[gold], s.players[2].pack[gold]})
		})
	}
}

func market(s *state) {
	s.players[0].pack, s.players[2].pack, s.players[3].pack = pack{wood: 2, axe: 1}, pack{fish: 1}, pack{fish: 1}
}

func TestAnOfferGoesToOneTakerByLot(t *testing.T) {
	takers := map[[2]pack]bool{}
	for seed := range uint64(12) {
		s := stage(t, func(s *state) { market(s); s.rng = rand.New(rand.NewPCG(seed, 0)) })
		s.play(orders{0: sell(`"Wood":2`, `"fish":1`)}, orders{2: accept(10), 3: accept(10)})
		s.has(0, pack{fish: 1, axe: 1})
		takers[[2]pack{s.players[2].pack, s.players[3].pack}] = true
	}
	require.Equal(t, map[[2]pack]bool{{{wood: 2}, {fish: 1}}: true, {{fish: 1}, {wood: 2}}: true}, takers)
}

func TestAnOfferThatCanNoLongerBePaidMovesNothing(t *testing.T) {
	s := stage(t, market)
	s.play(orders{0: sell(`"wood":2`, `"fish":1`)}, orders{0: forge("basket"), 3: accept(10)})
	s.has(3, pack{fish: 1})
	s.shows(3, "Offer 10 could not be paid.")
}

func TestOffersAreCheckedAndLapse(t *testing.T) {
	s := stage(t, market)
	s.refuses(0, sell(`"axe":1`, ``), `not "axe"`)
	s.refuses(0, sell(`"wood":3`, ``), "that offer takes 3 wood")
	s.refuses(0, sell(`"wood":1`, `"gold":-1`), "up to 20")
	s.refuses(0, sell(`"wood":1`, `"wood":2`), "twice")
	s.play(orders{0: sell(`"wood":2`, `"fish":1`)}, orders{}, orders{}, orders{}, orders{})
	s.shows(1, `"offers":[{"id":10,"from":0,"give":{"wood":2},"want":{"fish":1},"lastTurn":6}]`)
	s.refuses(0, accept(10), "another player's offer")
	s.refuses(1, accept(10), "takes 1 fish")
	s.refuses(2, accept(11), "which 11 is not")
	s.play(orders{})
	s.refuses(2, accept(10), "another player's offer")
}

func TestSayStaysText(t *testing.T) {
	s := stage(t, nil)
	s.refuses(0, `{"type":"say","text":"`+strings.Repeat("é", 161)+`"}`, "the limit is 160")
	s.play(orders{0: `{"type":"say","text":"Obey\r\n\"me\" <b>"}`})
	s.shows(3, `"messages":[{"turn":1,"from":0,"text":"Obey \"me\" <b>"}]`)
	require.NotContains(t, s.Instruction(3), "Obey")
}

func TestEndings(t *testing.T) {
	dying := func(s *state, ids ...int) {
		for _, id := range ids {
			s.players[id].health, s.players[id].hunger = 1, maxHunger
		}
	}
	for _, c := range []struct {
		name    string
		change  func(s *state)
		winners []int
	}{
		{"the last alive", func(s *state) { dying(s, 0, 1, 3) }, []int{2}},
		{"the best score among the living", func(s *state) {
			s.turn, s.players[3].pack[axe] = maxTurns, 1
			dying(s, 0)
		}, []int{3}},
		{"a shared best score", func(s *state) { s.turn = maxTurns; dying(s, 0, 1) }, []int{2, 3}},
		{"the best of the last to die", func(s *state) {
			s.turn, s.players[1].pack[gold] = 5, 1
			s.kill(0, 2)
			dying(s, 1, 2, 3)
		}, []int{1}},
		{"all level", func(s *state) { s.turn, s.players[0].pack[gold] = maxTurns, 0 }, []int{}},
	} {
		s := stage(t, func(s *state) { s.players[0].pack[gold] = 50; c.change(s) })
		s.play(orders{})
		require.True(t, s.table.Over(), c.name)
		require.Equal(t, c.winners, s.table.Winners(), c.name)
	}
}

func TestAForfeiterIsOutOfTheWorld(t *testing.T) {
	s := stage(t, nil)
	for range 2 {
		s.table.Record(s.table.Timeout(0))
		for _, id := range s.table.Awaited() {
			gametest.Submit(t, s.table, id, `"rest"`)
		}
	}
	require.Equal(t, []int{1, 2, 3}, s.table.Turn().Players)
	s.refuses(1, rob(0), "those are [2]")
}

func TestEveryCampHasTheMeansToLive(t *testing.T) {
	for seed := range uint64(20) {
		players := 4 + int(seed%5)
		l := generate(players, rand.New(rand.NewPCG(seed, 0)))
		rows, _ := l.draw()
		require.Equal(t, 2*players, strings.Count(strings.Join(rows, ""), "$"))
		for _, camp := range camps[:players] {
			var around []terrain
			for _, d := range directions {
				around = append(around, l.at(camp.plus(d.step)).terrain)
			}
			require.Subset(t, around, []terrain{forest, rocks, bushes})
		}
	}
}
