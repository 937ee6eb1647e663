package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"
)

// nameOperation asks a node for its name.
const nameOperation = "name"

// Call asks the holder of the named lease, wherever it is.
type Call[Q, A any] func(ctx context.Context, name string, question Q) (A, error)

// Serve answers a call on the holder of a lease. Its context is bound to the lease.
type Serve[Q, A any] func(context.Context, *Lease, Q) (A, error)

// Expose lets any node call serve on the holder of a lease, and waits a little for one that is changing hands.
// Between nodes the question and the answer go as JSON, and an error from serve comes back as ErrUnreachable
// with its text, so a refusal that the caller must understand belongs in the answer.
func Expose[Q, A any](c *Cluster, kind, operation string, serve Serve[Q, A]) Call[Q, A] {
	return expose(c, kind, operation, handoverWithin, serve)
}

// ExposeRead is Expose for what the caller could read from the store instead, so it does not wait for a holder.
func ExposeRead[Q, A any](c *Cluster, kind, operation string, serve Serve[Q, A]) Call[Q, A] {
	return expose(c, kind, operation, 0, serve)
}

func expose[Q, A any](c *Cluster, kind, operation string, patience time.Duration, serve Serve[Q, A]) Call[Q, A] {
	operation = kind + "/" + operation
	c.handle(operation, func(ctx context.Context, call message) (any, error) {
		// The lease has to be at the very epoch that the caller saw, so that a call which waited in a frozen node's
		// buffers is never served.
		l := c.lease(key{kind, call.Lease})
		if l == nil || l.epoch != call.Epoch || !c.InTouch() || !l.awaitReady(ctx) {
			return nil, errMoved
		}
		var question Q
		if err := json.Unmarshal(call.Body, &question); err != nil {
			return nil, err
		}
		return serve(l.Bind(ctx), l, question)
	})
	return func(ctx context.Context, name string, question Q) (answer A, err error) {
		err = c.route(ctx, key{kind, name}, patience,
			func(l *Lease) (err error) {
				answer, err = serve(l.Bind(ctx), l, question)
				return err
			},
			func(p *peer, epoch int64) error {
				return p.call(ctx, message{Operation: operation, Lease: name, Epoch: epoch}, question, &answer)
			})
		return answer, err
	}
}

// CheckPeers checks that each other node answers at the address that it gave.
func (c *Cluster) CheckPeers(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, lateAfter)
	defer cancel()
	peers := c.roster.Load().peers
	for _, id := range slices.Sorted(maps.Keys(peers)) {
		p := peers[id]
		var name string
		if err := p.call(ctx, message{Operation: nameOperation}, nil, &name); err != nil || name != p.name {
			return fmt.Errorf("the node %s does not answer at %s: check its --peer-url", p.name, p.url)
		}
	}
	return nil
}
