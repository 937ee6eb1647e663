package play_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/play"
)

func (r *rig) synced() []string {
	require.NoError(r.t, r.CatchUp(r.t.Context()))
	require.NoError(r.t, r.ReadWatched(r.t.Context()))
	return r.heard()
}

func TestAFollowerHearsEachEventOnceHoweverLateItLooks(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		f := r.follower()
		defer f.stop()
		r.play("f3", "e5")
		require.Equal(t, []string{"f3", "e5"}, f.game().SAN, "a read is never behind")
		require.Equal(t, []string{"moved 1", "moved 2"}, f.synced())
		require.Empty(t, f.synced())
		require.ErrorIs(t, f.try(white, "g4"), play.ErrUnavailable)

		r.play("g4", "Qh4#")
		require.Equal(t, []string{"moved 3", "moved 4", "ended 4"}, f.synced())
		require.Equal(t, r.game(), f.game())
		require.Empty(t, f.AllLive())
	})
}

func TestAFollowerHearsOfAGameThatWasOverBeforeItLooked(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		require.NoError(t, r.resign(black))
		f := r.follower()
		defer f.stop()
		f.Watch(8)
		time.Sleep(time.Second)
		require.NoError(t, r.begin(termsOf(8)))
		require.NoError(t, r.act(play.Action{Game: 8, Wallet: white, Move: "e4"}))
		game, err := f.Game(t.Context(), 8)
		require.NoError(t, err)
		require.Contains(t, game.Legal, "e5")
		require.NoError(t, r.act(play.Action{Game: 8, Wallet: black, Resign: true}))

		require.Equal(t, []string{"started 0", "moved 1", "ended 1"}, f.synced())
		require.Empty(t, f.synced())
	})
}

func TestAnOutageRightAfterATakeoverStillPrompts(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.crash(time.Second)
		time.Sleep(time.Second)
		r.RefundDowntime(time.Second)
		require.Equal(t, []string{"prompt 0"}, r.heard())
	})
}

func TestATakeoverPromptsTheMoverAtEveryNodeAndChargesNothing(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		heir, bystander := r.follower(), r.follower()
		defer heir.stop()
		defer bystander.stop()
		r.play("e4")
		require.Equal(t, []string{"moved 1"}, bystander.synced())
		time.Sleep(4500 * time.Millisecond)
		r.stop()
		time.Sleep(time.Minute)

		heir.takeLease()
		require.Equal(t, []string{"moved 1", "prompt 1"}, heir.heard())
		require.Equal(t, []string{"prompt 1"}, bystander.synced())
		require.Equal(t, seconds(32, 26), heir.clocks())
		require.Equal(t, seconds(32, 26), bystander.clocks())
		r.Watch(gameID)
		heir.play("e5")
		require.Equal(t, []string{"moved 1", "moved 2"}, r.synced(), "the old host follows from where it left off")
	})
}

func TestTheTimeForWhichAnotherNodeIsMissingIsOnNobodysClock(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(4 * time.Second)
		r.other.MissingSince.Store(new(time.Now()))
		time.Sleep(5 * time.Second)
		r.play("e4")
		require.Equal(t, seconds(28, 30), r.clocks())
		r.other.MissingSince.Store(nil)
		r.heard()

		time.Sleep(27 * time.Second)
		r.other.MissingSince.Store(new(time.Now()))
		time.Sleep(7 * time.Second)
		require.Equal(t, play.InProgress, r.game().Status, "no flag falls meanwhile")
		r.RefundDowntime(7 * time.Second)
		r.other.MissingSince.Store(nil)
		require.Equal(t, []string{"prompt 1"}, r.heard())
		require.Equal(t, seconds(28, 3), r.clocks())
		time.Sleep(24 * time.Second)
		require.Equal(t, rules.Forfeit, r.game().Termination)
	})
}

func TestAMoveThatWasLostOnTheWayIsAskedForAgain(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(2 * time.Second)
		prompt := func(wallet string, ago time.Duration) []string {
			require.NoError(t, r.PromptAfter(t.Context(), gameID, wallet, ago))
			return r.heard()
		}
		require.Empty(t, prompt(black, time.Second), "it is not Black's turn")
		require.Equal(t, []string{"prompt 0"}, prompt(white, time.Second))
		require.Equal(t, seconds(30, 30), r.clocks())
		require.Empty(t, prompt(white, time.Second), "White has been prompted since")
	})
}

func TestOfAGameThatNobodyWatchesANodeHearsTheStartAndTheEnding(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		f := r.follower()
		defer f.stop()
		f.Unwatch(gameID)
		r.play("f3", "e5")
		require.Empty(t, f.synced())
		require.Empty(t, f.Live(gameID).SAN, "no move is read")
		require.Equal(t, []string{"f3", "e5"}, f.game().SAN, "a read is never behind")
		require.Empty(t, f.heard())

		f.Connect(black)
		r.play("g4")
		require.Equal(t, []string{"moved 3"}, f.synced(), "a player's connection has its games followed")
		f.Disconnect(black)
		time.Sleep(time.Second)
		require.NoError(t, r.begin(termsOf(8)))
		r.play("Qh4#")
		require.Equal(t, []string{"started 0", "ended 4"}, f.synced())
		require.Nil(t, f.Live(gameID))
	})
}

func TestANewHostAnnouncesNoOldMoveOfAGameThatNobodyWatches(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.play("e4", "e5", "Nf3")
		r.heard()
		r.stop()
		r.boot()
		require.Equal(t, []string{"prompt 3"}, r.heard())
	})
}

func TestAReadAtAnotherNodeHasTheHostsClocksAndNeedsNoStore(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		f := r.follower()
		defer f.stop()
		f.other.Host = r.Engine
		time.Sleep(3 * time.Second)
		r.play("e4")
		time.Sleep(4700 * time.Millisecond)
		require.NoError(t, r.db.Exec(t.Context(), `DELETE FROM moves`))
		require.Equal(t, []string{"e4"}, f.game().SAN)
		require.Equal(t, seconds(29, 25.3), f.clocks())
	})
}

func TestAFollowerHearsEachEventFromTheHostAsItHappens(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		f := r.follower()
		defer f.stop()
		f.other.Host = r.Engine
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		f.FollowWatched(ctx)
		r.play("e4")
		require.Equal(t, []string{"moved 1"}, f.heard())
		time.Sleep(5 * time.Second)
		r.RefundDowntime(2 * time.Second)
		require.Equal(t, []string{"prompt 1"}, f.heard())
		time.Sleep(5 * time.Second)
		require.Equal(t, seconds(32, 27), f.Live(gameID).Clocks(), "the clock waits for its player here too")

		f.Unwatch(gameID)
		r.play("e5", "Nf3")
		require.Empty(t, f.heard())
		require.Len(t, f.Live(gameID).SAN, 2, "the host is not asked again")
	})
}
