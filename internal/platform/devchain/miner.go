//go:build !nodevchain

package devchain

import (
	"context"
	"log/slog"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/eth"
	"github.com/ethereum/go-ethereum/eth/catalyst"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// minedWithin bounds the wait for a transaction that cannot be mined yet, such as one after a nonce gap.
const minedWithin = 8 * time.Second

type miner struct {
	backend *eth.Ethereum
	beacon  *catalyst.SimulatedBeacon
	mined   wait.Signal
}

func (m *miner) mine() {
	m.beacon.Commit()
	if err := m.backend.ChainDb().SyncKeyValue(); err != nil {
		slog.Error("the embedded chain could not be saved", "error", err)
	}
	// The pool must have seen the block, or it judges the next transaction by the state before.
	_ = m.backend.TxPool().Sync()
	m.mined.Fire()
}

// minedAPI replaces eth_sendRawTransaction with one that answers once the transaction is mined,
// as anvil does, because clients approve and then spend without waiting for a receipt.
type minedAPI struct{ miner *miner }

// SendRawTransaction serves eth_sendRawTransaction.
func (a *minedAPI) SendRawTransaction(ctx context.Context, raw hexutil.Bytes) (common.Hash, error) {
	tx := new(types.Transaction)
	if err := tx.UnmarshalBinary(raw); err != nil {
		return common.Hash{}, err
	}
	api := a.miner.backend.APIBackend
	if err := api.SendTx(ctx, tx); err != nil {
		return common.Hash{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, minedWithin)
	defer cancel()
	_ = a.miner.mined.Until(ctx, func() bool {
		found, _, _, _, _ := api.GetCanonicalTransaction(tx.Hash())
		return found && api.GetPoolTransaction(tx.Hash()) == nil
	})
	return tx.Hash(), nil
}
