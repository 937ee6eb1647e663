package deploy_test

import (
	"math/big"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
)

func TestDeployWaitsForFinalityAndNeverOverwritesItsFile(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	testenv.Call(t, r.url, "anvil_mine", 3)
	process := harness.Start(t, r.deploy("--yes", "--mock-usdc", "--finality", "2"))
	testenv.Until(t, "the contracts are mined", func() bool {
		require.True(t, process.Running())
		return r.nonce(deployer) == 9 && strings.Contains(process.Log.String(), "Waiting for finality")
	})
	require.NoFileExists(t, r.out)
	assert.Contains(t, harness.Failure(t, r.deploy("--yes", "--mock-usdc")), "is another deploy writing it?")
	testenv.Call(t, r.url, "anvil_mine", 2)
	require.NoError(t, process.Wait())
	assert.Contains(t, process.Log.String(), "the buyback has no market")

	record := r.requireWhole()
	assert.Equal(t, chess(1_000_000_000).String(), r.balance(record.Chess, at(recipient)))
	read, err := deploy.ReadFile(r.out)
	require.NoError(t, err)
	assert.Equal(t, record.Deployment, read)
	assert.EqualValues(t, 31337, read.ChainID)
	assert.EqualValues(t, 4, read.Block)

	assert.Contains(t, harness.Failure(t, r.deploy("--yes", "--mock-usdc")), "never overwritten")
	assert.Equal(t, record, r.record())
	assert.Equal(t, 9, r.nonce(deployer))
}

func TestSeedingOpensAMarketThatTheBuybackCanUse(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	router, factory := r.uniswap()
	token := r.token(1500)
	output := harness.Output(t, r.deploy(seedFlags(router, "--usdc", token.Hex())...))
	assert.Contains(t, output, "at 0.00001 USDC a CHESS")

	d := r.requireSeeded(common.Big0)
	assert.Equal(t, r.address(factory, "getPair(address,address)", token, d.Chess), d.Pair)
	assert.Equal(t, usdc(500).String(), r.balance(token, at(deployer)))
	assert.Zero(t, r.number(token, "allowance(address,address)", at(deployer), d.Contracts[0].Address).Sign())

	planned, err := strconv.ParseFloat(regexp.MustCompile(`for (\d+) gas`).FindStringSubmatch(output)[1], 64)
	require.NoError(t, err)
	sent := r.gasLimitsSince(d.Block)
	assert.GreaterOrEqual(t, planned, float64(sent))
	assert.InEpsilon(t, sent, planned, 0.1)

	r.act(token, "mint(address,uint256)", d.Buyback, usdc(1))
	r.act(d.Buyback, "recordPrice()")
	testenv.Call(t, r.url, "evm_increaseTime", 1801)
	r.act(d.Buyback, "executeBuyback()")
	assert.Negative(t, r.number(d.Chess, "totalSupply()").Cmp(chess(1_000_000_000-99_000)), "a dollar burns about 100,000")
}

func (r *rig) gasLimitsSince(first int64) (gas uint64) {
	last, err := r.client.BlockNumber(r.t.Context())
	require.NoError(r.t, err)
	for number := first; number <= int64(last); number++ {
		block, err := r.client.BlockByNumber(r.t.Context(), big.NewInt(number))
		require.NoError(r.t, err)
		for _, tx := range block.Transactions() {
			gas += tx.Gas()
		}
	}
	return gas
}

func TestSeedingTakesAPairThatSomeoneCreatedAndFundedFirst(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	router, factory := r.uniswap()
	token, futureChess := r.token(1000), crypto.CreateAddress(at(deployer), 1)
	r.act(factory, "createPair(address,address)", token, futureChess)
	pair := r.address(factory, "getPair(address,address)", token, futureChess)
	// A pair can be synced only once both its tokens exist, so the deployment is held there.
	process := harness.Start(t, r.deploy(seedFlags(router, "--usdc", token.Hex(), "--finality", "50")...))
	testenv.Until(t, "the contracts are mined", func() bool {
		require.True(t, process.Running())
		return r.nonce(deployer) == 9
	})
	process.Kill()
	r.act(token, "mint(address,uint256)", pair, usdc(5))
	r.act(pair, "sync()")
	r.act(token, "mint(address,uint256)", pair, usdc(2))

	seeder := crypto.CreateAddress(at(deployer), 0)
	_, err := r.client.CallContract(t.Context(), ethereum.CallMsg{From: at(stranger), To: &seeder, Data: calldata(
		"seed(address,address,address,uint256,uint256,address)", router, token, futureChess, common.Big0, chess(1), at(stranger))}, nil)
	data, _ := ethclient.RevertErrorData(err)
	assert.Equal(t, calldata("NotDeployer(address)", at(stranger)), data)

	harness.Output(t, r.deploy(seedFlags(router, "--usdc", token.Hex())...))
	assert.Equal(t, pair, r.requireSeeded(usdc(7)).Pair)
}

