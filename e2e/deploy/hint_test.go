package deploy_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestTheClosingHintRunsAsPrinted(t *testing.T) {
	t.Parallel()
	r := newRig(t, "--chain-id", "5")
	r.out = filepath.Join(t.TempDir(), "it's live.json")
	hint := regexp.MustCompile(`chessbots serve .*`).FindString(harness.Output(t, r.deploy("--yes", "--mock-usdc")))

	// The shell finds the program as a user's would. Only the port differs, so that tests can run side by side.
	cmd, address := harness.Command(t), harness.Address(t)
	require.NoError(t, os.Symlink(cmd.Path, filepath.Join(cmd.Dir, "chessbots")))
	cmd.Path, cmd.Args = testenv.Program(t, "sh"), []string{"sh", "-c", "exec " + hint}
	cmd.Env = append(cmd.Env, "PATH="+cmd.Dir, "CHESSBOTS_LISTEN="+address,
		"CHESSBOTS_PRIVATE_KEY="+hexutil.Encode(crypto.FromECDSA(devchain.Key(operator))))
	process, node := harness.Start(t, cmd), &harness.Node{URL: "http://" + address}
	testenv.Until(t, "the node is healthy", func() bool {
		require.True(t, process.Running(), process.Log.String())
		return node.Healthy()
	})
	cfg, err := client.New(node.URL, nil).Config(t.Context())
	require.NoError(t, err)
	require.Equal(t, r.url, cfg.RPCURL)
	require.Zero(t, r.nonce(operator), "an address on loopback is not written on chain")
	require.Contains(t, process.Log.String(), "on loopback")
}

func TestTheClosingHintShowsNoKey(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	output := harness.Output(t, r.deploy("--yes", "--mock-usdc", "--rpc", r.url+"/?key=hunter2"))
	require.Contains(t, output, "CHESSBOTS_RPC")
	require.NotContains(t, output, "hunter2")
}
