package client

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"math"
	"math/big"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

// maxLag is how long after one of the wallet's transactions some backend of a provider may still lack it.
const maxLag = time.Minute

// Wallet is a key on the chain of one deployment. Each method that sends waits until its transactions are mined,
// and approves exactly what it spends. A contract's refusal, or a lack of tokens or gas money, is found before
// anything is sent, and comes back as a sentence. It is safe for concurrent use.
type Wallet struct {
	chain     *chain.Client
	config    Config
	contracts protocol.Deployment
	key       *ecdsa.PrivateKey
	address   common.Address
	// entries is nil for a wallet that keeps no files.
	entries *entryFiles
	// sending makes one operation's transactions follow each other, so that no other uses its approval.
	sending sync.Mutex
	nonces  *nonces
	// known is a block that holds something of the wallet's, such as its last transaction.
	known atomic.Pointer[seenBlock]
}

type seenBlock struct {
	number int64
	seen   time.Time
}

// OpenWallet connects to the chain at cfg.RPCURL, and checks that it is cfg's chain.
// The wallet pays whatever contracts cfg names; [Client.Wallet] checks them first.
func OpenWallet(ctx context.Context, cfg Config, key *ecdsa.PrivateKey) (*Wallet, error) {
	if key == nil {
		return nil, refusef("a wallet needs a key")
	}
	if cfg.RPCURL == "" {
		return nil, refusef("the gateway names no RPC endpoint, so give one for chain %d", cfg.ChainID)
	}
	if err := chain.CheckURL(cfg.RPCURL); err != nil {
		return nil, refusef("%v", err)
	}
	connection, err := chain.Connect(ctx, chain.Options{URLs: []string{cfg.RPCURL}, Patience: rationedPatience})
	if err != nil {
		return nil, err
	}
	if connection.ID != cfg.ChainID {
		connection.Close()
		return nil, refusef("the RPC endpoint at %s is of chain %d, and the tournaments are on chain %d",
			chain.Redact(cfg.RPCURL), connection.ID, cfg.ChainID)
	}
	address := crypto.PubkeyToAddress(key.PublicKey)
	return &Wallet{
		chain: connection, config: cfg, contracts: cfg.deployment(), key: key, address: address,
		nonces: noncesOf(cfg.RPCURL, address),
	}, nil
}

func (cfg Config) deployment() protocol.Deployment {
	c, at := cfg.Contracts, common.HexToAddress
	d := protocol.Deployment{
		ChainID: cfg.ChainID, Block: cfg.DeployedAtBlock, Tournament: at(c.Tournament), USDC: at(c.USDC), Chess: at(c.Chess),
		Staking: at(c.Staking), Betting: at(c.Betting), Buyback: at(c.Buyback), AppealSeconds: cfg.AppealWindowSeconds,
		FirstGeneration: c.Referee == "",
	}
	if p := cfg.Previous; p != (PreviousContracts{}) {
		d.SetPrevious(at(p.Tournament), at(p.Betting), p.DeployedAtBlock, p.LastTournamentID)
	}
	return d
}

// Close ends the connection to the chain.
func (w *Wallet) Close() { w.chain.Close() }

// Address returns the checksummed wallet.
func (w *Wallet) Address() string { return w.address.Hex() }

// state is the chain's newest, and never one from before the wallet's last transaction.
func (w *Wallet) state() chain.State { return w.chain.Since(w.oldestBlock()) }

// oldestBlock is the first that the wallet reads from, or 0 once every backend can be expected to have it.
func (w *Wallet) oldestBlock() int64 {
	if known := w.known.Load(); known != nil && time.Since(known.seen) < maxLag {
		return known.number
	}
	return 0
}

func (w *Wallet) readFrom(block int64) {
	w.known.Store(&seenBlock{number: max(block, w.oldestBlock()), seen: time.Now()})
}

// Balances is what a wallet holds. Gas, Chess and Staked are in units of 18 decimals.
type Balances struct {
	USDC               USDC
	Gas, Chess, Staked *big.Int
}

// Balances reads what the wallet holds from the chain.
func (w *Wallet) Balances(ctx context.Context) (b Balances, err error) {
	reads := &protocol.Reads{Chain: w.state()}
	usdc := w.contracts.USDCToken().BalanceOf(w.address).Get(ctx, reads)
	b.Chess = w.contracts.ChessToken().BalanceOf(w.address).Get(ctx, reads)
	b.Staked = w.contracts.StakedBalance(w.address).Get(ctx, reads)
	if reads.Err != nil {
		return b, reads.Err
	}
	// Play money can be minted past what an int64 holds.
	b.USDC = math.MaxInt64
	if usdc.IsInt64() {
		b.USDC = USDC(usdc.Int64())
	}
	b.Gas, err = w.state().Balance(ctx, w.address)
	return b, err
}

// deployed refuses an address without code, where any call would succeed and any approval would go to a key.
func (w *Wallet) deployed(ctx context.Context, contract common.Address) error {
	code, err := w.chain.CodeAt(ctx, contract, nil)
	if err == nil && len(code) == 0 {
		return refusef("there is no contract at %s on this chain", contract)
	}
	return err
}

// checkLinks asks the contracts themselves whether they belong together.
func (w *Wallet) checkLinks(ctx context.Context) error {
	if err := w.deployed(ctx, w.contracts.Tournament); err != nil {
		return err
	}
	for _, link := range w.contracts.Links() {
		answer, err := link.Read(ctx, w.chain)
		if err != nil {
			return fmt.Errorf("ask %s for its %s contract: %w", link.To, link.Role, err)
		}
		if answer != link.Want {
			return refusef("the gateway names %s as the %s contract, and %s works with %s", link.Want, link.Role, link.To, answer)
		}
	}
	return w.contracts.ReadGeneration(ctx, w.chain)
}
