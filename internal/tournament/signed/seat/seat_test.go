package seat_test

import (
	"crypto/ecdsa"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
	"github.com/chessbots-node/chessbots/internal/tournament/signed/seat"
)

const (
	startMs                = 1_000_000
	white, black, operator = 0, 1, 2
)

// table is White's seat, and a node whose clocks the test keeps.
type table struct {
	*testing.T
	*seat.Seat
	cfg    seat.Config
	keys   [3]*ecdsa.PrivateKey
	now    int64
	moves  []string
	clocks [2]int64
}

func newTable(t *testing.T, baseSeconds int, absentee bool) *table {
	b := &table{T: t, now: startMs, clocks: [2]int64{int64(baseSeconds) * 1000, int64(baseSeconds) * 1000}}
	var accounts [3]common.Address
	for i := range b.keys {
		b.keys[i] = crypto.ToECDSAUnsafe(crypto.Keccak256([]byte{byte(i)}))
		accounts[i] = crypto.PubkeyToAddress(b.keys[i].PublicKey)
	}
	players := [2]common.Address(accounts[:2])
	b.cfg = seat.Config{
		Game: signed.NewGame(1, common.Address{1}, 1), Key: b.keys[white],
		Board: signed.Board{
			Players: players, MoveKeys: players, StartsAt: startMs / 1000, BaseSeconds: baseSeconds, Absentees: [2]bool{absentee},
		},
		IsOperator: func(account common.Address) bool { return account == accounts[operator] },
	}
	b.Seat = seat.New(b.cfg)
	return b
}

func (b *table) sign(who int, digest common.Hash) []byte {
	signature, err := signed.Sign(b.keys[who], digest)
	require.NoError(b, err)
	return signature
}

func (b *table) evidence(result tournament.Result) signed.Evidence {
	e := signed.Evidence{Moves: slices.Clone(b.moves), Receipt: signed.Receipt{
		Ply: len(b.moves), MovesHash: signed.HashMoves(common.Hash{}, b.moves...), TimeMs: b.now, Result: result,
		ClocksMs: [2]uint32{uint32(max(0, b.clocks[white])), uint32(max(0, b.clocks[black]))},
	}}
	e.Receipt.Signature = b.sign(operator, b.cfg.Game.Receipt(e.Receipt))
	for ply := max(1, len(b.moves)-1); ply <= len(b.moves); ply++ {
		e.Signatures[(ply-1)%2] = b.sign((ply-1)%2, b.cfg.Game.Move(ply, signed.HashMoves(common.Hash{}, b.moves[:ply]...)))
	}
	return e
}

func (b *table) tell() { b.Hear(b.evidence(tournament.Undecided), b.now) }

// play has the node take moves, which White signs first if they are its own.
func (b *table) play(moves string) *table {
	b.tell()
	for move := range strings.FieldsSeq(moves) {
		if len(b.moves)%2 == white {
			require.NoError(b, b.Play(len(b.moves), move, b.now))
		}
		b.moves = append(b.moves, move)
		b.tell()
	}
	return b
}

// quietMove is any that does not end the game.
func (b *table) quietMove() string {
	game, _ := rules.Replay(b.moves)
	for _, san := range game.Legal() {
		move, _ := game.Parse(san)
		if after, _ := rules.Replay(append(slices.Clone(b.moves), move.UCI)); len(after.Legal()) > 0 {
			return move.UCI
		}
	}
	panic("every move ends the game")
}

// pass lets time go by, with the node doing what it likes with each step. It stops at an appeal, and returns that.
func (b *table) pass(ms int64, node func(seat.Step)) (appeal seat.Step) {
	for end := b.now + ms; b.now < end; b.now += 250 {
		step := b.Next(b.now)
		if step.Action == seat.Appeal {
			return step
		}
		node(step)
		b.clocks[len(b.moves)%2] -= 250
	}
	return seat.Step{}
}

