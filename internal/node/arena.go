package node

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/chessbots-node/chessbots/casual/arena"
)

const minArenaTurn, maxArenaTurn = time.Second, 5 * time.Minute

// Arena configures the Prisoner's Dilemma arena.
type Arena struct {
	// TurnLimit is the arena's default if zero.
	TurnLimit time.Duration
}

// startArena mounts the arena beside the gateway.
func (n *node) startArena(ctx context.Context, mux *http.ServeMux) error {
	cfg := n.cfg
	if cfg.Casual.Off {
		return nil
	}
	turn := cmp.Or(cfg.Arena.TurnLimit, arena.DefaultTurnLimit)
	if turn < minArenaTurn || turn > maxArenaTurn {
		return fmt.Errorf("--arena-turn-limit is from a second to five minutes, not %s", turn)
	}
	house, err := n.houseModel(ctx)
	if err != nil {
		return err
	}
	a, err := arena.New(ctx, arena.Config{
		Store: n.db, Cluster: n.cluster, Agents: tournamentAgents{n.auth, n.index}, TurnLimit: turn, Log: cfg.Log,
		HouseModel: house,
	})
	if err != nil {
		return err
	}
	return a.Mount(ctx, mux, arena.Serving{PublicURL: cfg.PublicURL, RateLimit: cfg.RateLimit, Proxies: cfg.Proxies})
}
