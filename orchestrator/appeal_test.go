package orchestrator_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
	"github.com/chessbots-node/chessbots/internal/verify/verifytest"
)

func TestAPlainBotPlaysAnAppellantOnChainWithoutNoticing(t *testing.T) {
	m := startMatch(t, setup{signers: whiteSigns})
	heard, watched := m.plainBot(foolsMate), m.watchAppeal()
	testenv.Until(t, "the bot is connected", func() bool { return len(heard()) > 0 })
	m.appeal(nil, nil)
	m.playOnChain(foolsMate, 0)
	m.awaitAppeal(4, client.GroundBoard)
	ended := m.pgn()
	game := m.awaitRuling(client.GroundBoard, client.BlackWins)

	var plies []int
	for _, turn := range heard() {
		plies = append(plies, turn.MoveCount)
		assert.Equal(t, turn.MoveCount, m.receipt(turn.Receipt).Ply)
		if turn.MoveCount%2 == 1 {
			assert.Equal(t, hexutil.Encode(m.signature(foolsMate[:turn.MoveCount])), turn.WhiteSignature)
		}
	}
	assert.Equal(t, []int{0, 1, 2, 3, 4, 4}, plies, "the start, each move and the end, once")
	assert.Equal(t, "white", game.Appeal.Appellant)
	testenv.Until(t, "the spectator has heard of the appeal and its ruling", func() bool {
		return slices.Equal(watched(), []string{"open undecided", "decided black_wins"})
	})
	assert.Equal(t, ended, m.pgn(), "the PGN that the game ended with stays")
	assert.Equal(t, client.GroundBoard, m.record().Ruling)
	assert.Equal(t, m.agents[black].Address(), m.complete())
	m.audit()
}

func TestAnAppealTakesNothingOffTheOpponentsClock(t *testing.T) {
	m := startMatch(t, setup{signers: bothSign})
	last := m.play(foolsMate[:2], 0)
	m.appeal(foolsMate[:2], last.Receipt)
	m.awaitAppeal(2, "")
	chain, err := ethclient.Dial(m.RPCURL)
	require.NoError(t, err)
	defer chain.Close()
	appeal, err := m.Deployment.GetAppeal(firstPool).Read(t.Context(), chain)
	require.NoError(t, err)
	assert.GreaterOrEqual(t, appeal.ClocksMs[black], last.BlackTimeMs)
}

func TestLongALosersAppealGainsNothing(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	// In each, White loses, and appeals with a receipt from after the first two plies.
	mate := func(m *match) { m.play(foolsMate, 2) }
	second := []string{"f2f3", "e7e5", "e2e4"}
	for name, c := range map[string]struct {
		lose   func(*match)
		shown  []string
		plies  int
		ground string
	}{
		"after mate, with an old receipt": {mate, foolsMate[:2], 4, client.GroundBoard},
		"with a second move":              {mate, second, 3, client.GroundDoubleMove},
		"after resigning": {func(m *match) {
			require.Nil(m.t, m.resign(white, m.sign(m.keys[white], m.messages().Resignation(int(white)))))
		}, second, 3, client.GroundResignation},
		"with a move after its flag": {func(m *match) {
			m.flagMover(2, func() { m.pass(baseSeconds + 10) })
			_, refusal := m.post(second, hexutil.Encode(m.signature(second)))
			require.Equal(m.t, "game_over", refusal.Code)
		}, second, 3, client.GroundTime},
	} {
		for report, otherBoard := range map[string]bool{" and the report": false, " and before the report": true} {
			t.Run(name+report, func(t *testing.T) {
				m := startMatch(t, setup{signers: whiteSigns, otherBoard: otherBoard})
				old := m.play(foolsMate[:2], 0).Receipt
				c.lose(m)
				if !otherBoard {
					m.awaitReport()
				}
				lost := m.pgn()
				m.appeal(c.shown, old)
				m.awaitAppeal(c.plies, c.ground)
				m.awaitRuling(c.ground, client.BlackWins)
				if otherBoard {
					m.resignOtherBoard()
					m.awaitReport()
				} else {
					assert.Equal(t, m.agents[black].Address(), m.complete())
					m.audit()
				}
				assert.Equal(t, lost, m.pgn())
			})
		}
	}
}

func (m *match) resignOtherBoard() {
	_, err := client.New(m.URL, m.agents[2].Key).Resign(m.t.Context(), "t1-r1-g1")
	require.NoError(m.t, err)
}

