package orchestrator_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func (m *match) forgeReport() {
	m.send(operator, m.Deployment.SubmitResults(1, 1, []byte{byte(tournament.BlackWins)}, [][32]byte{{1}}))
}

// awaitProblem waits until the tournament and the node's health both tell of it.
func (m *match) awaitProblem(text string) {
	m.t.Helper()
	testenv.Until(m.t, "the problem is: "+text, func() bool {
		row, _ := m.public().Tournament(m.t.Context(), 1)
		health, err := http.Get(m.URL + "/api/health")
		require.NoError(m.t, err)
		defer health.Body.Close()
		return strings.HasPrefix(row.Problem, text) && health.StatusCode == http.StatusServiceUnavailable
	})
}

func TestLongTheNodeDoesNotCompleteAfterAForgedReport(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{})
	m.forgeReport()
	m.awaitProblem("halted: the stored games are not those")
	m.pass(windowSeconds)
	m.awaitProblem("alarm: the final results are not those")
	var sent int
	m.Query(t, &sent, `SELECT COUNT(*) FROM outbox WHERE label = 't1/complete'`)
	assert.Zero(t, sent)

	m.send(m.agents[black].Key, m.Deployment.CompleteTournament(1))
	testenv.Until(t, "the alarm has ended", func() bool {
		row, _ := m.public().Tournament(t.Context(), 1)
		return row.Status == client.Completed && row.Problem == ""
	})
}

func TestLongAReportForgedBeforeTheGamesStartHalts(t *testing.T) {
	testenv.Long(t)
	m := enterMatch(t, setup{cycles: 2, adjust: withBetting})
	m.restart(func() {
		m.pass(3600)
		m.forgeReport()
	})
	m.awaitProblem("halted: the stored games are not those")
}

func TestLongARestoredDatabaseDoubtsAReportAndCompletesAfterItsWindow(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{})
	m.restart(func() {
		m.forgeReport()
		require.NoError(t, node.MarkRestored(t.Context(), m.Config.DataDir, m.Config.Database))
	})
	m.awaitProblem("alarm: a round that this database did not play")
	assert.Equal(t, m.agents[black].Address(), m.complete())
}

func TestLongASwissRoundIsPairedByTheRulingAndNotTheReport(t *testing.T) {
	testenv.Long(t)
	m := startMatch(t, setup{signers: whiteSigns, otherBoard: true, swiss: true})
	m.play(foolsMate[:2], 0)
	require.Nil(t, m.resign(black, nil))
	testenv.Call(t, m.RPCURL, "evm_setAutomine", false)
	m.resignOtherBoard()
	m.awaitBroadcast()
	// White, who is reported as the winner, shows a second first move before the node can pair.
	m.restart(func() {
		m.mineAgain()
		m.appeal(scholarsMate[:1], nil)
	})
	require.Equal(t, client.WhiteWins, m.awaitReport().Result)
	m.awaitAppeal(1, client.GroundDoubleMove)
	m.awaitRuling(client.GroundDoubleMove, client.BlackWins)

	var top client.Game
	testenv.Until(t, "the next round is paired", func() bool {
		top, _ = m.public().Game(t.Context(), "t1-r2-g0")
		return top.Status != ""
	})
	assert.ElementsMatch(t, []string{m.agents[black].Address(), m.agents[3].Address()}, []string{top.White, top.Black})
}
