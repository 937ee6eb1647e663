package uci_test

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/uci"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

var loadingSteps = []string{"uci", "isready", "ucinewgame", "position", "go"}

func TestAnEngineThatLoadsSlowlyAtAnyStepIsWaitedForOffTheClock(t *testing.T) {
	t.Parallel()
	var opening []chan *uci.Pool
	var families []*fakes
	for _, step := range loadingSteps {
		f, opened := newFakes(t, "loads-at-"+step), make(chan *uci.Pool, 1)
		f.config.Limits.MoveTime = time.Second
		families, opening = append(families, f), append(opening, opened)
		go func() {
			pool, err := uci.Open(t.Context(), f.config)
			assert.NoError(t, err, step)
			opened <- pool
		}()
	}
	time.Sleep(6 * time.Second) // This is how long they load.
	for i, f := range families {
		f.finishLoading()
		if pool := <-opening[i]; pool != nil {
			bestMove(t, pool, withClocks(ample))
			assert.Equal(t, 1, f.started())
			pool.Close()
		}
	}
}

func TestAProcessThatIsStillLoadingOutlivesTheMovesThatGaveUpOnIt(t *testing.T) {
	t.Parallel()
	for _, step := range loadingSteps {
		f := newFakes(t, "crashes", "loads-at-"+step)
		pool := f.open()
		for range 2 {
			ctx, cancel := context.WithCancel(t.Context())
			search := inBackground(ctx, pool, withClocks(ample))
			require.Eventually(t, func() bool { return len(f.transcript(1)) > 1 }, patience, tick)
			cancel()
			require.ErrorIs(t, <-search, context.Canceled)
		}
		f.finishLoading()
		bestMove(t, pool, withClocks(ample))
		assert.Equal(t, 2, f.started(), step)
	}
}

func TestACheckIsARealSearch(t *testing.T) {
	t.Parallel()
	assert.NoError(t, newFakes(t, "crashes", "none").open().Check(t.Context()), "a crash that a restart mends")
	assert.ErrorContains(t, newFakes(t, "crashes", "broken").open().Check(t.Context()), "failed a trial search")
}

func TestStockfishWithABadEvalFileIsRefused(t *testing.T) {
	t.Parallel()
	options := map[string]string{"EvalFile": filepath.Join(t.TempDir(), "missing.nnue")}
	_, err := uci.Open(t.Context(), uci.Config{Command: testenv.Program(t, "stockfish"), Options: options})
	assert.ErrorContains(t, err, "failed a trial search: it ended")
	assert.ErrorContains(t, err, "evaluation parameters")
}

func TestAnEngineGetsNoSecretOfOurs(t *testing.T) {
	for _, name := range []string{"CHESSBOTS_PRIVATE_KEY", "CHESSBOTS_PASSWORD", "CHESSBOTS_RPC", "PGPASSWORD"} {
		t.Setenv(name, "hunter2")
	}
	t.Setenv("CUDA_VISIBLE_DEVICES", "1")
	f, dump := newFakes(t, "none"), filepath.Join(t.TempDir(), "environment")
	f.config.Args = append([]string{"-c", `env >"$0"; exec "$@"`, dump, f.config.Command}, f.config.Args...)
	f.config.Command = testenv.Program(t, "sh")
	f.open()
	environment, err := os.ReadFile(dump)
	require.NoError(t, err)
	assert.False(t, bytes.Contains(environment, []byte("hunter2")))
	assert.True(t, bytes.Contains(environment, []byte("CUDA_VISIBLE_DEVICES=1\n")))
}