func dead(seat.Step) {}

func (b *table) answers(step seat.Step) {
	if step.Action == seat.Ask || step.Action == seat.Send {
		b.tell()
	}
}

func (b *table) report(result tournament.Result) {
	board := b.cfg.Board
	board.Result, board.AppealsUntil = result, b.now/1000+600
	b.Observe(board, signed.Appeal{})
}

func TestOneMoveIsSignedForAPlyAcrossRestarts(t *testing.T) {
	b := newTable(t, 300, false).play("e2e4 e7e5")
	require.NoError(t, b.Play(2, "Nf3", b.now))
	sent := b.Next(b.now)
	require.ErrorIs(t, b.Play(2, "Nc3", b.now), seat.ErrStale)

	var state seat.State
	saved, err := json.Marshal(b.State())
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(saved, &state))
	b.Seat, err = seat.Restore(b.cfg, state, b.now)
	require.NoError(t, err)
	b.tell()
	require.ErrorIs(t, b.Play(2, "Nc3", b.now), seat.ErrStale)
	require.Equal(t, seat.Step{Action: seat.Send, Plies: 2, Move: "g1f3", Signature: sent.Signature}, b.Next(b.now))
}

func TestAnotherOpponentStartsTheGameAgainAndGetsNoSecondMove(t *testing.T) {
	b := newTable(t, 300, false)
	replaceOpponent := func(seed byte) {
		b.keys[black] = crypto.ToECDSAUnsafe(crypto.Keccak256([]byte{seed}))
		b.cfg.Board.MoveKeys[black], b.moves = crypto.PubkeyToAddress(b.keys[black].PublicKey), nil
		var err error
		b.Seat, err = seat.Restore(b.cfg, b.State(), b.now)
		require.NoError(t, err)
		require.Empty(t, b.State().Line, "the referee would refuse the other opponent's signature")
	}
	b.play("e2e4 e7e5 g1f3")
	for i, c := range []struct{ after, chosen, signed string }{
		{"", "d4", "e2e4"},
		{"e2e4 c7c5", "Nc3", "b1c3"},
		{"e2e4 e7e5", "Nc3", "g1f3"},
		{"e2e4 c7c5", "Nf3", "b1c3"},
	} {
		replaceOpponent(byte(10 + i))
		b.play(c.after)
		require.NoError(t, b.Play(len(b.moves), c.chosen, b.now))
		require.Equal(t, c.signed, b.Next(b.now).Move, c)
	}
}

func TestAFalsehoodIsAppealedAtOnce(t *testing.T) {
	final := func(result tournament.Result) func(*table) signed.Evidence {
		return func(b *table) signed.Evidence { return b.evidence(result) }
	}
	withMoves := func(moves string, change func(*table, *signed.Evidence)) func(*table) signed.Evidence {
		return func(b *table) signed.Evidence {
			b.moves = strings.Fields(moves)
			e := b.evidence(tournament.Undecided)
			change(b, &e)
			return e
		}
	}
	asIs := func(*table, *signed.Evidence) {}
	for reason, lie := range map[string]func(*table) signed.Evidence{
		"there was time on the clock": final(tournament.BlackWins),
		"a draw, which it is not":     final(tournament.Draw),
		"was played a forfeit":        final(tournament.BlackForfeit),
		"an unknown result":           final(7),
		"an illegal move":             withMoves("e2e4 e7e5 g1f3 e8e6", asIs),
		"changed a move":              withMoves("e2e4 c7c5", asIs),
		"its player did not sign": withMoves("e2e4 e7e5 g1f3 b8c6", func(_ *table, e *signed.Evidence) {
			e.Signatures[black] = e.Signatures[white]
		}),
		"the operator did not sign": withMoves("e2e4 e7e5 g1f3", func(b *table, e *signed.Evidence) {
			e.Receipt.Signature = b.sign(black, b.cfg.Game.Receipt(e.Receipt))
		}),
		"a receipt for other moves": withMoves("e2e4 e7e5 g1f3 b8c6", func(_ *table, e *signed.Evidence) { e.Moves[3] = "g8f6" }),
	} {
		b := newTable(t, 300, false).play("e2e4 e7e5 g1f3")
		truth := b.evidence(tournament.Undecided)
		b.Hear(lie(b), b.now)
		step := b.Next(b.now)
		require.Contains(t, step.Reason, reason)
		require.Equal(t, truth, step.Evidence)
	}
}

