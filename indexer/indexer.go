// Package indexer copies the contracts' events from final blocks into tables, and reads those tables,
// so that nothing else has to ask the chain for state. It is not a stable Go API.
package indexer

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"log/slog"
	"math/big"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/internal/chain"
	"github.com/chessbots-node/chessbots/internal/store"
	"github.com/chessbots-node/chessbots/internal/wait"
)

const (
	// A step covers at most maxRange blocks, in about rangesPerStep requests at most.
	maxRange      = 10_000
	rangesPerStep = 50
	// widenAfter is how many ranges must be served before a wider one is tried.
	widenAfter = 20
)

//go:embed migrations
var migrations embed.FS

// Cursor is the last block that the tables reflect.
type Cursor struct {
	Number int64
	Hash   string
	Time   int64
}

// Status is how the indexer stands.
type Status struct {
	Cursor Cursor
	// CaughtUp is set if the cursor was the chain's final block when the indexer last got an answer.
	CaughtUp bool
	// Err is why the last step failed, and FailingSince when such steps began.
	Err          error
	FailingSince time.Time
}

// Indexer follows one deployment.
type Indexer struct {
	chain      *chain.Client
	db         *store.Store
	deployment chain.Deployment
	log        *slog.Logger
	handlers   map[topic]handler
	listener   func(context.Context, Changes)
	status     atomic.Pointer[Status]
	advanced   wait.Signal

	// span is the widest range that the provider is thought to serve.
	span, served int64
}

// New opens the tables.
func New(ctx context.Context, client *chain.Client, db *store.Store, deployment chain.Deployment, log *slog.Logger) (*Indexer, error) {
	if err := db.Migrate(ctx, "indexer", migrations); err != nil {
		return nil, err
	}
	cursor, err := readCursor(ctx, db)
	if err != nil {
		return nil, err
	}
	x := &Indexer{
		chain: client, db: db, deployment: deployment, log: log, span: maxRange,
		handlers: handlers(deployment), listener: func(context.Context, Changes) {},
	}
	x.status.Store(&Status{Cursor: cursor})
	return x, nil
}

// Listen names who hears of changes, after their commit and before Status shows them. Call it before Run.
func (x *Indexer) Listen(listener func(context.Context, Changes)) { x.listener = listener }

// Status returns how the indexer stands.
func (x *Indexer) Status() Status { return *x.status.Load() }

// Advanced returns a channel that is closed when the cursor next moves.
func (x *Indexer) Advanced() <-chan struct{} { return x.advanced.Next() }

// Await waits until the tables reflect a block, and have caught up with the chain.
func (x *Indexer) Await(ctx context.Context, block int64) error {
	return x.advanced.Until(ctx, func() bool {
		status := x.Status()
		return status.CaughtUp && status.Cursor.Number >= block
	})
}

// Run steps until the context ends.
func (x *Indexer) Run(ctx context.Context, poll time.Duration) {
	for ctx.Err() == nil {
		if err := x.Step(ctx); err != nil || x.Status().CaughtUp {
			wait.Sleep(ctx, poll, nil)
		}
	}
}

// Step indexes the next range of final blocks, committing its rows and the cursor together.
func (x *Indexer) Step(ctx context.Context) error {
	before := x.Status()
	after, err := x.advance(ctx, before.Cursor)
	if err != nil {
		after = before
		// A write that seemed to fail may have moved the cursor.
		if stored, err := readCursor(ctx, x.db); err == nil && stored != before.Cursor {
			after.Cursor, after.CaughtUp = stored, false
		}
		if after.Err = err; before.Err == nil && ctx.Err() == nil {
			after.FailingSince = time.Now()
			x.log.Warn("the chain cannot be indexed", "error", chain.Public(err))
		}
	}
	x.status.Store(&after)
	if after.Cursor != before.Cursor || after.CaughtUp != before.CaughtUp {
		x.advanced.Fire()
	}
	return err
}

func (x *Indexer) advance(ctx context.Context, cursor Cursor) (Status, error) {
	switches := x.chain.Switches()
	final, err := x.chain.Final(ctx)
	if err != nil {
		return Status{}, err
	}
	from := max(cursor.Number+1, x.deployment.Block)
	if final.Number < from {
		if final.Number == cursor.Number && cursor.Hash != "" && final.Hash.Hex() != cursor.Hash {
			return x.rebuild(ctx, cursor)
		}
		if final.Number < cursor.Number {
			return Status{}, fmt.Errorf("the chain's final block is %d, behind block %d that is already indexed", final.Number, cursor.Number)
		}
		return Status{Cursor: cursor, CaughtUp: true}, nil
	}
	last, logs, err := x.fetch(ctx, from, final, switches)
	if err != nil {
		return Status{}, err
	}
	// The cursor is checked after the logs are read, or a reorganisation in between would go unseen.
	if intact, err := x.follows(ctx, cursor, last); err != nil {
		return Status{}, err
	} else if !intact {
		return x.rebuild(ctx, cursor)
	}
	next := Cursor{Number: last.Number, Hash: last.Hash.Hex(), Time: last.Time}
	changes, err := x.commit(ctx, logs, next)
	if err != nil {
		return Status{}, err
	}
	x.listener(ctx, changes)
	return Status{Cursor: next, CaughtUp: last.Number == final.Number}, nil
}

