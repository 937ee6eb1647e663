package survival

import (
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

func TestFogHidesLandPlayersAndWhatTheyDo(t *testing.T) {
	far := func(at point, good item, structure string) gametest.World {
		return world(func(s *state) { s.players[3].at, s.players[3].pack[wood], *s.land.at(at) = at, 6, fullTile(good) },
			orders{3: `"gather"`}, orders{3: raise(structure)})
	}
	a, b := far(point{7, 1}, wood, shelter), far(point{12, 9}, stone, campfire)
	gametest.LookAlike(t, Game(), sceneSeats, a, b, 0, 2, game.Spectator)
}

func TestANeighboursPackAndHungerAreSecret(t *testing.T) {
	packed := func(hunger int, tool string) gametest.World {
		return world(func(s *state) { s.players[1].hunger, s.players[1].pack = hunger, pack{wood: hunger, stone: 2} },
			orders{1: forge(tool)})
	}
	gametest.LookAlike(t, Game(), sceneSeats, packed(10, "axe"), packed(40, "pickaxe"), 0, 2, game.Spectator)
}

func TestAtNightOnlyMemoryReachesPastOneTile(t *testing.T) {
	s := stage(t, func(s *state) { s.turn, s.land[1][3] = 7, fullTile(wood) })
	require.NotNil(t, s.View(0).(view).Players[2].sighting)
	s.play(orders{2: `"gather"`})
	v := s.View(0).(view)
	require.Nil(t, v.Players[2].sighting)
	require.NotNil(t, v.Players[1].sighting)
	require.Equal(t, []string{"...T.???????????", "00080???????????"}, []string{v.Map[1], v.Stocks[1]})
	s.shows(0, "wood at (3,1), 2 away, go E")
}

func TestADeathIsExplainedToItsVictimAndAtTheEndToAll(t *testing.T) {
	s := stage(t, func(s *state) {
		s.turn, s.players[0].health, s.players[2].health, s.players[2].hunger = 57, 2, 5, maxHunger
	})
	s.play(orders{0: step("S"), 1: rob(0)})
	s.shows(0, "you died in turn 57, in a raid by players [1].")
	s.shows(0, `{"alive":false,"diedOn":57,"cause":"raid","killedBy":[1]}`)
	s.shows(2, "you died in turn 57, of starvation.")
	for _, reader := range []int{1, game.Spectator} {
		s.shows(reader, `"players":[{"alive":false,"diedOn":57},`)
	}
	s.players[1].health = 1
	s.play(orders{3: `"resign"`})
	s.shows(game.Spectator, "Player 1 scored 0, and died in turn 58, of cold.")
	s.shows(game.Spectator, `{"alive":false,"diedOn":58,"cause":"forfeit","score":0}`)

	s = stage(t, func(s *state) { s.turn, s.players[0].health, s.players[1].pack[spear] = 51, 1, 1 })
	s.play(orders{0: rob(1)})
	s.shows(0, "you died in turn 51, in a raid that failed.")
}

func TestTheFullestViewIsUnder8KB(t *testing.T) {
	for _, text := range []string{
		"x", strings.Repeat("x", maxText), strings.Repeat("🌍", maxText), strings.Repeat(`"`, maxText),
	} {
		table := game.NewTable(Game(), len(camps), gametest.Seed(0))
		s := table.State().(*state)
		crowd(s, text)
		bytes := len(table.View(0))
		require.Less(t, bytes, 8000)
		require.NotEmpty(t, s.View(0).(view).Messages)
		t.Logf("messages of %d bytes: %d bytes", len(text), bytes)
	}
}

// crowd fills every part of player 0's view, further than play could.
func crowd(s *state, text string) {
	s.turn = 57
	hoard := pack{199, 199, 199, 199, 96, 1, 1, 1, 1}
	for id := range s.players {
		s.players[id] = player{
			at: point{12, 12}, health: 100, hunger: 100, pack: hoard, home: point{13, 13}, homeLevel: 1, memory: s.land,
		}
		s.offers = append(s.offers, offer{56, id, pack{wood: 20, stone: 20}, pack{berries: 20, fish: 20, gold: 20}})
	}
	report := "Players [1,2,3,4,5,6,7] raided you: you lost 100 health and " + hoard.String()[:55]
	s.players[0].reports = slices.Repeat([]string{report}, 4)
	for i := range 24 {
		s.fires = append(s.fires, point{10 + i%6, 10 + i/6})
	}
	s.messages = slices.Repeat([]game.Message{{Turn: 56, From: 7, Text: text}}, 200)
}
