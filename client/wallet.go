package client

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"math"
	"math/big"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/protocol/view"
)

const rpcTimeout = time.Minute

// Wallet is a key on the chain of one deployment. Each method that sends waits until its transactions are mined,
// and approves exactly what it spends. A contract's refusal, or a lack of tokens or gas money, is found before
// anything is sent, and comes back as a sentence. It is safe for concurrent use.
type Wallet struct {
	chain     *ethclient.Client
	chainID   int64
	signer    *bind.TransactOpts
	contracts struct{ tournament, usdc, chess, staking, betting, buyback common.Address }
	// sending makes one operation's transactions follow each other, so that no other uses its approval.
	sending sync.Mutex

	tournament *bindings.ChessBotsTournament
	betting    *bindings.ChessBettingPool
	staking    *bindings.ChessStaking
	token      *bindings.ChessToken
}

// OpenWallet connects to the chain at cfg.RPCURL, and checks that it is cfg's chain.
// The wallet pays whatever contracts cfg names; [Client.Wallet] checks them first.
func OpenWallet(ctx context.Context, cfg Config, key *ecdsa.PrivateKey) (*Wallet, error) {
	if key == nil {
		return nil, refusef("a wallet needs a key")
	}
	chain, err := dialChain(ctx, cfg)
	if err != nil {
		return nil, err
	}
	w := &Wallet{
		chain: chain, chainID: cfg.ChainID, signer: bind.NewKeyedTransactor(key, big.NewInt(cfg.ChainID)), token: bindings.NewChessToken(),
		tournament: bindings.NewChessBotsTournament(), betting: bindings.NewChessBettingPool(), staking: bindings.NewChessStaking(),
	}
	c, at := cfg.Contracts, common.HexToAddress
	w.contracts.tournament, w.contracts.usdc, w.contracts.chess = at(c.Tournament), at(c.USDC), at(c.Chess)
	w.contracts.staking, w.contracts.betting, w.contracts.buyback = at(c.Staking), at(c.Betting), at(c.Buyback)
	return w, nil
}

func dialChain(ctx context.Context, cfg Config) (*ethclient.Client, error) {
	if cfg.RPCURL == "" {
		return nil, refusef("the gateway names no RPC endpoint, so give one for chain %d", cfg.ChainID)
	}
	// Anything else would be taken for the path of a local socket, and a gateway may have chosen it.
	endpoint, err := url.Parse(strings.TrimSpace(cfg.RPCURL))
	if err != nil || !slices.Contains([]string{"http", "https", "ws", "wss"}, endpoint.Scheme) {
		return nil, refusef("an RPC endpoint starts with http://, https://, ws:// or wss://")
	}
	ctx, cancel := context.WithTimeout(ctx, rpcTimeout)
	defer cancel()
	connection, err := rpc.DialOptions(ctx, endpoint.String(), rpc.WithHTTPClient(&http.Client{Timeout: rpcTimeout}))
	if err != nil {
		return nil, fmt.Errorf("no chain answers at %s: %w", endpoint.Host, err)
	}
	chain := ethclient.NewClient(connection)
	id, err := chain.ChainID(ctx)
	switch {
	case err != nil:
		err = fmt.Errorf("no chain answers at %s: %w", endpoint.Host, err)
	case id.Cmp(big.NewInt(cfg.ChainID)) != 0:
		err = refusef("the RPC endpoint at %s is of chain %d, and the tournaments are on chain %d", endpoint.Host, id, cfg.ChainID)
	default:
		return chain, nil
	}
	chain.Close()
	return nil, err
}

// Close ends the connection to the chain.
func (w *Wallet) Close() { w.chain.Close() }

// Address returns the checksummed wallet.
func (w *Wallet) Address() string { return w.signer.From.Hex() }

// Balances is what a wallet holds. Gas, Chess and Staked are in units of 18 decimals.
type Balances struct {
	USDC               USDC
	Gas, Chess, Staked *big.Int
}

// Balances reads what the wallet holds from the chain.
func (w *Wallet) Balances(ctx context.Context) (b Balances, err error) {
	usdc, err := w.balance(ctx, w.contracts.usdc)
	if err != nil {
		return b, err
	}
	// Play money can be minted past what an int64 holds.
	if b.USDC = math.MaxInt64; usdc.IsInt64() {
		b.USDC = USDC(usdc.Int64())
	}
	if b.Chess, err = w.balance(ctx, w.contracts.chess); err != nil {
		return b, err
	}
	if b.Staked, err = view.Call(ctx, w.chain, w.contracts.staking, w.staking.PackStakedBalance(w.signer.From), w.staking.UnpackStakedBalance); err != nil {
		return b, err
	}
	b.Gas, err = w.chain.BalanceAt(ctx, w.signer.From, nil)
	return b, err
}

func (w *Wallet) balance(ctx context.Context, token common.Address) (*big.Int, error) {
	return view.Call(ctx, w.chain, token, w.token.PackBalanceOf(w.signer.From), w.token.UnpackBalanceOf)
}