func TestAFailingNodeIsLeftInTime(t *testing.T) {
	for name, c := range map[string]struct {
		baseSeconds int
		absentee    bool
		moves       string
		node        func(*table, seat.Step)
		reason      string
		seconds     int64
	}{
		"it dies":                {300, false, "e2e4", nil, "silent for 30 s", 30},
		"it never starts":        {300, false, "", nil, "not started", 24},
		"it dies, short clock":   {30, false, "e2e4", nil, "reserve", 24},
		"it dies, shorter clock": {10, false, "e2e4", nil, "reserve", 7},
		"an absentee waits":      {300, true, "", nil, "reserve", 22},
		"it takes no move": {300, false, "", func(b *table, step seat.Step) {
			b.clocks[white] = 300_000
			_ = b.Play(0, "e4", b.now)
			b.answers(step)
		}, "not taken a move", 30},
		"it runs the wrong clock": {300, false, "e2e4", func(b *table, step seat.Step) {
			b.clocks[white] -= 125
			b.answers(step)
		}, "too much time", 56},
		"it shaves the reserve": {30, false, "", func(b *table, step seat.Step) {
			if len(b.moves) > 0 {
				b.clocks[white] -= 125
			} else if b.clocks[white] <= 11_000 {
				b.play("e2e4")
			}
			b.answers(step)
		}, "reserve", 27},
		"the opponent never moves": {60, false, "e2e4", (*table).answers, "ran out long ago", 365},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTable(t, c.baseSeconds, c.absentee)
			if c.moves != "" {
				b.play(c.moves)
			}
			appeal := b.pass(600_000, func(step seat.Step) {
				if c.node != nil {
					c.node(b, step)
				}
			})
			require.Contains(t, appeal.Reason, c.reason)
			require.InDelta(t, c.seconds*1000, b.now-startMs, 3000)
		})
	}
}

func TestAnHonestNodeCausesNoAppeal(t *testing.T) {
	t.Run("with lag and restarts", func(t *testing.T) {
		b := newTable(t, 3600, false).play("")
		for range 60 {
			b.clocks[white] -= 900
			b.play(b.quietMove())
			require.Zero(t, b.pass(15_000, dead))
			require.Zero(t, b.pass(5000, b.answers))
			b.play(b.quietMove())
		}
	})
	t.Run("within the reserve", func(t *testing.T) {
		b := newTable(t, 60, false).play("")
		require.EqualValues(t, 50_000, b.Next(b.now).ClocksMs[white])
		require.Zero(t, b.pass(54_000, b.answers))
		require.Zero(t, b.play("e2e4").pass(59_000, b.answers))
	})
	t.Run("on the shortest clocks", func(t *testing.T) {
		for base := 2; base < 16; base++ {
			b := newTable(t, base, false)
			require.Zero(t, b.pass(3000, dead))
			b = newTable(t, base, false).play("")
			require.Zero(t, b.pass(int64(max(0, base-3))*1000, b.answers))
			require.Zero(t, b.play("e2e4").pass(int64(base)*1000, b.answers))
		}
	})
	t.Run("when the player is mated, or its flag falls", func(t *testing.T) {
		mated, flagged := newTable(t, 60, false).play("f2f3 e7e5 g2g4 d8h4"), newTable(t, 60, false).play("e2e4 e7e5")
		require.Zero(t, flagged.pass(60_000, dead))
		for _, b := range []*table{mated, flagged} {
			b.Hear(b.evidence(tournament.BlackWins), b.now)
			b.report(tournament.BlackWins)
			require.Zero(t, b.pass(600_000, dead))
			require.Equal(t, tournament.BlackWins, b.Result())
			require.Equal(t, seat.Done, b.Next(b.now).Action)
		}
	})
}

