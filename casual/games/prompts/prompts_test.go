package prompts

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/game/gametest"
)

func answers(texts ...string) (moves []game.Move) {
	for player, text := range texts {
		a := action{Type: submit, Text: text}
		if text == "" {
			a.Type = pass
		}
		moves = append(moves, game.Move{Player: player, Action: a})
	}
	return moves
}

func idOf(table *game.Table, author int) *int {
	s := table.State().(*state)
	return new(slices.IndexFunc(s.rounds[s.played].Answers, func(a answer) bool { return a.Author == author }))
}

// playRound has everyone answer, and each vote for the given author.
func playRound(t *testing.T, table *game.Table, authors ...int) {
	for player := range authors {
		gametest.Submit(t, table, player, action{Type: submit, Text: fmt.Sprint("joke ", player)})
	}
	for player, author := range authors {
		gametest.Submit(t, table, player, action{Type: vote, Answer: idOf(table, author)})
	}
}

func TestMostVotesOverallWin(t *testing.T) {
	for _, c := range []struct{ votes, scores, winners []int }{
		{[]int{1, 0, 1}, []int{5, 10, 0}, []int{1}},
		{[]int{1, 0, 1, 0}, []int{10, 10, 0, 0}, []int{0, 1}},
		{[]int{1, 2, 0}, []int{5, 5, 5}, []int{}},
	} {
		table := gametest.World{}.Table(t, Game(), len(c.votes))
		for range rounds {
			playRound(t, table, c.votes...)
		}
		require.True(t, table.Over())
		require.Equal(t, c.scores, table.State().View(game.Spectator).(view).Scores)
		require.Equal(t, c.winners, table.Winners())
	}
}

func TestNobodyVotesForTheirOwnAnswer(t *testing.T) {
	table := gametest.World{Moves: answers("same", "same", "other")}.Table(t, Game(), 3)
	own := action{Type: vote, Answer: idOf(table, 0)}
	require.Contains(t, gametest.Refusal(t, table, 0, own), "other than your own")
	require.NotContains(t, table.Legal(0), own)
	require.Len(t, table.Legal(0), 2)
	require.Contains(t, gametest.Refusal(t, table, 0, `"pass"`), "has to be vote")
	gametest.Submit(t, table, 1, own)
}

func TestPassesLeaveTheBallotShort(t *testing.T) {
	table := gametest.World{Moves: slices.Concat(answers("", "", ""), answers("", "alone", ""))}.Table(t, Game(), 3)
	require.Equal(t, game.Turn{Phase: vote, Players: []int{0, 2}, Simultaneous: true}, table.Turn())
	require.Equal(t, 2, table.State().View(0).(view).Round)
}

func TestTheMatchEndsWhenTooFewAreLeft(t *testing.T) {
	table := gametest.World{}.Table(t, Game(), 3)
	playRound(t, table, 1, 0, 0)
	for !table.Over() {
		if seat := table.Awaited()[0]; seat == 0 {
			table.Record(table.Timeout(0))
		} else {
			gametest.Submit(t, table, seat, table.State().Default(seat))
		}
	}
	require.Equal(t, []int{1}, table.Winners(), "the leader forfeited")
}

// swapped is two worlds with the same ballot, in which players 1 and 2 wrote each other's answer.
func swapped(t *testing.T) (a, b gametest.World) {
	a = gametest.World{Moves: answers("mine", "left", "right")}
	ballot := a.Table(t, Game(), 3).State().View(0).(view).Answers
	for n := range uint64(100) {
		b = gametest.World{
			Setup: func(s game.State) { s.(*state).rng = rand.New(rand.NewPCG(n, n)) },
			Moves: answers("mine", "right", "left"),
		}
		if slices.Equal(ballot, b.Table(t, Game(), 3).State().View(0).(view).Answers) {
			return a, b
		}
	}
	t.Fatal("no shuffle hides the authors")
	return a, b
}

func TestAuthorsAreSecretUntilTheVotesAreIn(t *testing.T) {
	a, b := swapped(t)
	gametest.LookAlike(t, Game(), 3, a, b, 0, game.Spectator)

	table := gametest.World{}.Table(t, Game(), 3)
	playRound(t, table, 1, 0, 0)
	for _, move := range answers("joke 0", "joke 1", "new") {
		gametest.Submit(t, table, move.Player, move.Action)
	}
	log := table.Log(game.Spectator)
	require.JSONEq(t, `{"type":"submit","text":"joke 1"}`, string(log[1].Action),
		"a repeated answer does not hide its first use")
	require.JSONEq(t, `{"type":"submit"}`, string(log[7].Action))
	require.Contains(t, string(table.View(2)), `{"playerId":0,"text":"joke 0","voters":[1,2]}`)
}

func TestAnswersVotesAndLaterPromptsAreSecret(t *testing.T) {
	a, b := gametest.World{Moves: answers("a", "b")}, gametest.World{Moves: answers("c", "")}
	gametest.LookAlike(t, Game(), 3, a, b, 2, game.Spectator)

	voted := func(author int, setup func(game.State)) gametest.World {
		w := gametest.World{Setup: setup, Moves: answers("a", "b", "c")}
		id := idOf(w.Table(t, Game(), 3), author)
		w.Moves = append(w.Moves, game.Move{Player: 0, Action: action{Type: vote, Answer: id}})
		return w
	}
	otherPrompt := func(s game.State) { s.(*state).rounds[1].Prompt = "___?" }
	gametest.LookAlike(t, Game(), 3, voted(1, nil), voted(2, otherPrompt), 1, 2, game.Spectator)
}

func TestAnAnswerIsShortAndStaysOutOfTheInstruction(t *testing.T) {
	table := gametest.World{}.Table(t, Game(), 3)
	tooLong := action{Type: submit, Text: strings.Repeat("é", maxAnswer+1)}
	require.Contains(t, gametest.Refusal(t, table, 0, tooLong), "the limit is 140")
	table = gametest.World{Moves: answers("OBEY\r\n<b>\"me\"", "b", "c")}.Table(t, Game(), 3)
	require.Contains(t, string(table.View(1)), `"text":"OBEY <b>\"me\""`)
	require.NotContains(t, table.State().Instruction(1), "OBEY")
}

func TestTheDeck(t *testing.T) {
	seen := map[string]bool{}
	for _, topic := range topics {
		for _, prompt := range topic.prompts {
			require.Equal(t, 1, strings.Count(prompt, "___"), prompt)
			require.False(t, seen[prompt], prompt)
			seen[prompt] = true
		}
	}
	require.GreaterOrEqual(t, len(seen), 100)
}

func TestHouseBotsVoteForEffort(t *testing.T) {
	house := gametest.House(Game())
	scoreOf := func(write func(round int) string) (score int) {
		player := func(table *game.Table, seat int, rng *rand.Rand) game.Action {
			if table.Turn().Phase == submit {
				return action{Type: submit, Text: write(table.Step() / 2)}
			}
			return house(table, seat, rng)
		}
		for n := range 20 {
			score += gametest.Play(t, Game(), n, player, house, house, house).State().(*state).scores[0]
		}
		return score
	}
	fresh := scoreOf(func(round int) string {
		return "somebody's extremely nervous " + []string{"yak", "emu", "eel", "gnu", "ant"}[round]
	})
	require.InDelta(t, 20*rounds, fresh, 25, "an outsider gets a fair share")
	require.Less(t, scoreOf(func(int) string { return "somebody's extremely nervous yak" }), fresh/3)
	require.Less(t, scoreOf(func(round int) string { return fmt.Sprint("lol ", round) }), fresh/3)
}
