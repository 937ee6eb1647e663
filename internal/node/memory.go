package node

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// targetBytes leaves room under 1 GB for the program's code and for SQLite, which Go's limit does not count.
const targetBytes = 850 << 20

// limitGarbage has the collector work harder as the node nears its target. Go otherwise lets garbage grow as large
// as what is in use, which doubles whatever a flood makes the node hold. The operator's GOMEMLIMIT comes first.
func limitGarbage(ctx context.Context) {
	if os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	used := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	for wait.Sleep(ctx, time.Second, nil) {
		metrics.Read(used)
		usedBytes := int64(used[0].Value.Uint64() + used[1].Value.Uint64())
		// The limit rises for a node whose games need more, which would otherwise do nothing but collect.
		debug.SetMemoryLimit(max(targetBytes, usedBytes+usedBytes/3))
	}
}
