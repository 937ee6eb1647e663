package indexer

import (
	"context"
	"sync/atomic"
	"time"
)

// blockSighting is a block's time, and when this node first saw a block with that time.
type blockSighting struct {
	blockTime int64
	seenAt    time.Time
}

// blockClock tells the chain's time from the last block that it was shown.
type blockClock struct{ last atomic.Pointer[blockSighting] }

func (c *blockClock) observe(blockTime int64) {
	if last := c.last.Load(); blockTime != 0 && (last == nil || last.blockTime != blockTime) {
		c.last.Store(&blockSighting{blockTime, time.Now()})
	}
}

func (c *blockClock) nowMs() int64 {
	last := c.last.Load()
	if last == nil {
		return 0
	}
	return 1000*last.blockTime + time.Since(last.seenAt).Milliseconds()
}

// ChainTime estimates the chain's time in Unix milliseconds. A block is seen only after it is made, so the estimate
// is never ahead of the time that the next block would have.
func (x *Indexer) ChainTime() int64 { return max(x.finalClock.nowMs(), x.headClock.nowMs()) }

// ReadHead keeps ChainTime close where final blocks, or the index, are far behind the chain's head.
func (x *Indexer) ReadHead(ctx context.Context) error {
	head, err := x.chain.Latest(ctx)
	x.headClock.observe(head.Time)
	return err
}
