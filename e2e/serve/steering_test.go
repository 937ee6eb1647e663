package serve_test

import (
	"context"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestLongPlayersGoToTheirHostAndLeaveItWhenItFails(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	f := newFleet(t, 3, "--move-interval", "200ms")
	for i, n := range f.nodes {
		n.Args = append(n.Args, "--node-name", " "+strconv.Itoa(i)+" ")
		n.Restart()
	}
	agents := f.playersWith(funds)
	event, err := client.New(f.front.URL, devchain.Key(owner)).CreateTournament(t.Context(),
		client.NewTournament{Tier: "legends", MaxPlayers: new(4)})
	require.NoError(t, err)
	killed := make(chan struct{})
	nodetest.Play(t, func(ctx context.Context, game client.Game) (string, error) {
		if game.MoveCount < 8 {
			return game.LegalMoves[0], nil
		}
		select {
		case <-killed:
		case <-ctx.Done():
		}
		return "", client.ErrResign
	}, agents...)
	nodetest.Enter(t, event, agents...)

	var host *harness.Node
	testenv.Until(t, "every player's socket is at the host", func() bool {
		at := slices.IndexFunc(f.nodes, func(n *harness.Node) bool {
			return f.held("tournament", n) == 1 && int(f.on(n).metric("chessbots_sockets_open")) == len(agents)
		})
		host = f.nodes[max(at, 0)]
		return at >= 0
	})

	// The balancer is not told, so only the players themselves can stop asking for it.
	host.Kill()
	close(killed)
	nodetest.AwaitStatus(t, f.others(host)[0].URL, event.ID, client.Completed)
	require.Contains(t, harness.Failure(t, harness.Command(t, "dev", "--node-name", "a b")), "letters, digits and hyphens")
}
