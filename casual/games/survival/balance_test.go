package survival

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
		players := slices.Repeat([]gametest.Player{gametest.Random}, 4+n%5)
		seat := n / 5 % len(players)
		players[seat] = gametest.House(Game())
		won += gametest.Share(gametest.Play(t, Game(), n, players...), seat)
		fair += 1 / float64(len(players))
	}
	t.Logf("the house bot won %.0f of %d, %.1f times its fair share", won, matches, won/fair)
	require.GreaterOrEqual(t, won, 3*fair)
}

func TestTheHouseBotWinsThriceItsShareAmongRandomBots(t *testing.T) { houseAmongRandom(t, 10) }

func TestLongTheHouseBotWinsThriceItsShareAmongRandomBots(t *testing.T) {
	testenv.Long(t)
	houseAmongRandom(t, 200)
}

func TestLongMostHouseBotsSurviveAndNoCampIsFavoured(t *testing.T) {
	testenv.Long(t)
	var won, fair [len(camps)]float64
	seats, survivors := 0, 0
	for n := range 300 {
		players := 4 + n%5
		start := game.NewTable(Game(), players, gametest.Seed(n)).State().(*state)
		table := gametest.Play(t, Game(), n, slices.Repeat([]gametest.Player{gametest.House(Game())}, players)...)
		seats, survivors = seats+players, survivors+len(table.State().(*state).living())
		for id := range players {
			camp := slices.Index(camps[:], start.players[id].at)
			won[camp] += gametest.Share(table, id)
			fair[camp] += 1 / float64(players)
		}
	}
	t.Logf("%d of %d survived", survivors, seats)
	assert.Greater(t, survivors, seats/2)
	for camp := range camps {
		t.Logf("the camp at %v won %.2f times its fair share", camps[camp], won[camp]/fair[camp])
		assert.Less(t, won[camp], 2*fair[camp])
	}
}

// Three house bots play three that go against one piece of advice.
func TestLongTheAdviceIsGood(t *testing.T) {
	testenv.Long(t)
	const matches, seats = 200, 6
	for advice, h := range map[string]handicaps{
		"craft tools": {noTools: true}, "keep warm": {noWarmth: true}, "build a shelter": {noShelter: true},
		"mine gold": {noGold: true}, "raid the rich": {noRaids: true},
	} {
		handicapped := func(table *game.Table, seat int, rng *rand.Rand) game.Action {
			return chooseAction(table.State().View(seat).(view), h, rng)
		}
		won := 0.0
		for n := range matches {
			players := slices.Repeat([]gametest.Player{handicapped}, seats)
			for seat := n % 2; seat < seats; seat += 2 {
				players[seat] = gametest.House(Game())
			}
			table := gametest.Play(t, Game(), n, players...)
			for seat := n % 2; seat < seats; seat += 2 {
				won += gametest.Share(table, seat)
			}
		}
		t.Logf("%s: those who do win %.0f%%", advice, 100*won/matches)
		assert.Greater(t, won, 0.55*matches, advice)
	}
}
