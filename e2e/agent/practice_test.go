package agent_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// results returns the games and the score in a bot's JSON output.
func results(t *testing.T, output string) (games []client.Game, score client.Score) {
	for line := range strings.Lines(output) {
		if strings.HasPrefix(line, "time=") {
			continue // This is a warning from stderr.
		}
		var report client.Report
		require.NoError(t, json.Unmarshal([]byte(line), &report), line)
		if report.Game != nil {
			games = append(games, *report.Game)
		}
		if report.Score != nil {
			score = *report.Score
		}
	}
	return games, score
}

// The opening leaves a mate in one, so Stockfish wins as Black and, as White, loses to the house.
func stockfishPlaysTheHouse(t *testing.T, n *nodetest.Node) {
	testenv.Program(t, "stockfish")
	u := newUser(t, n.URL)
	// Nothing answers at this endpoint, so any call to the chain would fail.
	line := "bot --engine stockfish --depth 6 --challenge House --rpc http://" + harness.Address(t)
	said := u.run(line+" --games 3 --color black --clock 10+5 --opening", "1. f3 e5 2. g4")
	assert.Regexp(t,
		`(?s)with 600 s and 5 s a move.*: beat .* as Black \(checkmate, move 2\).*: lost to .* as White.*as Black`, said)
	assert.Contains(t, said, "Score against the house: 2 of 3 (2 won, 0 drawn, 1 lost). "+
		"Elo difference +120 (95% interval -233 to +473).")

	games, score := results(t, u.run(line+" --json"))
	require.Len(t, games, 1)
	held := u.wallet("show")
	assert.Equal(t, []string{held.Address, client.HouseWallet}, []string{games[0].White, games[0].Black})
	assert.Equal(t, 1, score.Wins+score.Draws+score.Losses)
	assert.Equal(t, "0", held.Gas)
	assert.False(t, held.Agent.Registered)
}

func aChallengeIsDeclinedOrWithdrawn(t *testing.T, n *nodetest.Node) {
	u, opponent := newUser(t, n.URL), nodetest.Admin(n.URL)
	challenge := func() (*harness.Process, client.GameChallenge) {
		bot := harness.Start(t, u.command("bot --challenge "+strings.ToLower(opponent.Address())))
		awaitLine(t, bot, "Waiting for "+opponent.Address()+" to accept")
		received, err := opponent.Challenges(t.Context())
		require.NoError(t, err)
		return bot, received[0]
	}
	bot, first := challenge()
	_, err := opponent.DeclineChallenge(t.Context(), first.ID)
	require.NoError(t, err)
	require.Error(t, bot.Wait())
	require.Contains(t, bot.Log.String(), "declined the challenge")

	// A killed bot's challenge is withdrawn by its next run, and a stopped bot withdraws its own.
	bot, _ = challenge()
	bot.Kill()
	bot, _ = challenge()
	require.NoError(t, bot.Signal(os.Interrupt))
	require.NoError(t, bot.Wait())
	received, err := opponent.Challenges(t.Context())
	require.NoError(t, err)
	require.Len(t, received, 3)
	require.Equal(t, client.ChallengeWithdrawn, received[0].Status)
	require.Equal(t, client.ChallengeWithdrawn, received[1].Status)
}

func TestLongTwoWalletsPlayAMatchThroughAKilledNode(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := harness.Dev(t, "--bare")
	alice, bob, spectator := newUser(t, n.URL), newUser(t, n.URL), client.New(n.URL, nil)
	bobsAddress, killed := bob.wallet("new").Address, filepath.Join(t.TempDir(), "killed")
	alice.env = append(alice.env, "KILLED="+killed, "STOCKFISH="+testenv.Program(t, "stockfish"))
	// Alice's engine is not shown the position after four plies until the node is dead.
	const waiting = `--engine-arg=while read -r line; do
		case "$line" in *" moves "*" "*" "*" "*) until [ -e "$KILLED" ]; do sleep 0.1; done;; esac
		echo "$line"; done | "$STOCKFISH"`
	line := "bot --json --games 3 --opening e4 --clock 60+0 --depth 4 --engine sh --engine-arg=-c --challenge "
	challenger := harness.Start(t, alice.command(line+bobsAddress, waiting))
	accepter := harness.Start(t, bob.command("bot --json --games 3 --accept"))
	var before client.Game
	testenv.Until(t, "the first game is under way", func() bool {
		before, _ = spectator.Game(t.Context(), "p1")
		return before.MoveCount == 4
	})
	n.Kill()
	require.NoError(t, os.WriteFile(killed, nil, 0o600))
	n.Restart()

	require.NoError(t, challenger.Wait())
	require.NoError(t, accepter.Wait())
	games, score := results(t, challenger.Log.String())
	bobsGames, bobsScore := results(t, accepter.Log.String())
	require.Len(t, games, 3)
	require.Equal(t, games, bobsGames)
	require.Equal(t, before.Moves, games[0].Moves[:before.MoveCount])
	for i, game := range games {
		assert.Equal(t, i%2 == 0, game.Black == bobsAddress)
		assert.Equal(t, "e4", game.Moves[0])
		assert.NotContains(t, []string{"timeout", "forfeit"}, game.Termination)
	}
	assert.Equal(t, 3, score.Wins+score.Draws+score.Losses)
	assert.Equal(t, []int{score.Wins, score.Losses}, []int{bobsScore.Losses, bobsScore.Wins})
}
