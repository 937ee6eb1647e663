package worlddomination

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/game/gametest"
)

// In a scene, each player has the homeland of its own number.
const (
	america, brazil, europe, africa, russia, india = 0, 1, 2, 3, 4, 5
	sceneSeats                                     = 6
)

func xy(x, y int) int { return tileAt(places, x, y) }

// arrange makes every nation an unguarded capital with some of everything, on land that yields only materials.
func arrange(change func(s *state)) func(game.State) {
	return func(dealt game.State) {
		s := dealt.(*state)
		for at := range s.tiles {
			s.tiles[at], s.yields[at] = tile{owner: nobody}, materials
		}
		for player := range s.nations {
			s.nations[player] = nation{homeland: player, stock: stock{gold: 30, food: 8, materials: 3, oil: 10}, population: 2}
			s.tiles[capitals[player]].owner = player
		}
		s.takeCensus()
		if change != nil {
			change(s)
		}
	}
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

// orders are a turn's actions, as JSON by player. Everyone else idles.
type orders map[int]string

func (o orders) moves() (moves []game.Move) {
	for player := range sceneSeats {
		a, given := o[player]
		if !given {
			a = `"idle"`
		}
		moves = append(moves, game.Move{Player: player, Action: a})
	}
	return moves
}

func (s scene) play(turns ...orders) {
	s.t.Helper()
	for _, turn := range turns {
		for _, move := range turn.moves() {
			if _, given := turn[move.Player]; given || s.nations[move.Player].playing() {
				gametest.Submit(s.t, s.table, move.Player, move.Action)
			}
		}
	}
}

func (s scene) refuses(player int, action, why string) {
	s.t.Helper()
	require.Contains(s.t, gametest.Refusal(s.t, s.table, player, action), why)
}

func (s scene) shows(reader int, text string) {
	s.t.Helper()
	require.Contains(s.t, string(s.table.View(reader)), text)
}

func (s scene) holds(x, y, owner, armies int) {
	s.t.Helper()
	held := s.tiles[xy(x, y)]
	require.Equal(s.t, [2]int{owner, armies}, [2]int{held.owner, held.armies}, "the owner and armies of (%d,%d)", x, y)
}

func (s scene) ends(condition string, winners ...int) {
	s.t.Helper()
	require.True(s.t, s.table.Over())
	require.Equal(s.t, append([]int{}, winners...), s.table.Winners())
	s.shows(game.Spectator, fmt.Sprintf(`"ending":%q`, condition))
}

func (s *state) post(player, x, y, armies int) {
	s.tiles[xy(x, y)] = tile{owner: player, armies: armies}
}

func move(x, y int, route string) string { return string(game.JSON(marchFrom(xy(x, y), route))) }
func to(kind string, target int) string  { return fmt.Sprintf(`{"type":%q,"target":%d}`, kind, target) }
func accept(id int) string               { return fmt.Sprintf(`{"type":"accept_proposal","proposalId":%d}`, id) }
func study(tech string) string           { return fmt.Sprintf(`{"type":"research","tech":%q}`, tech) }
func wait(turns int) []orders            { return slices.Repeat([]orders{{}}, turns) }

func sell(target int, give, want string) string {
	return fmt.Sprintf(`{"type":"propose_trade","target":%d,"give":{%s},"want":{%s}}`, target, give, want)
}
