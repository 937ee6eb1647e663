package play_test

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/play"
)

func TestClocksAreFischers(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(5 * time.Second)
		require.Equal(t, seconds(25, 30), r.clocks())
		r.play("e4")
		time.Sleep(1500 * time.Millisecond)
		require.ErrorIs(t, r.try(black, "Ke7"), rules.ErrIllegal)
		require.ErrorIs(t, r.try(white, "d4"), play.ErrNotYourTurn)
		require.ErrorIs(t, r.try("0xOther", "e5"), play.ErrNotAPlayer)
		require.Equal(t, seconds(27, 28.5), r.clocks())
		require.Equal(t, []string{"moved 1"}, r.heard())
	})
}

func TestAFinishedGameKeepsOnePGNAndItsHash(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.play("f3", "e7e5", "g4", "Qh4")
		require.Equal(t, []string{"moved 1", "moved 2", "moved 3", "moved 4", "ended 4"}, r.heard())
		require.ErrorIs(t, r.try(white, "a3"), play.ErrNotLive)
		r.crash(time.Hour)

		over, err := r.Between(t.Context(), gameID, gameID)
		require.NoError(t, err)
		require.Equal(t, []string{"f3", "e5", "g4", "Qh4#"}, over[0].SAN)
		require.Equal(t, rules.BlackWins, over[0].Result)
		require.Equal(t, rules.Checkmate, over[0].Termination)
		pgn, err := r.PGN(t.Context(), gameID)
		require.NoError(t, err)
		require.Contains(t, pgn, "Qh4#")
		require.Equal(t, crypto.Keccak256Hash([]byte(pgn)).Hex(), over[0].PGNHash)
	})
}

func TestLosingWithoutHavingMovedIsAForfeit(t *testing.T) {
	for name, c := range map[string]struct {
		moves   []string
		resigns string
		result  rules.Result
		how     rules.Termination
	}{
		"nobody turns up":       {nil, "", rules.BlackWins, rules.Forfeit},
		"black never moves":     {[]string{"e4"}, "", rules.WhiteWins, rules.Forfeit},
		"white runs out":        {[]string{"e4", "e5"}, "", rules.BlackWins, rules.Timeout},
		"black resigns at once": {nil, black, rules.WhiteWins, rules.Forfeit},
		"white moves, resigns":  {[]string{"e4"}, white, rules.BlackWins, rules.Resignation},
	} {
		t.Run(name, func(t *testing.T) {
			withGame(t, 0, func(t *testing.T, r *rig) {
				r.play(c.moves...)
				if c.resigns != "" {
					err := r.resign(c.resigns)
					require.NoError(t, err)
				} else {
					time.Sleep(r.clocks()[r.game().Mover()] - time.Millisecond)
					require.Equal(t, play.InProgress, r.game().Status)
					time.Sleep(time.Millisecond)
				}
				require.Equal(t, c.result, r.game().Result)
				require.Equal(t, c.how, r.game().Termination)
			})
		})
	}
}

func TestAnEarlyMoveIsHeldOnNobodysClock(t *testing.T) {
	withGame(t, time.Second, func(t *testing.T, r *rig) {
		r.play("e4", "e5")
		r.heard()
		time.Sleep(100 * time.Millisecond)
		played := make(chan error, 1)
		go func() { played <- r.try(white, "Nf3") }()
		time.Sleep(899 * time.Millisecond)
		require.Empty(t, r.heard())
		require.Equal(t, seconds(31.9, 32), r.clocks())
		require.ErrorIs(t, r.try(white, "d4"), play.ErrMoveHeld)
		err := r.resign(white)
		require.ErrorIs(t, err, play.ErrMoveHeld)

		time.Sleep(time.Millisecond)
		require.Equal(t, []string{"moved 3"}, r.heard())
		require.NoError(t, <-played)
		require.Equal(t, "Nf3", r.game().SAN[2])
		require.Equal(t, seconds(33.9, 32), r.clocks())
	})
}

func TestAHeldMoveIsRefusedIfTheOpponentResigns(t *testing.T) {
	withGame(t, time.Second, func(t *testing.T, r *rig) {
		r.play("e4", "e5")
		played := make(chan error, 1)
		go func() { played <- r.try(white, "Nf3") }()
		synctest.Wait()
		err := r.resign(black)
		require.NoError(t, err)
		require.ErrorIs(t, <-played, play.ErrNotLive)
		require.Len(t, r.game().SAN, 2)
	})
}

