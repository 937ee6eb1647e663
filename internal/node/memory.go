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
	// targetBytes leaves room under 1 GB for the program's code and for SQLite, which Go's limit does not count.
	targetBytes = 850 << 20
)

// paceCollector has the garbage collector rest while the node is small, and work harder as it nears its target.
// Go otherwise lets garbage grow as large as what is in use, which doubles whatever a flood makes the node hold.
// The operator's GOGC and GOMEMLIMIT come first.
func paceCollector(ctx context.Context) {
	used := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	for wait.Sleep(ctx, time.Second, nil) {
		metrics.Read(used)
		usedBytes := int64(used[0].Value.Uint64() + used[1].Value.Uint64())
		if os.Getenv("GOGC") == "" {
			debug.SetGCPercent(int(100 + 100*spareBytes/usedBytes))
		}
		if os.Getenv("GOMEMLIMIT") == "" {
			// The limit rises for a node whose games need more, which would otherwise do nothing but collect.
			debug.SetMemoryLimit(max(targetBytes, usedBytes+usedBytes/3))
		}
	}
}