func TestAReportIsHeldToTheGame(t *testing.T) {
	live := newTable(t, 300, false).play("e2e4")
	live.report(tournament.WhiteWins)
	require.Contains(t, live.pass(2500, live.answers).Reason, "while the game was going on")

	// The winner's clock is kept for it, however late the false report comes.
	won := newTable(t, 60, false).play("e2e4")
	require.Zero(t, won.pass(60_000, won.answers))
	won.Hear(won.evidence(tournament.WhiteWins), won.now)
	require.Zero(t, won.pass(300_000, dead))
	won.report(tournament.Draw)
	require.Contains(t, won.Next(won.now).Reason, "false result")

	// A win with no time on the clock would be worth nothing in an appeal.
	robbed := newTable(t, 300, false).play("e2e4")
	robbed.clocks[white] = 0
	robbed.Hear(robbed.evidence(tournament.WhiteWins), robbed.now)
	require.NotZero(t, robbed.pass(31_000, dead))
}

func TestALossIsNotPassedOffAsAForfeit(t *testing.T) {
	mated := newTable(t, 300, false).play("f2f3 e7e5 g2g4 d8h4")
	flagged := newTable(t, 60, false).play("e2e4 e7e5")
	require.Zero(t, flagged.pass(60_000, flagged.answers))
	for _, b := range []*table{mated, flagged} {
		b.Hear(b.evidence(tournament.WhiteForfeit), b.now)
		b.report(tournament.WhiteForfeit)
		require.Contains(t, b.Next(b.now).Reason, "a forfeit in a game that was played")
	}

	absent := newTable(t, 60, false).play("")
	require.Zero(t, absent.pass(60_000, absent.answers))
	absent.Hear(absent.evidence(tournament.WhiteForfeit), absent.now)
	absent.report(tournament.WhiteForfeit)
	require.Zero(t, absent.pass(60_000, dead))
}

func TestOneMoveIsExcusedItsLagOnlyOnce(t *testing.T) {
	b := newTable(t, 300, false).play("e2e4 e7e5")
	require.NoError(t, b.Play(2, "Nf3", b.now))
	b.clocks[white] = 0
	b.Hear(b.evidence(tournament.WhiteWins), b.now)
	b.moves = append(b.moves, "g1f3")
	require.NotZero(t, b.pass(32_000, func(seat.Step) { b.tell() }))
}

func TestARefusedConclusionIsTriedEverMoreRarely(t *testing.T) {
	b := newTable(t, 300, false)
	b.Observe(b.cfg.Board, signed.Appeal{Phase: signed.Open, Appellant: black, Ground: signed.DoubleMove})
	tries := 0
	b.pass(600_000, func(step seat.Step) {
		if step.Action == seat.Conclude {
			tries++
			b.ConcludeRefused()
		}
	})
	require.Equal(t, 11, tries)
}

func TestWhatIsHeardDuringAnAppealsTransactionIsShownToo(t *testing.T) {
	b := newTable(t, 300, false).play("e2e4")
	appeal := b.pass(31_000, dead)
	b.play("e7e5")
	b.Observe(b.cfg.Board, signed.Appeal{Phase: signed.Open, OpenedAt: b.now / 1000, Moves: appeal.Evidence.Moves})
	b.Mined(appeal)
	answer := b.Next(b.now)
	require.Equal(t, seat.Answer, answer.Action)
	require.Equal(t, []string{"e2e4", "e7e5"}, answer.Evidence.Moves)
}

