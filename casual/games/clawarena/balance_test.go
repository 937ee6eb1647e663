package clawarena

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/game/gametest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func allDrafts() (drafts [][]int) {
	var extend func(draft []int, from int)
	extend = func(draft []int, from int) {
		if len(draft) == draftSize {
			drafts = append(drafts, slices.Clone(draft))
			return
		}
		for move := from; move < len(abilities); move++ {
			extend(append(draft, move), move+1)
		}
	}
	extend(nil, firstDrafted)
	return drafts
}

func TestTheHouseBotBeatsARandomOneThreeTimesInFour(t *testing.T) {
	drafts := allDrafts()
	random := func(table *game.Table, seat int, rng *rand.Rand) game.Action {
		if table.Step() == 0 {
			return action{Type: "draft", Abilities: ids(drafts[rng.IntN(len(drafts))])}
		}
		return gametest.Random(table, seat, rng)
	}
	const matches = 400
	wins := 0
	for n := range matches {
		players := []gametest.Player{random, random}
		players[n%2] = gametest.House(Game())
		if slices.Equal(gametest.Play(t, Game(), n, players...).Winners(), []int{n % 2}) {
			wins++
		}
	}
	t.Logf("the house bot won %d of %d", wins, matches)
	require.GreaterOrEqual(t, wins, matches*3/4)
}

// share is the first draft's share of the points when the house bot plays both.
func share(a, b []int, duels int, rng *rand.Rand) float64 {
	points := 0.0
	for range duels {
		s := Game().New(2, nil).(*state)
		s.drafts = [2][]int{a, b}
		for !s.over() {
			moves := [2]int{stunned, stunned}
			for me, f := range s.fighters {
				if !f.stunned {
					pair := [2]fighter{f, s.fighters[1-me]}
					moves[me] = choose(pair, s.drafts[me], s.known(me, 1-me), len(s.history)+1, rng)
				}
			}
			s.history = append(s.history, moves)
			s.fighters = clash(s.fighters, moves, len(s.history))
		}
		if winners := s.Winners(); len(winners) == 0 {
			points += 0.5
		} else if winners[0] == 0 {
			points++
		}
	}
	return points / float64(duels)
}

func TestLongEveryDraftLosesToAnother(t *testing.T) {
	testenv.Long(t)
	drafts, rng := allDrafts(), rand.New(rand.NewPCG(1, 1))
	require.Len(t, drafts, 495)
	rivals, narrowest := slices.Clone(drafts), 1.0
	for _, draft := range drafts {
		var won float64
		// 60% of 400 fresh duels is four standard deviations above an even match.
		at := slices.IndexFunc(rivals, func(rival []int) bool {
			if share(rival, draft, 12, rng) < 0.6 {
				return false
			}
			won = share(rival, draft, 400, rng)
			return won >= 0.6
		})
		require.GreaterOrEqual(t, at, 0, "nothing beats %v", ids(draft))
		narrowest = min(narrowest, won)
		// What beat one draft is likely to beat the next.
		rival := rivals[at]
		rivals = slices.Insert(slices.Delete(rivals, at, at+1), 0, rival)
	}
	t.Logf("every draft loses at least %.0f%% of the points to another", 100*narrowest)
}
