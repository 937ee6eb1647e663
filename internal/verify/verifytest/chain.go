// Package verifytest is an operator that runs tournaments on the real contract, as honestly as it is told to.
package verifytest

import (
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// ChainID is anvil's.
const ChainID = 31337

// The roles. Anvil sends from any address, and here charges nothing for gas.
var (
	Operator = common.Address{0xa1}
	Treasury = common.Address{0xa2}
	Buyback  = common.Address{0xa3}
)

var (
	// ABI packs calls of the tournament contract.
	ABI   = bindings.NewChessBotsTournament()
	token = bindings.NewMockUSDC()
)

// Chain is an anvil with the contracts on it.
type Chain struct {
	URL            string
	Contract, USDC common.Address

	chess, staking common.Address
	eth            *ethclient.Client
	agents         int
}

// Start deploys the contracts on a chain that lasts until the test ends.
func Start(t testing.TB) *Chain {
	t.Helper()
	c := &Chain{URL: testenv.Anvil(t,
		"--auto-impersonate", "--base-fee", "0", "--gas-price", "0", "--disable-min-priority-fee", "--prune-history", "4")}
	var err error
	c.eth, err = ethclient.Dial(c.URL)
	require.NoError(t, err)
	t.Cleanup(c.eth.Close)
	deploy := func(code *bind.MetaData, arguments []byte) common.Address {
		return c.send(t, Operator, nil, slices.Concat(common.FromHex(code.Bin), arguments)).ContractAddress
	}
	c.USDC = deploy(&bindings.MockUSDCMetaData, nil)
	c.chess = deploy(&bindings.ChessTokenMetaData, bindings.NewChessToken().PackConstructor(Operator))
	c.staking = deploy(&bindings.ChessStakingMetaData, bindings.NewChessStaking().PackConstructor(c.chess))
	c.Contract = deploy(&bindings.ChessBotsTournamentMetaData,
		ABI.PackConstructor(c.USDC, c.staking, Buyback, Operator, Operator, Treasury, bindings.Setup{
			Director: deploy(&bindings.ChessDirectorMetaData, nil), Standings: deploy(&bindings.ChessStandingsMetaData, nil),
			Rules: deploy(&bindings.ChessRulesMetaData, nil), AppealWindow: 1,
		}))
	return c
}

// Call makes an RPC call whose answer is not needed.
func (c *Chain) Call(t testing.TB, method string, args ...any) {
	t.Helper()
	require.NoError(t, c.eth.Client().CallContext(t.Context(), nil, method, args...))
}

// Send calls the tournament contract.
func (c *Chain) Send(t testing.TB, from common.Address, data []byte) {
	t.Helper()
	c.send(t, from, &c.Contract, data)
}

func (c *Chain) send(t testing.TB, from common.Address, to *common.Address, data []byte) (receipt *types.Receipt) {
	t.Helper()
	require.NoError(t, c.eth.Client().CallContext(t.Context(), &receipt, "eth_sendTransactionSync",
		map[string]any{"from": from, "to": to, "data": hexutil.Bytes(data), "gas": hexutil.Uint64(15_000_000), "gasPrice": "0x0"}))
	require.Equal(t, types.ReceiptStatusSuccessful, receipt.Status)
	return receipt
}

func read[T any](t testing.TB, c *Chain, data []byte, unpack func([]byte) (T, error)) T {
	t.Helper()
	value, err := protocol.NewView(c.Contract, data, unpack).Read(t.Context(), c.eth)
	require.NoError(t, err)
	return value
}

// Agent registers a new wallet with USDC that the contract may take. The referrer may be zero.
func (c *Chain) Agent(t testing.TB, name string, referrer common.Address) common.Address {
	t.Helper()
	c.agents++
	wallet, plenty := common.Address{0xb0, byte(c.agents), 0xcd}, amount.Whole(1_000_000, tournament.USDCDecimals)
	c.send(t, wallet, &c.USDC, token.PackMint(wallet, plenty))
	c.send(t, wallet, &c.USDC, token.PackApprove(c.Contract, plenty))
	if referrer == (common.Address{}) {
		c.Send(t, wallet, ABI.PackRegisterAgent(name, "", 2))
	} else {
		c.Send(t, wallet, ABI.PackRegisterAgentWithReferral(name, "", 2, referrer))
	}
	return wallet
}

// Agents registers one agent for each name.
func (c *Chain) Agents(t testing.TB, names ...string) (wallets []common.Address) {
	t.Helper()
	for _, name := range names {
		wallets = append(wallets, c.Agent(t, name, common.Address{}))
	}
	return wallets
}

// Stake gives a wallet a stake of so many $CHESS.
func (c *Chain) Stake(t testing.TB, wallet common.Address, tokens int64) {
	t.Helper()
	units := amount.Whole(tokens, tournament.ChessDecimals)
	c.send(t, Operator, &c.chess, token.PackTransfer(wallet, units))
	c.send(t, wallet, &c.chess, token.PackApprove(c.staking, units))
	c.send(t, wallet, &c.staking, bindings.NewChessStaking().PackStake(units))
}

// WithUSDCPaused has the token refuse every call while do runs.
func (c *Chain) WithUSDCPaused(t testing.TB, do func()) {
	t.Helper()
	code, err := c.eth.CodeAt(t.Context(), c.USDC, nil)
	require.NoError(t, err)
	c.Call(t, "anvil_setCode", c.USDC, "0x5f5ffd") // revert(0, 0)
	defer c.Call(t, "anvil_setCode", c.USDC, hexutil.Bytes(code))
	do()
}

func (c *Chain) now(t testing.TB) int64 {
	head, err := c.eth.HeaderByNumber(t.Context(), nil)
	require.NoError(t, err)
	return int64(head.Time)
}
