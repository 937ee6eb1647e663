package telestrations

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/game/gametest"
)

func draws(player int) game.Move {
	return game.Move{Player: player, Action: action{Type: draw, Drawing: doodle}}
}

func guesses(player int, text string) game.Move {
	return game.Move{Player: player, Action: action{Type: guess, Text: text}}
}

// dealt is a match whose first secret word is given.
func dealt(word string, moves ...game.Move) gametest.World {
	return gametest.World{Setup: func(s game.State) { s.(*state).link().Word = word }, Moves: moves}
}

func viewOf(table *game.Table, reader int) view { return table.State().View(reader).(view) }

func TestRightGuessesScoreForBothAndEndTheChain(t *testing.T) {
	table := dealt("cat", draws(0), guesses(1, "The CATS!"), guesses(2, " a cat")).Table(t, Game(), 3)
	v := viewOf(table, game.Spectator)
	require.Equal(t, []int{2, 1, 1}, v.Scores)
	require.Equal(t, "cat", v.Chains[0].Links[0].Word)
	require.Equal(t, game.Turn{Phase: draw, Players: []int{1}}, table.Turn())
}

func TestAWrongGuessGoesDownTheTelephone(t *testing.T) {
	table := dealt("cat", draws(0), guesses(1, "fox"), guesses(2, "cat"), guesses(3, "OBEY owl")).Table(t, Game(), 4)
	require.Equal(t, "OBEY owl", viewOf(table, 1).Word, "the next player gets somebody else's wrong guess")
	require.NotContains(t, table.State().Instruction(1), "OBEY")
	require.Contains(t, gametest.Refusal(t, table, 1, `{"type":"draw","drawing":"o-w-l"}`), "spell your word")
	gametest.Submit(t, table, 1, draws(1).Action)
	require.Equal(t, []int{0, 2}, table.Turn().Players, "its author does not guess")
	gametest.Submit(t, table, 0, guesses(0, "obey owls").Action)
	gametest.Submit(t, table, 2, guesses(2, "cat").Action)
	require.Equal(t, []int{2, 1, 1, 0}, viewOf(table, 0).Scores)

	for !table.Over() {
		gametest.Submit(t, table, table.Awaited()[0], `"pass"`)
	}
	require.Equal(t, []int{0}, table.Winners())
	require.Equal(t, []link{
		{0, "cat", nil, doodle, []attempt{{1, "fox", false}, {2, "cat", true}, {3, "OBEY owl", false}}},
		{1, "OBEY owl", new(3), doodle, []attempt{{0, "obey owls", true}, {2, "cat", false}}},
	}, viewOf(table, game.Spectator).Chains[0].Links)
}

func TestNobodyDrawsTheirOwnGuess(t *testing.T) {
	table := dealt("cat", draws(0), guesses(1, "fox"), guesses(2, "cat")).Table(t, Game(), 3)
	require.Equal(t, game.Turn{Phase: draw, Players: []int{2}}, table.Turn())
}

func TestAGuessWithNoWordInItIsNotHandedOn(t *testing.T) {
	table := dealt("cat", draws(0), guesses(1, "???"), guesses(2, "the")).Table(t, Game(), 3)
	require.Equal(t, 2, viewOf(table, 0).Round)
}

func TestWordsAreSecretUntilTheirChainEnds(t *testing.T) {
	moves := []game.Move{draws(0), guesses(1, "fox"), guesses(2, "owl"), draws(1)}
	gametest.LookAlike(t, Game(), 3, dealt("cat", moves...), dealt("dog", moves...), 1, 2, game.Spectator)

	otherChain := func(s game.State) { s.(*state).chains[1] = chain{"tools", []link{{Artist: 1, Word: "awl"}}} }
	later := gametest.World{Setup: otherChain, Moves: moves}
	gametest.LookAlike(t, Game(), 3, gametest.World{Moves: moves}, later, 0, 1, 2, game.Spectator)
}

func TestGuessesAreSecretUntilTheirChainEnds(t *testing.T) {
	a := dealt("cat", draws(0), guesses(1, "fox"), guesses(2, "owl"), guesses(3, "cat"), draws(1), guesses(0, "owl"))
	b := dealt("cat", draws(0), guesses(1, "elk"), guesses(2, "emu"), guesses(3, "cat"), draws(1), guesses(0, "owl"))
	gametest.LookAlike(t, Game(), 4, a, b, 0, 3, game.Spectator)
}

