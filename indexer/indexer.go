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
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/core/types"

	"database/sql"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

// A step covers at most maxRange blocks, in at most rangesPerStep requests for logs.
const (
	maxRange      = 10_000
	rangesPerStep = 50
)

//go:embed migrations
var migrations embed.FS

// Indexer follows one deployment.
type Indexer struct {
	// OnCommit, if set before Run, is called when new blocks are in the tables.
	OnCommit func()

	chain      *chain.Client
	logs       *chain.LogReader
	db         *store.Store
	deployment protocol.Deployment
	log        *slog.Logger
	handlers   map[topic]handler
	listener   func(context.Context, Changes)
	status     atomic.Pointer[Status]
	advanced   wait.Signal
	// These tell the chain's time.
	finalClock, headClock blockClock
	// leading is held while this node is the one that indexes.
	leading sync.Mutex
	// checked has the count of entrants that the contract confirmed, and repaired a mark after a rebuild, by tournament.
	checked, repaired sync.Map
}

// New opens the tables.
func New(
	ctx context.Context, client *chain.Client, db *store.Store, deployment protocol.Deployment, log *slog.Logger,
) (*Indexer, error) {
	if err := db.Migrate(ctx, "indexer", migrations); err != nil {
		return nil, err
	}
	if err := adoptSuccessor(ctx, db, deployment); err != nil {
		return nil, err
	}
	status, err := readStatus(ctx, db)
	if err != nil {
		return nil, err
	}
	x := &Indexer{
		chain: client, db: db, deployment: deployment, log: log, OnCommit: func() {},
		handlers: allHandlers(deployment), listener: func(context.Context, Changes) {},
	}
	x.logs = client.Logs(contractsOf(x.handlers)...)
	status.CaughtUp = false
	x.status.Store(&status)
	return x, nil
}

// Run steps until the context ends. Only one node runs it at a time, and the others Follow.
func (x *Indexer) Run(ctx context.Context, poll time.Duration) {
	x.leading.Lock()
	defer x.leading.Unlock()
	var auditing sync.WaitGroup
	defer auditing.Wait()
	auditing.Go(func() { x.audit(ctx) })
	for ctx.Err() == nil {
		err := x.Step(ctx)
		if err != nil || x.Status().CaughtUp {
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
	err = cmp.Or(err, readErr)
	if err != nil {
		after.CaughtUp = after.CaughtUp && before.CaughtUp
		after.Err, after.FailingSince = err, before.FailingSince
		if before.Err == nil && ctx.Err() == nil {
			after.FailingSince = time.Now()
			x.log.Warn("the chain cannot be indexed", "error", err)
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
	cursor := stored.Cursor
	final, err := x.final(ctx, cursor)
	if err != nil {
		return err
	}
	from := max(cursor.Number+1, x.deployment.Generations()[0].Block)
	switch {
	case final.Number == cursor.Number && cursor.Hash != "" && final.Hash.Hex() != cursor.Hash:
		return x.rebuild(ctx, cursor)
	case final.Number < from && stored.CaughtUp:
		return nil
	case final.Number < from:
		return x.db.Exec(ctx, `UPDATE index_cursor SET caught_up = TRUE WHERE number = $1`, cursor.Number)
	}
	last, logs, err := x.fetch(ctx, from, final)
	if err != nil {
		return err
	}
	// The cursor is checked after the logs are read, or a reorganisation in between would go unseen.
	intact, err := x.follows(ctx, cursor, last)
	if err != nil {
		return err
	}
	if !intact {
		return x.rebuild(ctx, cursor)
	}
	defer x.OnCommit()
	next := Cursor{Number: last.Number, Hash: last.Hash.Hex(), Time: last.Time}
	err = x.commit(ctx, logs, cursor, next, last.Number == final.Number)
	if damage, found := errors.AsType[*mismatch](err); found {
		return x.repair(ctx, damage)
	}
	return err
}

// final returns the chain's final block, from a backend that has got as far as the cursor.
func (x *Indexer) final(ctx context.Context, cursor Cursor) (chain.Block, error) {
	return chain.RetryLagging(ctx, func() (chain.Block, error) {
		final, err := x.chain.Final(ctx)
		if err == nil && final.Number < cursor.Number {
			err = fmt.Errorf("the chain's final block is %d, behind block %d that is already indexed (%w)",
				final.Number, cursor.Number, chain.ErrLagging)
		}
		return final, err
	})
}

// fetch reads the logs of the next stretch of final blocks, and returns the last of those blocks.
func (x *Indexer) fetch(ctx context.Context, from int64, final chain.Block) (last chain.Block, logs []types.Log, err error) {
	last = final
	if to := from + min(maxRange, x.logs.Span()*rangesPerStep) - 1; to < final.Number {
		if last, err = x.chain.BlockAt(ctx, to); err != nil {
			return last, nil, err
		}
	}
	if logs, err = x.logs.Read(ctx, from, last); err != nil {
		return last, nil, err
	}
	return last, logs, x.date(ctx, logs, last)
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
		b := batch{tx: tx, deployment: x.deployment}
		// The logs fit only the cursor that they follow. A repair may have emptied the tables since it was read,
		// or a commit that seemed to fail may have happened.
		var lastChange int64
		err := tx.Get(&lastChange, `UPDATE index_cursor SET number = $1, hash = $2, time = $3, caught_up = $4
			WHERE number = $5 AND hash = $6 RETURNING last_change`,
			next.Number, next.Hash, next.Time, caughtUp, from.Number, from.Hash)
		if errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		if err != nil {
			return err
		}
		unread, err := b.unread(logs)
		if err != nil {
			return err
		}
		for _, log := range unread {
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
