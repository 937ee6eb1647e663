package cluster

import (
	"context"
	"errors"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// relayWithin covers the takeover from a node that was killed or has frozen.
const relayWithin = 15 * time.Second

// relayResult is the holder's reply to a relayed call.
type relayResult[A any] struct {
	Answer A
	// Moved says that the holder may have lost the lease meanwhile, so its answer cannot be trusted.
	Moved bool
	// Fault is the text of err, since an error itself cannot be sent to another node.
	Fault string
	err   error
}

// Relay is Expose for a call that may wait long, and that is safe to repeat. It follows a lease through a change of
// holder, and its caller sees only a delay. The context given to serve also ends when the lease is lost.
// An error from serve keeps only its text between nodes.
func Relay[Q, A any](
	c *Cluster, kind, operation string, serve func(ctx context.Context, name string, question Q) (A, error),
) Call[Q, A] {
	call := Expose(c, kind, operation, func(ctx context.Context, l *Lease, question Q) (r relayResult[A], _ error) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(l.membership.ctx, cancel)()
		r.Answer, r.err = serve(ctx, l.Name, question)
		if r.err != nil {
			r.Fault = r.err.Error()
			r.Moved = errors.Is(r.err, ErrLost) || l.membership.ctx.Err() != nil
		}
		r.Moved = r.Moved || !c.InTouch() || c.membership.Load() != l.membership
		return r, nil
	})
	return func(ctx context.Context, name string, question Q) (answer A, err error) {
		var deadline time.Time
		for {
			r, err := call(ctx, name, question)
			switch {
			case r.Moved || errors.Is(err, ErrUnreachable):
				// The call is made again below.
			case err != nil:
				return answer, err
			case r.err == nil && r.Fault != "":
				return answer, errors.New(r.Fault)
			default:
				return r.Answer, r.err
			}
			// A call that waits long may see several holders.
			if deadline.IsZero() || r.Moved {
				deadline = time.Now().Add(relayWithin)
			}
			// A node that was frozen does not ask again: its client has long since done so elsewhere.
			if time.Now().After(deadline) || !c.InTouch() || c.isLastToLeave() || !wait.Sleep(ctx, retryAfter, nil) {
				return answer, errors.Join(ErrUnreachable, ctx.Err())
			}
		}
	}
}
