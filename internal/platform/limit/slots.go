package limit

import "sync"

// Slots bounds how many of something are under way at once.
type Slots struct {
	total, each int

	mu    sync.Mutex
	taken int
	byKey map[string]int
}

// NewSlots makes so many slots, of which one key may hold at most each.
func NewSlots(total, each int) *Slots {
	return &Slots{total: total, each: each, byKey: map[string]int{}}
}

// Take gives the key a slot, if there is one for it.
func (s *Slots) Take(key string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.taken == s.total || s.byKey[key] == s.each {
		return false
	}
	s.taken++
	s.byKey[key]++
	return true
}

// Release gives back a slot that the key has taken.
func (s *Slots) Release(key string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.taken--
	s.byKey[key]--
	if s.byKey[key] == 0 {
		delete(s.byKey, key)
	}
}
