package clawarena

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/game/gametest"
)

func draft(player int, names ...string) game.Move {
	return game.Move{Player: player, Action: action{Type: "draft", Abilities: names}}
}

func move(player int, name string) game.Move {
	return game.Move{Player: player, Action: use(findAbility(name))}
}

func TestAClash(t *testing.T) {
	for _, c := range []struct {
		name          string
		moves         [2]string
		before, after [2]fighter
	}{
		{"attacks land together", [2]string{"pincer", "strike"},
			[2]fighter{{health: 5}, {health: 50}}, [2]fighter{{health: -1, pressure: 2}, {health: 38, pressure: 1}}},
		{"a shell stops a hit and its venom", [2]string{"venom_barb", "shell"},
			[2]fighter{{health: 50}, {health: 50}}, [2]fighter{{health: 50, pressure: 3}, {health: 50}}},
		{"a riposte turns a hit back", [2]string{"crusher", "riposte"},
			[2]fighter{{health: 50}, {health: 50}}, [2]fighter{{health: 30, pressure: 4}, {health: 50, pressure: 2}}},
		{"a harpoon ignores a riposte", [2]string{"harpoon", "riposte"},
			[2]fighter{{health: 50}, {health: 50}}, [2]fighter{{health: 50, pressure: 3}, {health: 39, pressure: 2}}},
		{"spines halve a charged hit", [2]string{"pincer", "spines"},
			[2]fighter{{health: 50, charge: 8}, {health: 50}},
			[2]fighter{{health: 38, pressure: 2}, {health: 40, pressure: 2}}},
		{"a depth charge stuns", [2]string{"depth_charge", "strike"},
			[2]fighter{{health: 50}, {health: 50, pressure: 6}},
			[2]fighter{{health: 44, pressure: 3}, {health: 40, pressure: 5, stunned: true}}},
		{"the stunned take half as much again", [2]string{"leech", "recover"},
			[2]fighter{{health: 50}, {health: 50, stunned: true}}, [2]fighter{{health: 56, pressure: 3}, {health: 37}}},
		{"a molt cures venom and stops at full health", [2]string{"molt", "vent"},
			[2]fighter{{health: 95, venom: 4, venomTurns: 2}, {health: 50, pressure: 9, venom: 4, venomTurns: 2}},
			[2]fighter{{health: 100, pressure: 4, venom: 4}, {health: 46, pressure: 2, venom: 4, venomTurns: 1}}},
	} {
		after := clash(c.before, [2]int{findAbility(c.moves[0]), findAbility(c.moves[1])}, 1)
		clear(after[0].cooldowns[:])
		clear(after[1].cooldowns[:])
		require.Equal(t, c.after, after, c.name)
	}
}

func TestTheTideEndsAStalemate(t *testing.T) {
	table := gametest.World{Moves: []game.Move{draft(0, houseDrafts[0]...), draft(1, houseDrafts[0]...)}}.Table(t, Game(), 2)
	for !table.Over() {
		gametest.Submit(t, table, table.Awaited()[0], `"vent"`)
	}
	require.Equal(t, 1+28, table.Step())
	require.Empty(t, table.Winners())
}

func TestRefusalsSayWhy(t *testing.T) {
	table := game.NewTable(Game(), 2, game.Seed{})
	require.Contains(t, gametest.Refusal(t, table, 0, table.Legal(0)[0]), "abilities has to be a list")
	require.Contains(t, gametest.Refusal(t, table, 0, draft(0, "shell", "Shell", "molt", "leech").Action),
		"shell is drafted twice")
	gametest.Submit(t, table, 0, `{"type":" Draft","abilities":["Depth Charge","SHELL","venom-barb","crusher"]}`)
	gametest.Submit(t, table, 1, table.Examples(1)[0])
	require.Contains(t, gametest.Refusal(t, table, 0, `"molt"`), "you have crusher, venom_barb, depth_charge, shell")
	gametest.Submit(t, table, 0, `"crusher"`)
	gametest.Submit(t, table, 1, `"strike"`)
	require.Contains(t, gametest.Refusal(t, table, 0, `"crusher"`), "ready on turn 5")
}

func TestADraftIsSecretUntilItIsUsed(t *testing.T) {
	world := func(rest ...string) gametest.World {
		return gametest.World{Moves: []game.Move{
			draft(0, append(rest, "pincer")...), draft(1, houseDrafts[0]...),
			move(1, "crusher"), move(0, "pincer"),
			move(0, rest[0]),
		}}
	}
	a, b := world("shell", "molt", "leech"), world("harpoon", "spines", "crusher")
	gametest.LookAlike(t, Game(), 2, a, b, 1, game.Spectator)
}
