package agent_test

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/llm"
	"github.com/chessbots-node/chessbots/internal/platform/llm/llmtest"
)

var legalMoves = regexp.MustCompile(`Legal moves: ([^,\n]+)`)

// firstLegalMove is a model that gives a reason, and the first of the moves that it is offered.
func firstLegalMove(r llmtest.Request) llmtest.Answer {
	offered := legalMoves.FindStringSubmatch(r.Last())
	if offered == nil {
		return llmtest.Say("ready")
	}
	return llmtest.Say("It is first on the list.\nMove: " + offered[1])
}

// The model gives the scholar's mate to a wallet that only moves its a-pawn.
func aModelFinishesAGameThroughFaults(t *testing.T, n *nodetest.Node) {
	const key = "sk-kept-from-everyone"
	server := llmtest.New(t, llmtest.Script(
		llmtest.Say("ready"),
		llmtest.Think("The centre <b>first</b> {1-0}, with "+key+".", "e4"),
		llmtest.Throttle("0"), llmtest.Fail(500, "out of memory"), llmtest.Ramble("So I aim at f7.\n**Move:** 2. Bc4"),
		llmtest.Say("Move: Qxf7#"), llmtest.Stall(), llmtest.Say("<think>Too soon.</think>Queen to h5"),
		llmtest.Say(`{"reasoning": "It is mate.", "move": "h5f7"}`),
	))
	u, opponent := newUser(t, n.URL), nodetest.Agents(t, n.URL, 1)[0]
	u.env = append(u.env, llm.KeyVariable+"="+key)
	nodetest.Play(t, pushesTheAPawn, opponent)
	// The stall is given up after a twentieth of the clock, and the one game uses up the tokens.
	bot := harness.Start(t, u.command("bot --model tiny --games 2 --max-tokens-total 200 --clock 200s --llm "+server.URL,
		"--challenge", opponent.Address()))
	awaitLine(t, bot, "to accept the challenge")
	challenges, err := opponent.Challenges(t.Context())
	require.NoError(t, err)
	accepted, err := opponent.AcceptChallenge(t.Context(), challenges[0].ID)
	require.NoError(t, err)
	require.NoError(t, bot.Wait())

	said := bot.Log.String()
	assert.Regexp(t, `as White \(checkmate, move 4\)\. So far: \d+ tokens in, 60 out; 1 of 5 answers illegal\.`, said)
	assert.Regexp(t, `Playing no more: over budget: tiny has used \d+ tokens`, said)
	assert.Contains(t, said, "1 of 1 (1 won")
	assert.NotContains(t, said, "house bot")
	assert.Equal(t, key, server.Requests()[1].Key)

	pgn, err := opponent.AgentPGN(t.Context(), accepted.Challenger, client.GameQuery{})
	require.NoError(t, err)
	assert.Regexp(t, `1\. e4 \{[^}]*The centre <b>first</b> \(1-0\), with \[key\]\.[^}]*\}.*`+
		`2\. Bc4 \{[^}]*….{900}[^}]* So I aim at f7\. ?\}.*3\. Qh5 \{[^}]*Too soon\..*4\. Qxf7# \{[^}]*It is mate\.`,
		strings.Join(strings.Fields(string(pgn)), " "))
}

func pushesTheAPawn(_ context.Context, game client.Game) (string, error) {
	return fmt.Sprint("a", 6-game.MoveCount/2), nil
}

func aModelEntersOnlyWhereItIsFastEnough(t *testing.T, n *nodetest.Node) {
	u, others := newUser(t, n.URL), nodetest.Agents(t, n.URL, 3)
	line := "bot --budget 1000 --model tiny --llm "

	slow := llmtest.New(t, func(r llmtest.Request) llmtest.Answer { return llmtest.After(1100*time.Millisecond, firstLegalMove(r)) })
	bullet, err := nodetest.Admin(n.URL).CreateTournament(t.Context(),
		client.NewTournament{Tier: "free", BaseTimeSeconds: new(60), IncrementSeconds: new(0)})
	require.NoError(t, err)
	assert.Regexp(t, `nothing was paid for tournament \d+, .* a clock of 1\+0 leaves 1.0 s a move; it suits .*Masters \(15\+10\)`,
		harness.Failure(t, u.command(fmt.Sprint(line, slow.URL, " --join ", bullet.ID))))
	require.False(t, u.wallet("show").Agent.Registered)

	tournament := nodetest.Create(t, n.URL, "legends", 4)
	nodetest.Play(t, nodetest.Brief(2), others...)
	nodetest.Enter(t, tournament, others...)
	said := u.run(fmt.Sprint(line, llmtest.New(t, firstLegalMove).URL, " --join ", tournament.ID))
	assert.Regexp(t, `(?s)is over: place 1 of 4 .* a prize of .*tiny in this run: \d+ tokens in, .*; 0 of \d answers`, said)
	pgn, err := others[0].PGN(t.Context(), tournament.ID)
	require.NoError(t, err)
	assert.Regexp(t, `It\sis\sfirst\son\sthe\slist\.`, string(pgn))
}
