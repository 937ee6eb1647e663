// Package wait lets a loop wait for a change, a duration or a condition, and stop with its context.
package wait

import (
	"context"
	"sync"
	"time"
)

// Signal tells any number of waiters that something changed. The zero value is ready.
type Signal struct {
	mu   sync.Mutex
	next chan struct{}
}

// Next returns a channel that the next Fire closes. Call it before reading the state, so that no change is missed.
func (s *Signal) Next() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.next == nil {
		s.next = make(chan struct{})
	}
	return s.next
}

// Fire wakes every waiter.
func (s *Signal) Fire() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.next != nil {
		close(s.next)
		s.next = nil
	}
}

// Until looks at the condition now and after each Fire, until it holds or the context ends.
func (s *Signal) Until(ctx context.Context, condition func() bool) error {
	for {
		next := s.Next()
		if condition() {
			return nil
		}
		select {
		case <-next:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// Sleep waits out the duration, or until wake is closed, and reports whether the context is still live.
func Sleep(ctx context.Context, d time.Duration, wake <-chan struct{}) bool {
	select {
	case <-time.After(d):
	case <-wake:
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}

// Poll calls check at each interval until it is done or fails, or the context ends.
func Poll(ctx context.Context, interval time.Duration, check func() (done bool, err error)) error {
	for {
		if done, err := check(); done || err != nil {
			return err
		}
		if !Sleep(ctx, interval, nil) {
			return context.Cause(ctx)
		}
	}
}
