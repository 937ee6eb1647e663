package store

import "context"

type fenceKey struct{}

// Fence is a condition that is checked in a write's own transaction, before the write.
type Fence func(*Tx) error

// WithFence returns a context whose writes happen only while the fence holds.
func WithFence(ctx context.Context, fence Fence) context.Context {
	return context.WithValue(ctx, fenceKey{}, fence)
}

// CheckFence checks a context's fence, if it has one. Write calls it for the context that it is given.
func CheckFence(ctx context.Context, tx *Tx) error {
	if fence, ok := ctx.Value(fenceKey{}).(Fence); ok {
		return fence(tx)
	}
	return nil
}