func TestLongASignerPlaysOnThroughTheGatewayAndTheChainFlagsTheOther(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{signers: bothSign})
	old := m.play(scholarsMate[:1], 0).Receipt
	m.pass(1000)
	m.play(scholarsMate[:2], 1)
	m.appeal(scholarsMate[:1], old)
	m.playOnChain(scholarsMate[:3], 2)
	m.await("the move on chain is mirrored", func(g client.Game) bool { return g.MoveCount == 3 })
	assert.Greater(t, m.fresh(black).BlackTimeMs, int64(baseSeconds-500)*1000, "the old receipt takes nothing from Black")

	info := m.play(scholarsMate[:4], 3)
	assert.Equal(t, 4, m.receipt(info.Receipt).Ply)
	shown := m.await("the appeal is shown", func(g client.Game) bool { return g.Appeal != nil })
	assert.Equal(t, 4, shown.Appeal.MoveCount, "a signer's move is acknowledged only once it is mined")

	_, refusal := m.post(scholarsMate[:5], hexutil.Encode(m.signature(scholarsMate[:5])))
	require.Equal(t, "move_on_chain", refusal.Code, "the appellant pays for its own moves")

	m.restart(func() { m.pass(baseSeconds + answerSeconds) })
	_, refusal = m.post(scholarsMate[:5], hexutil.Encode(m.signature(scholarsMate[:5])))
	require.NotNil(t, refusal, "a move after the flag fell on chain gets no receipt")
	game := m.awaitRuling(client.GroundTime, client.BlackWins)
	assert.Equal(t, []any{"timeout", 4, int64(0)}, []any{game.Termination, game.MoveCount, game.WhiteTimeMs})
	assert.Equal(t, m.agents[black].Address(), m.complete())
	m.audit()
}

func TestLongAnOutageInMidAppealCostsAPlayerWhoDoesNotSignNothing(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{signers: whiteSigns})
	m.appeal(scholarsMate[:2], m.play(scholarsMate[:2], 0).Receipt)
	m.awaitAppeal(2, "")
	m.restart(func() {
		m.moveOnChain(scholarsMate[:3])
		m.pass(3 * baseSeconds)
	})
	game := m.await("the move on chain is mirrored", func(g client.Game) bool { return g.MoveCount == 3 })
	assert.Greater(t, game.BlackTimeMs, int64(baseSeconds-500)*1000)
	m.play(scholarsMate[:4], 3)
	m.playOnChain(scholarsMate[:5], 4)
	m.await("the move on chain is mirrored", func(g client.Game) bool { return g.MoveCount == 5 })

	require.Nil(t, m.resign(black, nil))
	m.awaitAppeal(5, client.GroundTime)
	assert.Equal(t, "resignation", m.awaitRuling(client.GroundTime, client.WhiteWins).Termination)
	assert.Equal(t, m.agents[white].Address(), m.complete())
	m.audit()
}

func TestLongAPlayerWhoDoesNotSignIsFlaggedByAFinalReceipt(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{signers: whiteSigns})
	m.appeal(scholarsMate[:3], m.play(scholarsMate[:3], 0).Receipt)
	m.awaitAppeal(3, "")
	m.flagMover(3, func() {})
	m.awaitAppeal(3, client.GroundTime)
	assert.Equal(t, "timeout", m.awaitRuling(client.GroundTime, client.WhiteWins).Termination)
	assert.Equal(t, m.agents[white].Address(), m.complete())
	m.audit()
}

func TestLongAGameMayBeAppealedBeforeTheNodeStartsIt(t *testing.T) {
	testenv.Long(t)
	m := enterMatch(t, setup{signers: whiteSigns, adjust: withBetting})
	m.restart(func() {
		m.pass(3600)
		m.appeal(foolsMate[:1], nil)
	})
	m.plainBot(foolsMate)
	m.playOnChain(foolsMate, 2)
	m.awaitAppeal(4, client.GroundBoard)
	m.awaitRuling(client.GroundBoard, client.BlackWins)
	assert.Equal(t, m.agents[black].Address(), m.complete())
	m.audit()
}

