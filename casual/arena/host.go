package arena

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync/atomic"

	"github.com/chessbots-node/chessbots/casual/arena/resident"
	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
)

// leaseKind has one lease, with no name.
const leaseKind = "arena"

// Host is one node's part in the arena. It serves accounts and rankings from the store, and calls the field on
// whichever node has it.
type Host struct {
	cfg  Config
	cast []resident.Resident
	// arena is set while this node holds the lease.
	arena atomic.Pointer[Arena]

	nextMatch cluster.Call[account, verdict]
	takeTurn  cluster.Call[move, verdict]
	leave     cluster.Call[account, struct{}]
	status    cluster.Call[account, status]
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
	h := &Host{cfg: cfg, cast: resident.Cast()}
	h.nextMatch = onField(h, "match", func(ctx context.Context, a *Arena, who account) (verdict, error) { return judge(a.nextMatch(ctx, who)) })
	h.takeTurn = onField(h, "turn", func(ctx context.Context, a *Arena, sent move) (verdict, error) { return judge(a.takeTurn(ctx, sent)) })
	h.leave = onField(h, "leave", func(ctx context.Context, a *Arena, who account) (struct{}, error) {
		return struct{}{}, a.leave(ctx, who)
	})
	h.status = onField(h, "status", func(_ context.Context, a *Arena, who account) (status, error) { return a.status(who), nil })
	h.watch = onField(h, "watch", func(_ context.Context, a *Arena, sinceMs int64) (scene, error) { return a.watch(sinceMs), nil })
	h.live = onField(h, "live", func(_ context.Context, a *Arena, _ struct{}) (map[string]bool, error) { return a.live(), nil })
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

func onField[Q, A any](h *Host, operation string, serve func(context.Context, *Arena, Q) (A, error)) cluster.Call[Q, A] {
	return cluster.Relay(h.cfg.Cluster, leaseKind, operation, func(ctx context.Context, _ string, question Q) (A, error) {
		return serve(ctx, h.arena.Load(), question)
	})
}

// verdict is an answer or a refusal, ready for any node to send.
type verdict struct {
	Code int
	Body json.RawMessage
}

func judge(answer any, err error) (verdict, error) {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return verdict{refused.code, game.JSON(refused)}, nil
	}
	return verdict{http.StatusOK, game.JSON(answer)}, err
}
