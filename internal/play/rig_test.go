package play_test

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const white, black = "0xWhite", "0xBlack"

var gameID = tournament.GameID{Tournament: 1, Round: 1}

// rig is an engine with one game of 30 s + 2 s, on a real store and a fake clock.
type rig struct {
	*play.Engine
	t     *testing.T
	db    *store.Store
	pace  time.Duration
	round *play.Round
	stop  func()
	peers peers

	mu     sync.Mutex
	events []string
}

func withGame(t *testing.T, pace time.Duration, test func(*testing.T, *rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t, db: storetest.At(t, ""), pace: pace, round: &play.Round{
			ChainID: 1, Contract: "0xContract", Tournament: 1, Number: 1, BaseSeconds: 30, IncrementSeconds: 2,
			Entrants: []play.Entrant{{Wallet: white, Name: "W"}, {Wallet: black, Name: "B"}}, Boards: [][2]int{{0, 1}},
		}}
		r.boot()
		defer func() { r.stop() }()
		over, err := r.Conduct(t.Context(), r.round, true)
		require.NoError(t, err)
		require.Nil(t, over)
		require.Equal(t, []string{"started 0"}, r.heard())
		test(t, r)
	})
}

// peers stands for the other nodes, of which one may be missing.
type peers struct{ missingSince atomic.Pointer[time.Time] }

func (*peers) Wake(string, int64) {}

func (p *peers) Missing() time.Duration {
	if since := p.missingSince.Load(); since != nil {
		return time.Since(*since)
	}
	return 0
}

// follower is another node's engine on the same store, which hosts nothing yet.
func (r *rig) follower() *rig {
	f := &rig{t: r.t, db: r.db, pace: r.pace, round: r.round}
	f.start()
	return f
}

func (r *rig) boot() {
	r.start()
	r.host()
}

func (r *rig) host() {
	leave, err := r.Host(r.t.Context(), gameID.Tournament)
	require.NoError(r.t, err)
	stop := r.stop
	r.stop = func() { stop(); leave() }
}

func (r *rig) start() {
	var err error
	r.Engine, err = play.New(r.t.Context(), r.db, r.pace, slog.New(slog.DiscardHandler))
	require.NoError(r.t, err)
	r.Peers = &r.peers
	require.NoError(r.t, r.Resume(r.t.Context(), func(kind play.EventKind, game *play.Game) {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.events = append(r.events, fmt.Sprint([]string{"started", "moved", "prompt", "ended"}[kind], " ", len(game.SAN)))
	}))
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { r.Run(ctx) })
	r.stop = func() { cancel(); running.Wait() }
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

func (r *rig) clocks() [2]time.Duration {
	game := r.game()
	return [2]time.Duration{game.Clock(play.White, time.Now()), game.Clock(play.Black, time.Now())}
}

func (r *rig) try(wallet, move string) error {
	_, err := r.Move(r.t.Context(), gameID, wallet, move, nil)
	return err
}

func (r *rig) play(moves ...string) {
	r.t.Helper()
	for _, move := range moves {
		require.NoError(r.t, r.try(r.game().Player(r.game().Mover()).Wallet, move))
	}
}

// refuseWrites makes writes of one kind, such as "INSERT ON moves", fail until mend is called.
func (r *rig) refuseWrites(kinds ...string) (mend func()) {
	for i, kind := range kinds {
		require.NoError(r.t, r.db.Exec(r.t.Context(), fmt.Sprintf(`CREATE TRIGGER fault%d BEFORE %s BEGIN SELECT RAISE(FAIL, 'disk full'); END`, i, kind)))
	}
	return func() {
		for i := range kinds {
			require.NoError(r.t, r.db.Exec(r.t.Context(), fmt.Sprintf(`DROP TRIGGER fault%d`, i)))
		}
	}
}

func seconds(white, black float64) [2]time.Duration {
	return [2]time.Duration{time.Duration(white * float64(time.Second)), time.Duration(black * float64(time.Second))}
}
