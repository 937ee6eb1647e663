package play_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/play"
)

// paired makes the game one of 100 s under the rules on absence.
func paired(absentees ...play.Side) func(*play.Terms) {
	return func(terms *play.Terms) {
		terms.BaseSeconds, terms.PairedAtMs = 100, time.Now().UnixMilli()
		for _, side := range absentees {
			terms.Players[side].Absentee = true
		}
	}
}

// endsIn holds that the game is a forfeit with the result after so many seconds, and not a moment sooner.
func (r *rig) endsIn(seconds time.Duration, result rules.Result) {
	r.t.Helper()
	time.Sleep(seconds*time.Second - 10*time.Millisecond)
	require.Equal(r.t, play.InProgress, r.game().Status)
	time.Sleep(300 * time.Millisecond)
	require.Equal(r.t, result, r.game().Result)
	require.Equal(r.t, rules.Forfeit, r.game().Termination)
}

func TestAGameThatNobodyComesToIsLostByBoth(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.endsIn(130, rules.BothLose)
		pgn, err := r.PGN(t.Context(), gameID)
		require.NoError(t, err)
		require.Contains(t, pgn, `[Result "0-0"]`)
		require.Contains(t, pgn, "e5 {[%clk 0:01:40.000]} *\n")
	}, paired(), func(terms *play.Terms) { terms.Opening = []string{"e4", "e5"} })
}

func TestBlackWinsByBeingSeenUntilHalfAMinuteAfterTheFlag(t *testing.T) {
	withGame(t, 0, func(_ *testing.T, r *rig) {
		time.Sleep(time.Second)
		r.See(black)
		r.endsIn(99, rules.BlackWins)
	}, paired())
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(129 * time.Second)
		require.Error(t, r.try(white, "e4"))
		r.Connect(black)
		time.Sleep(300 * time.Millisecond)
		require.Equal(t, rules.BlackWins, r.game().Result)
	}, paired())
}

func TestAnAbsenteeHasHalfAMinuteForItsFirstMove(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		require.Equal(t, seconds(30, 30), r.clocks())
		r.endsIn(60, rules.BothLose)
	}, paired(play.White, play.Black))
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.play("e4")
		require.Equal(t, seconds(102, 30), r.clocks())
		r.endsIn(30, rules.WhiteWins)
		require.Equal(t, seconds(102, 0), r.clocks())
	}, paired(play.Black))
}

func TestAReceiptPromisesBlackNoTimePastADoubleForfeit(t *testing.T) {
	freshMs := func(r *rig) [2]int64 {
		_, receipt, err := r.FreshReceipt(r.t.Context(), gameID)
		require.NoError(r.t, err)
		return receipt.ClocksMs
	}
	withGame(t, 0, func(t *testing.T, r *rig) {
		require.Equal(t, [2]int64{30_000, 60_000}, r.game().Receipt().ClocksMs)
		time.Sleep(10 * time.Second)
		require.Equal(t, [2]int64{20_000, 50_000}, freshMs(r))
		time.Sleep(40 * time.Second)
		require.Equal(t, [2]int64{0, 10_000}, freshMs(r))
		time.Sleep(11 * time.Second)
		require.Equal(t, [2]int64{0, 0}, freshMs(r))
	}, paired(play.White), whiteSigns, blackSigns)
	for _, restore := range []func(*rig){func(r *rig) { r.See(black) }, func(r *rig) { r.followAppeal("") }} {
		withGame(t, 0, func(t *testing.T, r *rig) {
			time.Sleep(time.Second)
			restore(r)
			require.EqualValues(t, 100_000, freshMs(r)[play.Black])
		}, paired(play.White), whiteSigns)
	}
}

func TestAFollowerThatSeesAnAbsenteeAfterItsFlagPromisesItNoMore(t *testing.T) {
	for seenAfter, wantMs := range map[time.Duration]int64{time.Second: 100_000, 31 * time.Second: 30_000} {
		withGame(t, 0, func(t *testing.T, r *rig) {
			f := r.follower()
			defer f.stop()
			r.play("e4")
			time.Sleep(seenAfter)
			f.See(black)
			require.Equal(t, wantMs, f.game().Receipt().ClocksMs[play.Black])
		}, paired(play.Black), blackSigns)
	}
}

func TestAnAbsenteeThatIsSeenHasItsClockLessWhatItUsed(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(20 * time.Second)
		require.Equal(t, seconds(10, 100), r.clocks())
		r.See(white)
		require.Equal(t, seconds(80, 100), r.clocks())
		time.Sleep(50 * time.Second)
		r.play("e4")
		require.Equal(t, seconds(32, 100), r.clocks())
	}, paired(play.White))
}

func TestOnlyASightingSinceTheForfeitEndsAnAbsence(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(time.Second)
		r.See(white)
		r.endsIn(129, rules.BothLose)
		r.See(black)
		time.Sleep(time.Second)
		next := termsOf(gameID + 1)
		paired(play.White, play.Black)(next)
		require.NoError(t, r.begin(next))
		require.Equal(t, seconds(30, 100), r.Live(next.ID).Clocks())
		// Black was seen before this pairing, which does not win it the game.
		time.Sleep(61 * time.Second)
		over, err := r.Game(t.Context(), next.ID)
		require.NoError(t, err)
		require.Equal(t, rules.BothLose, over.Result)
	}, paired())
}

func TestASightingCountsOnEveryNodeAndAfterARestart(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		other := r.follower()
		time.Sleep(29900 * time.Millisecond)
		other.See(white)
		other.See(black)
		time.Sleep(10100 * time.Millisecond)
		other.stop()
		require.Equal(t, play.InProgress, r.game().Status)

		r.crash(time.Hour)
		require.InDelta(t, 60, r.clocks()[play.White].Seconds(), 1)
		time.Sleep(82 * time.Second)
		require.Equal(t, rules.BlackWins, r.game().Result)
	}, paired(play.White))
}

func TestDowntimeIsNotPartOfAnAbsence(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(10500 * time.Millisecond)
		r.crash(time.Hour)
		require.Equal(t, seconds(20, 100), r.clocks())
		// The grace, the rest of White's time, and the wait for Black.
		r.endsIn(20+20+30, rules.BothLose)
	}, paired(play.White))
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(125 * time.Second)
		r.crash(time.Hour)
		time.Sleep(25 * time.Second)
		r.See(black)
		time.Sleep(time.Second)
		require.Equal(t, rules.BlackWins, r.game().Result)
	}, paired())
}
