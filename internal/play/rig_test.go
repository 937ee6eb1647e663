package play_test

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"math"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
	"github.com/chessbots-node/chessbots/internal/play"
)

const white, black = "0xWhite", "0xBlack"

const gameID = play.ID(7)

// rig is an engine with one game of 30 s + 2 s, on a real store and a fake clock.
type rig struct {
	*play.Engine
	t       *testing.T
	db      *store.Store
	pace    time.Duration
	other   *play.OtherNode
	chain   chain
	host    *play.Host
	stopRun func()

	mu     sync.Mutex
	events []string
}

func withGame(t *testing.T, pace time.Duration, test func(*testing.T, *rig), adjust ...func(*play.Terms)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t, db: storetest.At(t, ""), pace: pace}
		r.boot()
		defer r.stop()
		terms := termsOf(gameID)
		for _, change := range adjust {
			change(terms)
		}
		require.NoError(t, r.begin(terms))
		require.Equal(t, []string{fmt.Sprint("started ", len(terms.Opening))}, r.heard())
		test(t, r)
	})
}

func termsOf(id play.ID) *play.Terms {
	return &play.Terms{
		ID: id, BaseSeconds: 30, IncrementSeconds: 2, Tags: map[string]string{"Event": "Test"},
		Players: [2]play.Player{{Wallet: white, Name: "W"}, {Wallet: black, Name: "B"}},
	}
}

func (r *rig) begin(terms *play.Terms) error {
	return r.host.Start(r.t.Context(), func(*store.Tx) error { return nil }, terms)
}

// follower is another node's engine on the same store, which watches the game and hosts nothing yet.
func (r *rig) follower() *rig {
	f := &rig{t: r.t, db: r.db, pace: r.pace}
	f.start()
	f.Watch(gameID)
	return f
}

func (r *rig) boot() {
	r.start()
	r.takeLease()
}

func (r *rig) takeLease() {
	var err error
	r.host, err = r.Host(r.t.Context(), play.NewLease("test", "1"), func(int) time.Duration { return r.pace })
	require.NoError(r.t, err)
}

func (r *rig) start() {
	var err error
	r.Engine, err = play.New(r.t.Context(), r.db, slog.New(slog.DiscardHandler))
	require.NoError(r.t, err)
	r.other = r.WithOtherNode()
	r.SetReferee(&r.chain)
	r.Subscribe(func(kind play.EventKind, game *play.Game) {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.events = append(r.events, fmt.Sprint([]string{"started", "moved", "prompt", "ended"}[kind], " ", len(game.SAN)))
	})
	require.NoError(r.t, r.Resume(r.t.Context()))
	r.run()
}

func (r *rig) run() {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { r.Run(ctx) })
	r.stopRun = func() {
		cancel()
		running.Wait()
	}
}

func (r *rig) stop() {
	r.stopRun()
	if r.host != nil {
		r.host.Close()
	}
}

// freeze lets time pass in which the engine's own loops do not run.
func (r *rig) freeze(length time.Duration) {
	synctest.Wait()
	r.stopRun()
	time.Sleep(length)
	r.run()
}

// crash stops the engine, which saves nothing on its way out, and starts another after some time.
func (r *rig) crash(downtime time.Duration) {
	r.stop()
	time.Sleep(downtime)
	r.boot()
	r.heard()
}

// heard returns the events since it was last called.
func (r *rig) heard() []string {
	synctest.Wait()
	r.mu.Lock()
	defer r.mu.Unlock()
	events := r.events
	r.events = nil
	return events
}

func (r *rig) game() *play.Game {
	synctest.Wait()
	game, err := r.Game(r.t.Context(), gameID)
	require.NoError(r.t, err)
	return game
}

func (r *rig) clocks() [2]time.Duration { return r.game().Clocks() }

func (r *rig) act(a play.Action) error {
	a.Game = cmp.Or(a.Game, gameID)
	_, err := r.Act(r.t.Context(), a)
	return err
}

func (r *rig) try(wallet, move string) error { return r.act(play.Action{Wallet: wallet, Move: move}) }
func (r *rig) resign(wallet string) error    { return r.act(play.Action{Wallet: wallet, Resign: true}) }

func (r *rig) play(moves ...string) {
	r.t.Helper()
	for _, move := range moves {
		require.NoError(r.t, r.try(r.game().Players[r.game().Mover()].Wallet, move))
	}
}

// refuseWrites makes writes of one kind, such as "INSERT ON moves", fail until mend is called.
func (r *rig) refuseWrites(kinds ...string) (mend func()) {
	for i, kind := range kinds {
		trigger := fmt.Sprintf(`CREATE TRIGGER fault%d BEFORE %s BEGIN SELECT RAISE(FAIL, 'disk full'); END`, i, kind)
		require.NoError(r.t, r.db.Exec(r.t.Context(), trigger))
	}
	return func() {
		for i := range kinds {
			require.NoError(r.t, r.db.Exec(r.t.Context(), fmt.Sprintf(`DROP TRIGGER fault%d`, i)))
		}
	}
}

func seconds(white, black float64) [2]time.Duration {
	milliseconds := func(s float64) time.Duration { return time.Duration(math.Round(s*1000)) * time.Millisecond }
	return [2]time.Duration{milliseconds(white), milliseconds(black)}
}
