// Package deploy_test runs deploy and the owner's commands as processes, against anvil and the real Uniswap V2.
package deploy_test

import (
	"encoding/json"
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// The parts that anvil's accounts play.
const (
	deployer = iota
	owner
	operator
	treasury
	recipient
	stranger
	heir
)

var at = devchain.Address

func usdc(whole int64) *big.Int  { return amount.Whole(whole, tournament.USDCDecimals) }
func chess(whole int64) *big.Int { return amount.Whole(whole, tournament.ChessDecimals) }

// rig is a chain, and a place for one deployment file.
type rig struct {
	t        *testing.T
	url, out string
	client   *ethclient.Client
}

func newRig(t *testing.T, anvilFlags ...string) *rig {
	r := &rig{t: t, url: testenv.Anvil(t, anvilFlags...), out: filepath.Join(t.TempDir(), "live.json")}
	var err error
	r.client, err = ethclient.Dial(r.url)
	require.NoError(t, err)
	t.Cleanup(r.client.Close)
	return r
}

// command always names the rig's own chain, so that no preset's endpoint is ever tried.
func (r *rig) command(account int, args ...string) *exec.Cmd {
	cmd := harness.Command(r.t, args...)
	cmd.Env = append(cmd.Env, "CHESSBOTS_RPC="+r.url, "CHESSBOTS_RPC_BUDGET=0", "CHESSBOTS_FINALITY=0",
		"CHESSBOTS_DEPLOYMENT="+r.out, "CHESSBOTS_APPEAL_WINDOW=10m")
	if account >= 0 {
		cmd.Env = append(cmd.Env, "CHESSBOTS_PRIVATE_KEY="+hexutil.Encode(crypto.FromECDSA(devchain.Key(account))))
	}
	return cmd
}

// deploy has four separate roles. A flag that is given again replaces the first.
func (r *rig) deploy(flags ...string) *exec.Cmd { return r.deployAs(deployer, flags...) }

func (r *rig) deployAs(account int, flags ...string) *exec.Cmd {
	return r.command(account, append([]string{
		"deploy", "--out", r.out, "--owner", at(owner).Hex(), "--operator", at(operator).Hex(),
		"--treasury", at(treasury).Hex(), "--token-recipient", at(recipient).Hex(),
	}, flags...)...)
}

func (r *rig) record() (record deploy.Record) {
	readJSON(r.t, r.out, &record)
	return record
}

func readJSON(t *testing.T, path string, into any) {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, into))
}

func (r *rig) nonce(account int) int {
	nonce, err := r.client.NonceAt(r.t.Context(), at(account), nil)
	require.NoError(r.t, err)
	return int(nonce)
}

// send has anvil sign for an account, and returns the receipt of a transaction that worked.
func (r *rig) send(from common.Address, to *common.Address, data []byte) (receipt *types.Receipt) {
	r.t.Helper()
	hash := testenv.Call(r.t, r.url, "eth_sendTransaction", map[string]any{"from": from, "to": to, "data": hexutil.Bytes(data)})
	testenv.Until(r.t, "the transaction is mined", func() bool {
		receipt, _ = r.client.TransactionReceipt(r.t.Context(), common.HexToHash(hash.(string)))
		return receipt != nil
	})
	require.Equal(r.t, types.ReceiptStatusSuccessful, receipt.Status)
	return receipt
}

func (r *rig) create(code string, arguments ...any) common.Address {
	return r.send(at(stranger), nil, slices.Concat(common.FromHex(code), words(arguments...))).ContractAddress
}

// act sends a call from an account that has no role.
func (r *rig) act(to common.Address, signature string, arguments ...any) {
	r.t.Helper()
	r.send(at(stranger), &to, calldata(signature, arguments...))
}

// number reads a view that returns one word.
func (r *rig) number(contract common.Address, signature string, arguments ...any) *big.Int {
	r.t.Helper()
	call := ethereum.CallMsg{To: &contract, Data: calldata(signature, arguments...)}
	answer, err := r.client.CallContract(r.t.Context(), call, nil)
	require.NoError(r.t, err)
	require.Len(r.t, answer, 32)
	return new(big.Int).SetBytes(answer)
}