func TestBadSettingsAreRefusedBeforeAnythingIsSentOrWritten(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	router, factory := r.uniswap()
	token, eighteen := r.token(999).Hex(), r.create(bindings.ChessTokenMetaData.Bin, at(stranger)).Hex()
	for want, flags := range map[string][]string{
		"no USDC is preset for chain 31337":      {},
		"not both":                               {"--mock-usdc", "--usdc", token},
		"there is no contract at":                {"--usdc", at(stranger).Hex()},
		"does not answer as a token":             {"--usdc", router.Hex()},
		"has 18 decimals":                        {"--usdc", eighteen},
		"does not answer as a Uniswap V2 router": {"--mock-usdc", "--router", factory.Hex()},
		"holds 999 USDC, and seeding takes 1000": seedFlags(router, "--usdc", token),
		"go together":                            {"--mock-usdc", "--router", router.Hex(), "--seed-usdc", "5"},
		"needs --router":                         {"--mock-usdc", "--seed-usdc", "5", "--seed-chess", "5"},
		"the whole supply":                       seedFlags(router, "--mock-usdc", "--seed-chess", "1000000001"),
		"from 1s to 24h":                         {"--mock-usdc", "--buyback-window", "25h"},
		"from 1s to 12h":                         {"--mock-usdc", "--appeal-window", "13h"},
		"cannot hold a role":                     {"--usdc", token, "--treasury", token},
		"has to be a key":                        {"--mock-usdc", "--operator", factory.Hex()},
		"the zero address":                       {"--mock-usdc", "--owner", common.Address{}.Hex()},
		"do not match its checksum":              {"--mock-usdc", "--owner", strings.Replace(at(owner).Hex(), "7", "8", 1)},
		"its id is 31337, not 143":               {"--network", "monad", "--rpc", r.url},
	} {
		assert.Contains(t, harness.Failure(t, r.deploy(append(flags, "--yes")...)), want)
	}
	assert.Contains(t, harness.Failure(t, r.deploy("--mock-usdc")), "add --yes")
	testenv.Call(t, r.url, "anvil_setBalance", at(deployer), "0x0")
	assert.Regexp(t, `holds 0 of the native coin, and needs [\d.]+ for gas`, harness.Failure(t, r.deploy("--mock-usdc", "--yes")))

	assert.Zero(t, r.nonce(deployer))
	left, err := os.ReadDir(filepath.Dir(r.out))
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestAChainWithoutCancunIsRefused(t *testing.T) {
	t.Parallel()
	r := newRig(t, "--hardfork", "shanghai")
	assert.Contains(t, harness.Failure(t, r.deploy("--mock-usdc", "--yes")), "Cancun")
}

func TestMonadTakesCirclesUSDCAndNoMock(t *testing.T) {
	t.Parallel()
	r := newRig(t, "--chain-id", "143")
	mock, circle := r.token(0), common.HexToAddress("0x754704Bc059F8C67012fEd69BC8A327a5aafb603")
	assert.Contains(t, harness.Failure(t, r.deploy("--yes", "--rpc", r.url, "--mock-usdc")), "mock USDC is refused on monad")
	assert.Contains(t, harness.Failure(t, r.deploy("--yes", "--rpc", r.url, "--usdc", mock.Hex())), "mock USDC is refused on monad")
	assert.Contains(t, harness.Failure(t, r.deploy("--yes", "--appeal-window", "59s")), "59s is too short to appeal in")

	testenv.Call(t, r.url, "anvil_setCode", circle, testenv.Call(t, r.url, "eth_getCode", mock, "latest"))
	assert.Regexp(t, `about [\d.]+ MON`, harness.Output(t, r.deploy("--yes", "--rpc", r.url, "--network", " Monad")))
	assert.Equal(t, circle, r.requireWhole().USDC)
}

func TestATerminalIsAskedFirst(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		testenv.Missing(t, "the script program of util-linux")
	}
	r := newRig(t, "--chain-id", "10143")
	answer := func(typed string) (string, error) {
		inner := r.deploy("--rpc", r.url, "--network", "monad-testnet", "--mock-usdc")
		cmd := exec.CommandContext(t.Context(), testenv.Program(t, "script"), "-qec",
			"'"+strings.Join(inner.Args, "' '")+"'", os.DevNull)
		cmd.Env, cmd.Stdin = inner.Env, strings.NewReader(typed)
		output, err := cmd.CombinedOutput()
		return string(output), err
	}
	output, err := answer("\n")
	require.Error(t, err)
	assert.Regexp(t, `(?s)monad-testnet \(chain 10143\).*Cost.*Send\? \[y/N\].*nothing was sent`, output)
	require.Zero(t, r.nonce(deployer))

	output, err = answer(" Yes\n")
	require.NoError(t, err, output)
	r.requireWhole()
}
