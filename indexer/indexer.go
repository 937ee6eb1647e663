// Package indexer copies the contracts' events from final blocks into tables, and reads those tables,
// so that nothing else has to ask the chain for state. It is not a stable Go API.
package indexer

import (
	"cmp"
	"context"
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
	"github.com/ethereum/go-ethereum/core/types"

	"database/sql"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/protocol"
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

// Indexer follows one deployment.
type Indexer struct {
	// OnCommit, if set before Run, is called when new blocks are in the tables.
	OnCommit func()

	chain      *chain.Client
	db         *store.Store
	deployment protocol.Deployment
	log        *slog.Logger
	handlers   map[topic]handler
	listener   func(context.Context, Changes)
	status     atomic.Pointer[Status]
	advanced   wait.Signal
	// leading is held while this node is the one that indexes.
	leading sync.Mutex
	// checked has the count of entrants that the contract confirmed, and repaired a mark after a rebuild, by tournament.
	checked, repaired sync.Map

	// span is the widest range that the provider is thought to serve.
	span, served int64
}

// New opens the tables.
func New(ctx context.Context, client *chain.Client, db *store.Store, deployment protocol.Deployment, log *slog.Logger) (*Indexer, error) {
	if err := db.Migrate(ctx, "indexer", migrations); err != nil {
		return nil, err
	}
	status, err := readStatus(ctx, db)
	if err != nil {
		return nil, err
	}
	x := &Indexer{
		chain: client, db: db, deployment: deployment, log: log, span: maxRange, OnCommit: func() {},
		handlers: handlers(deployment), listener: func(context.Context, Changes) {},
	}
	status.CaughtUp = false
	x.status.Store(&status)
	return x, nil
}

// Run steps until the context ends. Only one node runs it at a time, and the others Follow.
func (x *Indexer) Run(ctx context.Context, poll time.Duration) {
	x.leading.Lock()
	defer x.leading.Unlock()
	for ctx.Err() == nil {
		if err := x.Step(ctx); err != nil || x.Status().CaughtUp {
			wait.Sleep(ctx, poll, nil)
		}
	}
}

// Step indexes the next range of final blocks, committing its rows and the cursor together.
func (x *Indexer) Step(ctx context.Context) error {
	before := x.Status()
	err := x.advance(ctx)
	// Even a write that seemed to fail may have moved the cursor.
	after, readErr := x.announce(ctx)
	if readErr != nil {
		after = before
	}
	if err = cmp.Or(err, readErr); err != nil {
		after.CaughtUp = after.CaughtUp && before.CaughtUp
		if after.Err, after.FailingSince = err, before.FailingSince; before.Err == nil && ctx.Err() == nil {
			after.FailingSince = time.Now()
			x.log.Warn("the chain cannot be indexed", "error", chain.Public(err))
		}
	}
	x.show(after)
	return err
}

func (x *Indexer) advance(ctx context.Context) error {
	stored, err := readStatus(ctx, x.db)
	if err != nil {
		return err
	}
	cursor, switches := stored.Cursor, x.chain.Switches()
	final, err := x.chain.Final(ctx)
	if err != nil {
		return err
	}
	from := max(cursor.Number+1, x.deployment.Block)
	switch {
	case final.Number == cursor.Number && cursor.Hash != "" && final.Hash.Hex() != cursor.Hash:
		return x.rebuild(ctx, cursor)
	case final.Number < cursor.Number:
		return fmt.Errorf("the chain's final block is %d, behind block %d that is already indexed", final.Number, cursor.Number)
	case final.Number < from && stored.CaughtUp:
		return nil
	case final.Number < from:
		return x.db.Exec(ctx, `UPDATE index_cursor SET caught_up = TRUE WHERE number = $1`, cursor.Number)
	}
	last, logs, err := x.fetch(ctx, from, final, switches)
	if err != nil {
		return err
	}
	// The cursor is checked after the logs are read, or a reorganisation in between would go unseen.
	if intact, err := x.follows(ctx, cursor, last); err != nil {
		return err
	} else if !intact {
		return x.rebuild(ctx, cursor)
	}
	defer x.OnCommit()
	return x.commit(ctx, logs, cursor, Cursor{Number: last.Number, Hash: last.Hash.Hex(), Time: last.Time}, last.Number == final.Number)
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

func (x *Indexer) commit(ctx context.Context, logs []types.Log, from, next Cursor, caughtUp bool) error {
	return x.db.Write(ctx, func(tx *store.Tx) error {
		b := batch{tx: tx}
		// The logs fit only the cursor that they follow. A repair may have emptied the tables since it was read,
		// or a commit that seemed to fail may have happened.
		var lastChange int64
		err := tx.Get(&lastChange, `UPDATE index_cursor SET number = $1, hash = $2, time = $3, caught_up = $4
			WHERE number = $5 AND hash = $6 RETURNING last_change`, next.Number, next.Hash, next.Time, caughtUp, from.Number, from.Hash)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		if err != nil {
			return err
		}
		for _, log := range logs {
			if len(log.Topics) == 0 {
				continue
			}
			if apply, ok := x.handlers[topic{log.Address, log.Topics[0]}]; ok {
				if err := apply(&b, &log); err != nil {
					return fmt.Errorf("index log %d of block %d: %w", log.Index, log.BlockNumber, err)
				}
			}
		}
		// What lies thousands of blocks back is no news to anyone.
		if !caughtUp {
			b.changes = nil
		}
		if err := b.log(lastChange); err != nil {
			return err
		}
		return b.exec(`UPDATE index_cursor SET last_change = last_change + $1`, len(b.changes))
	})
}

func (x *Indexer) rebuild(ctx context.Context, cursor Cursor) error {
	x.log.Warn("a block that was taken as final has changed: rebuilding the index from the chain", "block", cursor.Number)
	return Clear(ctx, x.db)
}

// Clear empties the tables, which the next indexer fills again from the chain.
func Clear(ctx context.Context, db *store.Store) error {
	if err := db.Migrate(ctx, "indexer", migrations); err != nil {
		return err
	}
	return db.Write(ctx, func(tx *store.Tx) error {
		// The cursor comes first, so that a commit on another node is either over or sees that it has moved.
		_, err := tx.Exec(`UPDATE index_cursor SET number = 0, hash = '', time = 0, caught_up = FALSE;
			DELETE FROM roles; DELETE FROM agents; DELETE FROM tournaments; DELETE FROM entries; DELETE FROM rounds;
			DELETE FROM pools; DELETE FROM bets; DELETE FROM credits; DELETE FROM stakes;
			UPDATE buybacks SET runs = 0, usdc_spent = 0, chess_burned = '0'`)
		return err
	})
}

func readCursor(ctx context.Context, r store.Reader) (cursor Cursor, err error) {
	err = r.GetContext(ctx, &cursor, `SELECT number, hash, time FROM index_cursor`)
	return cursor, err
}
