package serve_test

import (
	"testing"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestTheFaucetOfAPublicChainCannotDrainTheOperator(t *testing.T) {
	t.Parallel()
	s := newSite(t, "--chain-id", "10143")
	s.serveQuickly("--faucet-per-day", "2", "--public-url", "http://127.0.0.1:3002")
	ask := func(account int) (client.Drip, error) {
		return client.New(s.URL, devchain.Key(account)).Faucet(t.Context())
	}
	refuses := func(account int, cause string) {
		_, err := ask(account)
		require.ErrorContains(t, err, cause)
	}
	empty, err := crypto.GenerateKey()
	require.NoError(t, err)
	_, err = client.New(s.URL, empty).Faucet(t.Context())
	require.ErrorContains(t, err, "first send some gas money")

	drip, err := ask(firstPlayer)
	require.NoError(t, err)
	require.Equal(t, client.Drip{Wallet: drip.Wallet, USDC: 10_000 * client.OneUSDC, Gas: "0", Chess: "0"}, drip)
	require.Equal(t, drip.USDC, harness.Balance(t, s.cfg, drip.Wallet))
	refuses(firstPlayer, "has play money already")

	testenv.Call(t, s.anvil, "anvil_setBalance", devchain.Address(operator), "0x2386f26fc10000") // This is 0.01.
	refuses(firstPlayer+1, "the operator needs its gas")
	testenv.Call(t, s.anvil, "anvil_setBalance", devchain.Address(operator), "0xde0b6b3a7640000") // This is 1.
	_, err = ask(firstPlayer + 1)
	require.NoError(t, err)
	refuses(firstPlayer+2, "has given all that it may")

	s.serveQuickly("--faucet-per-day", "0", "--public-url", "http://127.0.0.1:3002")
	refuses(firstPlayer+2, "no route")
}
