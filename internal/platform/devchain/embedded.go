//go:build !nodevchain

package devchain

import (
	"errors"
	"fmt"
	"math/big"
	"net"
	"strconv"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/eth"
	"github.com/ethereum/go-ethereum/eth/catalyst"
	"github.com/ethereum/go-ethereum/eth/ethconfig"
	"github.com/ethereum/go-ethereum/eth/filters"
	"github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/p2p"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
)

const blockGasLimit = 60_000_000

// Start runs the chain, and returns the URL of its JSON-RPC, which also takes WebSockets.
func Start(cfg Config) (url string, stop func() error, err error) {
	nodeConfig, err := nodeConfig(cfg)
	if err != nil {
		return "", nil, err
	}
	stack, err := node.New(nodeConfig)
	if err != nil {
		return "", nil, fmt.Errorf("open the embedded chain: %w", err)
	}
	miner, err := assemble(stack, cfg)
	if err != nil {
		return "", nil, errors.Join(err, stack.Close())
	}
	if err := stack.Start(); err != nil {
		return "", nil, fmt.Errorf("start the embedded chain on %s (choose another address with --rpc-listen): %w", cfg.Listen, err)
	}
	// Receipts cannot be served until there is a block after genesis.
	miner.mine()
	quit, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		for ticks := time.Tick(cfg.BlockTime); ; {
			select {
			case <-ticks:
				miner.mine()
			case <-quit:
				return
			}
		}
	}()
	return stack.HTTPEndpoint(), func() error {
		close(quit)
		<-done
		return stack.Close()
	}, nil
}

func assemble(stack *node.Node, cfg Config) (*miner, error) {
	backend, err := eth.New(stack, chainConfig(cfg.ChainID))
	if _, other := errors.AsType[*core.GenesisMismatchError](err); other {
		return nil, fmt.Errorf("the chain in %s has another chain id than %d: use its --chain-id, or start afresh with --reset",
			cfg.Dir, cfg.ChainID)
	}
	if err != nil {
		return nil, fmt.Errorf("open the embedded chain: %w", err)
	}
	beacon, err := catalyst.NewSimulatedBeacon(0, common.Address{}, backend)
	if err != nil {
		return nil, err
	}
	miner := &miner{backend: backend, beacon: beacon}
	stack.RegisterAPIs([]rpc.API{
		{Namespace: "eth", Service: filters.NewFilterAPI(filters.NewFilterSystem(backend.APIBackend, filters.Config{}))},
		{Namespace: "eth", Service: &minedAPI{miner}},
	})
	return miner, nil
}

func nodeConfig(cfg Config) (*node.Config, error) {
	host, portText, err := net.SplitHostPort(cfg.Listen)
	port, portErr := strconv.Atoi(portText)
	if err != nil || portErr != nil {
		return nil, fmt.Errorf("--rpc-listen %q is not a host and port such as 127.0.0.1:8545", cfg.Listen)
	}
	if host == "" {
		host = "0.0.0.0"
	}
	c := node.DefaultConfig
	c.Name, c.DataDir = "chessbots", cfg.Dir
	c.P2P = p2p.Config{NoDiscovery: true, NoDial: true}
	modules, anyone := []string{"eth", "net", "web3"}, []string{"*"}
	c.HTTPHost, c.HTTPPort, c.HTTPModules, c.HTTPCors, c.HTTPVirtualHosts = host, port, modules, anyone, anyone
	c.WSHost, c.WSPort, c.WSModules, c.WSOrigins = host, port, modules, anyone
	return &c, nil
}

func chainConfig(chainID int64) *ethconfig.Config {
	genesis := core.DeveloperGenesisBlock(blockGasLimit, nil)
	genesis.Config.ChainID = big.NewInt(chainID)
	genesis.Config.BogotaTime = nil
	// With the id in the genesis block, data kept under another id is refused instead of rewritten.
	genesis.ExtraData = strconv.AppendInt(nil, chainID, 10)
	for account := range Accounts {
		balance := new(big.Int).Mul(big.NewInt(1_000_000), big.NewInt(params.Ether))
		genesis.Alloc[Address(account)] = types.Account{Balance: balance}
	}
	c := ethconfig.Defaults
	c.Genesis, c.SyncMode = genesis, ethconfig.FullSync
	// Every block's state goes straight to the database. With the defaults, a kill loses the whole chain.
	c.StateScheme, c.NoPruning, c.SnapshotCache, c.TrieDirtyCache = rawdb.HashScheme, true, 0, 0
	c.DatabaseCache, c.TrieCleanCache = 32, 16
	c.LogNoHistory, c.TransactionHistory = true, 0
	c.Miner.GasPrice, c.Miner.GasCeil = big.NewInt(1), blockGasLimit
	// A crowd at the faucet sends hundreds of transactions from one account, in any order.
	c.TxPool.NoLocals, c.TxPool.AccountSlots, c.TxPool.AccountQueue = true, 1024, 1024
	c.BlobPool.Datadir = ""
	return &c
}
