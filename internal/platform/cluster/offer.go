package cluster

import (
	"context"
	"encoding/json"
)

// Offer lets a node hand a message to whichever node accepts it, for state that no lease holds, such as an open
// connection. At most one node may accept a message. The returned call reports whether one did.
func Offer[M any](c *Cluster, operation string, accept func(M) bool) func(context.Context, M) bool {
	operation = "offer/" + operation
	c.handle(operation, func(_ context.Context, call message) (any, error) {
		var offered M
		err := json.Unmarshal(call.Body, &offered)
		return err == nil && accept(offered), nil
	})
	return func(ctx context.Context, offered M) bool {
		if accept(offered) {
			return true
		}
		// The peers are asked all at once, so that one which has frozen delays no other.
		peers := c.roster.Load().peers
		answers := make(chan bool, len(peers))
		for _, p := range peers {
			go func() {
				var accepted bool
				err := p.call(ctx, message{Operation: operation}, offered, &accepted)
				answers <- err == nil && accepted
			}()
		}
		for range len(peers) {
			if <-answers {
				return true
			}
		}
		return false
	}
}
