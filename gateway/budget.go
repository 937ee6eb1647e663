package gateway

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// budgetBytes bounds the memory that spectators' traffic holds in all: what they have yet to read, and what they
	// have sent and the node has yet to handle. Past it, sockets are closed until bytesAfterEviction are left.
	budgetBytes        = 32 << 20
	bytesAfterEviction = budgetBytes * 3 / 4
	// A socket that holds no more than its even share is never closed. An entrant's request to join fits in it.
	evenShareBytes = bytesAfterEviction / (maxSpectators + maxJoining)
)

// budget is the memory that the buffers of all sockets but the entrants' share. A nil budget counts nothing.
type budget struct {
	used atomic.Int64
	// members has each *buffers that is charged here.
	members sync.Map
	// evicting is held while sockets are closed to make room.
	evicting sync.Mutex
}

func (b *budget) add(member *buffers)    { b.members.Store(member, nil) }
func (b *budget) remove(member *buffers) { b.members.Delete(member) }

func (b *budget) hold(p *sharedPacket) {
	if b != nil && p.holders.Add(1) == 1 {
		b.used.Add(int64(p.cost()))
	}
}

func (b *budget) release(p *sharedPacket) {
	if b != nil && p.holders.Add(-1) == 0 {
		b.used.Add(int64(-p.cost()))
	}
}

// enforce closes sockets once the budget is spent. Those that have held their part the longest go first,
// since a client that keeps up holds its own only for moments. The caller holds no socket's buffers locked.
func (b *budget) enforce() {
	if b == nil || b.used.Load() <= budgetBytes {
		return
	}
	b.evicting.Lock()
	defer b.evicting.Unlock()
	if b.used.Load() <= budgetBytes {
		return
	}
	for _, member := range b.evictionOrder() {
		if b.used.Load() <= bytesAfterEviction {
			return
		}
		member.close()
	}
}

func (b *budget) evictionOrder() []*buffers {
	var members []*buffers
	busySince := map[*buffers]time.Time{}
	for key := range b.members.Range {
		member := key.(*buffers)
		if bytes, since := member.holding(); bytes > evenShareBytes {
			members = append(members, member)
			busySince[member] = since
		}
	}
	slices.SortFunc(members, func(x, y *buffers) int { return busySince[x].Compare(busySince[y]) })
	return members
}
