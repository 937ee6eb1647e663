package node

import (
	"context"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// overdueSeconds is how long a chain that makes blocks by itself is given to reach a time.
const overdueSeconds = 2

// mineWhenWaiting mines on a chain such as anvil, which makes blocks only for transactions, whenever the node
// waits for a confirmation or for the chain's clock.
func (n *node) mineWhenWaiting(ctx context.Context) {
	var seen chain.Block
	var seenAt time.Time
	// One block at the start tells the chain's time, which may be far from that of its last block.
	for due := true; ctx.Err() == nil; wait.Sleep(ctx, n.cfg.Poll, nil) {
		if due {
			n.mine(ctx)
		}
		latest, err := n.chain.Latest(ctx)
		if err != nil || latest != seen {
			seen, seenAt, due = latest, time.Now(), false
			continue
		}
		due = latest.Transactions > 0 && n.cfg.Finality != 0
		if o := n.awaited.Load(); o != nil && o.Awaits() != 0 {
			due = due || latest.Time+int64(time.Since(seenAt).Seconds()) >= o.Awaits()
		}
	}
}

// mineWhenOverdue is for a deployment that is rehearsed on such a chain, where an appeal window would never close.
// It asks the chain nothing until a step is overdue.
func (n *node) mineWhenOverdue(ctx context.Context) {
	for ; ctx.Err() == nil; wait.Sleep(ctx, time.Second, nil) {
		o := n.awaited.Load()
		if o != nil && o.Awaits() != 0 && o.Index.ChainTime()/1000 >= o.Awaits()+overdueSeconds {
			n.mine(ctx)
		}
	}
}

func (n *node) mine(ctx context.Context) {
	if err := n.chain.Call(ctx, nil, "evm_mine"); err != nil && ctx.Err() == nil {
		n.cfg.Log.Debug("the chain did not mine on request", "error", err)
	}
}
