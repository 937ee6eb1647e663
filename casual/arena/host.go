package arena

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"sync/atomic"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/account"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// leaseKind has one lease, with no name.
const leaseKind = "arena"

// Host is one node's part in the arena. It serves accounts and rankings from the store, and calls the field on
// whichever node has it.
type Host struct {
	cfg  Config
	keys *account.Keys[profile]
	// arena is set while this node holds the lease.
	arena atomic.Pointer[Arena]

	nextMatch cluster.Call[profile, *prompt]
	takeTurn  cluster.Call[move, json.RawMessage]
	leave     cluster.Call[profile, struct{}]
	status    cluster.Call[profile, status]
	watch     cluster.Call[int64, scene]
	live      cluster.Call[struct{}, map[string]bool]
}

// New opens the arena's tables, and has this node run the field whenever that falls to it.
func New(ctx context.Context, cfg Config) (*Host, error) {
	return newHost(ctx, cfg, rand.Uint64)
}

func newHost(ctx context.Context, cfg Config, seed func() uint64) (*Host, error) {
	if err := cfg.Store.Migrate(ctx, "arena", migrations); err != nil {
		return nil, err
	}
	h := &Host{cfg: cfg, keys: newKeys(cfg)}
	h.nextMatch = onField(h, "match", (*Arena).nextMatch)
	h.takeTurn = onField(h, "turn", func(a *Arena, ctx context.Context, sent move) (json.RawMessage, error) {
		answer, err := a.takeTurn(ctx, sent)
		return game.JSON(answer), err
	})
	h.leave = onField(h, "leave", func(a *Arena, ctx context.Context, who profile) (struct{}, error) {
		return struct{}{}, a.leave(ctx, who)
	})
	h.status = readField(h, "status", (*Arena).status)
	h.watch = readField(h, "watch", (*Arena).watch)
	h.live = readField(h, "live", (*Arena).live)
	err := cfg.Cluster.Hold(ctx, leaseKind, func(ctx context.Context, lease *cluster.Lease) error {
		a, err := open(ctx, cfg, rand.New(rand.NewPCG(seed(), seed())))
		if err != nil {
			return err
		}
		h.arena.Store(a)
		lease.Ready()
		a.run(ctx)
		return ctx.Err()
	}, "")
	if err != nil {
		return nil, fmt.Errorf("place the arena: %w", err)
	}
	return h, nil
}

// onField makes a call that is served on the node that has the field.
func onField[Q, A any](h *Host, operation string, serve func(*Arena, context.Context, Q) (A, error)) cluster.Call[Q, A] {
	return web.Relay(h.cfg.Cluster, leaseKind, operation, func(ctx context.Context, _ string, question Q) (A, error) {
		return serve(h.arena.Load(), ctx, question)
	})
}

// readField is onField for a question that neither waits nor fails.
func readField[Q, A any](h *Host, operation string, read func(*Arena, Q) A) cluster.Call[Q, A] {
	return onField(h, operation, func(a *Arena, _ context.Context, question Q) (A, error) { return read(a, question), nil })
}
