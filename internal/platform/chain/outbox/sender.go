// Package outbox sends one key's transactions. It stores each before broadcasting it, and sees it through to finality.
package outbox

import (
	"bytes"
	"cmp"
	"context"
	"crypto/ecdsa"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// revertPause keeps a call that estimates well but reverts when mined from draining the account.
const revertPause, contestedPause = 30 * time.Second, time.Second

// The states of a row in the outbox. All but the first are final.
const (
	pending   = "pending"
	succeeded = "succeeded"
	reverted  = "reverted"
	displaced = "displaced" // Another transaction took its nonce.
)

// ErrUnseen refuses a call that has already succeeded, in a block that the caller claims to have seen.
var ErrUnseen = errors.New("this step is on chain, and the index has missed it: stop the node and run chessbots reindex")

var errOvertaken = errors.New("another node has taken the nonce")

//go:embed migrations
var migrations embed.FS

// Call is a transaction to be sent.
type Call struct {
	// Label names the step that the call takes. A step is never sent twice at once.
	Label string
	// AsOf is the block whose state the caller decided by. If the step was mined after it, the caller
	// has just not seen that yet, and nothing is sent. With zero, a step that succeeded is never repeated.
	AsOf int64
	// To is nil to create a contract.
	To    *common.Address
	Data  []byte
	Value *big.Int
	// Contested is set where another account's transaction may land first, so that a revert is no surprise and the
	// step may be taken again almost at once. MinGas then covers what that transaction could add to the cost.
	Contested bool
	MinGas    uint64
}

func (c Call) pause() time.Duration {
	if c.Contested {
		return contestedPause
	}
	return revertPause
}

// Mined says where a transaction landed.
type Mined struct {
	Hash  string
	Block int64
}

// Sender owns one key. It stores each transaction before broadcasting it, and sees it through to finality.
// Any node may submit to the outbox, and one at a time runs it.
type Sender struct {
	// OnQueued, if set before any Submit, is called after each transaction is stored.
	OnQueued func()

	chain   *chain.Client
	db      *store.Store
	key     *ecdsa.PrivateKey
	from    common.Address
	log     *slog.Logger
	nonces  sync.Mutex
	queued  wait.Signal
	changed wait.Signal
	problem atomic.Pointer[error]
	// lastMined is the latest block in which this sender has seen one of its transactions.
	lastMined atomic.Int64

	// These belong to the goroutine that calls Step.
	broadcastAt  map[string]time.Time
	missingSince map[string]time.Time
	launch       func(broadcast func())
}

type outgoing struct {
	Label, Sender, State, Raw, Hashes string
	Nonce                             uint64
	QueuedAtMs                        int64  `db:"queued_at_ms"`
	SignedAtMs                        int64  `db:"signed_at_ms"`
	MinedHash                         string `db:"mined_hash"`
	MinedBlock                        int64  `db:"mined_block"`
}

// NewSender opens the outbox. Nothing is broadcast until Run or Step is called.
func NewSender(
	ctx context.Context, client *chain.Client, db *store.Store, key *ecdsa.PrivateKey, log *slog.Logger,
) (*Sender, error) {
	if err := db.Migrate(ctx, "sender", migrations); err != nil {
		return nil, err
	}
	inTurn := func(broadcast func()) { broadcast() }
	from := crypto.PubkeyToAddress(key.PublicKey)
	return &Sender{chain: client, db: db, key: key, from: from, log: log, launch: inTurn, OnQueued: func() {}}, nil
}

// Address returns the account that the sender signs for.
func (s *Sender) Address() common.Address { return s.from }

// Sign signs the digest of a message, in the form that contracts check.
func (s *Sender) Sign(digest common.Hash) []byte {
	signature, _ := crypto.Sign(digest[:], s.key) // It fails only for a key that is not valid.
	signature[crypto.RecoveryIDOffset] += 27
	return signature
}

// Submit signs and stores a call, unless its step is taken already, and returns the nonce that the step has.
// A call that the contract would refuse gives the endpoint's error, with its revert data, and costs nothing.
func (s *Sender) Submit(ctx context.Context, call Call) (uint64, error) {
	if nonce, taken, err := s.taken(ctx, call); taken || err != nil {
		return nonce, err
	}
	message := ethereum.CallMsg{From: s.from, To: call.To, Data: call.Data, Value: call.Value}
	gas, err := s.chain.GasLimit(ctx, message, max(call.AsOf, s.lastMined.Load()))
	if err != nil {
		return 0, err
	}
	gas = max(gas, call.MinGas)
	fees, err := s.chain.Fees(ctx)
	if err != nil {
		return 0, err
	}
	tx := &types.DynamicFeeTx{To: call.To, Data: call.Data, Value: call.Value, Gas: gas, GasTipCap: fees.Tip, GasFeeCap: fees.Limit}

	s.nonces.Lock()
	defer s.nonces.Unlock()
	for {
		if nonce, err := s.enqueue(ctx, call, tx); !errors.Is(err, errOvertaken) {
			return nonce, err
		}
	}
}

// enqueue gives a transaction the next nonce and stores it, unless another node stores one meanwhile.
func (s *Sender) enqueue(ctx context.Context, call Call, tx *types.DynamicFeeTx) (uint64, error) {
	var turn int64
	err := s.db.GetContext(ctx, &turn, `SELECT turn FROM outbox_turn`)
	if err != nil {
		return 0, err
	}
	if nonce, taken, err := s.taken(ctx, call); taken || err != nil {
		return nonce, err
	}
	if tx.Nonce, err = s.nextNonce(ctx); err != nil {
		return 0, err
	}
	raw, hash, err := s.sign(tx)
	if err != nil {
		return 0, err
	}
	defer s.Wake()
	defer s.OnQueued()
	return tx.Nonce, s.db.Write(ctx, func(w *store.Tx) error {
		err := w.Get(new(int64), `UPDATE outbox_turn SET turn = turn + 1 WHERE turn = $1 RETURNING turn`, turn)
		if errors.Is(err, sql.ErrNoRows) {
			return errOvertaken
		}
		if err == nil {
			_, err = w.Exec(`INSERT INTO outbox (label, sender, nonce, state, raw, hashes, queued_at_ms, signed_at_ms)
				VALUES ($1, $2, $3, 'pending', $4, $5, $6, $6) ON CONFLICT (label) DO UPDATE
				SET sender = $2, nonce = $3, state = 'pending', raw = $4, hashes = $5, queued_at_ms = $6, signed_at_ms = $6,
					mined_hash = '', mined_block = 0`,
				call.Label, s.from.Hex(), tx.Nonce, raw, hash, time.Now().UnixMilli())
		}
		return err
	})
}

// Wake has Run look at the outbox now.
func (s *Sender) Wake() { s.queued.Fire() }

func (s *Sender) taken(ctx context.Context, call Call) (nonce uint64, taken bool, err error) {
	row, err := s.row(ctx, call.Label)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return 0, false, nil
	case err != nil:
		return 0, false, err
	case row.State == reverted && time.Since(time.UnixMilli(row.SignedAtMs)) < call.pause():
		return 0, false, row.failure()
	case row.State == succeeded && row.MinedBlock <= call.AsOf:
		return 0, false, s.refuseRepeat(ctx, row, call)
	}
	return row.Nonce, row.State == pending && row.Sender == s.from.Hex() || row.State == succeeded, nil
}

