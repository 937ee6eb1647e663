package uci_test

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/uci"
)

func TestOpenSaysWhatIsWrongWithTheProgram(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	notes, garbage := filepath.Join(dir, "notes"), filepath.Join(dir, "garbage")
	require.NoError(t, os.WriteFile(notes, []byte("text"), 0o600))
	require.NoError(t, os.WriteFile(garbage, []byte("text"), 0o700))
	mute := newFakes(t, "mute").config
	mute.LoadTime = 2 * time.Second
	for _, c := range []struct {
		config uci.Config
		want   string
	}{
		{uci.Config{}, "no engine was named"},
		{uci.Config{Command: "no-such-engine"}, `"no-such-engine" is not on PATH or in /usr/games: install it, or give its path`},
		{uci.Config{Command: "./no-such-engine"}, `the engine "./no-such-engine" does not exist`},
		{uci.Config{Command: notes}, "cannot be run: permission denied"},
		{uci.Config{Command: dir}, "cannot be run: is a directory"},
		{uci.Config{Command: garbage}, "exec format error"},
		{uci.Config{Command: notes, Limits: uci.Limits{MoveTime: -1}}, "cannot be negative"},
		{newFakes(t, "not-uci").config, `as a UCI engine: it ended (exit status 2) after saying "usage: fake [--uci]"`},
		{mute, "does not answer as a UCI engine: no answer came in 2s of waiting for uciok"},
		{newFakes(t, "broken").config, `Fake 1.0 failed a trial search: it ended (exit status 3) after saying "out of memory"`},
	} {
		_, err := uci.Open(t.Context(), c.config)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestOpensContextBoundsOnlyTheStart(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	pool, err := uci.Open(ctx, newFakes(t, "none").config)
	require.NoError(t, err)
	defer pool.Close()
	cancel()
	bestMove(t, pool, withClocks(ample))

	_, err = uci.Open(ctx, newFakes(t, "mute").config)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestOptionsReachEveryProcessAsTheEngineSpellsThem(t *testing.T) {
	t.Parallel()
	f := newFakes(t, "crashes", "none")
	f.config.Options = map[string]string{
		"HASH": " 064 ", " move  overhead": "0", "ponder": "True",
		"style": "very wild", "book file": "/my books/a.bin", "clear hash": "",
	}
	pool := f.open()
	assert.Equal(t, "Fake 1.0", pool.Name())
	bestMove(t, pool, withClocks(ample))
	for n := range 2 {
		assert.Subset(t, f.transcript(n), []string{
			"setoption name Hash value 64",
			"setoption name Move Overhead value 0",
			"setoption name Ponder value true",
			"setoption name Style value Very Wild",
			"setoption name Book File value /my books/a.bin",
			"setoption name Clear Hash",
		})
	}
}

func TestAWrongOptionIsRefusedBeforeAnyIsSent(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, value, want string }{
		{"Hsah", "1", `it has no option "Hsah"; it offers Hash, Move Overhead, Ponder, Style, Book File, Clear Hash`},
		{"Hash", "0", `cannot set up Fake 1.0: the option Hash takes a whole number from 1 to 1024, not "0"`},
		{"Hash", "1025", "from 1 to 1024"},
		{"Hash", "1GB", "from 1 to 1024"},
		{"Ponder", "maybe", `takes true or false, not "maybe"`},
		{"Style", "Very", "takes Solid or Very Wild"},
		{"Clear Hash", "now", "takes no value"},
		{"move overhead", "5", "the option Move Overhead is given twice"},
		{"Hash\nquit", "1", "has no option"},
		{"Hash", "1\nquit", "from 1 to 1024"},
		{"Book File", "a\nquit", "takes one line"},
		{"Book File", "a\rquit", "takes one line"},
		{"Book File", "a\u2028quit", "takes one line"},
		{"Book File", strings.Repeat("a", 4097), "at most 4096 bytes"},
	} {
		f := newFakes(t, "none")
		f.config.Options = map[string]string{"Move Overhead": "1", c.name: c.value}
		_, err := uci.Open(t.Context(), f.config)
		assert.ErrorContains(t, err, c.want)
		assert.Equal(t, []string{"uci"}, f.heard(0, ""))
	}
}
