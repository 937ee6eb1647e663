package bot_test

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/bot"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/chess/uci"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// scripted opens an engine that passes its trials and runs a shell command for each other "go". It also returns
// those other searches so far.
func scripted(t *testing.T, onGo string) (*bot.Engine, func() []string) {
	asked := filepath.Join(t.TempDir(), "asked")
	script := `while read -r line; do case "$line" in
		uci) echo uciok;; isready) echo readyok;; quit) exit;;
		go*"btime 1000 "*) echo bestmove a2a3;;
		go*) echo "$line" >>"$0"; ` + onGo + `;; esac; done`
	engine, err := bot.OpenEngine(t.Context(), uci.Config{
		Command: testenv.Program(t, "sh"), Args: []string{"-c", script, asked},
		LagMargin: 500 * time.Millisecond, Log: slog.New(slog.DiscardHandler),
	})
	require.NoError(t, err)
	t.Cleanup(engine.Close)
	return engine, func() []string {
		text, _ := os.ReadFile(asked)
		return strings.Split(strings.TrimSpace(string(text)), "\n")
	}
}

func opening(clockMs int64) client.Game {
	return client.Game{GameInfo: client.GameInfo{
		FEN: rules.NewGame().FEN(), WhiteTimeMs: clockMs, BlackTimeMs: 300_000,
		TimeControl: client.TimeControl{IncrementSeconds: 5},
	}}
}

func requireLegal(t *testing.T, engine *bot.Engine, game client.Game) {
	move, err := engine.Move(t.Context(), game)
	require.NoError(t, err)
	_, err = rules.NewGame().Parse(move)
	require.NoError(t, err)
}

func TestTheEngineIsToldTheClocksLessTheMargin(t *testing.T) {
	engine, asked := scripted(t, "echo bestmove a2a3")
	move, err := engine.Move(t.Context(), opening(600_000))
	require.NoError(t, err)
	require.Equal(t, "a2a3", move)
	require.Regexp(t, `^go wtime 5\d{5} btime 299500 winc 5000 binc 5000$`, asked()[0])
}

func TestTheHouseBotMovesForAFailingEngineWhichIsAskedLessAndLess(t *testing.T) {
	engine, asked := scripted(t, "exit 1")
	var attempts []int
	for range 6 {
		requireLegal(t, engine, opening(600_000))
		attempts = append(attempts, len(asked()))
	}
	require.Equal(t, []int{3, 6, 6, 6, 9, 9}, attempts)

	next := opening(600_000)
	next.GameID = "p2"
	requireLegal(t, engine, next)
	require.Len(t, asked(), 12, "a new game has a new clock, so the engine is asked at once")
}

func TestAHungEngineIsGivenUpBeforeItsThirdAttemptCanUseTheClockUp(t *testing.T) {
	engine, asked := scripted(t, ":")
	requireLegal(t, engine, opening(1500))
	require.Less(t, len(asked()), 3)
}

func TestAMoveThatIsNoLongerWantedIsNotMade(t *testing.T) {
	engine, _ := scripted(t, "echo bestmove a2a3")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := engine.Move(ctx, opening(600_000))
	require.ErrorIs(t, err, context.Canceled)
}

func TestTheHouseBotsMovesAreCountedAndBarTheNextFee(t *testing.T) {
	engine, _ := scripted(t, "exit 1")
	require.NoError(t, engine.Check(t.Context(), client.TimeControl{}))
	game := opening(600_000)
	// The first position is asked about twice, and the last answer comes too late.
	for _, game.MoveCount = range []int{0, 0, 2, 4} {
		requireLegal(t, engine, game)
	}
	require.Equal(t, 2, engine.HouseMovesInGame(game))
	require.Equal(t, 2, engine.TakeHouseMoves(game.TournamentID))
	require.ErrorContains(t, engine.Check(t.Context(), client.TimeControl{}), "the house bot had to make 4 of the last 4 moves")
}
