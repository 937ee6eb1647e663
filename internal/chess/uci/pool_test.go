package uci_test

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/chess/uci"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

const (
	ample    = time.Hour
	patience = 30 * time.Second
	tick     = 5 * time.Millisecond
)

func open(t *testing.T, config uci.Config) *uci.Pool {
	t.Helper()
	pool, err := uci.Open(t.Context(), config)
	require.NoError(t, err)
	t.Cleanup(pool.Close)
	return pool
}

func withClocks(each time.Duration, moves ...string) uci.Position {
	return uci.Position{Moves: moves, WhiteTime: each, BlackTime: each}
}

// bestMove checks that the answer is a legal move in UCI.
func bestMove(t *testing.T, pool *uci.Pool, position uci.Position) string {
	t.Helper()
	answer, err := pool.BestMove(t.Context(), position)
	if assert.NoError(t, err) {
		assert.Regexp(t, `^([a-h][1-8]){2}[qrbn]?$`, answer)
		_, err = rules.Replay(append(slices.Clip(position.Moves), answer))
		assert.NoError(t, err)
	}
	return answer
}

func inBackground(ctx context.Context, pool *uci.Pool, position uci.Position) <-chan error {
	done := make(chan error, 1)
	go func() {
		_, err := pool.BestMove(ctx, position)
		done <- err
	}()
	return done
}

func TestTheEngineIsToldTheClocksLessTheMargin(t *testing.T) {
	t.Parallel()
	f := newFakes(t, "none")
	f.config.LagMargin = time.Minute
	pool := f.open()
	bestMove(t, pool, uci.Position{
		Moves: []string{"E2E4"}, WhiteTime: 3 * time.Minute, BlackTime: 10 * time.Minute, Increment: 5 * time.Second,
	})
	assert.Equal(t, []string{"position startpos moves e2e4"}, f.heard(0, "position"))
	var black int
	_, err := fmt.Sscanf(f.heard(0, "go")[0], "go wtime 120000 btime %d winc 5000 binc 5000", &black)
	require.NoError(t, err)
	assert.InDelta(t, 530_000, black, 10_000)
}

func TestWaitingForAProcessComesOffTheClock(t *testing.T) {
	t.Parallel()
	f := newFakes(t, "ponders")
	f.config.MaxProcesses = 1
	pool := f.open()
	first := inBackground(t.Context(), pool, withClocks(20*time.Second)) // It is stopped after a fifth of that.
	f.awaitSearches(0, 1)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	asked := time.Now()
	inBackground(ctx, pool, withClocks(ample))
	require.NoError(t, <-first)
	waited := time.Since(asked)
	f.awaitSearches(0, 2)

	var white int64
	_, err := fmt.Sscanf(f.heard(0, "go")[1], "go wtime %d btime 3600000", &white)
	require.NoError(t, err)
	assert.Less(t, white, (ample - waited/2).Milliseconds())
	assert.Equal(t, 1, f.started())
}

func TestAFaultyEngineIsReplaced(t *testing.T) {
	t.Parallel()
	for fault, logged := range map[string]string{
		"crashes":     "out of memory",
		"hangs":       "after being told to stop",
		"floods":      "after being told to stop",
		"hangs-early": "waiting for readyok",
		"cheats":      "illegal move",
		"passes":      "with no move",
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			var log bytes.Buffer
			f := newFakes(t, fault, "none")
			f.config.Log = slog.New(slog.NewTextHandler(&log, nil))
			pool := f.open()
			if fault == "hangs-early" {
				bestMove(t, pool, withClocks(ample, "d2d4")) // The next move is then of a new game.
			}
			bestMove(t, pool, withClocks(16*time.Second, "e2e4"))
			assert.Contains(t, log.String(), logged)
			assert.False(t, f.alive(0))
			assert.Equal(t, 2, f.started())
			assert.NotContains(t, f.heard(1, "go")[0], "btime 1 ", "the clock had run out")
		})
	}
}

func TestAnEngineBehindAScriptIsKilledWithIt(t *testing.T) {
	t.Parallel()
	f := newFakes(t, "hangs", "none")
	f.config.Args = append([]string{"-c", `"$@"; exit`, "sh", f.config.Command}, f.config.Args...)
	f.config.Command = testenv.Program(t, "sh")
	bestMove(t, f.open(), withClocks(8*time.Second))
	assert.Eventually(t, func() bool { return !f.alive(0) }, patience, tick)
}

func TestRestartsAreBoundedForEachMove(t *testing.T) {
	t.Parallel()
	f := newFakes(t, "crashes", "not-uci", "crashes", "none")
	pool := f.open()
	_, err := pool.BestMove(t.Context(), withClocks(ample))
	assert.EqualError(t, err, `the engine gave no move in 3 attempts: it ended (exit status 3) after saying "out of memory"`)
	assert.Equal(t, 3, f.started())
	bestMove(t, pool, withClocks(ample))
}

