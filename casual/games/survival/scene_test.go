package survival

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/game/gametest"
)

const sceneSeats = 4

// arrange puts players 0 to 2 in a row from (1,1) and player 3 far off, on bare grass with empty packs.
func arrange(change func(s *state)) func(game.State) {
	return func(dealt game.State) {
		s := dealt.(*state)
		for y := range size {
			for x := range size {
				s.land[y][x] = tile{terrain: grass}
			}
		}
		for id, at := range []point{{1, 1}, {2, 1}, {3, 1}, {14, 14}} {
			s.players[id] = player{at: at, health: maxHealth}
		}
		if change != nil {
			change(s)
		}
		s.updateMemories()
	}
}

// orders are a turn's actions, as JSON by player. Everyone else rests.
type orders map[int]string

func (o orders) moves() (moves []game.Move) {
	for id := range sceneSeats {
		a, given := o[id]
		if !given {
			a = `"rest"`
		}
		moves = append(moves, game.Move{Player: id, Action: a})
	}
	return moves
}

type scene struct {
	*state
	t     *testing.T
	table *game.Table
}

func stage(t *testing.T, change func(s *state)) scene {
	table := gametest.World{Setup: arrange(change)}.Table(t, Game(), sceneSeats)
	return scene{table.State().(*state), t, table}
}

func (s scene) play(turns ...orders) {
	s.t.Helper()
	for _, turn := range turns {
		acting := s.table.Turn().Players
		for _, id := range acting {
			gametest.Submit(s.t, s.table, id, turn.moves()[id].Action)
		}
	}
}

func (s scene) refuses(id int, action, why string) {
	s.t.Helper()
	require.Contains(s.t, gametest.Refusal(s.t, s.table, id, action), why)
}

func (s scene) shows(reader int, text string) {
	s.t.Helper()
	require.Contains(s.t, string(s.table.View(reader)), text)
}

func (s scene) has(id int, want pack) {
	s.t.Helper()
	require.Equal(s.t, want.String(), s.players[id].pack.String(), "player %d", id)
}

func (s scene) healths() (healths []int) {
	for id := range s.players {
		healths = append(healths, s.players[id].health)
	}
	return healths
}

func step(direction string) string { return fmt.Sprintf(`{"type":"move","direction":%q}`, direction) }
func forge(tool string) string     { return fmt.Sprintf(`{"type":"craft","item":%q}`, tool) }
func raise(what string) string     { return fmt.Sprintf(`{"type":"build","structure":%q}`, what) }
func rob(target int) string        { return fmt.Sprintf(`{"type":"raid","target":%d}`, target) }
func accept(id int) string         { return fmt.Sprintf(`{"type":"accept_offer","offerId":%d}`, id) }

func sell(give, want string) string {
	return fmt.Sprintf(`{"type":"post_offer","give":{%s},"want":{%s}}`, give, want)
}
