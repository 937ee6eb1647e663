package agent_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/bot"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// lichessProgram plays through a runner with the calls of lichess-bot, and the moves of the house bot.
type lichessProgram struct{ url, token string }

type lichessLine struct {
	Type, Moves, Status string
	Game, Challenge     struct{ ID, Color string }
	State               *lichessLine
}

// startLichessRunner returns once the runner waits for its program.
func startLichessRunner(t *testing.T, u *user, flags string) (*harness.Process, lichessProgram) {
	runner := harness.Start(t, u.command("bot --lichess 127.0.0.1:0 "+flags))
	awaitLine(t, runner, "and the token")
	said := regexp.MustCompile(`the url (\S+) and the token (\S+)`).FindStringSubmatch(runner.Log.String())
	return runner, lichessProgram{said[1], said[2]}
}

// request gives the values of an answer, which are none if the runner has gone.
func (p lichessProgram) request(ctx context.Context, method, path string) iter.Seq[lichessLine] {
	return func(yield func(lichessLine) bool) {
		request, _ := http.NewRequestWithContext(ctx, method, p.url+path, nil)
		request.Header.Set("Authorization", "Bearer "+p.token)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return
		}
		defer response.Body.Close()
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			var line lichessLine
			if json.Unmarshal(lines.Bytes(), &line) == nil && !yield(line) {
				return
			}
		}
	}
}

func (p lichessProgram) post(ctx context.Context, format string, args ...any) {
	for range p.request(ctx, http.MethodPost, fmt.Sprintf(format, args...)) {
		continue
	}
}

// connect plays until it is told to leave.
func (p lichessProgram) connect(t *testing.T) (leave func()) {
	ctx, stop := context.WithCancel(t.Context())
	var all sync.WaitGroup
	all.Go(func() {
		for event := range p.request(ctx, http.MethodGet, "api/stream/event") {
			switch event.Type {
			case "challenge":
				p.post(ctx, "api/challenge/%s/accept", event.Challenge.ID)
			case "gameStart":
				all.Go(func() { p.play(ctx, event.Game.ID, event.Game.Color == "white") })
			}
		}
	})
	t.Cleanup(all.Wait)
	return func() {
		stop()
		all.Wait()
	}
}

func (p lichessProgram) play(ctx context.Context, id string, white bool) {
	for line := range p.request(ctx, http.MethodGet, "api/bot/game/stream/"+id) {
		if line.State != nil {
			line = *line.State
		}
		position, _ := rules.Replay(strings.Fields(line.Moves))
		if line.Status != "started" || position.WhiteToMove() != white || len(position.Legal()) == 0 {
			continue
		}
		choice, _ := bot.House(ctx, client.Game{GameInfo: client.GameInfo{FEN: position.FEN()}})
		move, _ := position.Parse(choice)
		p.post(ctx, "api/bot/game/%s/move/%s?offeringDraw=false", id, move.UCI)
	}
}

// The opening leaves Black a mate in one.
func aLichessProgramPractises(t *testing.T, n *nodetest.Node) {
	u := newUser(t, n.URL)
	runner, program := startLichessRunner(t, u, "--challenge house --games 2 --opening f3,e5,g4 --name Ann")
	awaitLine(t, runner, "Waiting, as no Lichess program is connected")
	require.NotContains(t, runner.Log.String(), "has started")
	program.connect(t)
	require.NoError(t, runner.Wait())
	assert.Regexp(t, `(?s)--name is ignored.*lost to House as White.*beat House as Black.*1 of 2`, runner.Log.String())
	assert.NotContains(t, runner.Log.String(), "house bot")

	runner, again := startLichessRunner(t, u, "--accept --games 1")
	require.Equal(t, program.token, again.token)
	again.connect(t)
	awaitLine(t, runner, "Waiting for challenges")
	newUser(t, n.URL).run("bot --opening f3,e5,g4 --challenge " + u.wallet("address").Address)
	require.NoError(t, runner.Wait())
	assert.Contains(t, runner.Log.String(), "1 of 1")

	// A challenge is not left open for a program that has gone.
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	opponent := client.New(n.URL, key)
	runner, program = startLichessRunner(t, u, "--challenge "+opponent.Address())
	leave := program.connect(t)
	awaitLine(t, runner, "to accept the challenge")
	leave()
	testenv.Until(t, "the challenge is withdrawn", func() bool {
		received, _ := opponent.Challenges(t.Context())
		return len(received) == 1 && received[0].Status == client.ChallengeWithdrawn
	})

	assert.Contains(t, u.refused("bot --lichess 0.0.0.0:0"), "only on a loopback address")
}

func TestLongALichessProgramIsPaidAndCostsNothingWhileAway(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := nodetest.Start(t, nodetest.Appealable)
	u, others := newUser(t, n.URL), nodetest.Agents(t, n.URL, 7)
	first := nodetest.Create(t, n.URL, "bronze", 8)
	nodetest.Play(t, func(context.Context, client.Game) (string, error) { return "", client.ErrResign }, others...)
	nodetest.Enter(t, first, others...)
	const waiting = "Waiting, as no Lichess program is connected"
	runner, program := startLichessRunner(t, u, "--join bronze --budget 500")
	awaitLine(t, runner, waiting)
	require.Zero(t, u.wallet("show").USDC)

	leave := program.connect(t)
	awaitLine(t, runner, "is over: place 1 of 8 with a score of 3, and a prize of 252 USDC")
	leave()
	testenv.Until(t, "it waits again", func() bool { return strings.Count(runner.Log.String(), waiting) == 2 })
	nodetest.Create(t, n.URL, "bronze", 8)
	require.Equal(t, (10_000-50+252)*usdc, u.wallet("show").USDC)
	require.Equal(t, 1, strings.Count(runner.Log.String(), "Entered tournament"))

	program.connect(t)
	awaitLine(t, runner, "which leaves 400 of the budget")
	runner.Kill()
	runner, _ = startLichessRunner(t, u, "--name Another")
	awaitLine(t, runner, "--name is ignored: this wallet has registered as Bot 0x")
}
