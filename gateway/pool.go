package gateway

import (
	"slices"
	"sync"
)

// socketPool bounds a number of sockets. When it is full, the address that has the most gives up its oldest,
// so that a few addresses cannot keep all others out.
type socketPool struct {
	limit int

	mu        sync.Mutex
	byAddress map[string][]*listener
	size      int
}

func newSocketPool(limit int) *socketPool {
	return &socketPool{limit: limit, byAddress: map[string][]*listener{}}
}

// add always makes room for a socket. One that is in the pool already counts once.
func (p *socketPool) add(l *listener) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.removeLocked(l)
	if p.size >= p.limit {
		p.evict(p.mostOfOneAddress()[0])
	}
	p.insert(l)
}

// tryAdd refuses a socket whose address has its own limit, or, in a full pool, about as many as any other.
func (p *socketPool) tryAdd(l *listener, addressLimit int) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	own := len(p.byAddress[l.address])
	if own >= addressLimit {
		return false
	}
	if p.size >= p.limit {
		most := p.mostOfOneAddress()
		if len(most) <= own+1 {
			return false
		}
		p.evict(most[0])
	}
	p.insert(l)
	return true
}

// remove does nothing for a socket that is not in the pool.
func (p *socketPool) remove(l *listener) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.removeLocked(l)
}

func (p *socketPool) mostOfOneAddress() (most []*listener) {
	for _, own := range p.byAddress {
		if len(own) > len(most) {
			most = own
		}
	}
	return most
}

func (p *socketPool) insert(l *listener) {
	p.byAddress[l.address] = append(p.byAddress[l.address], l)
	p.size++
}

func (p *socketPool) evict(l *listener) {
	l.drop()
	p.removeLocked(l)
}

func (p *socketPool) removeLocked(l *listener) {
	if slices.Contains(p.byAddress[l.address], l) {
		removeFrom(p.byAddress, l.address, l)
		p.size--
	}
}

// removeFrom takes a listener off the list under a key, and the key out of the map if the list is left empty.
func removeFrom[Key comparable](lists map[Key][]*listener, key Key, l *listener) {
	if rest := without(lists[key], l); len(rest) > 0 {
		lists[key] = rest
	} else {
		delete(lists, key)
	}
}

// without deletes an item from a list, and gives back the memory of a list that was once much longer. A Go map never
// does that, which is why the sets whose size a client decides are lists.
func without[Item comparable](list []Item, item Item) []Item {
	if i := slices.Index(list, item); i >= 0 {
		list = slices.Delete(list, i, i+1)
	}
	if len(list) < cap(list)/2 {
		return append([]Item(nil), list...)
	}
	return list
}
