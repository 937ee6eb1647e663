package node

import (
	"context"
	"net/http"
)

// Casual configures the casual modes.
type Casual struct{}

// startCasual mounts the casual modes beside the gateway.
func (n *node) startCasual(context.Context, *http.ServeMux) error { return nil }
