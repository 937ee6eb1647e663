package serve_test

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// wander moves at random, so that a replayed move would differ, and resigns after so many plies.
// It avoids giving mate, so that a game lasts until then.
func wander(plies int) client.Player {
	return func(_ context.Context, game client.Game) (string, error) {
		if game.MoveCount >= plies {
			return "", client.ErrResign
		}
		for {
			if move := game.LegalMoves[rand.IntN(len(game.LegalMoves))]; move[len(move)-1] != '#' || rand.IntN(1000) == 0 {
				return move, nil
			}
		}
	}
}

// throughStoreOutage plays a tournament, in the middle of which the store takes no writes for a while.
func (s *site) throughStoreOutage(fail, mend func()) {
	agents := s.players()
	nodetest.Play(s.t, wander(30), agents...)
	nodetest.Enter(s.t, nodetest.Create(s.t, s.URL, "legends", 4), agents...)
	before := s.awaitPlies("t1-r1-g0", 4)

	fail()
	s.awaitTrouble("database takes no writes")
	require.Zero(s.t, s.metric("chessbots_store_writable"))
	frozen := s.awaitPlies("t1-r1-g0", 4)
	time.Sleep(30 * time.Second)
	require.Equal(s.t, frozen.Moves, s.awaitPlies("t1-r1-g0", 4).Moves)
	mend()

	after := s.awaitPlies("t1-r1-g0", frozen.MoveCount+2)
	require.Equal(s.t, frozen.Moves, after.Moves[:frozen.MoveCount])
	// Each move adds ten seconds, so a clock that had run through the outage would be far short of this.
	increments := int64(after.MoveCount-before.MoveCount) * 10_000
	require.Greater(s.t, after.WhiteTimeMs+after.BlackTimeMs, before.WhiteTimeMs+before.BlackTimeMs+increments-20_000)
	s.requirePaidOnce(1)
	testenv.Until(s.t, "the node is healthy", s.Healthy)
}

func TestLongADatabaseRestartLosesNothing(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	s, cluster := newSite(t), testenv.StartPostgres(t)
	s.serveQuickly("--database", cluster.URL)
	s.throughStoreOutage(cluster.Crash, cluster.Start)
}

func TestLongAnOperatorWithoutGasStopsVisiblyAndRecovers(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	s := newSite(t)
	s.serveQuickly()
	agents := s.players()
	nodetest.Play(t, wander(30), agents...)
	nodetest.Enter(t, nodetest.Create(t, s.URL, "legends", 4), agents...)
	s.awaitPlies("t1-r1-g0", 1)

	testenv.Call(t, s.anvil, "anvil_setBalance", devchain.Address(operator), "0x0")
	s.awaitTrouble("low on gas")
	testenv.Until(t, "the results are waiting", func() bool { return s.metric("chessbots_transactions_waiting") == 1 })
	require.Zero(t, s.metric("chessbots_operator_balance"))
	time.Sleep(15 * time.Second)
	require.Equal(t, 1, nodetest.AwaitStatus(t, s.URL, 1, client.RoundActive).CurrentRound)

	testenv.Call(t, s.anvil, "anvil_setBalance", devchain.Address(operator), "0xde0b6b3a7640000")
	s.requirePaidOnce(1)
	testenv.Until(t, "the node is healthy", s.Healthy)
}
