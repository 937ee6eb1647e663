package node

import (
	"context"
	"net/http"
)

// Arena configures the Prisoner's Dilemma arena.
type Arena struct{}

// startArena mounts the arena beside the gateway.
func (n *node) startArena(context.Context, *http.ServeMux) error { return nil }
