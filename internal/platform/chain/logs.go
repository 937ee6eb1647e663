package chain

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
)

const (
	// widenAfter is how many ranges must be served before a wider one is tried.
	widenAfter = 20
	// A search for the last block with logs asks for so many headers singly, and then for batches.
	singleHeaders = 8
	headerBatch   = 100
)

// spans are the widths of range that a reader tries, which follow the limits that providers set.
var spans = []int64{1, 4, 10, 100, 1_000, 10_000}

// LogReader reads the logs of some contracts, and never takes a block for read that was not.
//
// A backend that lags answers eth_getLogs for the blocks that it has, with no error, and the next call may reach
// another. So an answer vouches only for itself: if it holds a log of some block, its backend had every block up to
// that one. The reader therefore adds a witness to its request, which is any contract that has a log in the last block
// of the range that has logs at all. That the blocks after that one have none is shown by their headers or receipts.
//
// A reader is not safe for concurrent use.
type LogReader struct {
	// Narrowest, if set, is the narrowest range worth asking for.
	Narrowest int64

	client    *Client
	contracts []common.Address
	// witness is kept for as long as it has a log in the last block of each range, which makes a range one call.
	witness *common.Address
	// span is the widest range that the provider is thought to serve, and served counts the ranges since it changed.
	span, served int64
}

// Logs returns a reader of the contracts' logs.
func (c *Client) Logs(contracts ...common.Address) *LogReader {
	return &LogReader{client: c, contracts: contracts, span: slices.Max(spans)}
}

// Span returns how many blocks the provider is thought to serve at once.
func (r *LogReader) Span() int64 { return r.span }

// Read returns all the logs from one block to another, in order.
func (r *LogReader) Read(ctx context.Context, from int64, last Block) (logs []types.Log, err error) {
	for from <= last.Number {
		more, reached, err := r.Next(ctx, from, last)
		if err != nil {
			return nil, err
		}
		logs, from = append(logs, more...), reached+1
	}
	return logs, nil
}

// Next is Read for as many blocks as the provider serves at once, and says how far it got.
func (r *LogReader) Next(ctx context.Context, from int64, last Block) (logs []types.Log, reached int64, err error) {
	logs, blocks, err := r.readWidest(ctx, last.Number-from+1, last, func(int64) int64 { return from })
	return logs, from + blocks - 1, err
}

// Previous is Next into the past: it reads a range that ends with a block, and says where that begins.
func (r *LogReader) Previous(ctx context.Context, last Block) (logs []types.Log, reached int64, err error) {
	start := func(blocks int64) int64 { return last.Number - blocks + 1 }
	logs, blocks, err := r.readWidest(ctx, last.Number+1, last, start)
	return logs, start(blocks), err
}

// readWidest reads up to so many blocks, and says how many. Providers word their limits in too many ways to match,
// so any failure narrows the range.
func (r *LogReader) readWidest(
	ctx context.Context, most int64, known Block, start func(blocks int64) int64,
) (logs []types.Log, blocks int64, err error) {
	for before := r.span; ; {
		blocks = min(r.span, most)
		from := start(blocks)
		to, narrowest := from+blocks-1, blocks <= max(1, r.Narrowest)
		logs, err = RetryLagging(ctx, func() ([]types.Log, error) {
			logs, err := r.readRange(ctx, from, to, known)
			if narrowest {
				err = asLagging(err)
			}
			return logs, err
		})
		if err == nil {
			r.widen()
			return logs, blocks, nil
		}
		if narrowest || errors.Is(err, ErrLagging) || ctx.Err() != nil {
			// The width was not the trouble, though a witness with a great many logs may have been.
			r.span, r.witness = before, nil
			return nil, 0, fmt.Errorf("read the logs of blocks %d to %d: %w", from, to, err)
		}
		rung, _ := slices.BinarySearch(spans, blocks)
		r.span, r.served = spans[rung-1], 0
	}
}

