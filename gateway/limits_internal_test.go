package gateway

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/semaphore"
)

func idleListener(address string, shared *budget) *listener {
	l := &listener{address: address, buffers: buffers{end: func() {}, budget: shared}}
	if shared != nil {
		shared.add(&l.buffers)
	}
	return l
}

func TestAFullPoolTakesFromTheAddressThatHasTheMost(t *testing.T) {
	pool := newSocketPool(4)
	lone, oldest, newer := idleListener("lone", nil), idleListener("hoarder", nil), idleListener("hoarder", nil)
	for _, l := range []*listener{lone, oldest, newer, idleListener("hoarder", nil)} {
		require.True(t, pool.tryAdd(l, 3))
	}
	require.False(t, pool.tryAdd(idleListener("hoarder", nil), 10))
	require.True(t, pool.tryAdd(idleListener("newcomer", nil), 3))
	require.True(t, oldest.buffers.isClosed())
	require.False(t, pool.tryAdd(idleListener("newcomer", nil), 3), "two addresses would take turns to close each other's")
	require.False(t, newer.buffers.isClosed())

	pool.add(idleListener("hoarder", nil))
	require.True(t, newer.buffers.isClosed())
	require.False(t, lone.buffers.isClosed())

	pool.remove(oldest)
	require.Equal(t, 4, pool.size)
	pool.remove(lone)
	require.False(t, pool.tryAdd(idleListener("newcomer", nil), 1))
	require.True(t, pool.tryAdd(idleListener("newcomer", nil), 2))
}

func TestTheBudgetCountsABroadcastOnceAndIsGivenBackInFull(t *testing.T) {
	var shared budget
	audience := make([]*listener, maxSpectators)
	for i := range audience {
		audience[i] = idleListener("", &shared)
	}
	// Counted for each socket, the start of a round's 32 games would be five times the budget.
	for range 32 {
		event := &sharedPacket{text: make([]byte, 1000)}
		for _, l := range audience {
			l.buffers.enqueue(event)
		}
	}
	for _, l := range audience {
		require.False(t, l.buffers.isClosed())
		l.drop()
	}
	require.Zero(t, shared.used.Load())
}

func TestUnfinishedInputEvictsNoRequestToJoin(t *testing.T) {
	var shared budget
	joining, first := idleListener("", &shared), idleListener("", &shared)
	joining.buffers.addInput(maxKeptTokenBytes * costOfByteRead)
	first.buffers.addInput(maxBodyBytes * costOfByteRead)
	first.buffers.busySince = time.Now().Add(-time.Minute)
	for range 2000 {
		idleListener("", &shared).buffers.addInput(maxBodyBytes * costOfByteRead)
		require.LessOrEqual(t, shared.used.Load(), int64(budgetBytes))
	}
	require.True(t, first.buffers.isClosed())
	require.False(t, joining.buffers.isClosed())
}

func TestSpectatorsMovesPastTheirLimitAreAnsweredOneAtATime(t *testing.T) {
	g := &Gateway{hub: newHub(nil, true), spectatorMoves: semaphore.NewWeighted(1)}
	s := &socket{open: context.Background(), caller: &caller{}}
	s.caller.ExpiresAt = time.Now().Add(time.Hour)
	move, slow := []byte(`{"gameId":"none","move":"e4"}`), make(chan struct{})
	defer close(slow)
	g.socketMove(s, move, func(any, error) { <-slow })

	var answered error
	g.socketMove(s, move, func(_ any, err error) { answered = err })
	require.ErrorContains(t, answered, "there is no game")

	// An entrant's moves still wait side by side, up to its socket's own limit.
	s.added, s.entrant = true, true
	for range maxMovesInFlight - 1 {
		g.socketMove(s, move, func(any, error) { <-slow })
	}
	g.socketMove(s, move, func(_ any, err error) { answered = err })
	require.ErrorIs(t, answered, errRateLimited)
}
