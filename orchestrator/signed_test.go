package orchestrator_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

func TestASignerIsHeldToItsKeyAndGivenTrueReceipts(t *testing.T) {
	m := startMatch(t, setup{signers: whiteSigns})
	first := scholarsMate[:1]
	for signature, code := range map[string]string{
		"": "missing_signature", "0x12": "bad_signature",
		hexutil.Encode(m.signature([]string{"d2d4"})):                    "bad_signature",
		hexutil.Encode(m.sign(m.agents[white].Key, m.moveDigest(first))): "bad_signature",
	} {
		_, refusal := m.post(first, signature)
		require.NotNil(t, refusal)
		assert.Equal(t, []any{400, code, 0}, []any{refusal.Status, refusal.Code, refusal.Info.MoveCount})
	}

	// Some libraries leave out 0x, and end a signature in 0 or 1.
	otherForm := m.signature(first)
	otherForm[64] -= 27
	info, refusal := m.post(first, fmt.Sprintf(" %X\n", otherForm))
	require.Nil(t, refusal)
	assert.Equal(t, hexutil.Encode(m.signature(first)), info.WhiteSignature)
	assert.Equal(t, info.Receipt, m.play(first, 0).Receipt, "a retry")
	info, refusal = m.post(scholarsMate[:2], "a player who does not sign may send anything")
	require.Nil(t, refusal)
	assert.Empty(t, info.BlackSignature)
	require.Contains(t, m.moveBySocket(scholarsMate[:3]), hexutil.Encode(m.signature(scholarsMate[:3])))

	before := m.await("the move is played", func(g client.Game) bool { return g.MoveCount == 3 })
	m.restart(func() { m.pass(1000) })
	after := m.await("the game is back", func(g client.Game) bool { return g.MoveCount == 3 })
	assert.Equal(t, before.Proof, after.Proof)
	assert.Equal(t, client.Signers{White: true}, after.Signed)

	fresh := m.receipt(m.fresh(white).Receipt)
	assert.Equal(t, signed.HashMoves(common.Hash{}, scholarsMate[:3]...), fresh.MovesHash)
	assert.LessOrEqual(t, fresh.ClocksMs[white], uint32(baseSeconds+2*2)*1000)
	assert.Greater(t, fresh.TimeMs, before.Receipt.TimeMs+990_000, "it has the chain's time, not the wall's")
	testenv.Call(t, m.RPCURL, "evm_mine")
	// Anvil rounds to seconds twice, as it jumps and as it mines.
	assert.Less(t, fresh.TimeMs, 1000*(m.chainTime()+2))
	testenv.Until(t, "a flood of requests is refused", func() bool {
		for range 20 {
			if refusal := m.call(white, http.MethodGet, "receipt", nil, new(client.Game)); refusal != nil {
				return refusal.Code == "rate_limited"
			}
		}
		return false
	})

	assert.Equal(t, "missing_signature", m.resign(white, nil).Code)
	assert.Equal(t, "bad_signature", m.resign(white, m.signature(first)).Code)
	assert.Equal(t, "bad_signature", m.resign(white, m.sign(m.keys[white], m.messages().Resignation(int(black)))).Code)
	resignation := m.sign(m.keys[white], m.messages().Resignation(int(white)))
	require.Nil(t, m.resign(white, resignation))
	assert.Equal(t, tournament.BlackWins, m.receipt(m.fresh(black).Receipt).Result)
	assert.Equal(t, hexutil.Encode(resignation), m.record().Resignation)
	assert.Equal(t, m.agents[black].Address(), m.complete())
	m.audit()
}

// moveBySocket sends White's last move, and returns the ack.
func (m *match) moveBySocket(moves []string) string {
	conn, response, err := websocket.DefaultDialer.Dial("ws"+m.URL[len("http"):]+"/socket.io/?EIO=4&transport=websocket", nil)
	require.NoError(m.t, err)
	defer response.Body.Close()
	defer conn.Close()
	for {
		_, packet, err := conn.ReadMessage()
		require.NoError(m.t, err)
		switch text := string(packet); {
		case strings.HasPrefix(text, "0"):
			err = conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, `40{"token":%q}`, m.tokens[white]))
		case strings.HasPrefix(text, "40"):
			err = conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil,
				`421["game:move",{"gameId":%q,"move":%q,"signature":"0x%x"}]`, firstGame, moves[len(moves)-1], m.signature(moves)))
		case strings.HasPrefix(text, "431"):
			return text
		}
		require.NoError(m.t, err)
	}
}

func TestPrizesAndBetsWaitForTheWindowAndForAppeals(t *testing.T) {
	m := enterMatch(t, setup{signers: bothSign, adjust: withBetting})
	pool := func() client.Pool {
		pool, _ := m.public().Pool(t.Context(), firstGame)
		return pool
	}
	bettor := nodetest.Agents(t, m.URL, 1)[0]
	testenv.Until(t, "the pool is open", func() bool { return pool().Status == client.PoolOpen })
	require.NoError(t, bettor.Wallet.Bet(t.Context(), firstPool, client.BlackWins, client.OneUSDC))
	m.pass(3600)
	m.await("the game has started", func(g client.Game) bool { return g.Status == client.GameInProgress })
	m.play(foolsMate, 0)
	until := m.awaitReport().AppealsUntil

	m.pass(int(until-m.chainTime()) - answerSeconds + 1)
	m.appeal(nil, nil)
	m.awaitAppeal(4, client.GroundBoard)
	waiting, err := m.public().Tournament(t.Context(), 1)
	require.NoError(t, err)
	assert.Equal(t, []any{until, 1, ""}, []any{waiting.AppealsUntil, waiting.OpenAppeals, waiting.Problem})
	assert.Equal(t, client.PoolClosed, pool().Status)
	for path, want := range map[string]string{"/api/health": `"openAppeals":1`, "/metrics": "chessbots_appeals_open 1"} {
		testenv.Until(t, path+" shows the appeal", func() bool {
			response, err := http.Get(m.URL + path)
			require.NoError(t, err)
			defer response.Body.Close()
			body, _ := io.ReadAll(response.Body)
			return strings.Contains(string(body), want)
		})
	}

	m.awaitRuling(client.GroundBoard, client.BlackWins)
	assert.Equal(t, m.agents[black].Address(), nodetest.AwaitStatus(t, m.URL, 1, client.Completed).Winners[0])
	testenv.Until(t, "the pool is settled", func() bool { return pool().Status == client.PoolSettled })
	m.audit()
}

func TestLongTheRoundAfterAShortOneWaitsWithoutAProblem(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{signers: whiteSigns, cycles: 2})
	_, err := m.as(black).Resign(t.Context(), firstGame)
	require.NoError(t, err)
	testenv.Until(t, "the next round is paired", func() bool {
		row, err := m.public().Tournament(t.Context(), 1)
		require.NoError(t, err)
		require.Empty(t, row.Problem)
		return row.CurrentRound == 2
	})
}
