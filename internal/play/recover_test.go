package play_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/play"
)

func TestDowntimeIsOnNobodysClock(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.play("e4", "e5")
		time.Sleep(10500 * time.Millisecond)
		r.crash(time.Hour)
		require.Equal(t, []string{"e4", "e5"}, r.game().SAN)
		require.Equal(t, seconds(22, 32), r.clocks(), "charged up to the last heartbeat")

		time.Sleep(5 * time.Second)
		r.Attend(black)
		require.Equal(t, seconds(22, 32), r.clocks(), "White is not back")
		r.Attend(white)
		time.Sleep(3500 * time.Millisecond)
		require.Equal(t, seconds(18.5, 32), r.clocks())

		r.crash(time.Minute)
		require.Equal(t, seconds(19, 32), r.clocks(), "both stretches of the same turn count")
	})
}

func TestAClockWaitsTwentySecondsForAPlayerWhoIsNotBack(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.crash(time.Hour)
		time.Sleep(5 * time.Second)
		r.play("e4")
		time.Sleep(15 * time.Second)
		require.Equal(t, seconds(32, 30), r.clocks())
		time.Sleep(30 * time.Second)
		require.Equal(t, rules.Forfeit, r.game().Termination)
	})
}

func TestAStalledStoreFlagsNobodyAndPromptsTheMover(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.play("e4")
		r.heard()
		time.Sleep(28500 * time.Millisecond)
		require.NoError(t, r.db.Write(t.Context(), func(*store.Tx) error {
			time.Sleep(time.Minute)
			return nil
		}))
		time.Sleep(time.Second)
		require.Equal(t, play.InProgress, r.game().Status)
		require.Equal(t, []string{"prompt 1"}, r.heard())
		require.GreaterOrEqual(t, r.clocks()[play.Black], time.Second)
		r.play("e5")
	})
}

func TestAStoreThatTakesNoWritesPausesTheGame(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.play("e4")
		r.heard()
		time.Sleep(2500 * time.Millisecond)
		mend := r.refuseWrites("INSERT ON moves", "UPDATE ON games", "UPDATE ON saved_clocks")
		time.Sleep(time.Minute)
		require.False(t, r.Steady())
		require.ErrorIs(t, r.try(black, "e5"), play.ErrUnavailable)
		require.Empty(t, r.heard())

		mend()
		time.Sleep(time.Second)
		require.True(t, r.Steady())
		require.Equal(t, []string{"prompt 1"}, r.heard())
		require.Equal(t, seconds(32, 28), r.clocks())
		r.play("e5")
	})
}

func TestAMoveThatWasNotStoredIsNotHeardOf(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		mend := r.refuseWrites("INSERT ON moves")
		require.ErrorIs(t, r.try(white, "e4"), play.ErrUnavailable)
		require.Empty(t, r.heard())
		mend()
		time.Sleep(time.Second)
		require.Equal(t, []string{"prompt 0"}, r.heard())
		r.play("d4")
		require.Equal(t, []string{"d4"}, r.game().SAN)
	})
}

func TestAMoveThatWasStoredDespiteAnErrorIsAnnounced(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		// With the row already there, the engine's own write fails as if its reply had been lost.
		const insert = `INSERT INTO moves (game_id, ply, san, clock_ms) VALUES ($1, 0, 'e4', 32000)`
		require.NoError(t, r.db.Exec(t.Context(), insert, gameID))
		require.ErrorIs(t, r.try(white, "e4"), play.ErrUnavailable)
		time.Sleep(time.Second)
		require.Equal(t, []string{"moved 1"}, r.heard())
		r.play("e5")
	})
}

func TestTriesThatTheStoreRefusesCostNoTime(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		mend := r.refuseWrites("INSERT ON moves")
		for range 20 {
			time.Sleep(time.Second)
			r.Attend(white)
			time.Sleep(4 * time.Second)
			require.ErrorIs(t, r.try(white, "e4"), play.ErrUnavailable)
			require.False(t, r.Steady())
		}
		mend()
		r.play("e4")
		require.Equal(t, seconds(32, 30), r.clocks())
		require.True(t, r.Steady())
	})
}
