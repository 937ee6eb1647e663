package client

import (
	"context"
	"crypto/ecdsa"
	"errors"
	"fmt"
	"math/big"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/amount"
	"github.com/chessbots-node/chessbots/internal/chain/view"
	"github.com/chessbots-node/chessbots/internal/revert"
	"github.com/chessbots-node/chessbots/internal/wait"
)

const (
	// gasMarginPercent covers state that changes between the estimate and the block, such as an escrow emptying.
	gasMarginPercent = 25
	receiptPoll      = 250 * time.Millisecond
	receiptTimeout   = 3 * time.Minute
)

var errReverted = errors.New("reverted")

// Wallet is a key on the chain of one deployment. Each method that sends waits until its transactions are mined,
// and approves no more than it spends. A contract's refusal is found before sending, and comes back as a sentence.
type Wallet struct {
	chain     *ethclient.Client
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
// The wallet pays the contracts that cfg names, so take cfg only from a gateway that you trust.
func OpenWallet(ctx context.Context, cfg Config, key *ecdsa.PrivateKey) (*Wallet, error) {
	if cfg.RPCURL == "" {
		return nil, fmt.Errorf("the gateway names no RPC endpoint, so give one for chain %d", cfg.ChainID)
	}
	chain, err := ethclient.DialContext(ctx, cfg.RPCURL)
	if err != nil {
		return nil, fmt.Errorf("connect to the chain: %w", err)
	}
	id, err := chain.ChainID(ctx)
	if err != nil {
		err = fmt.Errorf("no chain answers at the RPC endpoint: %w", err)
	} else if id.Int64() != cfg.ChainID {
		err = fmt.Errorf("the RPC endpoint is of chain %d, and the tournaments are on chain %d", id, cfg.ChainID)
	}
	if err != nil {
		chain.Close()
		return nil, err
	}
	w := &Wallet{
		chain: chain, signer: bind.NewKeyedTransactor(key, id), token: bindings.NewChessToken(),
		tournament: bindings.NewChessBotsTournament(), betting: bindings.NewChessBettingPool(), staking: bindings.NewChessStaking(),
	}
	c, at := cfg.Contracts, common.HexToAddress
	w.contracts.tournament, w.contracts.usdc, w.contracts.chess = at(c.Tournament), at(c.USDC), at(c.Chess)
	w.contracts.staking, w.contracts.betting, w.contracts.buyback = at(c.Staking), at(c.Betting), at(c.Buyback)
	return w, nil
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
	b.USDC = USDC(usdc.Int64())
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

// spend makes a call that takes tokens from the wallet, once it is known to be acceptable and affordable.
func (w *Wallet) spend(ctx context.Context, token common.Address, units *big.Int, to common.Address, data []byte) error {
	w.sending.Lock()
	defer w.sending.Unlock()
	// The contracts take payment last, so any other refusal is known before there is an approval.
	_, err := w.chain.CallContract(ctx, ethereum.CallMsg{From: w.signer.From, To: &to, Data: data}, nil)
	if refusal, refused := errors.AsType[*revert.Error](revert.Explain(err)); err != nil && (!refused || !refusal.ByToken()) {
		return revert.Explain(err)
	}
	held, err := w.balance(ctx, token)
	if err != nil {
		return err
	}
	if held.Cmp(units) < 0 {
		symbol, decimals := "USDC", amount.USDC
		if token == w.contracts.chess {
			symbol, decimals = "CHESS", amount.CHESS
		}
		return fmt.Errorf("%s has %s %s, and this takes %s", w.Address(), amount.Format(held, decimals), symbol, amount.Format(units, decimals))
	}
	allowed, err := view.Call(ctx, w.chain, token, w.token.PackAllowance(w.signer.From, to), w.token.UnpackAllowance)
	if err == nil && allowed.Cmp(units) < 0 {
		err = w.transact(ctx, token, w.token.PackApprove(to, units))
	}
	if err != nil {
		return err
	}
	return w.transact(ctx, to, data)
}

func (w *Wallet) send(ctx context.Context, to common.Address, data []byte) error {
	w.sending.Lock()
	defer w.sending.Unlock()
	return w.transact(ctx, to, data)
}

// transact tries a second time if the chain changed under the first, such that its gas fell short.
// If the change was that someone else got there first, the second estimate says so, and nothing is sent.
func (w *Wallet) transact(ctx context.Context, to common.Address, data []byte) error {
	if err := w.attempt(ctx, to, data); !errors.Is(err, errReverted) {
		return err
	}
	return w.attempt(ctx, to, data)
}

func (w *Wallet) attempt(ctx context.Context, to common.Address, data []byte) error {
	gas, err := w.chain.EstimateGas(ctx, ethereum.CallMsg{From: w.signer.From, To: &to, Data: data})
	if err != nil {
		return revert.Explain(err)
	}
	options := *w.signer
	options.Context, options.GasLimit, options.NoSend = ctx, gas+gas*gasMarginPercent/100, true
	tx, err := w.token.Instance(w.chain, to).RawTransact(&options, data)
	if err != nil {
		return err
	}
	if held, err := w.chain.BalanceAt(ctx, w.signer.From, nil); err != nil {
		return err
	} else if held.Cmp(tx.Cost()) < 0 {
		return fmt.Errorf("%s has too little gas money: it holds %s, and this transaction may cost %s",
			w.Address(), amount.Format(held, amount.Gas), amount.Format(tx.Cost(), amount.Gas))
	}
	if err := w.chain.SendTransaction(ctx, tx); err != nil {
		return fmt.Errorf("send the transaction: %w", err)
	}
	receipt, err := w.mined(ctx, tx.Hash())
	if err != nil || receipt.Status == types.ReceiptStatusSuccessful {
		return err
	}
	return fmt.Errorf("transaction %s %w", tx.Hash(), errReverted)
}

func (w *Wallet) mined(ctx context.Context, hash common.Hash) (receipt *types.Receipt, err error) {
	ctx, cancel := context.WithTimeout(ctx, receiptTimeout)
	defer cancel()
	if err := wait.Poll(ctx, receiptPoll, func() (bool, error) {
		receipt, err = w.chain.TransactionReceipt(ctx, hash)
		return err == nil, nil
	}); err != nil {
		return nil, fmt.Errorf("transaction %s was sent, and may yet be mined: %w", hash, err)
	}
	return receipt, nil
}
