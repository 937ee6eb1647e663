package play_test

import (
	"context"
	"crypto/sha256"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/play"
)

// chain is a referee on the test's clock, for which a move's signature is the move.
type chain struct {
	indexedMs, signed atomic.Int64
	appeal            atomic.Pointer[play.Appeal]
	appellant         play.Side
}

func (c *chain) Appeal(context.Context, *play.Game) (*play.Appeal, error) {
	return c.appeal.Load(), nil
}

func (*chain) Now() int64               { return time.Now().UnixMilli() }
func (*chain) Ground(*play.Game) string { return "time" }

// HashMoves keeps only the last move.
func (*chain) HashMoves(hash [32]byte, moves ...string) [32]byte {
	for _, move := range moves {
		hash = sha256.Sum256([]byte(move))
	}
	return hash
}

func (c *chain) CheckMove(_ play.ID, _ string, moves play.HashedMoves, signature string) (string, bool) {
	return signature, moves.Hash == c.HashMoves([32]byte{}, signature)
}

func (*chain) CheckResignation(_ play.ID, _ play.Side, _, signature string) (string, bool) {
	return signature, true
}

func (c *chain) Sign(_ *play.Game, moves play.HashedMoves, clocks [2]time.Duration, atMs int64) *play.Receipt {
	c.signed.Add(1)
	return &play.Receipt{Ply: moves.Plies, ClocksMs: [2]int64{clocks[0].Milliseconds(), clocks[1].Milliseconds()}, TimeMs: atMs}
}

func (c *chain) Unappealed(_ context.Context, _ play.ID, untilMs int64) bool {
	return c.indexedMs.Load() >= untilMs
}

func whiteSigns(terms *play.Terms) { terms.Players[play.White].MoveKey = "0xKey" }

func blackSigns(terms *play.Terms) { terms.Players[play.Black].MoveKey = "0xOtherKey" }

// inTournament gives a game the tags without which its PGN cannot be read back.
func inTournament(terms *play.Terms) {
	terms.Tags = rules.Record{GameID: "t1-r1-g0", TournamentID: 1, Round: 1}.EventTags()
}

func (r *rig) playSigned(moves ...string) {
	r.t.Helper()
	for _, move := range moves {
		require.NoError(r.t, r.act(play.Action{Wallet: r.game().Players[r.game().Mover()].Wallet, Move: move, Signature: move}))
	}
}

// indexAppeal has the referee go on from moves that were all mined just now, with 20 s for White.
func (r *rig) indexAppeal(moves string) play.Appeal {
	now := time.Now().UnixMilli()
	appeal := play.Appeal{Allowance: 5 * time.Second, Moves: []play.RefereedMove{}, ClocksMs: [2]int64{20_000}, ClockStartsMs: now}
	appeal.Appellant = r.chain.appellant
	for uci := range strings.FieldsSeq(moves) {
		appeal.Moves = append(appeal.Moves, play.RefereedMove{UCI: uci, Signature: uci, ClockMs: 20_000, AtMs: now})
	}
	r.chain.appeal.Store(&appeal)
	return appeal
}

func (r *rig) followAppeal(moves string) *play.Relay {
	relay, err := r.host.FollowAppeal(r.t.Context(), gameID, r.indexAppeal(moves))
	require.NoError(r.t, err)
	return relay
}

func TestAFollowerThatHearsLatePromisesWhatTheHostDid(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		f := r.follower()
		defer f.stop()
		time.Sleep(4 * time.Second)
		r.playSigned("e2e4")
		promised := &play.Receipt{Ply: 1, ClocksMs: [2]int64{28_000, 30_000}, TimeMs: time.Now().UnixMilli()}
		time.Sleep(10 * time.Second)
		for range 3 {
			require.Equal(t, promised, r.game().Receipt())
			require.Equal(t, promised, f.game().Receipt())
		}
		require.EqualValues(t, 1, r.chain.signed.Load(), "once for the event")

		_, fresh, err := r.FreshReceipt(t.Context(), gameID)
		require.NoError(t, err)
		require.Equal(t, &play.Receipt{Ply: 1, ClocksMs: [2]int64{28_000, 20_000}, TimeMs: time.Now().UnixMilli()}, fresh)
		_, _, err = f.FreshReceipt(t.Context(), gameID)
		require.ErrorIs(t, err, play.ErrUnavailable, "only the host knows the running clock")
	}, whiteSigns)
}

