package deploy_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// The tournament contract of dev is told of three others before they exist.
func TestLongAFirstStartKilledAtEachBroadcastKeepsItsAddresses(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	r := newRig(t)
	n, decide := harness.NewNode(t, "dev", "--bare", "--rpc", r.url), atNewBroadcast()
	for range 11 {
		require.False(t, r.runThrough(decide, harness.Command(t, n.Args...)))
	}
	n.Restart()
	require.Equal(t, 12, r.nonce(0))
	cfg, err := client.New(n.URL, nil).Config(t.Context())
	require.NoError(t, err)
	require.Equal(t, "0x5FC8d32690cc91D4c39d9d3abcBD16989F875707", cfg.Contracts.Tournament)
	require.Equal(t, "0x0165878A594ca255338adfa4d48449f69242Eb8F", cfg.Contracts.Betting)
	tournament := common.HexToAddress(cfg.Contracts.Tournament)
	for _, named := range []common.Address{
		r.address(tournament, "standings()"), r.address(common.HexToAddress(cfg.Contracts.Referee), "rules()"),
	} {
		require.NotEqual(t, "0x", testenv.Call(t, r.url, "eth_getCode", named, "latest"))
	}
	require.EqualValues(t, 1, nodetest.Create(t, n.URL, "free", 8).ID, "the director answers")
}
