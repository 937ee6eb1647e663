// Package verifytest is an operator that runs tournaments on the real contract, as honestly as it is told to.
package verifytest

import (
	"crypto/ecdsa"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	// ChainID is anvil's.
	ChainID = 31337
	// AppealWindow is in seconds.
	AppealWindow = 600
)

// The roles. Anvil sends from any address, and here charges nothing for gas.
var (
	operatorKey = keyOf(common.Address{0xa1})
	Operator    = crypto.PubkeyToAddress(operatorKey.PublicKey)
	Treasury    = common.Address{0xa2}
	Buyback     = common.Address{0xa3}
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
	moveKeys       map[common.Address]*ecdsa.PrivateKey
}

// Start deploys the contracts on a chain that lasts until the test ends.
func Start(t testing.TB) *Chain {
	t.Helper()
	c := &Chain{moveKeys: map[common.Address]*ecdsa.PrivateKey{}, URL: testenv.Anvil(t,
		"--auto-impersonate", "--base-fee", "0", "--gas-price", "0", "--disable-min-priority-fee", "--prune-history", "4")}
	var err error
	c.eth, err = ethclient.Dial(c.URL)
	require.NoError(t, err)
	t.Cleanup(c.eth.Close)
	c.USDC = c.deploy(t, &bindings.MockUSDCMetaData, nil)
	c.chess = c.deploy(t, &bindings.ChessTokenMetaData, bindings.NewChessToken().PackConstructor(Operator))
	c.staking = c.deploy(t, &bindings.ChessStakingMetaData, bindings.NewChessStaking().PackConstructor(c.chess))
	c.Upgrade(t)
	return c
}

// Upgrade deploys a tournament contract that takes over from the one before, if any. No agent has approved it yet.
func (c *Chain) Upgrade(t testing.TB) {
	t.Helper()
	c.Contract = c.deploy(t, &bindings.ChessBotsTournamentMetaData,
		ABI.PackConstructor(c.USDC, c.staking, Buyback, Operator, Operator, Treasury, bindings.Setup{
			Director: c.deploy(t, &bindings.ChessDirectorMetaData, nil), Standings: c.deploy(t, &bindings.ChessStandingsMetaData, nil),
			Rules: c.deploy(t, &bindings.ChessRulesMetaData, nil), AppealWindow: AppealWindow, Previous: c.Contract,
		}))
}

func (c *Chain) deploy(t testing.TB, code *bind.MetaData, arguments []byte) common.Address {
	t.Helper()
	return c.send(t, Operator, nil, slices.Concat(common.FromHex(code.Bin), arguments)).ContractAddress
}

// Contracts packs calls of the newest tournament contract and its referee.
func (c *Chain) Contracts() protocol.Deployment {
	return protocol.Deployment{ChainID: ChainID, Tournament: c.Contract}
}

// Wait mines a block so many seconds later.
func (c *Chain) Wait(t testing.TB, seconds int64) {
	t.Helper()
	c.Call(t, "evm_mine", c.Now(t)+seconds)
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

// Do sends a call of any contract.
func (c *Chain) Do(t testing.TB, from common.Address, call protocol.Call) {
	t.Helper()
	c.send(t, from, &call.To, call.Data)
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

// Signers registers agents that enter with a move key, which is not their wallet.
func (c *Chain) Signers(t testing.TB, names ...string) []common.Address {
	t.Helper()
	wallets := c.Agents(t, names...)
	for _, wallet := range wallets {
		c.moveKeys[wallet] = keyOf(wallet)
	}
	return wallets
}

func keyOf(seed common.Address) *ecdsa.PrivateKey {
	return crypto.ToECDSAUnsafe(crypto.Keccak256(seed[:]))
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

// Now is the newest block's time.
func (c *Chain) Now(t testing.TB) int64 {
	head, err := c.eth.HeaderByNumber(t.Context(), nil)
	require.NoError(t, err)
	return int64(head.Time)
}