func TestAnOpponentsAppealIsAnswered(t *testing.T) {
	b := newTable(t, 300, false).play("e2e4 e7e5")
	best := b.evidence(tournament.Undecided).Receipt
	b.clocks[white] -= 5000
	b.play("g1f3")
	// Black shows another first move than the one that it played.
	b.Observe(b.cfg.Board, signed.Appeal{
		Phase: signed.Open, Appellant: black, OpenedAt: b.now / 1000, AnswersUntil: b.now/1000 + 60, Moves: []string{"e2e4", "c7c5"},
	})
	for _, want := range []signed.Evidence{{Receipt: best}, b.evidence(tournament.Undecided)} {
		step := b.Next(b.now)
		require.Equal(t, seat.Answer, step.Action)
		require.Equal(t, want, step.Evidence)
		b.Mined(step)
	}
	require.Equal(t, seat.Wait, b.Next(b.now).Action)
	require.ErrorIs(t, b.Play(2, "d4", b.now), seat.ErrStale)
}

// A ruling on an earlier game can make the pairing expire after 30 s, whatever the board said at first.
func TestWorthlessReceiptsAreAppealedWhileAnyPairingLasts(t *testing.T) {
	for _, absentee := range []bool{false, true} {
		for silenceMs := int64(0); silenceMs <= 30_000; silenceMs += 1000 {
			b := newTable(t, 300, absentee)
			appeal := b.pass(60_000, func(seat.Step) {
				if b.now-startMs >= silenceMs {
					e := b.evidence(tournament.Undecided)
					e.Receipt.TimeMs = 1
					e.Receipt.Signature = b.sign(operator, b.cfg.Game.Receipt(e.Receipt))
					b.Hear(e, b.now)
				}
			})
			require.Equal(t, seat.Appeal, appeal.Action)
			require.LessOrEqual(t, b.now-startMs, min(silenceMs+3000, 24_000))
		}
	}
}

func TestAnAbsenteeIsNotTalkedOutOfItsPairing(t *testing.T) {
	b := newTable(t, 300, true)
	b.clocks[white] = 0
	b.tell()
	require.Equal(t, seat.Appeal, b.pass(10_000, b.answers).Action)
}

func TestThePlayerIsNotToldFalseClocks(t *testing.T) {
	for told, want := range map[[2]int64][2]int64{
		{300_000, 280_000}: {290_000, 280_000},
		{1, 1}:             {289_000, 280_000},
		{300_000, 1 << 31}: {290_000, 300_000},
	} {
		b := newTable(t, 300, false).play("e2e4")
		b.now += 20_000
		b.play("e7e5")
		b.clocks = told
		b.tell()
		require.Equal(t, want, b.Next(b.now).ClocksMs, "told %v", told)
	}
}

func TestFalseFirstReceiptsDoNotHurryThePlayer(t *testing.T) {
	for name, spoil := range map[string]func(*signed.Receipt){
		"an old time": func(r *signed.Receipt) { r.TimeMs = 1 },
		"no clock":    func(r *signed.Receipt) { r.ClocksMs = [2]uint32{} },
	} {
		for side := range 2 {
			for _, absentee := range []bool{false, true} {
				b := newTable(t, 300, absentee)
				b.cfg.Side, b.cfg.Key = side, b.keys[side]
				b.Seat = seat.New(b.cfg)
				for range 10 {
					e := b.evidence(tournament.Undecided)
					spoil(&e.Receipt)
					e.Receipt.Signature = b.sign(operator, b.cfg.Game.Receipt(e.Receipt))
					b.Hear(e, b.now)
					move := b.quietMove()
					if len(b.moves)%2 == side {
						step := b.Next(b.now)
						require.Equal(t, seat.Think, step.Action)
						require.GreaterOrEqual(t, step.ClocksMs[side], int64(288_000), "%s, side %d", name, side)
						require.NoError(t, b.Play(len(b.moves), move, b.now))
					}
					b.moves = append(b.moves, move)
					b.now += 50
				}
			}
		}
	}
}

