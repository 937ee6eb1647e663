package node

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/chessbots-node/chessbots/internal/platform/limit"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

// These tests look at values alone, and call no endpoint.

func realConfig(chainID int64, publicURL, publicRPC string, rpc ...string) Config {
	return Config{
		Listen: "127.0.0.1:3002", PublicURL: publicURL,
		Real: &Real{Deployment: protocol.Deployment{ChainID: chainID}, RPC: rpc, PublicRPC: publicRPC},
	}
}

func TestEntrantsAreToldOfAPublicEndpointAndNeverOfAKey(t *testing.T) {
	const keyed, local = "https://provider.example/hunter2", "http://127.0.0.1:8545"
	assert.Equal(t, "https://rpc.monad.xyz", realConfig(143, "", "", keyed).Real.publicRPC())
	assert.Equal(t, "https://testnet-rpc.monad.xyz", realConfig(10143, "", "", keyed).Real.publicRPC())
	assert.Equal(t, []string{"https://rpc.monad.xyz"}, realConfig(143, "", "").Real.endpoints())
	assert.Equal(t, "https://public.example", realConfig(143, "", " https://public.example\n").Real.publicRPC())
	assert.Equal(t, local, realConfig(31337, "", "", local).Real.publicRPC())
	assert.Empty(t, realConfig(31337, "", "", local+"/hunter2").Real.publicRPC())
	assert.Empty(t, realConfig(5, "", "", local).Real.publicRPC())
}

func TestAddressesThatCannotWorkAreRefused(t *testing.T) {
	const site, local = "https://chess.example.org", "http://localhost:8545"
	open, proxied := realConfig(31337, "", "", local), realConfig(31337, "", "", local)
	open.Listen = "0.0.0.0:3002"
	proxied.Proxies, _ = limit.ParseProxies([]string{"127.0.0.1"})
	for _, c := range []struct {
		cfg     Config
		refusal string
	}{
		{realConfig(143, "", ""), "give --public-url"},
		{open, "give --public-url"},
		{proxied, "give --public-url"},
		{realConfig(143, "chess.example.org", ""), "is not an address"},
		{realConfig(143, "http://0.0.0.0:3002", ""), "is not an address"},
		{realConfig(143, site+"/?x=1", ""), "is not an address"},
		{realConfig(5, site, ""), "give --rpc"},
		{realConfig(5, site, "", local), "give --public-rpc"},
		{realConfig(143, site, local), "--public-rpc is on loopback"},
		{realConfig(143, site, "public.example"), "--public-rpc: an RPC endpoint starts with"},
	} {
		assert.ErrorContains(t, c.cfg.validate(), c.refusal)
	}
	assert.NoError(t, realConfig(143, site, "").validate())
	assert.NoError(t, realConfig(143, "http://[::1]:3002", local).validate())
	assert.NoError(t, realConfig(31337, "", "", local).validate())
}
