package cluster

import (
	"context"
	"encoding/json"
	"net/http"
)

// Offer lets a node hand a message to whichever node accepts it, for state that no lease holds, such as an open
// connection. At most one node may accept a message. The returned call reports whether one did.
func Offer[M any](c *Cluster, operation string, accept func(M) bool) func(context.Context, M) bool {
	path := Path + "offer/" + operation
	c.mu.Lock()
	defer c.mu.Unlock()
	c.calls[path] = func(w http.ResponseWriter, r *http.Request) {
		var message M
		err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxCallBytes)).Decode(&message)
		_ = json.NewEncoder(w).Encode(err == nil && accept(message))
	}
	return func(ctx context.Context, message M) bool {
		if accept(message) {
			return true
		}
		// The peers are asked all at once, so that one which has frozen delays no other.
		peers := c.roster.Load().peers
		answers := make(chan bool, len(peers))
		for _, p := range peers {
			go func() {
				var accepted bool
				err := c.post(ctx, p, path, message, &accepted)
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