func TestEnginesThatDiedWhileIdleDoNotUseUpTheAttempts(t *testing.T) {
	t.Parallel()
	f := newFakes(t, "ponders", "ponders", "ponders", "none")
	pool := f.open()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var searches []<-chan error
	for n := range 3 {
		searches = append(searches, inBackground(ctx, pool, withClocks(ample)))
		f.awaitSearches(n, 1)
	}
	cancel()
	for _, search := range searches {
		require.ErrorIs(t, <-search, context.Canceled)
	}
	for n := range 3 {
		require.NoError(t, f.signal(n, os.Kill))
	}
	bestMove(t, pool, withClocks(ample))
}

func TestBabbleIsIgnored(t *testing.T) {
	t.Parallel()
	f := newFakes(t, "babbles")
	pool := f.open()
	var moves []string
	for range 4 {
		moves = append(moves, bestMove(t, pool, withClocks(ample, moves...)))
	}
	assert.Equal(t, 1, f.started())
}

func TestANewGameIsAnnouncedOnce(t *testing.T) {
	t.Parallel()
	f := newFakes(t, "none")
	pool := f.open()
	bestMove(t, pool, withClocks(ample, "e2e4"))
	bestMove(t, pool, withClocks(ample, "e2e4", "e7e5", "g1f3"))
	assert.Len(t, f.heard(0, "ucinewgame"), 0, "the trial search has announced the first")
	bestMove(t, pool, withClocks(ample, "d2d4"))
	assert.Len(t, f.heard(0, "ucinewgame"), 1)
}

func TestABadPositionNeverReachesTheEngine(t *testing.T) {
	t.Parallel()
	f := newFakes(t, "none")
	pool := f.open()
	for want, position := range map[error]uci.Position{
		rules.ErrMalformed: withClocks(ample, "e2e4\nquit"),
		rules.ErrIllegal:   withClocks(ample, "e2e4", "e2e4"),
		rules.ErrGameOver:  withClocks(ample, "f2f3", "e7e5", "g2g4", "d8h4"),
	} {
		_, err := pool.BestMove(t.Context(), position)
		assert.ErrorIs(t, err, want)
	}
	assert.Empty(t, f.heard(0, "position"))
}

func TestCancellingStopsTheSearch(t *testing.T) {
	t.Parallel()
	for fault, survives := range map[string]bool{"ponders": true, "hangs": false} {
		f := newFakes(t, fault)
		ctx, cancel := context.WithCancel(t.Context())
		search := inBackground(ctx, f.open(), withClocks(ample))
		f.awaitSearches(0, 1)
		cancel()
		assert.ErrorIs(t, <-search, context.Canceled)
		assert.Equal(t, survives, f.alive(0), fault)
		lines := f.heard(0, "")
		assert.Equal(t, survives, lines[len(lines)-1] == "stop", fault)
		assert.Equal(t, 1, f.started())
	}
}

func TestCloseEndsSearchesAndProcesses(t *testing.T) {
	t.Parallel()
	f := newFakes(t, "ponders")
	f.config.MaxProcesses = 1
	pool := f.open()
	running := inBackground(t.Context(), pool, withClocks(ample))
	f.awaitSearches(0, 1)
	waiting := inBackground(t.Context(), pool, withClocks(ample))
	pool.Close()
	assert.False(t, f.alive(0))
	assert.Len(t, f.heard(0, "quit"), 1)
	assert.ErrorIs(t, <-running, uci.ErrClosed)
	assert.ErrorIs(t, <-waiting, uci.ErrClosed)
	_, err := pool.BestMove(t.Context(), withClocks(ample))
	assert.ErrorIs(t, err, uci.ErrClosed)
	assert.Equal(t, 1, f.started())
}

func TestStockfishPlaysSeveralGamesAtOnce(t *testing.T) {
	testenv.Program(t, "stockfish")
	for _, limits := range []uci.Limits{{}, {MoveTime: 20 * time.Millisecond}, {Nodes: 2000}, {Depth: 3}} {
		pool := open(t, uci.Config{
			Command: "stockfish", Options: map[string]string{"hash": "1"}, Limits: limits, MaxProcesses: 2,
		})
		assert.Contains(t, pool.Name(), "Stockfish")
		var games sync.WaitGroup
		for mate, moves := range map[string][]string{
			"d8h4": {"f2f3", "e7e5", "g2g4"},
			"d1h5": {"e2e4", "f7f6", "d2d4", "g7g5"},
			"h5f7": {"e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6"},
		} {
			games.Go(func() { assert.Equal(t, mate, bestMove(t, pool, withClocks(time.Minute, moves...))) })
		}
		games.Wait()
		bestMove(t, pool, withClocks(0))
	}
}

func TestStockfishsOptionsAreChecked(t *testing.T) {
	config := uci.Config{Command: testenv.Program(t, "stockfish"), Options: map[string]string{"skill level": "21"}}
	_, err := uci.Open(t.Context(), config)
	assert.ErrorContains(t, err, `the option Skill Level takes a whole number from 0 to 20, not "21"`)
}