func TestLongADismissalGivesTheGameBack(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{signers: bothSign})
	old := m.play(foolsMate[:2], 0).Receipt
	m.restart(func() {
		m.pass(baseSeconds + 10)
		m.appeal(foolsMate[:2], old)
		m.pass(answerSeconds)
		m.send(m.agents[white].Key, m.Deployment.Conclude(firstPool))
	})
	m.awaitRuling(client.GroundDismissed, client.Undecided)
	m.play(foolsMate, 2)
	assert.Empty(t, m.record().Ruling)
	assert.Equal(t, m.agents[black].Address(), m.complete())
	m.audit()
}

func TestLongARulingMadeWhileTheNodeWasDownEndsItsGame(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{signers: bothSign})
	old := m.play(scholarsMate[:2], 0).Receipt
	m.restart(func() {
		m.appeal(scholarsMate[:2], old)
		for plies := 3; plies <= len(scholarsMate); plies++ {
			m.moveOnChain(scholarsMate[:plies])
		}
		m.pass(answerSeconds)
		m.send(m.agents[white].Key, m.Deployment.Conclude(firstPool))
	})
	game := m.awaitRuling(client.GroundBoard, client.WhiteWins)
	assert.Equal(t, scholarsMate, game.UCIMoves)
	assert.Equal(t, rules.Checkmate, m.record().Termination)
	assert.Equal(t, m.agents[white].Address(), m.complete())
	m.audit()
}

func TestLongAGameThatWasFlaggedTooSoonGoesOnAndChangesTheStandings(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{signers: whiteSigns, cycles: 2})
	timely := m.play(scholarsMate[:2], 0).Receipt
	m.flagMover(2, func() {})
	reported, flagged := m.awaitReport(), m.pgn()
	require.Equal(t, client.BlackWins, reported.Result)
	const secondGame = "t1-r2-g0"
	m.pass(int(signed.RoundGap.Seconds()))
	testenv.Until(t, "the next round has started", func() bool {
		game, _ := m.public().Game(t.Context(), secondGame)
		return game.Status == client.GameInProgress
	})

	heard := m.plainBot(scholarsMate)
	m.appeal(scholarsMate[:2], timely)
	m.await("the game is live again", func(g client.Game) bool { return g.Status == client.GameInProgress })
	_, err := m.as(black).Resign(t.Context(), secondGame)
	require.NoError(t, err)
	m.playOnChain(scholarsMate, 2)
	m.awaitAppeal(len(scholarsMate), client.GroundBoard)
	game := m.awaitRuling(client.GroundBoard, client.WhiteWins)

	assert.False(t, slices.ContainsFunc(heard(), func(turn client.Turn) bool { return turn.MoveCount < 2 }), "old moves")
	assert.Equal(t, []any{flagged, reported.PGNHash}, []any{m.pgn(), game.PGNHash}, "a reported PGN keeps its bytes")
	assert.Equal(t, m.agents[white].Address(), m.complete())
	standings, err := m.public().Standings(t.Context(), 1)
	require.NoError(t, err)
	assert.InDelta(t, 2, standings[0].Score, 0)
	record, err := m.public().AgentRecord(t.Context(), m.agents[white].Address(), client.GameQuery{})
	require.NoError(t, err)
	assert.Equal(t, []int{2, 0}, []int{record.Wins, record.Losses})
	mismatches := verifytest.Audit(t, m.RPCURL, m.Deployment.Tournament, 1, m.URL).Mismatches
	require.Len(t, mismatches, 1)
	assert.Contains(t, mismatches[0].What, "report was false")
}

func TestLongAppealsAreAnsweredInATournamentThatAForgedReportHasHalted(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{signers: whiteSigns, cycles: 2})
	receipt := m.play(scholarsMate[:2], 0).Receipt
	m.plainBot(scholarsMate)
	m.forgeReport()
	halted := func() bool {
		tournament, _ := m.public().Tournament(t.Context(), 1)
		return strings.HasPrefix(tournament.Problem, "halted") && tournament.CurrentRound == 1
	}
	testenv.Until(t, "the tournament has halted", halted)
	m.appeal(scholarsMate[:2], receipt)
	m.playOnChain(scholarsMate, 2)
	m.awaitAppeal(len(scholarsMate), client.GroundBoard)
	assert.Equal(t, scholarsMate, m.awaitRuling(client.GroundBoard, client.WhiteWins).UCIMoves)
	assert.True(t, halted())
}

