package agent_test

import (
	"fmt"
	"math/big"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func funded(t *testing.T, n *nodetest.Node) *user {
	u := newUser(t, n.URL)
	u.run("wallet new")
	require.Contains(t, u.run("wallet faucet"), "10000 USDC")
	return u
}

func moneyMoves(t *testing.T, n *nodetest.Node) {
	u, sponsored := funded(t, n), nodetest.Create(t, n.URL, "silver", 8)
	require.Equal(t, "Staked 100000.5 CHESS. The stake is now 100000.5 CHESS, for 8% off entry fees.\n",
		u.run("stake 100000.5"))
	require.Contains(t, u.refused("unstake 200000"), "only 100000.5 CHESS is staked, not 200000 CHESS")
	require.Contains(t, u.run("unstake all"), "The stake is now 0 CHESS")
	require.Contains(t, u.run("sponsor --name Acme", fmt.Sprint(sponsored.ID), "$10.5"),
		"with 10.5 USDC, of which 9.45 goes to the prizes")
	held := u.wallet("show")
	require.Equal(t, 9_989_500_000, int(held.USDC))
	require.Equal(t, "1000000", held.Chess)

	// The faucet stands in for the fees of many tournaments.
	body := strings.NewReader(`{"wallet":"` + n.Deployment.Buyback.Hex() + `"}`)
	response, err := http.Post(n.URL+"/api/dev/faucet", "application/json", body)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	require.Contains(t, u.run("buyback"), "Nothing was bought")
	testenv.Until(t, "the buyback buys", func() bool { return strings.Contains(u.run("buyback"), "Spent 2500 USDC") })
}

func TestLongABetIsPlacedWonAndClaimed(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	// The chain's time runs five times as fast as the wall's.
	n := nodetest.Start(t, func(cfg *node.Config) { cfg.BettingWindow = 100 * time.Second })
	u, agents, played := funded(t, n), nodetest.Agents(t, n.URL, 5), nodetest.Create(t, n.URL, "legends", 4)
	loser, game := agents[4], fmt.Sprintf("t%d-r1-g0", played.ID)
	nodetest.Play(t, nodetest.Brief(2), agents[:4]...)
	nodetest.Enter(t, played, agents[:4]...)
	var pool client.Pool
	testenv.Until(t, "the pool is open", func() bool {
		pool, _ = loser.Pool(t.Context(), game)
		return pool.Status == client.PoolOpen
	})
	require.Contains(t, u.run("bet", game, "Black", "10.5"),
		"Bet 10.5 USDC on Black in game "+game+". After its round's appeal window,")
	require.NoError(t, loser.Wallet.Bet(t.Context(), pool.PoolID, client.WhiteWins, 100*usdc))
	require.Regexp(t, game+` +Agent \d +Agent \d`, u.run("bet"))
	testenv.Until(t, "the pool is settled", func() bool {
		pool, _ = loser.Pool(t.Context(), game)
		return pool.Status == client.PoolSettled
	})

	require.Contains(t, u.refused("bet", game, "draw", "1"), "is closed")
	require.Equal(t, "Collected the bet on "+game+": 107.5 USDC.\n", u.run("claim"))
	require.JSONEq(t, `{"claimed":[],"total":0}`, u.run("claim --json --game", game))
	require.Equal(t, 10_097*usdc, u.wallet("show").USDC)
}

func TestLongARefundIsClaimedWithTheNodeGone(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	rpc := testenv.Anvil(t)
	n := nodetest.Start(t, func(cfg *node.Config) { cfg.RPC = rpc })
	u, sponsored := funded(t, n), nodetest.Create(t, n.URL, "bronze", 8)
	u.run("sponsor --name Acme", fmt.Sprint(sponsored.ID), "25")
	n.Stop()

	chain, err := ethclient.Dial(rpc)
	require.NoError(t, err)
	defer chain.Close()
	contract := bindings.NewChessBotsTournament()
	operator := bind.NewKeyedTransactor(devchain.Key(node.DevOperator), big.NewInt(31337))
	cancel, err := contract.Instance(chain, n.Deployment.Tournament).RawTransact(operator,
		contract.PackCancelTournament(big.NewInt(sponsored.ID)))
	require.NoError(t, err)
	_, err = bind.WaitMined(t.Context(), chain, cancel.Hash())
	require.NoError(t, err)

	require.Contains(t, u.refused("claim"), "name them with --tournament and --game")
	require.Equal(t, "Collected the refund of tournament 1: 25 USDC.\n", u.run("claim --tournament 1"))
	require.Equal(t, 10_000*usdc, u.wallet("show").USDC)
}