// refuseRepeat stops a caller that should have seen a call's effect from making the very same call again, which could
// go on until the gas is gone. If the chain has lost the first since, the second is in order.
func (s *Sender) refuseRepeat(ctx context.Context, row outgoing, call Call) error {
	sent, err := row.transaction()
	if err != nil || len(call.Data) == 0 || !bytes.Equal(sent.Data(), call.Data) {
		return err
	}
	_, err = chain.RetryLagging(ctx, func() (*types.Receipt, error) {
		receipt, err := s.chain.TransactionReceipt(ctx, common.HexToHash(row.MinedHash))
		if errors.Is(err, ethereum.NotFound) {
			return nil, chain.ErrLagging
		}
		return receipt, err
	})
	if errors.Is(err, chain.ErrLagging) {
		return nil
	}
	return cmp.Or(err, ErrUnseen)
}

// nextNonce counts on from the outbox, as a chain may not show pending transactions. It asks the chain too,
// because the key may have been used elsewhere. A chain that shows a final transaction's nonce as unused has
// either lost it or lags, and only asking again tells which.
func (s *Sender) nextNonce(ctx context.Context) (uint64, error) {
	var after struct{ Pending, Issued uint64 }
	if err := s.db.GetContext(ctx, &after, `SELECT COALESCE(MAX(CASE WHEN state = 'pending' THEN nonce END) + 1, 0) AS pending,
		COALESCE(MAX(nonce) + 1, 0) AS issued FROM outbox WHERE sender = $1`, s.from.Hex()); err != nil {
		return 0, err
	}
	next, err := chain.RetryLagging(ctx, func() (uint64, error) {
		onChain, err := s.chain.PendingNonceAt(ctx, s.from)
		if err == nil && after.Pending == 0 && onChain < after.Issued {
			err = chain.ErrLagging
		}
		return max(after.Pending, onChain), err
	})
	if errors.Is(err, chain.ErrLagging) {
		return next, nil
	}
	return next, err
}

func (s *Sender) sign(tx *types.DynamicFeeTx) (raw, hash string, err error) {
	tx.ChainID = big.NewInt(s.chain.ID)
	signed, err := types.SignNewTx(s.key, types.LatestSignerForChainID(tx.ChainID), tx)
	if err != nil {
		return "", "", err
	}
	encoded, err := signed.MarshalBinary()
	return hexutil.Encode(encoded), signed.Hash().Hex(), err
}

func (s *Sender) row(ctx context.Context, label string) (row outgoing, err error) {
	err = s.db.GetContext(ctx, &row, `SELECT * FROM outbox WHERE label = $1`, label)
	return row, err
}

func (row outgoing) transaction() (*types.Transaction, error) {
	tx := new(types.Transaction)
	return tx, tx.UnmarshalBinary(common.FromHex(row.Raw))
}

func (row outgoing) failure() error {
	switch row.State {
	case reverted:
		return fmt.Errorf("the transaction %s reverted in %s", row.Label, row.MinedHash)
	case displaced:
		return fmt.Errorf("the transaction %s lost its nonce to another use of the same key", row.Label)
	}
	return nil
}