func (r *LogReader) widen() {
	r.served++
	if r.served == widenAfter {
		r.span, r.served = spans[min(slices.Index(spans, r.span)+1, len(spans)-1)], 0
	}
}

// readRange is given a block that the caller has read, to spare a request if it lies in the range.
func (r *LogReader) readRange(ctx context.Context, from, to int64, known Block) (logs []types.Log, err error) {
	if r.witness != nil {
		var reached int64
		if logs, reached, err = r.ask(ctx, from, to); err != nil || reached == to {
			return logs, err
		}
		from, r.witness = reached+1, nil
	}
	lastLogs, err := r.lastLogs(ctx, from, to, known)
	if err != nil || len(lastLogs) == 0 {
		return logs, err
	}
	to, r.witness = int64(lastLogs[0].BlockNumber), rarest(lastLogs)
	more, reached, err := r.ask(ctx, from, to)
	if err == nil && reached != to {
		err = fmt.Errorf("the logs of block %d are missing from the answer (%w)", to, ErrLagging)
	}
	return append(logs, more...), err
}

// ask returns the contracts' logs, and the last block that the answer vouches for.
func (r *LogReader) ask(ctx context.Context, from, to int64) (logs []types.Log, reached int64, err error) {
	addresses := r.contracts
	if !slices.Contains(addresses, *r.witness) {
		addresses = append(slices.Clip(addresses), *r.witness)
	}
	query := ethereum.FilterQuery{FromBlock: big.NewInt(from), ToBlock: big.NewInt(to), Addresses: addresses}
	logs, err = r.client.FilterLogs(ctx, query)
	reached = from - 1
	for _, log := range logs {
		reached = max(reached, int64(log.BlockNumber))
	}
	others := func(log types.Log) bool { return !slices.Contains(r.contracts, log.Address) }
	return slices.DeleteFunc(logs, others), reached, err
}

// lastLogs returns everyone's logs of the last block of a range that has any.
func (r *LogReader) lastLogs(ctx context.Context, from, to int64, known Block) ([]types.Log, error) {
	for next, batch := to, int64(headerBatch); next >= from; {
		count := min(batch, next-from+1)
		if to-next < singleHeaders {
			count = 1
		}
		blocks := []Block{known}
		var err error
		if next != known.Number {
			blocks, err = r.client.blocksBack(ctx, next, count)
		}
		if err != nil && count > 1 {
			batch = max(1, count/10) // Some providers take only small batches, or none.
			continue
		}
		if err != nil {
			return nil, err
		}
		for _, block := range blocks {
			if logs, err := r.client.blockLogs(ctx, block); err != nil || len(logs) > 0 {
				return logs, err
			}
		}
		next -= int64(len(blocks))
	}
	return nil, nil
}

// blockLogs goes by the receipts, because a backend that lacks the block can give none. Asked for the block's logs
// by its hash, Monad's would answer that there are none.
func (c *Client) blockLogs(ctx context.Context, block Block) ([]types.Log, error) {
	if block.Transactions == 0 {
		return nil, nil
	}
	return RetryLagging(ctx, func() (logs []types.Log, err error) {
		var receipts []struct{ Logs []types.Log }
		err = asLagging(c.Call(ctx, &receipts, "eth_getBlockReceipts", hexutil.Uint64(block.Number)))
		if err == nil && len(receipts) == 0 {
			err = fmt.Errorf("block %d shows no receipts (%w)", block.Number, ErrLagging)
		}
		for _, receipt := range receipts {
			logs = append(logs, receipt.Logs...)
		}
		return logs, err
	})
}

// rarest picks the contract with the fewest logs, which adds the least to an answer. Of equals it takes the first,
// since chains that log something of their own in every block do so at its start.
func rarest(logs []types.Log) *common.Address {
	counts := map[common.Address]int{}
	for _, log := range logs {
		counts[log.Address]++
	}
	return new(slices.MinFunc(logs, func(a, b types.Log) int { return counts[a.Address] - counts[b.Address] }).Address)
}
