package serve_test

import (
	"context"
	"net"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// The players never try a move again, so a move that is swallowed without a later prompt stops its game for good.
func TestLongTwentyRestartsOfOneOfTwoNodesLoseNoGame(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	f := newFleet(t, 2, "--move-interval", "500ms")
	f.begin()
	victim := f.nodes[0]
	for i := range 20 {
		// Some balancers pass over a node whose port is closed, and others answer 502.
		if i%2 == 0 {
			f.front.out.Store(victim, true)
		}
		if i%5 == 4 {
			victim.Kill()
		} else {
			require.NoError(t, victim.Signal(syscall.SIGTERM))
			require.NoError(t, victim.Wait())
		}
		victim.Launch()
		awaitPort(t, victim)
		f.front.out.Delete(victim)
		testenv.Until(t, "the node is back", victim.Healthy)
		f.awaitMoves()
	}
	f.finish()
}

func awaitPort(t *testing.T, n *harness.Node) {
	for n.Running() {
		if conn, err := net.Dial("tcp", strings.TrimPrefix(n.URL, "http://")); err == nil {
			require.NoError(t, conn.Close())
			return
		}
		time.Sleep(time.Millisecond)
	}
	t.Fatal("the node exited")
}

func TestLongPracticeWorksAcrossNodesAndThroughTheirFaults(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	f := newFleet(t, 2)
	ctx, host := t.Context(), f.nodes[0]
	testenv.Until(t, "a node holds practice", func() bool { return f.held("practice", f.nodes...) == 1 })
	if f.held("practice", host) == 0 {
		host = f.nodes[1]
	}
	other := f.others(host)[0]
	alice, bob := client.New(host.URL, devchain.Key(firstPlayer)), client.New(other.URL, devchain.Key(firstPlayer+1))

	t.Log("a challenge reaches a socket at the other node, and is accepted there")
	_, err := alice.SendChallenge(ctx, client.NewChallenge{Opponent: bob.Address(), Color: "black", IncrementSeconds: new(0)})
	require.NoError(t, err)
	listening, stop := context.WithCancel(ctx)
	_ = bob.Listen(listening, func(event client.Event) {
		if event.Name == "challenge:received" {
			stop()
		}
	})
	accepted, err := bob.AcceptChallenge(ctx, "c1")
	require.NoError(t, err)

	t.Log("short freezes of either node are on nobody's clock")
	const freeze = 1900 * time.Millisecond
	begun := time.Now()
	before, err := alice.Game(ctx, accepted.GameID)
	require.NoError(t, err)
	for _, n := range []*harness.Node{host, other} {
		require.NoError(t, n.Signal(syscall.SIGSTOP))
		time.Sleep(freeze)
		require.NoError(t, n.Signal(syscall.SIGCONT))
		require.True(t, n.Running())
		n.Healthy()
	}
	after, err := bob.Move(ctx, accepted.GameID, client.MoveRequest{Move: "e4"})
	require.NoError(t, err)
	charged := time.Duration(before.WhiteTimeMs-after.WhiteTimeMs) * time.Millisecond
	require.Less(t, charged, time.Since(begun)-2*freeze+200*time.Millisecond)

	t.Log("the host is killed, and the other node takes up its games and plays for the house")
	againstHouse, err := bob.SendChallenge(ctx, client.NewChallenge{Opponent: client.House, Color: "white"})
	require.NoError(t, err)
	host.Kill()
	nodetest.Play(t, nodetest.Brief(4), &nodetest.Agent{Client: bob},
		&nodetest.Agent{Client: client.New(other.URL, devchain.Key(firstPlayer))})
	for _, id := range []string{accepted.GameID, againstHouse.GameID} {
		var game client.Game
		testenv.Until(t, id+" is played out", func() bool {
			game, _ = bob.Game(ctx, id)
			return game.Status == client.GameCompleted
		})
		require.Equal(t, 4, game.MoveCount)
	}
}
