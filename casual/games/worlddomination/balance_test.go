package worlddomination

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/game/gametest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func houseAmongRandom(t *testing.T, matches int) {
	won, fair := 0.0, 0.0
	for n := range matches {
		players := slices.Repeat([]gametest.Player{gametest.Random}, 6+n%3)
		seat := n % len(players)
		players[seat] = gametest.House(Game())
		won += gametest.Share(gametest.Play(t, Game(), n, players...), seat)
		fair += 1 / float64(len(players))
	}
	t.Logf("the house bot won %.0f of %d, %.1f times its fair share", won, matches, won/fair)
	require.GreaterOrEqual(t, won, 3*fair)
}

func TestTheHouseBotWinsThriceItsShareAmongRandomBots(t *testing.T) { houseAmongRandom(t, 6) }

func TestLongTheHouseBotWinsThriceItsShareAmongRandomBots(t *testing.T) {
	testenv.Long(t)
	houseAmongRandom(t, 200)
}

func TestLongNoStartingNationIsFavoured(t *testing.T) {
	testenv.Long(t)
	var won, fair [homelands]float64
	endings, fallen := map[string]int{}, 0
	for n := range 500 {
		table := gametest.Play(t, Game(), n, slices.Repeat([]gametest.Player{gametest.House(Game())}, 6+n%3)...)
		s := table.State().(*state)
		ending, _ := s.winCondition()
		endings[ending]++
		fallen += len(s.nations) - len(s.playing())
		for player, nation := range s.nations {
			won[nation.homeland] += gametest.Share(table, player)
			fair[nation.homeland] += 1 / float64(len(s.nations))
		}
	}
	t.Logf("endings: %v; %d nations fell", endings, fallen)
	assert.Greater(t, len(endings), 1)
	for homeland, name := range homelandNames {
		t.Logf("%s won %.2f times its fair share", name, won[homeland]/fair[homeland])
		assert.Less(t, won[homeland], 2*fair[homeland], name)
	}
}

func ignoring(h handicaps) gametest.Player {
	return func(table *game.Table, seat int, rng *rand.Rand) game.Action {
		return chooseAction(table.State().View(seat).(view), h, rng)
	}
}

// starver keeps one army more than its land feeds, and otherwise plays as the house does.
func starver(table *game.Table, seat int, rng *rand.Rand) game.Action {
	s := table.State().(*state)
	if stacks := s.stacks(seat); len(stacks) > 0 && s.income(seat)[food] >= 0 {
		recruit := onTile(recruitArmy, stacks[0])
		if _, err := s.checkBuilding(seat, recruit); err == nil {
			return recruit
		}
	}
	return gametest.House(Game())(table, seat, rng)
}

// Four house bots play four that go against one piece of advice.
func TestLongTheAdviceIsGood(t *testing.T) {
	testenv.Long(t)
	const matches = 200
	for advice, handicapped := range map[string]gametest.Player{
		"expand": ignoring(handicaps{noExpansion: true}), "ally": ignoring(handicaps{noAllies: true}),
		"research": ignoring(handicaps{noResearch: true}), "feed your armies": starver,
		"recruit":            ignoring(handicaps{noRecruits: true}),
		"take capitals":      ignoring(handicaps{noConquest: true}),
		"guard your capital": ignoring(handicaps{noDefence: true}),
	} {
		won := 0.0
		for n := range matches {
			players := slices.Repeat([]gametest.Player{handicapped}, homelands)
			for seat := n % 2; seat < homelands; seat += 2 {
				players[seat] = gametest.House(Game())
			}
			table := gametest.Play(t, Game(), n, players...)
			for seat := n % 2; seat < homelands; seat += 2 {
				won += gametest.Share(table, seat)
			}
		}
		t.Logf("%s: those who do win %.0f%%", advice, 100*won/matches)
		assert.Greater(t, won, 0.55*matches, advice)
	}
}

// Random play finds the conflicts that nobody thought of.
func TestNoPlayBreaksTheBoard(t *testing.T) {
	for n := range 4 {
		player := func(table *game.Table, seat int, rng *rand.Rand) game.Action {
			if seat == table.Turn().Players[0] {
				requireSound(t, table.State().(*state))
			}
			if rng.IntN(3) == 0 {
				return gametest.Random(table, seat, rng)
			}
			return gametest.House(Game())(table, seat, rng)
		}
		gametest.Play(t, Game(), n, slices.Repeat([]gametest.Player{player}, homelands)...)
	}
}

func requireSound(t *testing.T, s *state) {
	require.False(t, slices.ContainsFunc(s.tiles[:], func(held tile) bool {
		return held.armies < 0 || held.owner == nobody && held != tile{owner: nobody}
	}))
	for player, n := range s.nations {
		c := s.totals(player)
		require.True(t, n.stock.covers(stock{}), "a debt: %v", n.stock)
		require.LessOrEqual(t, c.Armies, n.population)
		require.LessOrEqual(t, len(n.allies()), baseAllies+n.tech[diplomacy])
		require.Equal(t, n.eliminated, c.Territory == 0)
		require.Equal(t, n.eliminated, s.tiles[n.capital()].owner != player)
	}
}
