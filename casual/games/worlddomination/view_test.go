package worlddomination

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/game/gametest"
)

func world(change func(s *state), turns ...orders) gametest.World {
	w := gametest.World{Setup: arrange(change)}
	for _, turn := range turns {
		w.Moves = append(w.Moves, turn.moves()...)
	}
	return w
}

func TestFogHidesArmiesFortsAndLand(t *testing.T) {
	fogged := func(x, armies int, build string) gametest.World {
		return world(func(s *state) {
			s.post(america, 4, 1, 1)
			s.nations[america].tech[military], s.nations[india].tech[fortification] = 2, 1
			s.post(india, x, 4, armies)
		}, orders{india: move(x, 4, "E")}, orders{india: build})
	}
	a, b := fogged(16, 1, `"build_fort"`), fogged(17, 2, `"idle"`)
	gametest.LookAlike(t, Game(), sceneSeats, a, b, america, brazil, game.Spectator)
}

func TestStoresAndCivilResearchAreSecretEvenFromAllies(t *testing.T) {
	studied := func(oilStore int, tech string) gametest.World {
		return world(func(s *state) { s.nations[europe].stock[oil] = oilStore; s.setAlliance(america, europe, true) },
			orders{europe: study(tech)})
	}
	a, b := studied(0, "economic"), studied(9, "diplomacy")
	gametest.LookAlike(t, Game(), sceneSeats, a, b, america, africa, game.Spectator)
}

func TestPrivateDiplomacyIsSecret(t *testing.T) {
	talks := world(nil,
		orders{america: sell(brazil, `"oil":1`, `"gold":2`), europe: to(proposeAlliance, africa)},
		orders{
			brazil: accept(10), america: `{"type":"message","target":1,"text":"Strike at dawn."}`,
			india: to(proposeAlliance, russia),
		})
	silence := world(nil, orders{}, orders{india: to(proposeAlliance, russia)})
	gametest.LookAlike(t, Game(), sceneSeats, talks, silence, russia, india, game.Spectator)
}

func TestARefusalGivesNothingAway(t *testing.T) {
	s := stage(t, func(s *state) { s.post(india, 19, 4, 1) })
	s.play(orders{europe: to(proposeAlliance, africa)})
	for _, pair := range [][2]string{{accept(12), accept(13)}, {move(19, 4, "N"), move(18, 4, "N")}} {
		undigit := strings.NewReplacer("12", "", "13", "", "19", "", "18", "")
		first, second := gametest.Refusal(t, s.table, america, pair[0]), gametest.Refusal(t, s.table, america, pair[1])
		require.Equal(t, undigit.Replace(first), undigit.Replace(second))
	}
}

func TestTheCensusIsEveryFiveTurns(t *testing.T) {
	s := stage(t, func(s *state) { s.post(india, 19, 4, 1) })
	s.play(wait(4)...)
	require.Equal(t, 1, s.View(america).(view).Nations[india].Territory)
	s.play(wait(1)...)
	require.Equal(t, census{Territory: 2, Armies: 1, Gold: 30, Score: 38}, s.View(america).(view).Nations[india].census)
}

func TestTheInstructionWarnsOfAnArmyThatCanTakeTheCapital(t *testing.T) {
	s := stage(t, func(s *state) { s.post(africa, 14, 2, 3); s.nations[africa].tech[military] = 2 })
	s.shows(europe, "DANGER: strength 12 at (14,2) is near your capital, whose defence is 6.")
}

func TestAFallenNationIsToldByWhomAndWhen(t *testing.T) {
	s := stage(t, func(s *state) { s.post(africa, 12, 2, 5); s.nations[africa].stock[oil] = 5 })
	s.play(orders{}, orders{africa: move(12, 2, "W")}, orders{})
	told, field := "Player 3, Africa, took your capital in turn 2.", `"fell":{"turn":2,"by":3}`
	s.shows(europe, told)
	s.shows(europe, field)
	for _, reader := range []int{america, game.Spectator} {
		require.NotContains(t, string(s.table.View(reader)), `"fell"`)
	}
	for !s.table.Over() {
		s.play(orders{})
	}
	s.shows(europe, told)
	s.shows(game.Spectator, field)
}

func TestTheFullestViewIsUnder8KB(t *testing.T) {
	for _, proposals := range []int{0, 10} {
		for _, text := range []string{
			"x", strings.Repeat("x", maxText), strings.Repeat("🌍", maxText), strings.Repeat(`"`, maxText),
		} {
			table := game.NewTable(Game(), homelands, gametest.Seed(0))
			s := table.State().(*state)
			crowd(s, proposals, text)
			size := len(table.View(0))
			require.Less(t, size, 8000)
			require.NotEmpty(t, s.View(0).(view).Messages)
			t.Logf("%d proposals, messages of %d bytes: %d bytes", proposals, len(text), size)
		}
	}
}

// crowd fills every part of player 0's view, further than play could.
func crowd(s *state, proposals int, text string) {
	s.turn = maxTurns
	for at := range s.tiles {
		s.tiles[at] = tile{owner: 7, armies: 9, fort: 8}
		if at%2 == 0 {
			s.tiles[at].owner = 6
		}
	}
	for _, at := range []int{
		xy(12, 2), xy(15, 2), xy(10, 2), xy(11, 1), xy(13, 1), xy(16, 3), xy(18, 2), xy(19, 10), xy(20, 10),
	} {
		s.tiles[at] = tile{owner: 0, armies: 1}
	}
	for player := range s.nations {
		n := &s.nations[player]
		n.stock, n.traitorUntil, n.census = stock{199, 999, 999, 999}, maxTurns, census{57, 9, 199, 448}
		n.allied = [homelands]bool{1: true, 2: true, 3: true, 4: true}
		n.reports = slices.Repeat([]string{"Proposal 297 from player 7 failed: one of you cannot ally."}, 20)
	}
	for range proposals {
		give, want := stock{gold: 20, food: 20}, stock{materials: 20, oil: 20}
		s.proposals = append(s.proposals, proposal{29, 7, 0, false, give, want})
	}
	s.messages = slices.Repeat([]game.Message{{Turn: 29, From: 7, To: new(0), Text: text}}, 200)
}

func TestTheWorldIsWholeAndEvenlyDealt(t *testing.T) {
	require.Len(t, places, landTiles)
	for at, p := range places {
		require.True(t, at == 0 || stepsFrom(0, anywhere)[at] > 0, "%v cannot be reached", p)
		for direction, next := range p.next {
			require.True(t, next == nowhere || places[next].next[(direction+2)%4] == at, "%v has a one-way lane", p)
		}
	}
	for seed := range uint64(20) {
		var regions [homelands]stock
		for at, r := range dealYields(rand.New(rand.NewPCG(seed, 0))) {
			if !isCapital(at) {
				regions[places[at].region][r]++
			}
		}
		for region, hand := range regions {
			if slices.Contains(heartlands, homelandNames[region]) {
				hand.add(stock{gold: -1, materials: 1}, 1)
			}
			require.Contains(t, []stock{{1, 2, 5, 3}, {1, 2, 3, 5}}, hand)
		}
	}
}