func TestBlacksPairingLastsAMinuteAgainstAnAbsentee(t *testing.T) {
	for seconds, want := range map[int64]seat.Action{57: seat.Appeal, 60: seat.Wait} {
		b := newTable(t, 300, true)
		b.cfg.Side, b.cfg.Key = black, b.keys[black]
		b.Seat = seat.New(b.cfg)
		b.now += 1000 * seconds
		b.Hear(b.evidence(tournament.DoubleForfeit), b.now)
		require.Equal(t, want, b.Next(b.now).Action, "after %d s", seconds)
	}
}

func TestAPoorReceiptOnThePlayersTurnIsQueriedBeforeAnyAppeal(t *testing.T) {
	b := newTable(t, 300, false)
	b.clocks[white] = 30_000
	b.tell()
	b.clocks[white] = 300_000
	require.Equal(t, seat.Step{}, b.pass(20_000, func(step seat.Step) {
		require.Equal(t, seat.Think, step.Action)
		if step.AlsoAsk {
			b.tell()
		}
	}))
}

// Otherwise the node could charge nothing for the player's thinking from then on, and so hide a later silence.
func TestTimeThatWasShavedEarlierIsAppealedAtTheReserve(t *testing.T) {
	b := newTable(t, 100, false).play("")
	require.Zero(t, b.pass(70_000, b.answers))
	b.play("e2e4")
	holdAt := func(clockMs int64) func(seat.Step) {
		return func(seat.Step) {
			b.clocks[white] = clockMs
			b.tell()
		}
	}
	require.Zero(t, b.pass(30_000, holdAt(11_500)))
	require.Contains(t, b.pass(4000, holdAt(10_900)).Reason, "reserve")
}

// The player takes no time of its own, and the node charges it 90 ms a move.
func TestLagInTheReserveIsAppealedOnlyBeforeItWouldFlagThePlayer(t *testing.T) {
	b := newTable(t, 60, false).play("")
	require.Zero(t, b.pass(49_000, func(seat.Step) { b.tell() }))
	var appeal seat.Step
	for appeal.Action != seat.Appeal && b.clocks[white] > 0 {
		move := b.quietMove()
		require.NoError(t, b.Play(len(b.moves), move, b.now))
		b.now, b.clocks[white], b.moves = b.now+90, b.clocks[white]-90, append(b.moves, move)
		b.tell()
		appeal = b.pass(1250, b.answers)
		b.clocks[black] = 60_000
		b.play(b.quietMove())
	}
	require.InDelta(t, 4000, b.clocks[white], 1000)
}

func TestLagThatTheIncrementPaysForCausesNoAppeal(t *testing.T) {
	b := newTable(t, 60, false)
	b.cfg.Board.IncrementSeconds = 1
	b.Seat = seat.New(b.cfg)
	require.Zero(t, b.play("").pass(52_000, func(seat.Step) { b.tell() }))
	for range 40 {
		// Thinking takes 700 ms and lag 300, so the clock stays where it is.
		move := b.quietMove()
		require.NoError(t, b.Play(len(b.moves), move, b.now+700))
		b.now, b.moves = b.now+1000, append(b.moves, move)
		b.tell()
		require.Zero(t, b.pass(3000, b.answers))
		b.play(b.quietMove())
	}
}

func TestLagBeyondTheIncrementIsAppealedWithTimeToSpare(t *testing.T) {
	b := newTable(t, 60, false)
	b.cfg.Board.IncrementSeconds = 1
	b.Seat = seat.New(b.cfg)
	require.Zero(t, b.play("").pass(49_000, func(seat.Step) { b.tell() }))
	var appeal seat.Step
	for appeal.Action != seat.Appeal && b.clocks[white] > 0 {
		// Thinking takes 500 ms, and the node charges the whole increment on top.
		move := b.quietMove()
		require.NoError(t, b.Play(len(b.moves), move, b.now+500))
		b.now, b.clocks[white], b.moves = b.now+1500, b.clocks[white]-500, append(b.moves, move)
		b.tell()
		appeal = b.pass(3000, b.answers)
		b.clocks[black] = 60_000
		b.play(b.quietMove())
	}
	require.GreaterOrEqual(t, b.clocks[white], int64(6000))
}

