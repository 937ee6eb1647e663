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
	versions []*types.Transaction
	// accepted is set once any version may have reached a pool.
	accepted                     bool
	began, nextSend, nonceUsedAt time.Time
}

// deliver gives a transaction its nonce, sends it and waits for its receipt.
func (w *Wallet) deliver(ctx context.Context, unsigned types.DynamicFeeTx) (receipt *types.Receipt, err error) {
	ctx, cancel := context.WithTimeout(ctx, receiptTimeout)
	defer cancel()
	d := &delivery{Wallet: w, unsigned: unsigned}
	if err := d.enterPool(ctx); err != nil {
		return nil, err
	}
	defer w.nonces.waiting.Add(-1)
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
		w.readFrom(receipt.BlockNumber.Int64())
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
	version := d.unsigned
	version.GasFeeCap = new(big.Int).Add(version.GasFeeCap, big.NewInt(rand.Int64N(maxFeeJitter)))
	tx, err := types.SignNewTx(d.key, types.LatestSignerForChainID(version.ChainID), &version)
	if err != nil {
		return err
	}
	d.versions = append(d.versions, tx)
	err = d.chain.SendTransaction(ctx, tx)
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
