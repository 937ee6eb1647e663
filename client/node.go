package client

import (
	"context"
	"net/url"
	"sync"
	"time"
)

// stayFor keeps a client whose games are on several nodes from moving with each move.
const stayFor = time.Minute

// preferredNode is the node that a client asks a gateway's load balancer for. Any node serves it, but the host of its
// games does so with less work.
type preferredNode struct {
	mu    sync.Mutex
	name  string
	since time.Time
	// current ends when another node is preferred.
	current context.Context
	end     context.CancelFunc
}

// addTo puts the node into a URL's query, and returns a context that ends once that is out of date.
func (n *preferredNode) addTo(address *url.URL) context.Context {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.name != "" {
		query := address.Query()
		query.Set("node", n.name)
		address.RawQuery = query.Encode()
	}
	if n.current == nil {
		n.current, n.end = context.WithCancel(context.Background())
	}
	return n.current
}

func (n *preferredNode) prefer(name string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if name == "" || name == n.name || time.Since(n.since) < stayFor {
		return
	}
	n.name, n.since = name, time.Now()
	if n.current != nil {
		n.end()
		n.current = nil
	}
}

// forget leaves the choice to the load balancer again, as the node may have failed.
func (n *preferredNode) forget() {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.name = ""
}
