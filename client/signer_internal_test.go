package client

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAGatewayDoesNotChooseTheEndpointOfAKnownChain(t *testing.T) {
	const public, remote, local = "https://rpc.monad.xyz", "https://gateway.example", "http://127.0.0.1:8545"
	for _, c := range []struct {
		chainID                      int64
		gateway, named, stated, want string
	}{
		{143, remote, remote, "", public},
		{143, remote, local, "", public},
		{143, local, remote, "", public},
		{143, remote, "", "", public},
		{143, remote, remote, local, local},
		{143, local, local, "", local},
		{7, remote, remote, "", remote},
	} {
		require.Equal(t, c.want, Trust{RPCURL: c.stated}.endpoint(c.gateway, Config{ChainID: c.chainID, RPCURL: c.named}), c)
	}
}
