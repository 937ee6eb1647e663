package orchestrator_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

// outbid has White send a call that is mined before any of the node's. Nothing is mined by itself until mineAgain.
func (m *match) outbid(call protocol.Call) {
	testenv.Call(m.t, m.RPCURL, "evm_setAutomine", false)
	testenv.Call(m.t, m.RPCURL, "eth_sendTransaction", map[string]any{
		"from": m.agents[white].Address(), "to": call.To, "data": hexutil.Encode(call.Data), "gas": "0x200000",
		"maxFeePerGas": "0x1000000000", "maxPriorityFeePerGas": "0x1000000000",
	})
}

func (m *match) mineAgain() {
	testenv.Call(m.t, m.RPCURL, "anvil_mine", 2, 0)
	testenv.Call(m.t, m.RPCURL, "evm_setAutomine", true)
}

// awaitStep waits until the node's transaction for a step of the appeal has a state.
func (m *match) awaitStep(step, state string) {
	testenv.Until(m.t, step+" is "+state, func() (found bool) {
		const query = `SELECT COUNT(*) > 0 FROM outbox WHERE label LIKE 't1/r1/g0/%s' AND state = '%s'`
		m.Query(m.t, &found, fmt.Sprintf(query, step, state))
		return found
	})
}

func (m *match) awaitBroadcast() {
	testenv.Until(m.t, "the node's transaction waits to be mined", func() bool {
		return testenv.Call(m.t, m.RPCURL, "txpool_status").(map[string]any)["pending"] != "0x0"
	})
}

func TestLongARelayThatIsOvertakenHoldsNothingUp(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{signers: bothSign})
	m.appeal(nil, nil)
	m.playOnChain(foolsMate[:1], 0)
	m.await("the move on chain is mirrored", func(g client.Game) bool { return g.MoveCount == 1 })
	testenv.Call(t, m.RPCURL, "evm_setAutomine", false)
	moves, answered := foolsMate[:2], make(chan struct{})
	go func() {
		defer close(answered)
		move := client.MoveRequest{Move: moves[1], Signature: hexutil.Encode(m.signature(moves))}
		_, _ = m.as(black).Move(t.Context(), firstGame, move)
	}()
	m.awaitBroadcast()
	m.outbid(m.Deployment.MoveOnChain(firstPool, moves[1], m.signature(moves)))
	m.mineAgain()
	<-answered
	m.awaitStep("moves/1", "reverted")
	m.playOnChain(foolsMate, 2)
	m.await("the move on chain is mirrored", func(g client.Game) bool { return g.MoveCount == 3 })
	m.play(foolsMate, 3)
	m.awaitAppeal(4, client.GroundBoard)
	m.awaitRuling(client.GroundBoard, client.BlackWins)
}

func TestLongAnAnswerHasGasForASecondMoveThatLandsFirst(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{signers: whiteSigns})
	moves := longGame(t, 80)
	old := m.play(moves[:78], 0).Receipt
	m.play(moves, 78)
	board, err := rules.Replay(moves[:78])
	require.NoError(t, err)
	other, err := board.Parse(board.Legal()[(7*78+1)%len(board.Legal())])
	require.NoError(t, err)
	second := slices.Concat(moves[:78], []string{other.UCI})

	m.restart(func() {
		m.appeal(moves[:78], old)
		testenv.Call(t, m.RPCURL, "evm_setAutomine", false)
	})
	m.awaitBroadcast()
	m.outbid(m.Deployment.MoveOnChain(firstPool, other.UCI, m.signature(second)))
	m.mineAgain()
	m.awaitAppeal(79, client.GroundDoubleMove)
	var answers int
	m.Query(t, &answers, `SELECT MAX(nonce) - (SELECT nonce FROM outbox WHERE label = 't1/r1/pair') FROM outbox`)
	assert.Equal(t, 1, answers, "the first answer was enough")
	game := m.awaitRuling(client.GroundDoubleMove, client.BlackWins)
	assert.Equal(t, []any{"double_move", second}, []any{game.Termination, game.UCIMoves})
	assert.Equal(t, m.agents[black].Address(), m.complete())
	m.audit()
}

func TestLongAFlagWaitsForAnAppealInABlockThatIsNotFinal(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{signers: whiteSigns})
	timely := m.play(foolsMate[:2], 0).Receipt
	m.restart(func() {
		m.Config.Finality = 10
		testenv.Call(t, m.RPCURL, "anvil_mine", 10, 0)
		m.appeal(foolsMate[:2], timely)
		m.drainClock(2)
	})
	// Only the fallen flag has the node mine the blocks that make the appeal final.
	game := m.await("the appeal is read", func(g client.Game) bool {
		m.fresh(white)
		require.NotEqual(t, client.GameCompleted, g.Status)
		return g.Appeal != nil
	})
	assert.Zero(t, game.WhiteTimeMs)
	m.await("White has its clock back", func(g client.Game) bool {
		m.pass(0)
		require.NotEqual(t, client.GameCompleted, g.Status)
		return g.WhiteTimeMs > 1000*baseSeconds/2
	})
}

func longGame(b testing.TB, plies int) (moves []string) {
	for board := rules.NewGame(); len(moves) < plies; {
		require.NotEmpty(b, board.Legal())
		move, err := board.Parse(board.Legal()[7*len(moves)%len(board.Legal())])
		require.NoError(b, err)
		board.Play(move)
		moves = append(moves, move.UCI)
	}
	return moves
}
