package client

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	receiptPoll    = 250 * time.Millisecond
	receiptTimeout = 3 * time.Minute
	// A refused transaction is sent again each second for refusalPatience, since Monad judges balances a few blocks late.
	refusalPause    = time.Second
	refusalPatience = 6 * time.Second
	// resendAfter is how long a transaction may wait in a pool before it is taken to have been dropped.
	resendAfter = 15 * time.Second
	// displacedAfter gives a provider time to find the receipt of a nonce that it calls used.
	displacedAfter = 15 * time.Second
	// rationedPatience is how long a provider that has had too many requests is waited for.
	rationedPatience = 10 * time.Second
	// maxFeeJitter, in wei, is too little to matter and enough to make each version of a transaction unique.
	maxFeeJitter = 1 << 16
)

// delivery sees one transaction into a block. Monad gives the same bytes the same verdict for 15 minutes, so each
// broadcast, even by a later run, is of a new version. They all have the same nonce, so only one can be mined.
type delivery struct {
	*Wallet
	unsigned types.DynamicFeeTx
	// followsMarket lets the fees rise, since a transaction that waits may cost a game on chain, and holds up all after it.
	followsMarket bool
	versions      []*types.Transaction
	// accepted is set once any version may have reached a pool.
	accepted                     bool
	began, nextSend, nonceUsedAt time.Time
}

// deliver gives a transaction its nonce, sends it and waits for its receipt.
func (d *delivery) deliver(ctx context.Context) (receipt *types.Receipt, err error) {
	ctx, cancel := context.WithTimeout(ctx, receiptTimeout)
	defer cancel()
	if err := d.enterPool(ctx); err != nil {
		return nil, err
	}
	defer d.nonces.waiting.Add(-1)
	err = wait.Poll(ctx, receiptPoll, func() (bool, error) {
		if d.nonceUsedAt.IsZero() && !time.Now().Before(d.nextSend) {
			if err := d.broadcast(ctx); err != nil {
				return false, err
			}
		}
		receipt, err = d.receipt(ctx)
		return receipt != nil, err
	})
	if err == nil {
		d.readFrom(receipt.BlockNumber.Int64())
	} else if ctx.Err() != nil {
		err = fmt.Errorf("transaction %s was sent, and may yet be mined: %w", d.versions[0].Hash(), err)
	}
	return receipt, err
}

// enterPool returns once the transaction may have reached a pool, and then counts it as waiting.
func (d *delivery) enterPool(ctx context.Context) (err error) {
	d.nonces.choosing.Lock()
	defer d.nonces.choosing.Unlock()
	if d.unsigned.Nonce, err = d.nextNonce(ctx); err != nil {
		return err
	}
	d.began = time.Now()
	if err := wait.Poll(ctx, refusalPause, func() (bool, error) {
		err := d.broadcast(ctx)
		return d.accepted, err
	}); err != nil && !d.accepted {
		return err
	}
	d.nonces.next = d.unsigned.Nonce + 1
	d.nonces.waiting.Add(1)
	return nil
}

// broadcast fails only once the chain has kept refusing. A broadcast that gets no answer may have arrived.
func (d *delivery) broadcast(ctx context.Context) error {
	priced := d.reprice(ctx)
	version := priced
	version.GasFeeCap = new(big.Int).Add(version.GasFeeCap, big.NewInt(rand.Int64N(maxFeeJitter)))
	tx, err := types.SignNewTx(d.key, types.LatestSignerForChainID(version.ChainID), &version)
	if err != nil {
		return err
	}
	d.versions = append(d.versions, tx)
	err = d.chain.SendTransaction(ctx, tx)
	if !chain.Refused(err) {
		d.unsigned = priced
	}
	pooled, patient := err == nil || chain.IsRepeat(err), time.Since(d.began) < refusalPatience
	d.accepted = d.accepted || pooled || !chain.Refused(err)
	switch {
	case !pooled && patient:
		d.nextSend = time.Now().Add(refusalPause)
	case d.accepted:
		d.nextSend = time.Now().Add(resendAfter)
	default:
		return fmt.Errorf("the chain refused the transaction: %w", err)
	}
	return nil
}

// reprice returns the transaction with higher fees if it is waiting, and the market has passed the most that it may pay.
func (d *delivery) reprice(ctx context.Context) types.DynamicFeeTx {
	tx := d.unsigned
	if !d.followsMarket || !d.accepted {
		return tx
	}
	if market, err := d.chain.Fees(ctx); err == nil && market.Price.Cmp(tx.GasFeeCap) > 0 {
		tx.GasTipCap, tx.GasFeeCap = chain.Outbid(tx.GasTipCap, market.Tip), chain.Outbid(tx.GasFeeCap, market.Limit)
	}
	return tx
}

// receipt returns that of the version that was mined, or nil. A read that fails is simply made again later.
func (d *delivery) receipt(ctx context.Context) (*types.Receipt, error) {
	if d.nonceUsedAt.IsZero() {
		if used, err := d.chain.NonceAt(ctx, d.address, nil); err != nil || used <= d.unsigned.Nonce {
			return nil, nil
		}
		d.nonceUsedAt = time.Now()
	}
	for _, tx := range d.versions {
		receipt, err := d.chain.TransactionReceipt(ctx, tx.Hash())
		if err == nil {
			return receipt, nil
		}
		if !errors.Is(err, ethereum.NotFound) {
			d.nonceUsedAt = time.Now() // The wait starts again, as a provider that fails has not said no.
		}
	}
	if time.Since(d.nonceUsedAt) < displacedAfter {
		return nil, nil
	}
	return nil, fmt.Errorf("transaction %s has no receipt, and its nonce is used: is this key in use elsewhere?",
		d.versions[0].Hash())
}
