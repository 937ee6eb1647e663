package node

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	// spareBytes is garbage that is allowed besides Go's usual share. Without it a small heap is collected many
	// times a second.
	spareBytes = 48 << 20
	// spareBytesPerGame is some seconds of a game's garbage. A collection slows every move, so it has to be rare.
	spareBytesPerGame = 128 << 10
	// targetBytes leaves room under 1 GB for the program's code and for SQLite, which Go's limit does not count.
	targetBytes = 850 << 20
)

// paceCollector has the garbage collector rest while the node is small, and work harder as it nears its target.
// Go otherwise lets garbage grow as large as what is in use, which doubles whatever a flood makes the node hold.
// The operator's GOGC and GOMEMLIMIT come first.
func (n *node) paceCollector(ctx context.Context) {
	for wait.Sleep(ctx, time.Second, nil) {
		live := runtimeBytes("/gc/heap/live")
		if os.Getenv("GOMEMLIMIT") == "" {
			// The limit rises for a node whose games need more, which would otherwise do nothing but collect.
			used := live + runtimeBytes("/memory/classes/heap/stacks")
			debug.SetMemoryLimit(max(targetBytes, used+used/3))
		}
		if os.Getenv("GOGC") == "" {
			spare := spareBytes + spareBytesPerGame*int64(n.engine.Hosted())
			scanned := live + runtimeBytes("/gc/scan/stack") + runtimeBytes("/gc/scan/globals")
			debug.SetGCPercent(int(100 + 100*spare/scanned))
		}
	}
}

func runtimeBytes(metric string) int64 {
	sample := []metrics.Sample{{Name: metric + ":bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
