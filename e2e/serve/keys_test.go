package serve_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"strings"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/chain/chaintest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestNoCommandOrAlertShowsAKeyThatTheProviderQuotes(t *testing.T) {
	t.Parallel()
	const key = "/v2/hunter2?apikey=hunter3"
	s := newSite(t)
	direct := chaintest.Direct(t, s.anvil)
	var spent atomic.Bool
	endpoint := chaintest.Serve(t, func(ctx context.Context, method string, params ...any) (any, error) {
		if spent.Load() && method != "eth_chainId" || method == "eth_sendRawTransaction" {
			return nil, errors.New("quota used up for " + key)
		}
		return direct(ctx, method, params...)
	}) + key
	// The node's first transaction writes its public address on chain.
	s.Node = harness.NewNode(t, s.args(endpoint, "--finality", "0", "--public-url", "https://chess.example.org")...)
	s.Launch()
	testenv.Until(t, "the node has tried to send", func() bool { return strings.Contains(s.Log.String(), "quota used up") })
	testenv.Until(t, "the node serves", func() bool { _, err := client.New(s.URL, nil).Config(t.Context()); return err == nil })
	s.awaitTrouble("quota used up")
	_, health := s.get("/api/health")
	shown := []string{health}

	spent.Store(true)
	for _, rpc := range []string{endpoint, "http://" + harness.Address(t) + key} {
		for _, args := range [][]string{{"claim"}, {"wallet", "show"}, {"sponsor", "1", "10", "--name", "Me"}, {"stake", "1"}} {
			cmd := harness.Command(t, append(args, "--gateway", s.URL, "--rpc", rpc)...)
			cmd.Env = append(cmd.Env, "CHESSBOTS_PRIVATE_KEY="+keyText(devchain.Key(firstPlayer)))
			failure := harness.Failure(t, cmd)
			require.Regexp(t, "quota used up|no chain answers", failure)
			shown = append(shown, failure)
		}
		shown = append(shown, harness.Failure(t, harness.Command(t, "owner", "show", "--deployment", s.file, "--rpc", rpc)))
	}
	for _, text := range append(shown, s.Log.String()) {
		require.NotContains(t, text, "hunter")
	}
}
