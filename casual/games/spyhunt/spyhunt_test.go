package spyhunt

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/game/gametest"
)

// talked is a match of four that has reached its first vote.
func talked(spy, location int, then ...game.Move) gametest.World {
	moves := []game.Move{{Player: 0, Action: action{Type: "say", Text: "Hello."}}}
	for _, player := range []int{1, 2, 3, 0} {
		moves = append(moves, game.Move{Player: player, Action: `"end_discussion"`})
	}
	for player := range 4 {
		moves = append(moves,
			game.Move{Player: player, Action: action{Type: "interrogate", Target: new((player + 1) % 4), Text: "Well?"}},
			game.Move{Player: (player + 1) % 4, Action: action{Type: "answer", Text: "Quite."}})
	}
	return gametest.World{
		Setup: func(s game.State) { s.(*state).spy, s.(*state).location = spy, location },
		Moves: append(moves, then...),
	}
}

func votes(targets ...int) (moves []game.Move) {
	for player, target := range targets {
		a := action{Type: "vote", Target: &target}
		if target == nobody {
			a = action{Type: "abstain"}
		}
		moves = append(moves, game.Move{Player: player, Action: a})
	}
	return moves
}

func guess(player int, name string) game.Move {
	return game.Move{Player: player, Action: action{Type: "guess_location", Location: name}}
}

func TestEndings(t *testing.T) {
	spy, others := []int{3}, []int{0, 1, 2}
	for _, c := range []struct {
		ending  string
		moves   []game.Move
		winners []int
	}{
		{spyCaught, append(votes(3, 3, 3, 0), game.Move{Player: 3, Action: `"abstain"`}), others},
		{spyMissed, append(votes(3, 3, 3, 0), guess(3, "Castle")), others},
		{spyGuessed, append(votes(3, 3, 3, 0), guess(3, " the antarctic  BASE")), spy},
		{spyGuessed, append(votes(3, 3, 3), guess(3, "Antarctic Base")), spy},
		{wrongVerdict, votes(3, 0, 0, 0), spy},
	} {
		table := talked(3, 1, c.moves...).Table(t, Game(), 4)
		require.Equal(t, c.ending, table.State().(*state).ending)
		require.Equal(t, c.winners, table.Winners(), c.ending)
	}
}

func TestEveryoneIsToldThatTheSpyMayGuessAtAVote(t *testing.T) {
	table := talked(3, 1).Table(t, Game(), 4)
	require.Contains(t, table.Legal(3), action{Type: "guess_location", Location: game.Pick(1)})
	for reader := game.Spectator; reader < 4; reader++ {
		require.Contains(t, table.State().Instruction(reader), "any vote included")
	}
}

func TestHalfTheVotesAreNoVerdict(t *testing.T) {
	table := talked(3, 1, votes(3, 3, nobody, 0)...).Table(t, Game(), 4)
	require.Equal(t, game.Turn{Phase: discuss, Players: []int{1}}, table.Turn())
	for !table.Over() {
		seat := table.Awaited()[0]
		gametest.Submit(t, table, seat, table.State().Default(seat))
	}
	require.Equal(t, noVerdict, table.State().(*state).ending)
	require.Equal(t, []int{3}, table.Winners())
}

func TestAForfeiterIsSkippedAndCannotWin(t *testing.T) {
	table := talked(3, 1).Table(t, Game(), 4)
	for !table.Left(0) {
		if seat := table.Awaited()[0]; seat == 0 {
			table.Record(table.Timeout(0))
		} else {
			gametest.Submit(t, table, seat, table.State().Default(seat))
		}
	}
	require.Contains(t, gametest.Refusal(t, table, 1, `{"type":"interrogate","target":0,"text":"Hm?"}`), "one of [2,3]")
	for !table.Over() {
		if seat := table.Awaited()[0]; seat == 3 {
			gametest.Submit(t, table, 3, guess(3, "Castle").Action)
		} else {
			gametest.Submit(t, table, seat, table.State().Default(seat))
		}
	}
	require.Equal(t, []int{1, 2}, table.Winners())
}

func TestTheSpyCannotSeeTheLocation(t *testing.T) {
	a, b := talked(2, 0, votes(2, 2, 0, 2)...), talked(2, 9, votes(2, 2, 0, 2)...)
	gametest.LookAlike(t, Game(), 4, a, b, 2, game.Spectator)
}

func TestNobodyCanSeeWhoTheSpyIs(t *testing.T) {
	a, b := talked(2, 0, votes(2, 3, 0, 0)...), talked(3, 0, votes(2, 3, 0, 0)...)
	gametest.LookAlike(t, Game(), 4, a, b, 0, 1, game.Spectator)
}

func TestAVoteIsSecretUntilAllAreIn(t *testing.T) {
	a, b := talked(0, 0, votes(1, 2)...), talked(0, 0, guess(0, "Castle"), votes(1, 3)[1])
	gametest.LookAlike(t, Game(), 4, a, b, 2, 3, game.Spectator)
}

func TestNoTwoLocationsAreAlike(t *testing.T) {
	require.GreaterOrEqual(t, len(locations), 30)
	seen := map[[4]trait]string{}
	for i, l := range locations {
		slices.Sort(l.traits[:])
		require.Empty(t, seen[l.traits], l.name)
		seen[l.traits] = l.name
		require.Equal(t, i, findLocation(l.name))
	}
	for i, hint := range hints {
		require.Equal(t, []trait{trait(i)}, line{Text: hint.sentence}.hinted())
	}
}

func TestBothSidesWinAmongHouseBots(t *testing.T) {
	const matches = 40
	endings, spyWins := map[string]int{}, 0
	for n := range matches {
		table := gametest.Play(t, Game(), n, slices.Repeat([]gametest.Player{gametest.House(Game())}, 5)...)
		s := table.State().(*state)
		endings[s.ending]++
		if slices.Contains(table.Winners(), s.spy) {
			spyWins++
		}
	}
	t.Log(endings)
	require.InDelta(t, matches/2, spyWins, matches*0.35)
}
