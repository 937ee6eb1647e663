package web

import (
	"context"
	"errors"

	"github.com/chessbots-node/chessbots/internal/platform/cluster"
)

// relayed is an answer or a refusal on its way between nodes.
type relayed[A any] struct {
	Answer  A
	Refusal *Error
}

// Relay is cluster.Relay for a call that may be refused. The refusal reaches the calling node whole.
func Relay[Q, A any](c *cluster.Cluster, kind, operation string, serve cluster.Call[Q, A]) cluster.Call[Q, A] {
	call := cluster.Relay(c, kind, operation, func(ctx context.Context, name string, question Q) (relayed[A], error) {
		answer, err := serve(ctx, name, question)
		if refusal, ok := errors.AsType[*Error](err); ok {
			return relayed[A]{Refusal: refusal}, nil
		}
		return relayed[A]{Answer: answer}, err
	})
	return func(ctx context.Context, name string, question Q) (A, error) {
		reply, err := call(ctx, name, question)
		if reply.Refusal != nil {
			err = reply.Refusal
		}
		return reply.Answer, err
	}
}