func (r *rig) address(contract common.Address, signature string, arguments ...any) common.Address {
	r.t.Helper()
	return common.BigToAddress(r.number(contract, signature, arguments...))
}

func (r *rig) balance(token, holder common.Address) string {
	return r.number(token, "balanceOf(address)", holder).String()
}

func calldata(signature string, arguments ...any) []byte {
	return slices.Concat(crypto.Keccak256([]byte(signature))[:4], words(arguments...))
}

// words encodes addresses and big integers.
func words(values ...any) (data []byte) {
	for _, value := range values {
		data = append(data, common.LeftPadBytes(value.(interface{ Bytes() []byte }).Bytes(), 32)...)
	}
	return data
}

// token stands in for a USDC that was there before, of which the deployer holds some.
func (r *rig) token(held int64) common.Address {
	token := r.create(bindings.MockUSDCMetaData.Bin)
	r.act(token, "mint(address,uint256)", at(deployer), usdc(held))
	return token
}

func (r *rig) uniswap() (router, factory common.Address) {
	code := func(path string) string {
		file := filepath.Join(testenv.Root(), "node_modules", "@uniswap", path)
		if _, err := os.Stat(file); err != nil {
			testenv.Missing(r.t, "Uniswap's artifacts (run `npm ci`)")
		}
		var artifact struct{ Bytecode string }
		readJSON(r.t, file, &artifact)
		return artifact.Bytecode
	}
	factory = r.create(code("v2-core/build/UniswapV2Factory.json"), common.Address{})
	return r.create(code("v2-periphery/build/UniswapV2Router02.json"), factory, common.Address{}), factory
}

// seedFlags open the pair with 1,000 USDC and a tenth of the supply.
func seedFlags(router common.Address, more ...string) []string {
	return append([]string{"--yes", "--router", router.Hex(), "--seed-usdc", "1000", "--seed-chess", "100000000"}, more...)
}

// requireWhole checks that the file's contracts name each other and the roles.
func (r *rig) requireWhole() deploy.Record {
	r.t.Helper()
	d := r.record()
	for _, link := range []struct {
		contract common.Address
		view     string
		want     common.Address
	}{
		{d.Tournament, "usdc()", d.USDC}, {d.Tournament, "staking()", d.Staking}, {d.Tournament, "buyback()", d.Buyback},
		{d.Tournament, "owner()", at(owner)}, {d.Tournament, "operator()", at(operator)}, {d.Tournament, "treasury()", at(treasury)},
		{d.Betting, "usdc()", d.USDC}, {d.Betting, "tournament()", d.Tournament}, {d.Staking, "chess()", d.Chess},
		{d.Buyback, "usdc()", d.USDC}, {d.Buyback, "chess()", d.Chess}, {d.Buyback, "owner()", at(owner)},
		{d.Buyback, "router()", d.Router}, {d.Tournament, "referee()", d.RefereeAddress}, {d.Tournament, "vault()", d.VaultAddress},
	} {
		require.Equal(r.t, link.want, r.address(link.contract, link.view), link.view)
	}
	require.EqualValues(r.t, 600, r.number(d.Tournament, "appealWindow()").Int64())
	require.EqualValues(r.t, 6, r.number(d.USDC, "decimals()").Int64())
	require.Equal(r.t, "0", r.balance(d.Chess, at(deployer)))
	require.NoDirExists(r.t, r.out+".progress")
	return d
}

// requireSeeded checks the outcome of seedFlags, with so many units of USDC given to the pair by others.
func (r *rig) requireSeeded(gift *big.Int) deploy.Record {
	r.t.Helper()
	d := r.requireWhole()
	require.Equal(r.t, new(big.Int).Add(usdc(1000), gift).String(), r.balance(d.USDC, d.Pair))
	require.Equal(r.t, chess(100_000_000).String(), r.balance(d.Chess, d.Pair))
	require.Equal(r.t, chess(900_000_000).String(), r.balance(d.Chess, at(recipient)))
	shares := r.number(d.Pair, "totalSupply()")
	require.Equal(r.t, shares.Sub(shares, big.NewInt(1000)).String(), r.balance(d.Pair, at(recipient)),
		"all but the shares that Uniswap locks")
	return d
}