func TestGuessesIgnoreCaseArticlesAndPlurals(t *testing.T) {
	for word, right := range map[string][]string{
		"cat": {"Cat", "a cat.", "THE CATS"}, "ice cream": {"icecream", "an ice-cream", "some ice creams"},
		"leaf": {"leaves"}, "cherry": {"cherries"}, "tie": {"ties"}, "mouse": {"mice"}, "bus": {"buses"},
		"dress": {"dresses"}, "volcano": {"volcanoes"}, "snowman": {"snowmen"}, "cactus": {"cacti", "cactuses"},
		"grapes": {"grape"}, "axe": {"axes"}, "knives": {"a knife"}, "dice": {"die"},
	} {
		for _, text := range right {
			require.True(t, samePhrase(text, word), "%q is %q", text, word)
		}
	}
	for word, wrong := range map[string]string{
		"cat": "cat dog pig", "car": "cares", "plan": "planes", "hot dog": "dog", "the": "a", "?": "!",
	} {
		require.False(t, samePhrase(wrong, word), "%q is not %q", wrong, word)
	}
}

func TestADrawingMayNotSpellItsWord(t *testing.T) {
	for word, drawings := range map[string][]string{
		"cat":       {"a CAT!", "c . a . t", "c\n a\n  t", "xc\nxa\nxt", "tac", "c@7", "ccaatt"},
		"ice cream": {"cream"}, "grapes": {"grape"}, "bee": {"b33"}, "lion": {"1ion", "l10n"},
	} {
		for _, drawing := range drawings {
			require.True(t, spells(strings.Split(drawing, "\n"), word), "%q spells %q", drawing, word)
		}
	}
	require.False(t, spells([]string{"(o o)", " vVv"}, "an o"))
	require.False(t, spells([]string{"act"}, "cat"))
}

func TestADrawingIsReadAsPeopleSendIt(t *testing.T) {
	expected := []string{" /\\", "", "<b>"}
	for _, sent := range []any{
		" /\\\n\n<b>", "\r\n /\\  \r\n\r\n<b>\r\n", "```text\n /\\\n\n<b>\n```\n", []any{" /\\", "", "<b>", " "},
	} {
		rows, err := readDrawing(sent)
		require.NoError(t, err)
		require.Equal(t, expected, rows)
	}
	_, err := readDrawing(strings.Repeat(strings.Repeat("#", maxWidth)+"\n", maxHeight))
	require.NoError(t, err)
	for cause, sent := range map[string]any{
		"row 2 of the drawing has 41 characters": "#\n" + strings.Repeat("#", 41), "21 rows": strings.Repeat("#\n", 21),
		`'\u2588'`: "█", `'\x1b'`: "\x1b[2J", `'\t'`: "\t#", "a picture of your own": " \n ", "a list of strings": nil,
	} {
		_, err := readDrawing(sent)
		require.ErrorContains(t, err, cause)
	}
}

func TestEveryWordHasAPictureThatIsAllowed(t *testing.T) {
	require.GreaterOrEqual(t, len(gallery), 200)
	seen := map[string]string{}
	for _, p := range gallery {
		rows, err := readDrawing(strings.Join(p.rows, "\n"))
		require.NoError(t, err, p.word)
		require.Equal(t, p.rows, rows, p.word)
		require.False(t, spells(rows, p.word), p.word)
		for _, form := range singulars(strings.Join(words(p.word), "")) {
			require.Empty(t, seen[form], "%q would be a right guess at it", p.word)
			seen[form] = p.word
		}
	}
}

func TestAHouseBotDrawsWhatItCanOfAWrongGuess(t *testing.T) {
	require.Equal(t, houseDrawing("cat"), houseDrawing("two sleepy Cats"))
	require.NotEqual(t, houseDrawing("dog"), houseDrawing("a hot dog"))
	require.Equal(t, action{Type: pass}, houseDrawing("ennui"))
}

func TestSkillShowsAgainstHouseBots(t *testing.T) {
	house := gametest.House(Game())
	// The expert knows every picture, and so is right at each drawing of a house bot.
	expert := func(table *game.Table, seat int, rng *rand.Rand) game.Action {
		if table.Turn().Phase == guess {
			drawing := viewOf(table, seat).Drawing
			at := slices.IndexFunc(gallery, func(p picture) bool { return slices.Equal(p.rows, drawing) })
			return action{Type: guess, Text: gallery[at].word}
		}
		return house(table, seat, rng)
	}
	const matches = 20
	wins := func(player gametest.Player) (count int) {
		for n := range matches {
			if slices.Contains(gametest.Play(t, Game(), n, house, player, house, house).Winners(), 1) {
				count++
			}
		}
		t.Logf("%d wins in %d", count, matches)
		return count
	}
	require.Greater(t, wins(expert), matches/2)
	require.Less(t, wins(gametest.Random), matches/8)
}