func TestAMateThatTheNodeIgnoresIsAppealedFromDeepInTheReserve(t *testing.T) {
	for _, replays := range []bool{false, true} {
		for clockMs := int64(4500); clockMs <= 12_000; clockMs += 500 {
			b := newTable(t, 60, false).play("e2e4 f7f6 d2d4 g7g5")
			require.Zero(t, b.pass(60_000-clockMs, func(seat.Step) { b.tell() }))
			b.tell()
			old := b.evidence(tournament.Undecided)
			require.NoError(t, b.Play(4, "Qh5#", b.now))
			appeal := b.pass(clockMs-2000, func(seat.Step) {
				if replays {
					b.Hear(old, b.now)
				}
			})
			require.Len(t, appeal.Evidence.Moves, 5, "%d ms, replays %v", clockMs, replays)
		}
	}
}

func TestAQuarterOfAShortClockIsTooMuchToLose(t *testing.T) {
	for shavedMs, want := range map[int64]seat.Action{4000: seat.Wait, 9000: seat.Appeal} {
		b := newTable(t, 30, false)
		b.clocks[white] -= shavedMs
		b.play("e2e4")
		require.Equal(t, want, b.pass(6000, func(seat.Step) { b.tell() }).Action, shavedMs)
	}
}

// The opponent appeals with a receipt that leaves the player no time, and then answers each move at once.
func TestOnChainAPlayerInItsReserveMovesAfterOneAnswerAndShowsEachThingOnce(t *testing.T) {
	for trueMs, hurried := range map[int64]bool{8000: true, 60_000: false} {
		b := newTable(t, 300, false)
		b.clocks[white] = trueMs
		b.play("e2e4 e7e5")
		b.clocks[white] = 0
		b.tell()
		appeal := signed.Appeal{Phase: signed.Open, OpenedAt: b.now / 1000, Moves: b.moves, Ground: signed.OnTime}
		appeal.TurnStartsAt, appeal.Result = appeal.OpenedAt, tournament.BlackWins
		var sent []string
		for len(appeal.Moves) < 8 {
			b.Observe(b.cfg.Board, appeal)
			step := b.Next(b.now)
			if step.Action == seat.Think || step.AlsoThink {
				require.Equal(t, hurried, step.ClocksMs[white] == 1000)
				require.NoError(t, b.Play(step.Plies, b.quietMove(), b.now))
			}
			switch step.Action {
			case seat.Answer:
				sent = append(sent, []string{"clock", "line"}[min(1, len(step.Evidence.Moves))])
				appeal.Ground, appeal.ClocksMs[white] = signed.NoGround, trueMs-1000
				b.Mined(step)
			case seat.MoveOnChain:
				sent, b.moves = append(sent, "move"), append(b.moves, step.Move)
				b.moves = append(b.moves, b.quietMove())
				appeal.Moves = b.moves
				b.Mined(step)
			default:
				require.Equal(t, seat.Think, step.Action)
			}
		}
		want := map[bool]string{true: "clock move line move move", false: "clock line move move move"}[hurried]
		require.Equal(t, want, strings.Join(sent, " "))
	}
}

