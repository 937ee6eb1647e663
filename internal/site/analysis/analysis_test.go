package analysis

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// open keeps Stockfish in the foreground, since the other tests could leave it no time.
func open(t *testing.T) *Analyst {
	a, err := Open(t.Context(), Engine{Command: testenv.Program(t, "stockfish"), Foreground: true}, slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	t.Cleanup(a.Close)
	return a
}

// The engine notes its environment and its priority once it is spoken to, and then quits.
func TestTheEngineHasTheLowestPriorityAndNoSecrets(t *testing.T) {
	t.Setenv("SOME_API_KEY", "secret")
	script := filepath.Join(t.TempDir(), "engine")
	body := "#!/bin/sh\nread first\n(env; echo priority $(nice)) > $0.notes\n"
	require.NoError(t, os.WriteFile(script, []byte(body), 0o700))
	_, err := Open(t.Context(), Engine{Command: script}, slog.New(slog.DiscardHandler))
	require.Error(t, err)
	notes, err := os.ReadFile(script + ".notes")
	require.NoError(t, err)
	assert.NotContains(t, string(notes), "secret")
	assert.Contains(t, string(notes), "priority 19")
}

func TestScoresAreWhitesAndAreKept(t *testing.T) {
	a := open(t)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	go a.Run(ctx)
	foolsMate := strings.Fields("f2f3 e7e5 g2g4 d8h4")
	testenv.Until(t, "the game is evaluated", func() bool {
		scores, _ := a.Scores(foolsMate)
		return scores != nil
	})
	stop()
	scores, _ := a.Scores(foolsMate)
	require.Len(t, scores, 5)
	assert.InDelta(t, 0, scores[0].Centipawns, 150)
	for ply, mateIn := range map[int]int{3: 1, 4: 0} {
		assert.True(t, scores[ply].Mate)
		assert.Equal(t, mateIn, scores[ply].MateIn)
		assert.Negative(t, scores[ply].Centipawns)
	}
}

func TestACrowdQueuesAGameOnceAndNoMoreThanFit(t *testing.T) {
	a := open(t)
	for range 3 {
		a.Scores([]string{"e2e4"})
	}
	assert.Len(t, a.queue, 1)
	for _, move := range rules.NewGame().Legal() {
		a.Scores([]string{move})
	}
	assert.Len(t, a.queue, maxQueued)
	assert.Equal(t, maxQueued, a.reports.Len())
}