// fetch reads the logs of the next stretch of final blocks, and returns the last of them. An endpoint that lags may
// answer for blocks that it does not have, as if they held no logs, so one that is switched to must first show the last.
func (x *Indexer) fetch(ctx context.Context, from int64, final chain.Block, switches int64) (last chain.Block, logs []types.Log, err error) {
	if last = final; from+min(maxRange, x.span*rangesPerStep) <= final.Number {
		if last, err = x.chain.BlockAt(ctx, from+min(maxRange, x.span*rangesPerStep)-1); err != nil {
			return last, nil, err
		}
	}
	for doubts := 0; from <= last.Number; {
		if now := x.chain.Switches(); now != switches {
			if doubts++; doubts > 2*rangesPerStep {
				return last, nil, errors.New("no RPC endpoint keeps answering for long enough")
			}
			if _, err := x.chain.BlockAt(ctx, last.Number); err != nil {
				return last, nil, err
			}
			switches = now
			continue
		}
		more, next, err := x.fetchRange(ctx, from, last.Number)
		if err != nil {
			return last, nil, err
		}
		if x.chain.Switches() == switches {
			logs, from = append(logs, more...), next
		}
	}
	return last, logs, x.date(ctx, logs, last)
}

// fetchRange reads as many blocks' logs as the provider will give at once. Providers word their limits in too
// many ways to match, so any refusal halves the range.
func (x *Indexer) fetchRange(ctx context.Context, from, last int64) (logs []types.Log, next int64, err error) {
	for {
		blocks := min(last-from+1, x.span)
		logs, err = x.chain.FilterLogs(ctx, ethereum.FilterQuery{
			FromBlock: big.NewInt(from), ToBlock: big.NewInt(from + blocks - 1),
			Addresses: []common.Address{x.deployment.Tournament, x.deployment.Betting, x.deployment.Staking, x.deployment.Buyback},
		})
		if err == nil {
			if x.served++; x.served >= widenAfter {
				x.span, x.served = min(maxRange, x.span+x.span/4+1), 0
			}
			return logs, from + blocks, nil
		}
		if blocks == 1 || ctx.Err() != nil {
			return nil, from, fmt.Errorf("read the logs of block %d: %w", from, err)
		}
		x.span, x.served = blocks/2, 0
	}
}

// date gives each log its block's time, which not every provider includes.
func (x *Indexer) date(ctx context.Context, logs []types.Log, block chain.Block) (err error) {
	for i, log := range logs {
		if log.BlockTimestamp != 0 {
			continue
		}
		if int64(log.BlockNumber) != block.Number {
			if block, err = x.chain.BlockAt(ctx, int64(log.BlockNumber)); err != nil {
				return err
			}
		}
		logs[i].BlockTimestamp = uint64(block.Time)
	}
	return nil
}

// follows reports whether the chain that ends in last still holds the cursor's block.
func (x *Indexer) follows(ctx context.Context, cursor Cursor, last chain.Block) (bool, error) {
	if cursor.Hash == "" || last.Parent.Hex() == cursor.Hash {
		return true, nil
	}
	block, err := x.chain.BlockAt(ctx, cursor.Number)
	return block.Hash.Hex() == cursor.Hash, err
}

func (x *Indexer) commit(ctx context.Context, logs []types.Log, next Cursor) (Changes, error) {
	var b batch
	err := x.db.Write(ctx, func(tx *store.Tx) error {
		b = batch{tx: tx}
		// A commit that seemed to fail may have happened, and its events must not count twice.
		stored, err := readCursor(context.Background(), tx)
		if err != nil || stored.Number >= next.Number {
			return err
		}
		for _, log := range logs {
			if len(log.Topics) == 0 || stored.Hash != "" && int64(log.BlockNumber) <= stored.Number {
				continue
			}
			if apply, ok := x.handlers[topic{log.Address, log.Topics[0]}]; ok {
				if err := apply(&b, &log); err != nil {
					return fmt.Errorf("index log %d of block %d: %w", log.Index, log.BlockNumber, err)
				}
			}
		}
		return b.exec(`UPDATE index_cursor SET number = $1, hash = $2, time = $3`, next.Number, next.Hash, next.Time)
	})
	return b.changes, err
}

func (x *Indexer) rebuild(ctx context.Context, cursor Cursor) (Status, error) {
	x.log.Warn("a block that was taken as final has changed: rebuilding the index from the chain", "block", cursor.Number)
	return Status{}, Clear(ctx, x.db)
}

// Clear empties the tables, which the next indexer fills again from the chain.
func Clear(ctx context.Context, db *store.Store) error {
	if err := db.Migrate(ctx, "indexer", migrations); err != nil {
		return err
	}
	return db.Write(ctx, func(tx *store.Tx) error {
		_, err := tx.Exec(`DELETE FROM roles; DELETE FROM agents; DELETE FROM tournaments; DELETE FROM entries; DELETE FROM rounds;
			DELETE FROM pools; DELETE FROM bets; DELETE FROM credits; DELETE FROM stakes;
			UPDATE buybacks SET runs = 0, usdc_spent = 0, chess_burned = '0';
			UPDATE index_cursor SET number = 0, hash = '', time = 0`)
		return err
	})
}

func readCursor(ctx context.Context, r store.Reader) (cursor Cursor, err error) {
	err = r.GetContext(ctx, &cursor, `SELECT number, hash, time FROM index_cursor`)
	return cursor, err
}
