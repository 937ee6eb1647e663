package play_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/play"
)

func TestAShortFreezeIsOnNobodysClock(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		for range 20 {
			time.Sleep(time.Second)
			r.freeze(1900 * time.Millisecond)
		}
		require.Equal(t, seconds(10, 30), r.clocks())
		r.freeze(101 * time.Millisecond)
		require.Equal(t, seconds(10, 30), r.clocks())
		r.freeze(100 * time.Millisecond)
		require.Equal(t, seconds(9.9, 30), r.clocks(), "that much is lag")
	})
}

func TestNoFlagFallsDuringAFreeze(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(29500 * time.Millisecond)
		r.freeze(1900 * time.Millisecond)
		r.play("e4")
		require.Equal(t, seconds(2.5, 30), r.clocks())
	})
}

func TestAnotherNodesFreezeIsGivenBackOnce(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(5 * time.Second)
		r.other.Freeze(2 * time.Second)
		time.Sleep(2 * time.Second)
		r.other.Tell()
		r.other.Tell()
		require.Equal(t, seconds(25, 30), r.clocks())
	})
}

func TestAFlagWaitsForANodeThatIsFrozen(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(29 * time.Second)
		r.other.Freeze(2 * time.Second)
		time.Sleep(2500 * time.Millisecond)
		require.Equal(t, seconds(0.5, 30), r.clocks())
		time.Sleep(500 * time.Millisecond)
		require.Equal(t, rules.Forfeit, r.game().Termination)
	})
}

func TestAFlagWaitsOnlyAWhileForANodeThatIsOutOfReach(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.other.Unreachable.Store(true)
		time.Sleep(33 * time.Second)
		require.Equal(t, play.InProgress, r.game().Status)
		time.Sleep(2 * time.Second)
		require.Equal(t, rules.Forfeit, r.game().Termination)
	})
}

func TestNodesThatStallTogetherGiveThatTimeBackOnce(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(10 * time.Second)
		r.freeze(2 * time.Second)
		for range 3 {
			r.other.Freeze(2 * time.Second)
			r.other.Tell()
		}
		require.Equal(t, seconds(20, 30), r.clocks())

		time.Sleep(10 * time.Second)
		r.other.Freeze(time.Minute)
		r.other.Tell()
		require.Equal(t, seconds(14, 30), r.clocks(), "the rest was given back when the node went missing")
	})
}

func TestAPlayerWhoHangsUpIsGivenNoTime(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		gone, hangUp := context.WithCancel(t.Context())
		hangUp()
		for range 20 {
			_, err := r.Act(gone, play.Action{Game: gameID, Wallet: white, Move: "zz"})
			require.ErrorIs(t, err, rules.ErrMalformed)
		}
	})
}

func TestAHeartbeatUnderWayDoesNotEraseARefund(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(9900 * time.Millisecond)
		go func() {
			_ = r.db.Write(t.Context(), func(*store.Tx) error {
				time.Sleep(500 * time.Millisecond)
				return nil
			})
		}()
		time.Sleep(200 * time.Millisecond)
		r.RefundDowntime(5 * time.Second)
		time.Sleep(time.Second)
		require.Equal(t, seconds(24.9, 30), r.clocks())
	})
}
