package bot_test

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/bot"
	"github.com/chessbots-node/chessbots/internal/chess/polyglot"
)

func TestTheBookIsLeftWhereItEndsRepeatsOrBreaks(t *testing.T) {
	path := filepath.Join(t.TempDir(), "book.bin")
	const knightOpens = "\x46\x3b\x96\x18\x16\x91\xfc\x9c\x01\x95\x00\x01\x00\x00\x00\x00"
	require.NoError(t, os.WriteFile(path, []byte(knightOpens), 0o600))
	book, err := polyglot.Open(path)
	require.NoError(t, err)
	defer book.Close()
	engine := func(context.Context, client.Game) (string, error) { return "the engine's", nil }
	player := bot.WithBook(book, engine, slog.New(slog.DiscardHandler))

	require.Equal(t, "g1f3", moveOf(t, player, after(t, time.Hour)))
	require.Equal(t, "the engine's", moveOf(t, player, after(t, time.Hour, "Nf3", "Nf6")))
	require.Equal(t, "the engine's", moveOf(t, player, after(t, time.Hour, "Nf3", "Nf6", "Ng1", "Ng8")))
	require.NoError(t, os.Truncate(path, 0))
	require.Equal(t, "the engine's", moveOf(t, player, after(t, time.Hour)))
}
