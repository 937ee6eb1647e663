package cluster

import (
	"context"
	"errors"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// relayWithin covers the takeover from a node that was killed or has frozen.
const relayWithin = 15 * time.Second

// relayed is how a holder dealt with a call.
type relayed[A any] struct {
	Answer A
	// Moved says that the holder may have lost the lease meanwhile, so that its answer is worth nothing.
	Moved bool
	// Fault is the text of err, which does not travel.
	Fault string
	err   error
}

// Relay is Expose for a call that may wait long, and that is safe to repeat. It follows a lease through a change of
// holder, and its caller sees only a delay. The context given to serve also ends when the lease is lost.
// An error from serve keeps only its text between nodes.
func Relay[Q, A any](c *Cluster, kind, operation string, serve func(ctx context.Context, name string, question Q) (A, error)) Call[Q, A] {
	call := Expose(c, kind, operation, func(ctx context.Context, l *Lease, question Q) (r relayed[A], _ error) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(l.term.ctx, cancel)()
		if r.Answer, r.err = serve(ctx, l.Name, question); r.err != nil {
			r.Fault, r.Moved = r.err.Error(), errors.Is(r.err, ErrLost) || l.term.ctx.Err() != nil
		}
		r.Moved = r.Moved || !c.InTouch() || c.term.Load() != l.term
		return r, nil
	})
	return func(ctx context.Context, name string, question Q) (answer A, err error) {
		var deadline time.Time
		for {
			r, err := call(ctx, name, question)
			switch {
			case r.Moved || errors.Is(err, ErrUnreachable):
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
			if time.Now().After(deadline) || !c.InTouch() || c.isLeaving() && c.Peers() == 0 || !wait.Sleep(ctx, retryAfter, nil) {
				return answer, errors.Join(ErrUnreachable, ctx.Err())
			}
		}
	}
}
