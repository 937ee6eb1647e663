package client_test

import (
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestClaimEndsWhatTheOperatorAbandoned(t *testing.T) {
	t.Parallel()
	n := nodetest.Start(t, func(cfg *node.Config) { cfg.RPC, cfg.Dev.AppealWindow = testenv.Anvil(t), time.Hour })
	agents := nodetest.Agents(t, n.URL, 4)
	unplayed, unpaid := nodetest.Create(t, n.URL, "legends", 4), nodetest.Create(t, n.URL, "legends", 4)
	n.Stop()
	for _, agent := range agents {
		nodetest.Enter(t, unplayed, agent)
		nodetest.Enter(t, unpaid, agent)
	}
	operator := bind.NewKeyedTransactor(devchain.Key(node.DevOperator), big.NewInt(31337))
	contract := bindings.NewChessBotsTournament()
	for i, pairings := range [][]byte{{0, 1, 2, 3}, {0, 2, 1, 3}} {
		transact(t, n, operator, n.Deployment.Tournament, contract.PackPairRound(big.NewInt(unpaid.ID), uint8(i+1), pairings, 0))
		transact(t, n, operator, n.Deployment.Tournament,
			contract.PackSubmitResults(big.NewInt(unpaid.ID), uint8(i+1), []byte{1, 1}, make([][32]byte, 2)))
	}
	payer := n.Deployment.Tournament.Hex()
	claim := func(id int64) []client.Claimed {
		claimed, err := agents[0].Wallet.Claim(t.Context(),
			client.Profile{Claimable: client.Claimable{Refunds: []client.Refund{{TournamentID: id}}}})
		require.NoError(t, err)
		return claimed
	}

	require.Empty(t, claim(unpaid.ID), "the last round can still be appealed")
	testenv.Call(t, n.RPCURL, "evm_increaseTime", 3600)
	testenv.Call(t, n.RPCURL, "evm_mine")
	require.Equal(t, []client.Claimed{{What: "the prize of tournament 2", Amount: 1260 * usdc, Contract: payer}}, claim(unpaid.ID))
	require.Empty(t, claim(unplayed.ID), "the operator still has time")
	testenv.Call(t, n.RPCURL, "evm_increaseTime", 24*3600)
	testenv.Call(t, n.RPCURL, "evm_mine")
	require.Equal(t, []client.Claimed{{What: "the refund of tournament 1", Amount: 500 * usdc, Contract: payer}}, claim(unplayed.ID))
}
