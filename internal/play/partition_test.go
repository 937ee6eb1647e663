package play_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestAGameGoesOnOnceItsMovesArePartitionedAsTheManualSays(t *testing.T) {
	manual, err := os.ReadFile(filepath.Join(testenv.Root(), "docs", "nodes.md"))
	require.NoError(t, err)
	partition := regexp.MustCompile("(?s)```sql\n(.*?)```").FindSubmatch(manual)[1]
	database := testenv.StartPostgres(t).URL
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t, db: storetest.At(t, database)}
		r.boot()
		defer func() { r.stop() }()
		require.NoError(t, r.begin(termsOf(gameID)))
		r.play("f3", "e5")
		r.stop()
		require.NoError(t, r.db.Exec(t.Context(), string(partition)))

		r.boot()
		r.play("g4")
		var holders []string
		require.NoError(t, r.db.SelectContext(t.Context(), &holders, `SELECT tableoid::regclass::text FROM moves`))
		require.Regexp(t, `^moves_\d$`, holders[0])
		require.Equal(t, []string{holders[0], holders[0], holders[0]}, holders)
		r.play("Qh4#")
		require.Equal(t, rules.Checkmate, r.game().Termination)
	})
}