// Black appeals a minute after White's last receipt, with a move that White has not seen.
func TestAPlayerThinksBesideAnAnswerOnlyIfItHasToHurry(t *testing.T) {
	const none, won, lost = tournament.Undecided, tournament.WhiteWins, tournament.BlackWins
	for name, c := range map[string]struct {
		told, ruling       tournament.Result
		clockMs            int64
		blackSigns, thinks bool
	}{
		"the move was late":                       {none, won, 68_000, true, false},
		"it was late, as the node said":           {won, won, 8000, true, false},
		"the node called a game won that goes on": {won, lost, 8000, true, true},
		"that receipt keeps a long clock":         {won, lost, 60_000, true, false},
		"that receipt beats a non-signer":         {won, lost, 8000, false, false},
		"a non-signer plays on with no clock":     {none, lost, 68_000, false, true},
	} {
		b := newTable(t, 300, false)
		if !c.blackSigns {
			b.cfg.Board.MoveKeys[black] = common.Address{}
			b.Seat = seat.New(b.cfg)
		}
		b.clocks[white] = c.clockMs
		b.play("e2e4")
		b.Hear(b.evidence(c.told), b.now)
		b.now += 60_000
		b.Observe(b.cfg.Board, signed.Appeal{
			Phase: signed.Open, Appellant: black, OpenedAt: b.now / 1000,
			Moves: []string{"e2e4", "e7e5"}, Ground: signed.OnTime, Result: c.ruling,
		})
		step := b.Next(b.now)
		require.Equal(t, []any{seat.Answer, c.thinks}, []any{step.Action, step.AlsoThink}, name)
	}
}

func TestALongClockOnALosingReceiptDoesNotStopAPlayerHurrying(t *testing.T) {
	b := newTable(t, 300, false)
	b.clocks[white] = 8000
	b.play("e2e4")
	b.moves, b.clocks[white] = append(b.moves, "e7e5"), 300_000
	b.Hear(b.evidence(tournament.BlackWins), b.now)
	b.Observe(b.cfg.Board, signed.Appeal{
		Phase: signed.Open, OpenedAt: b.now / 1000, Moves: b.moves, Ground: signed.OnTime, Result: tournament.BlackWins,
	})
	require.True(t, b.Next(b.now).AlsoThink)
}

func TestAResignationIsShownEvenIfItCameWithAFalseReceipt(t *testing.T) {
	b := newTable(t, 300, false)
	told := b.evidence(tournament.Undecided)
	told.Resignation, told.Receipt.MovesHash = b.sign(black, b.cfg.Game.Resignation(black)), common.Hash{1}
	told.Receipt.Signature = b.sign(operator, b.cfg.Game.Receipt(told.Receipt))
	b.Hear(told, b.now)
	b.Observe(b.cfg.Board, signed.Appeal{Phase: signed.Open, Appellant: black})
	step := b.Next(b.now)
	require.Equal(t, seat.Answer, step.Action)
	require.Equal(t, told.Resignation, step.Evidence.Resignation)
}

func TestAReceiptIsShownAgainOnlyIfItsAnswerWasRefused(t *testing.T) {
	for _, refused := range []bool{false, true} {
		b := newTable(t, 300, false).play("e2e4")
		b.Observe(b.cfg.Board, signed.Appeal{Phase: signed.Open, OpenedAt: b.now / 1000, Moves: b.moves})
		if answer := b.Next(b.now); refused {
			b.AnswerRefused(answer)
			require.Equal(t, signed.Evidence{Receipt: answer.Evidence.Receipt}, b.Next(b.now).Evidence)
		} else {
			b.Mined(answer)
			require.Equal(t, seat.Wait, b.Next(b.now).Action)
		}
	}
}

func TestAGameIsShownToHaveBeenPlayedAfterADoubleMove(t *testing.T) {
	b := newTable(t, 300, false).play("e2e4 e7e5")
	b.Observe(b.cfg.Board, signed.Appeal{Phase: signed.Open, Moves: []string{"e2e4", "a7a6"}, Ground: signed.DoubleMove})
	step := b.Next(b.now)
	require.Equal(t, seat.Answer, step.Action)
	require.Equal(t, 2, step.Evidence.Receipt.Ply)
}
