package harness

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

// Balance reads a holder's USDC from a node's chain.
func Balance(t testing.TB, cfg client.Config, holder string) client.USDC {
	t.Helper()
	chain, err := ethclient.Dial(cfg.RPCURL)
	require.NoError(t, err)
	defer chain.Close()
	usdc := bindings.NewMockUSDC()
	token, call := common.HexToAddress(cfg.Contracts.USDC), usdc.PackBalanceOf(common.HexToAddress(holder))
	units, err := protocol.NewView(token, call, usdc.UnpackBalanceOf).Read(t.Context(), chain)
	require.NoError(t, err)
	return client.USDC(units.Int64())
}

// SaveConfigModule downloads a node's config.ts, and returns its path.
func SaveConfigModule(t testing.TB, url string) string {
	t.Helper()
	response, err := http.Get(url + "/api/config.ts")
	require.NoError(t, err)
	defer response.Body.Close()
	module, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "config.mts")
	require.NoError(t, os.WriteFile(path, module, 0o600))
	return path
}
