package cluster

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	leasesTopic = "leases"
	// idsPerWake keeps a notification under PostgreSQL's 8,000 bytes.
	idsPerWake = 350
	// busyInterval separates notifications while many are queued, since each costs every other node a query.
	busyInterval = 8 * time.Millisecond
)

// wakes gathers wake-ups while the last ones are being sent.
type wakes struct {
	sender string
	queued wait.Signal

	mu        sync.Mutex
	pending   map[string]map[int64]struct{}
	listeners map[string]func([]int64)
}

type wake struct {
	From, Topic string
	IDs         []int64
}

// Wake tells the other nodes that something in the store has changed. It does not wait, and the message may be lost,
// so a listener must also poll the store.
func (c *Cluster) Wake(topic string, id int64) {
	if c.Peers() == 0 {
		return
	}
	w := &c.wakes
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.pending == nil {
		w.pending = map[string]map[int64]struct{}{}
	}
	if w.pending[topic] == nil {
		w.pending[topic] = map[int64]struct{}{}
	}
	w.pending[topic][id] = struct{}{}
	w.queued.Fire()
}

// OnWake sets the listener for a topic's wake-ups from other nodes. The listener must not block.
func (c *Cluster) OnWake(topic string, listener func(ids []int64)) {
	w := &c.wakes
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.listeners == nil {
		w.listeners = map[string]func([]int64){}
	}
	w.listeners[topic] = listener
}

func (c *Cluster) sendWakes(ctx context.Context) {
	w := &c.wakes
	for ctx.Err() == nil {
		queued := w.queued.Next()
		w.mu.Lock()
		pending := w.pending
		w.pending = nil
		w.mu.Unlock()
		begun, count := time.Now(), 0
		for topic, ids := range pending {
			count += len(ids)
			for some := range slices.Chunk(slices.Collect(maps.Keys(ids)), idsPerWake) {
				_ = c.notify(ctx, topic, some)
			}
		}
		if count > 1 {
			wait.Sleep(ctx, busyInterval-time.Since(begun), nil)
		}
		wait.Sleep(ctx, heartbeatInterval, queued)
	}
}

func (c *Cluster) notify(ctx context.Context, topic string, ids []int64) error {
	text, _ := json.Marshal(wake{c.wakes.sender, topic, ids}) // Strings and integers always encode.
	return c.db.Notify(ctx, string(text))
}

func (c *Cluster) receiveWakes(text string) {
	var received wake
	if json.Unmarshal([]byte(text), &received) != nil || received.From == c.wakes.sender {
		return
	}
	c.wakes.mu.Lock()
	listener := c.wakes.listeners[received.Topic]
	c.wakes.mu.Unlock()
	if listener != nil {
		listener(received.IDs)
	}
}