func TestASignersFlagWaitsForTheIndexAndTakesNoLaterMove(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.playSigned("e2e4", "e7e5")
		fellMs := time.Now().UnixMilli() + 32_000
		r.chain.indexedMs.Store(fellMs - 1)
		time.Sleep(time.Minute)
		r.RefundDowntime(time.Minute)
		r.freeze(10 * time.Second)
		require.ErrorIs(t, r.act(play.Action{Wallet: white, Move: "g1f3", Signature: "g1f3"}), play.ErrFlagFell)
		require.Equal(t, play.InProgress, r.game().Status)

		r.chain.indexedMs.Store(fellMs)
		// Polling must not put the ending off.
		for range 10 {
			r.Attend(white)
			time.Sleep(100 * time.Millisecond)
		}
		require.Equal(t, rules.Timeout, r.game().Termination)
	}, whiteSigns)
}

func TestATimelyAppealThatIsReadAfterTheFlagSavesTheGame(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		time.Sleep(31 * time.Second)
		r.followAppeal("e2e4")
		require.Equal(t, []string{"moved 1"}, r.heard())
		r.playSigned("e7e5")
		r.chain.indexedMs.Store(time.Now().Add(time.Hour).UnixMilli())
		time.Sleep(time.Minute)
		require.Equal(t, play.InProgress, r.game().Status, "the chain alone flags a signer")
	}, whiteSigns)
}

func TestUnderAppealAPlayerWhoDoesNotSignHasTheAllowance(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.followAppeal("e2e4")
		r.Attend(black)
		time.Sleep(7 * time.Second)
		r.playSigned("e7e5")
		r.followAppeal("e2e4 e7e5 g1f3")
		require.Equal(t, seconds(20, 30), r.clocks())
		time.Sleep(35*time.Second - time.Millisecond)
		require.Equal(t, play.InProgress, r.game().Status)
		time.Sleep(time.Second)
		require.Equal(t, []any{rules.WhiteWins, "time"}, []any{r.game().Result, r.game().Ruling()})
	}, whiteSigns)
}

func TestUnderAppealNobodyHearsOfASignersMoveUntilItIsMined(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.chain.appellant = play.Black
		r.followAppeal("")
		move := play.Action{Wallet: white, Move: "e4", Signature: "e2e4", MoveCount: new(0), Comment: "best by test"}
		require.ErrorIs(t, r.act(move), play.ErrUnavailable, "the wait for the chain is bounded")
		require.ErrorIs(t, r.act(play.Action{Wallet: white, Move: "d4", Signature: "d2d4"}), play.ErrMoveHeld)
		retried := make(chan error)
		go func() { retried <- r.act(move) }()
		synctest.Wait()
		require.Equal(t, &play.Relay{UCI: "e2e4", Signature: "e2e4"}, r.followAppeal(""))
		require.Empty(t, r.heard())

		require.Nil(t, r.followAppeal("e2e4"))
		require.NoError(t, <-retried)
		require.Equal(t, []string{"moved 1"}, r.heard())
		require.NoError(t, r.act(play.Action{Wallet: black, Resign: true, Signature: "resigns"}))
		pgn, err := r.PGN(t.Context(), gameID)
		require.NoError(t, err)
		require.Contains(t, pgn, "best by test")
	}, whiteSigns, blackSigns)
}

func TestTheAppellantPaysForItsOwnMoves(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.followAppeal("")
		require.ErrorIs(t, r.act(play.Action{Wallet: white, Move: "e2e4", Signature: "e2e4"}), play.ErrAppellant)
		require.Nil(t, r.followAppeal(""))
	}, whiteSigns)
}

func TestAGameKnowsOfItsAppealAsSoonAsItIsTakenUp(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.chain.appellant = play.Black
		r.followAppeal("")
		r.crash(time.Second)
		require.ErrorIs(t, r.act(play.Action{Wallet: white, Move: "e2e4", Signature: "e2e4"}), play.ErrUnavailable)
		require.Empty(t, r.heard(), "the move is not mined")
	}, whiteSigns, blackSigns)
}

