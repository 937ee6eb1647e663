package client

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"
)

// allNonces holds the *nonces of each endpoint and key, since one program may open a wallet more than once.
var allNonces sync.Map

// nonces lets one key have several transactions under way, as it has when several of its games are on chain.
type nonces struct {
	// choosing is held from the choice of a nonce until its transaction is in a pool, so that none is skipped.
	choosing sync.Mutex
	// next follows the last nonce that was pooled. It counts only while some transaction is waiting for its block.
	next    uint64
	waiting atomic.Int64
}

func noncesOf(endpoint string, account common.Address) *nonces {
	n, _ := allNonces.LoadOrStore([2]any{endpoint, account}, new(nonces))
	return n.(*nonces)
}

// nextNonce asks twice, since the pending count may come from a backend that lacks the wallet's last transaction.
// It is called with choosing held.
func (w *Wallet) nextNonce(ctx context.Context) (nonce uint64, err error) {
	if w.nonces.waiting.Load() > 0 {
		nonce = w.nonces.next
	}
	used, err := w.state().Nonce(ctx, w.address)
	if err != nil {
		return 0, err
	}
	pending, err := w.chain.PendingNonceAt(ctx, w.address)
	return max(nonce, used, pending), err
}
