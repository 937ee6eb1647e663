package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestBothEngines(t *testing.T) {
	for name, test := range map[string]func(*testing.T, *store.Store){
		"a failing write takes no other with it":           aFailingWriteTakesNoOtherWithIt,
		"migrations keep rows and refuse a newer database": migrationsKeepRows,
		"a view does not see later writes":                 aViewDoesNotSeeLaterWrites,
		"a row that is refused takes no other with it":     aRefusedRowTakesNoOtherWithIt,
		"a value is set once":                              aValueIsSetOnce,
	} {
		t.Run("SQLite/"+name, func(t *testing.T) { test(t, storetest.At(t, "")) })
		t.Run("PostgreSQL/"+name, func(t *testing.T) {
			t.Parallel()
			test(t, storetest.At(t, testenv.StartPostgres(t).URL))
		})
	}
}

func aValueIsSetOnce(t *testing.T, db *store.Store) {
	getOrSet := func(proposed string) string {
		kept, err := db.GetOrSet(t.Context(), "secret", proposed)
		require.NoError(t, err)
		return kept
	}
	require.Equal(t, "first", getOrSet("first"))
	require.Equal(t, "first", getOrSet("second"))
	require.NoError(t, db.Unset(t.Context(), "secret"))
	require.Equal(t, "third", getOrSet("third"))
}

func TestUpkeepIsKeptFromARunningNodesDatabaseThroughRestartsOfTheServer(t *testing.T) {
	t.Parallel()
	cluster := testenv.StartPostgres(t)
	db := storetest.At(t, cluster.URL)
	write := func() error { _, err := db.GetOrSet(t.Context(), "a", "b"); return err }
	require.NoError(t, write())
	cluster.Crash()
	require.Error(t, write())
	cluster.Start()
	testenv.Until(t, "writes work again", func() bool { return write() == nil })

	_, err := store.OpenPostgresAlone(t.Context(), cluster.URL)
	require.ErrorContains(t, err, "need every node stopped")
	_, err = store.OpenPostgres(t.Context(), "postgres://user:hunter2@[bad/db")
	require.NotContains(t, err.Error(), "hunter2")
}

func aFailingWriteTakesNoOtherWithIt(t *testing.T, db *store.Store) {
	refused := errors.New("refused")
	var writers sync.WaitGroup
	for i := range 200 {
		writers.Go(func() {
			err := db.Write(t.Context(), func(tx *store.Tx) error {
				_, err := tx.Exec(`INSERT INTO settings VALUES ($1, $2)`, strconv.Itoa(i), strconv.Itoa(i%4))
				if err != nil || i%4 != 0 {
					return err
				}
				return refused
			})
			if i%4 == 0 {
				assert.ErrorIs(t, err, refused)
			} else {
				assert.NoError(t, err)
			}
		})
	}
	writers.Wait()
	var counts []int
	require.NoError(t, db.SelectContext(t.Context(), &counts, `SELECT COUNT(*) FROM settings GROUP BY value`))
	require.Equal(t, []int{50, 50, 50}, counts)
}

func aRefusedRowTakesNoOtherWithIt(t *testing.T, db *store.Store) {
	settings, err := db.NewInserter(t.Context(), "settings", "name", "value")
	require.NoError(t, err)
	require.NoError(t, settings.Insert(t.Context(), []any{"taken", "first"}))
	lost := errors.New("lost")
	fenced := store.WithFence(t.Context(), func(*store.Tx) error { return lost })
	var writers sync.WaitGroup
	for i := range 200 {
		writers.Go(func() {
			switch i % 50 {
			case 10:
				assert.Error(t, settings.Insert(t.Context(), []any{"taken", "second"}))
			case 20:
				assert.ErrorIs(t, settings.Insert(fenced, []any{strconv.Itoa(i), "fenced"}), lost)
			default:
				assert.NoError(t, settings.Insert(t.Context(), []any{strconv.Itoa(i), "kept"}))
			}
		})
	}
	writers.Wait()
	var counts []string
	require.NoError(t, db.SelectContext(t.Context(), &counts,
		`SELECT value || COUNT(*) FROM settings GROUP BY value ORDER BY value`))
	require.Equal(t, []string{"first1", "kept192"}, counts)
}

func TestSettingsSurviveReopeningUnderAnAwkwardPath(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my data?#%é")
	require.NoError(t, os.Mkdir(dir, 0o700))
	for _, proposed := range []string{"first", "second"} {
		db, err := store.Open(t.Context(), dir)
		require.NoError(t, err)
		kept, err := db.GetOrSet(t.Context(), "secret", proposed)
		require.NoError(t, err)
		require.Equal(t, "first", kept)
		require.NoError(t, db.Close())
		require.ErrorIs(t, db.Exec(t.Context(), `DELETE FROM settings`), store.ErrClosed)
	}
	require.FileExists(t, filepath.Join(dir, store.FileName))
}

func TestSQLiteFlushesEachCommitToTheDrive(t *testing.T) {
	db := storetest.At(t, "")
	for pragma, want := range map[string]string{
		"journal_mode": "wal", "synchronous": "2", "fullfsync": "1", "checkpoint_fullfsync": "1",
	} {
		var got string
		require.NoError(t, db.Write(t.Context(), func(tx *store.Tx) error { return tx.Get(&got, "PRAGMA "+pragma) }))
		require.Equal(t, want, got, pragma)
	}
}

func TestADirectoryBelongsToOneNode(t *testing.T) {
	dir := t.TempDir()
	lock, err := store.Lock(dir)
	require.NoError(t, err)
	_, err = store.Lock(dir)
	require.ErrorContains(t, err, "in use by another node")
	require.NoError(t, lock.Unlock())
}

func migrationsKeepRows(t *testing.T, db *store.Store) {
	first := &fstest.MapFile{Data: []byte("-- +goose Up\nCREATE TABLE notes (body TEXT);")}
	second := &fstest.MapFile{Data: []byte("-- +goose Up\nALTER TABLE notes ADD COLUMN author TEXT;")}
	older := fstest.MapFS{"migrations/1_a.sql": first}
	require.NoError(t, db.Migrate(t.Context(), "notes", older))
	require.NoError(t, db.Exec(t.Context(), `INSERT INTO notes VALUES ('kept')`))

	newer := fstest.MapFS{"migrations/1_a.sql": first, "migrations/2_b.sql": second}
	require.NoError(t, db.Migrate(t.Context(), "notes", newer))
	var body string
	require.NoError(t, db.GetContext(t.Context(), &body, `SELECT body FROM notes WHERE author IS NULL`))
	require.Equal(t, "kept", body)
	require.ErrorContains(t, db.Migrate(t.Context(), "notes", older), "run a newer chessbots")
}

func aViewDoesNotSeeLaterWrites(t *testing.T, db *store.Store) {
	require.NoError(t, db.View(t.Context(), func(r store.Reader) error {
		var before, after int
		require.NoError(t, r.GetContext(t.Context(), &before, `SELECT COUNT(*) FROM settings`))
		require.NoError(t, db.Exec(t.Context(), `INSERT INTO settings VALUES ('a', 'b')`))
		require.NoError(t, r.GetContext(t.Context(), &after, `SELECT COUNT(*) FROM settings`))
		require.Equal(t, before, after)
		return nil
	}))
}