func TestACrashDoesNotLiftASignersFlag(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		fellMs := time.Now().UnixMilli() + 30_000
		time.Sleep(32 * time.Second)
		r.crash(time.Minute)
		require.ErrorIs(t, r.act(play.Action{Wallet: white, Move: "e2e4", Signature: "e2e4"}), play.ErrFlagFell)
		_, fresh, err := r.FreshReceipt(t.Context(), gameID)
		require.NoError(t, err)
		require.Zero(t, fresh.ClocksMs[play.White], "any time at all would let a late move count")
		r.chain.indexedMs.Store(fellMs)
		time.Sleep(time.Second)
		require.Equal(t, rules.BlackWins, r.game().Result)
	}, whiteSigns)
}

func TestAFailedEndingDoesNotLiftASignersFlag(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.chain.indexedMs.Store(time.Now().Add(time.Hour).UnixMilli())
		mend := r.refuseWrites("UPDATE ON games")
		time.Sleep(32 * time.Second)
		mend()
		time.Sleep(time.Second)
		require.Equal(t, rules.BlackWins, r.game().Result)
	}, whiteSigns)
}

func TestAnAppealTakesUpAGameThatIsStoredButNotRunning(t *testing.T) {
	const stored = gameID + 1
	for name, attend := range map[string]func(*testing.T, *rig){
		"while it is open": func(t *testing.T, r *rig) {
			_, err := r.host.FollowAppeal(t.Context(), stored, r.indexAppeal("e2e4"))
			require.NoError(t, err)
			require.Equal(t, 1, r.host.Playing())
		},
		"once it is ruled": func(t *testing.T, r *rig) {
			ruling := play.Ruling{Result: rules.WhiteWins, Termination: rules.Forfeit, Ground: "time"}
			require.NoError(t, r.host.Rule(t.Context(), stored, ruling))
			game, err := r.Game(t.Context(), stored)
			require.NoError(t, err)
			require.Equal(t, rules.WhiteWins, game.Result)
		},
	} {
		t.Run(name, func(t *testing.T) {
			withGame(t, 0, func(t *testing.T, r *rig) {
				require.NoError(t, r.resign(black))
				// Another engine's start leaves what one does that is committed, and then seems to fail.
				f, terms := r.follower(), termsOf(stored)
				whiteSigns(terms)
				f.takeLease()
				require.NoError(t, f.begin(terms))
				f.stop()
				attend(t, r)
			})
		})
	}
}

func TestAReopenedGameGivesNoTimeBack(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.playSigned("e2e4", "e7e5")
		fellMs := time.Now().UnixMilli() + 32_000
		r.chain.indexedMs.Store(fellMs)
		time.Sleep(time.Minute)
		flagged := r.game()
		require.Equal(t, rules.Timeout, flagged.Termination)

		require.NoError(t, r.host.Reopen(t.Context(), flagged, r.indexAppeal("e2e4 e7e5").Moves, false))
		prompted := r.game().Receipt()
		require.LessOrEqual(t, prompted.TimeMs+prompted.ClocksMs[play.White], fellMs)
		_, fresh, err := r.FreshReceipt(t.Context(), gameID)
		require.NoError(t, err)
		require.EqualValues(t, 20_000, fresh.ClocksMs[play.White], "the referee's clock, not the 32 s that the turn began with")
	}, whiteSigns, inTournament)
}

func TestAFollowerEndsAGameThatWasRuledWithOtherMoves(t *testing.T) {
	withGame(t, 0, func(t *testing.T, r *rig) {
		r.playSigned("e2e4")
		f := r.follower()
		defer f.stop()
		moves := []play.RefereedMove{{UCI: "d2d4"}, {UCI: "d7d5"}, {UCI: "d1d3"}}
		ruling := play.Ruling{Moves: moves, Result: rules.BlackWins, Termination: rules.DoubleMove, Ground: "double_move"}
		require.NoError(t, r.host.Rule(t.Context(), gameID, ruling))
		require.Contains(t, f.synced(), "ended 3")
		require.Equal(t, []string{"d4", "d5", "Qd3"}, f.game().SAN)
	}, whiteSigns)
}