func TestARetryOfAPlayedMoveSucceedsAgain(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		at := func(moveCount int, wallet, move string) error {
			return r.act(play.Action{Wallet: wallet, Move: move, MoveCount: &moveCount})
		}
		r.play("f3", "e5")
		require.NoError(t, at(0, white, "f2f3"))
		require.ErrorIs(t, at(0, white, "g4"), play.ErrStale)
		require.ErrorIs(t, at(0, black, "f3"), play.ErrStale)
		require.ErrorIs(t, at(4, white, "g4"), play.ErrStale)
		require.ErrorIs(t, at(-2, white, "g4"), play.ErrStale)
		require.Len(t, r.game().SAN, 2)

		r.play("g4", "Qh4")
		synctest.Wait()
		require.NoError(t, at(3, black, "Qh4#"))
		require.ErrorIs(t, at(3, black, "Qg5"), play.ErrNotLive)
	})
}

func TestAnAbortedGameHasNoResult(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.play("e4")
		other, err := r.Host(t.Context(), play.NewLease("test", "2"), nil)
		require.NoError(t, err)
		defer other.Close()
		require.NoError(t, other.Abort(t.Context()))
		require.Equal(t, play.InProgress, r.game().Status)
		require.NoError(t, r.host.Abort(t.Context()))
		require.Equal(t, []string{"moved 1", "ended 1"}, r.heard())
		require.Equal(t, play.Aborted, r.game().Status)
		require.Equal(t, rules.Undecided, r.game().Result)
		require.Empty(t, r.game().PGNHash)
		require.Empty(t, r.LiveOf(white))
	})
}

func TestAGameIsNeverStartedTwiceOrWithoutItsCallersRecord(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.play("e4")
		require.Error(t, r.begin(termsOf(gameID)))
		refused := errors.New("refused")
		require.ErrorIs(t, r.host.Start(t.Context(), func(*store.Tx) error { return refused }, termsOf(8)), refused)
		require.NoError(t, r.host.Adopt(t.Context()))
		require.Equal(t, []string{"moved 1"}, r.heard())
		require.Equal(t, 1, r.host.Playing())
	})
}

func TestAnOpeningIsOnTheBoardAndOnNobodysClock(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(3 * time.Second)
		require.Equal(t, seconds(30, 27), r.clocks())
		r.play("Nc6")
		r.crash(time.Minute)
		require.Equal(t, []string{"e4", "e5", "Nf3", "Nc6"}, r.game().SAN)
		require.Equal(t, seconds(30, 29), r.clocks())

		require.NoError(t, r.resign(white))
		require.Equal(t, rules.Forfeit, r.game().Termination, "White has made no move of its own")
		pgn, err := r.PGN(t.Context(), gameID)
		require.NoError(t, err)
		require.Contains(t, pgn, "2. Nf3 {[%clk 0:00:30.000]}")

		mated := termsOf(8)
		mated.Opening = []string{"f3", "e5", "g4", "Qh4#"}
		require.ErrorIs(t, r.begin(mated), rules.ErrGameOver)
	}, func(terms *play.Terms) { terms.Opening = []string{"e4", "e5", "Nf3"} })
}

func TestAnUntimedPlayerNeverLosesOnTime(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(time.Minute)
		r.play("e4")
		time.Sleep(time.Second)
		require.Equal(t, seconds(30, 29), r.clocks())
	}, func(terms *play.Terms) { terms.Players[play.White].Untimed = true })
}

func TestLagIsGivenBackUpToACap(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		move := func(wallet, move string, after, lag time.Duration) {
			time.Sleep(after)
			require.NoError(t, r.act(play.Action{Wallet: wallet, Move: move, Lag: lag}))
		}
		move(white, "e4", time.Second, 300*time.Millisecond)
		move(black, "e5", time.Second, time.Minute)
		require.Equal(t, seconds(31.3, 31.59), r.clocks(), "the cap at 30+2 is 590 ms")
		move(white, "Nf3", 100*time.Millisecond, 300*time.Millisecond)
		require.Equal(t, seconds(33.3, 31.59), r.clocks(), "no more comes back than the move took")

		time.Sleep(32 * time.Second)
		err := r.act(play.Action{Wallet: white, Move: "d4", Lag: 300 * time.Millisecond})
		require.ErrorIs(t, err, play.ErrNotYourTurn, "the opponent cannot call a flag that waits for lag")
		move(black, "Nc6", 0, time.Minute)
		require.Equal(t, seconds(33.3, 2.18), r.clocks())
		time.Sleep(33599 * time.Millisecond)
		require.Equal(t, play.InProgress, r.game().Status)
		time.Sleep(time.Millisecond)
		require.Equal(t, rules.Timeout, r.game().Termination)
	})
}

func TestACommentOutlivesACrash(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		require.NoError(t, r.act(play.Action{Wallet: white, Move: "e4", Comment: "Best by test."}))
		r.crash(time.Minute)
		require.NoError(t, r.resign(black))
		pgn, err := r.PGN(t.Context(), gameID)
		require.NoError(t, err)
		require.Contains(t, pgn, "1. e4 {[%clk 0:00:32.000] Best by test.}")
	})
}
