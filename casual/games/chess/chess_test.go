package chess

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/game/gametest"
)

func TestAMoveIsTakenInEveryForm(t *testing.T) {
	table := game.NewTable(Game(), 2, game.Seed{})
	for ply, move := range []string{
		`"f3"`, `{"type":"move","move":"e7e5"}`, `"{\"type\":\"MOVE\",\"move\":\" g4\"}"`, `" Qh4\n"`,
	} {
		gametest.Submit(t, table, ply%2, move)
	}
	require.Equal(t, []int{black}, table.Winners())
	seen := table.State().View(game.Spectator).(view)
	require.Equal(t, []string{"f3", "e5", "g4", "Qh4#"}, seen.History)
	require.Equal(t, "d8h4", seen.LastMove)
	require.Equal(t, "......Pq", seen.Board[4])
	require.Equal(t, "The game is over: black wins, by checkmate.", table.State().Instruction(white))
}

func TestAnIllegalMoveIsNamed(t *testing.T) {
	require.Contains(t, gametest.Refusal(t, game.NewTable(Game(), 2, game.Seed{}), white, `"e5"`), `White cannot play "e5"`)
}

func TestResigningLoses(t *testing.T) {
	table := game.NewTable(Game(), 2, game.Seed{})
	gametest.Submit(t, table, white, `{"type":"resign"}`)
	require.Equal(t, []int{black}, table.Winners())
}

func TestTheFirstTimeoutLoses(t *testing.T) {
	table := game.NewTable(Game(), 2, game.Seed{})
	table.Record(table.Timeout(white))
	require.True(t, table.Left(white))
	require.Equal(t, "The game is over: black wins, by timeout.", table.State().Instruction(black))
}