func TestLongAMoveForgedForAPlayerWhoDoesNotSignIsNotHeldAgainstIt(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{signers: whiteSigns})
	old := m.play(foolsMate[:1], 0).Receipt
	m.play([]string{"f2f3", "d7d5"}, 1)
	m.restart(func() {
		m.appeal(foolsMate[:1], old)
		m.send(operator, m.Deployment.MoveOnChain(firstPool, foolsMate[1], m.sign(operator, m.moveDigest(foolsMate[:2]))))
	})
	m.await("the game has the chain's moves", func(g client.Game) bool {
		return g.Status == client.GameInProgress && slices.Equal(g.UCIMoves, foolsMate[:2])
	})
	m.plainBot(foolsMate)
	m.playOnChain(foolsMate, 2)
	m.awaitAppeal(4, client.GroundBoard)
	m.awaitRuling(client.GroundBoard, client.BlackWins)
	assert.Equal(t, m.agents[black].Address(), m.complete())
}

func TestLongAChangeOfOperatorInMidAppealCostsAPlayerWhoDoesNotSignNothing(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{signers: whiteSigns})
	appoint := func(account common.Address) {
		m.send(operator, protocol.Call{To: m.Deployment.Tournament, Data: bindings.NewChessBotsTournament().PackSetOperator(account)})
	}
	m.plainBot(scholarsMate)
	m.appeal(nil, nil)
	m.awaitAppeal(0, "")

	// The node is replaced but still runs, and the appellant has the referee take the new key.
	appoint(common.Address{1})
	m.send(m.agents[white].Key, m.Deployment.Answer(firstPool, signed.Evidence{}))
	m.playOnChain(scholarsMate[:1], 0)
	m.awaitAppeal(2, "")

	// Now the node is the new operator, and the referee holds the key of the one before.
	appoint(devchain.Address(node.DevOperator))
	m.playOnChain(scholarsMate, 2)
	m.awaitAppeal(len(scholarsMate), client.GroundBoard)
	m.awaitRuling(client.GroundBoard, client.WhiteWins)
	assert.Equal(t, m.agents[white].Address(), m.complete())
	m.audit()
}

func TestLongCancellingEndsAnAppeal(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{signers: whiteSigns})
	m.appeal(nil, nil)
	m.awaitAppeal(0, "")
	cancelled, err := nodetest.Admin(m.URL).CancelTournament(t.Context(), 1)
	require.NoError(t, err)
	assert.Zero(t, cancelled.OpenAppeals)
	game := m.await("the game is aborted", func(g client.Game) bool { return g.Status == client.GameAborted })
	assert.Equal(t, client.AppealCancelled, game.Appeal.Status)

	// The referee still takes a move. The index has passed it once it has a later tournament.
	m.moveOnChain(foolsMate[:1])
	nodetest.Create(t, m.URL, "legends", 4)
	after, err := m.public().Game(t.Context(), firstGame)
	require.NoError(t, err)
	assert.Equal(t, game.Appeal, after.Appeal)
}

func TestLongASecondNodeGivesTheHostsReceiptsAndTakesOverAnAppeal(t *testing.T) {
	testenv.Long(t)
	database := testenv.StartPostgres(t).URL
	m := startMatch(t, setup{signers: whiteSigns, adjust: func(cfg *node.Config) { cfg.Database = database }})
	second := nodetest.Start(t, func(cfg *node.Config) {
		*cfg = m.Config
		cfg.DataDir = t.TempDir()
	})
	m.gateways = [2]string{second.URL, second.URL}
	heard := m.plainBot(scholarsMate)
	_, refusal := m.post(scholarsMate[:1], "")
	require.Equal(t, "missing_signature", refusal.Code)
	m.play(scholarsMate[:1], 0)
	onHost := m.await("Black has replied", func(g client.Game) bool { return g.MoveCount == 2 })
	testenv.Until(t, "the second node has told of that", func() bool {
		return slices.ContainsFunc(heard(), func(turn client.Turn) bool { return assert.ObjectsAreEqual(onHost.Proof, turn.Proof) })
	})

	fresh := m.fresh(white).Receipt
	assert.Equal(t, 2, fresh.Ply)
	m.appeal(scholarsMate[:2], fresh)
	m.playOnChain(scholarsMate[:3], 2)
	m.awaitAppeal(4, "")
	m.Stop()
	m.Node = second
	m.playOnChain(scholarsMate, 4)
	m.awaitAppeal(len(scholarsMate), client.GroundBoard)
	m.awaitRuling(client.GroundBoard, client.WhiteWins)
	assert.Equal(t, m.agents[white].Address(), m.complete())
	m.audit()
}
